package org.diorama.render.frame;

import org.diorama.base.Bounds;
import org.joml.Vector3dc;

/**
 * Translucent triangles that lie on the scene, as a tile of a navigation mesh does. It stays on the GPU while it is
 * shown, and equals only one with the very same array.
 *
 * @param corners x, y and z from the origin, and the triangle's {@link #style}, for each of each triangle's corners
 * @param bounds in world space
 */
public record Wash(Vector3dc origin, float[] corners, Bounds bounds) {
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
