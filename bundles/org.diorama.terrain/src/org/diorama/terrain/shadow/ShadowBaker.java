package org.diorama.terrain.shadow;

import java.util.List;
import java.util.function.BooleanSupplier;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.PackedTile;
import org.diorama.runtime.terrain.SunPath;

/**
 * Bakes the shadow tiles of one height field. A final tile is exactly what marching every ray gives, so it does not
 * depend on what else was baked. The baker is immutable, and any number of threads may use it.
 */
public final class ShadowBaker {
    private final HeightField heights;
    private final ReliefBounds bounds;
    private final List<Wedge> day;
    private final int anglesPerRay;

    /** Prepares a baker. That reads every height, which is too slow for the UI thread. */
    public ShadowBaker(HeightField heights, SunPath sun) {
        this(heights, ReliefBounds.of(heights), sun);
    }

    private ShadowBaker(HeightField heights, ReliefBounds bounds, SunPath sun) {
        this.heights = heights;
        this.bounds = bounds;
        anglesPerRay = sun.isStill() ? SunStep.ANGLES : 1;
        day = Wedge.covering(SunStep.path(heights, sun).subList(0, SunStep.ANGLES / anglesPerRay));
    }

    /** Returns a baker for other heights, which reads only the tiles that differ if they are few. */
    public ShadowBaker updated(HeightField newHeights, SunPath sun) {
        int[] changed = newHeights.changedSince(heights);
        if (2 * changed.length > newHeights.tiling().count()) {
            return new ShadowBaker(newHeights, sun);
        }
        return new ShadowBaker(newHeights, changed.length == 0 ? bounds : bounds.updated(newHeights, changed), sun);
    }

    public PackedTile bake(int tile) {
        return bake(tile, false, () -> false);
    }

    /** Bakes a tile, or as a preview a quick approximation of it from a few directions on the ground. */
    PackedTile bake(int tile, boolean isPreview, BooleanSupplier isAbandoned) {
        return new TileSweep(heights, bounds, tile, anglesPerRay, isPreview).bake(day, isAbandoned);
    }
}
