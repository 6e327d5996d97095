package org.diorama.terrain.ui.state;

import org.diorama.runtime.terrain.Terrain;

/** The width and depth of a terrain's ground, in metres. */
public record Extent(double x, double z) {
    private static final double NOTICEABLE_RATIO = 1.3;

    public static Extent of(Terrain terrain) {
        return new Extent(terrain.bounds().maxX(), terrain.bounds().maxZ());
    }

    /** Returns whether a view or a brush that suits one extent also suits the other. */
    public boolean isNear(Extent other) {
        return Math.max(Math.max(x / other.x, other.x / x), Math.max(z / other.z, other.z / z)) < NOTICEABLE_RATIO;
    }
}
