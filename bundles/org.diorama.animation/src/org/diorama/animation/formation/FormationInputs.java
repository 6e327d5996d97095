package org.diorama.animation.formation;

import java.util.Map;
import java.util.function.DoubleFunction;
import org.diorama.assets.Pixels;
import org.diorama.assets.sound.Soundtrack;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix4dc;

/**
 * The meshes, images and surfaces that an animator's settings refer to, loaded.
 *
 * @param mesh the room that formations make for each instance
 * @param whole where the parts or shards of a model lie in it
 * @param images by their paths; one that is missing counts as white
 * @param surfaces by the ids of their nodes
 * @param places by id, the transforms into the world over time of the nodes that constraints move
 * @param sound to which its fields listen
 */
public record FormationInputs(
        Bounds mesh,
        Transforms whole,
        Map<String, Pixels> images,
        Map<String, Surface> surfaces,
        Map<String, DoubleFunction<Matrix4dc>> places,
        Soundtrack sound) {
    /** The whole of a mesh that is not taken apart. */
    public static final Transforms UNBROKEN = new Transforms(1);

    public FormationInputs(Bounds mesh, Map<String, Pixels> images, Map<String, Surface> surfaces) {
        this(mesh, UNBROKEN, images, surfaces, Map.of(), Soundtrack.SILENT);
    }

    public FormationInputs hearing(Soundtrack other) {
        return new FormationInputs(mesh, whole, images, surfaces, places, other);
    }

    /**
     * Returns the stored brightness, from 0 to 1, of the pixel nearest to u and v. What is transparent counts as dark.
     */
    public float brightness(String image, float u, float v) {
        int argb = argb(image, u, v);
        return ((argb >> 16 & 255) + (argb >> 8 & 255) + (argb & 255)) * (argb >>> 24) / (3f * 255 * 255);
    }

    /** Returns the pixel nearest to u and v. */
    public int argb(String image, float u, float v) {
        Pixels pixels = images.get(image);
        return pixels == null ? -1 : argb(pixels, u, v);
    }

    static int argb(Pixels pixels, float u, float v) {
        return pixels.argb(
                Numbers.clamp((int) (u * pixels.width()), 0, pixels.width() - 1),
                Numbers.clamp((int) (v * pixels.height()), 0, pixels.height() - 1));
    }
}
