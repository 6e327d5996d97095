package org.diorama.assets.solid;

import org.diorama.runtime.collision.PlacedShape;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/**
 * A collider that was made from a mesh.
 *
 * @param leastScale below which the mesh is too small to be in anybody's way, or 0 if a person chose the shape
 */
public record Fitted(PlacedShape placed, double leastScale) {
    public Fitted under(Matrix4dc outer) {
        return new Fitted(placed.under(outer), leastScale / scaleOf(outer));
    }

    /** Returns the most by which a transform stretches one of the axes. */
    public static double scaleOf(Matrix4dc transform) {
        Vector3d scale = transform.getScale(new Vector3d());
        return scale.get(scale.maxComponent());
    }
}
