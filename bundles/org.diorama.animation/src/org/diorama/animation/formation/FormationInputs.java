package org.diorama.animation.formation;

import java.util.Map;
import org.diorama.assets.Pixels;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;

/**
 * The meshes, images and surfaces that an animator's settings refer to, loaded.
 *
 * @param mesh the bounds of the instances' mesh
 * @param images by their paths; one that is missing counts as white
 * @param surfaces by the ids of their nodes
 */
public record FormationInputs(Bounds mesh, Map<String, Pixels> images, Map<String, Surface> surfaces) {
    /**
     * Returns the stored brightness, from 0 to 1, of the pixel nearest to u and v. What is transparent counts as dark.
     */
    public float brightness(String image, float u, float v) {
        Pixels pixels = images.get(image);
        if (pixels == null) {
            return 1;
        }
        int argb = pixels.argb(
                Numbers.clamp((int) (u * pixels.width()), 0, pixels.width() - 1),
                Numbers.clamp((int) (v * pixels.height()), 0, pixels.height() - 1));
        return ((argb >> 16 & 255) + (argb >> 8 & 255) + (argb & 255)) * (argb >>> 24) / (3f * 255 * 255);
    }
}
