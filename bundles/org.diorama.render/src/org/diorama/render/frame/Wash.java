package org.diorama.render.frame;

import org.diorama.base.Bounds;
import org.joml.Matrix4dc;

/**
 * Translucent triangles over the scene, such as a tile of a navigation mesh or a collider. Their array stays on the GPU
 * while it is shown, and several washes may share one. A wash equals only one with the very same array.
 *
 * @param transform into world space
 * @param corners x, y and z, and the triangle's {@link #style}, for each of each triangle's corners
 * @param bounds in world space
 */
public record Wash(Matrix4dc transform, float[] corners, Bounds bounds, Look look) {
    public enum Look {
        /** It tints the surfaces that it lies on. */
        FILM,
        /** Its edges show, and faintly so where they are hidden. */
        WIRES,
        TINTED_WIRES
    }

    /** How an edge is drawn. */
    public enum Line {
        NONE,
        FAINT,
        STRONG
    }

    /** Packs the lines that leave a triangle's three corners, and whether it has the second colour. See wash.frag. */
    public static float style(Line first, Line second, Line third, boolean isMarked) {
        return third.ordinal() << 2 | first.ordinal() << 4 | second.ordinal() | (isMarked ? 64 : 0);
    }
}
