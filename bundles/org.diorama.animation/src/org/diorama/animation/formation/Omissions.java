package org.diorama.animation.formation;

import java.util.List;
import java.util.Set;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/**
 * Which of a generator's places are left out.
 *
 * @param boxes each from the generator's space to that of a unit cube about the origin
 * @param mask the path of an image whose dark parts are left out, or empty
 * @param names of single places
 */
public record Omissions(List<Matrix4dc> boxes, String mask, Set<String> names) {
    public static final Omissions NONE = new Omissions(List.of(), "", Set.of());

    /** Returns whether a box holds the middle of the mesh in a place, or the mask is dark there. */
    boolean cover(Places places, int index, FormationInputs inputs) {
        if (!mask.isEmpty() && inputs.brightness(mask, places.uvs()[2 * index], places.uvs()[2 * index + 1]) < 0.5) {
            return true;
        }
        if (boxes.isEmpty()) {
            return false;
        }
        Vector3d middle = places.transforms()
                .matrix(index, new Matrix4d())
                .transformPosition(inputs.mesh().centre());
        for (Matrix4dc box : boxes) {
            Vector3d inside = box.transformPosition(middle, new Vector3d()).absolute();
            if (inside.x < 0.5 && inside.y < 0.5 && inside.z < 0.5) {
                return true;
            }
        }
        return false;
    }
}
