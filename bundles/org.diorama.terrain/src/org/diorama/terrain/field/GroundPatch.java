package org.diorama.terrain.field;

import java.util.List;
import java.util.function.DoubleBinaryOperator;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Region;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The ground under a region of samples within one tile, as arrays that run row by row and must not be written. It works
 * each out once, so that several fields share it. It is for one thread.
 */
public final class GroundPatch {
    private final HeightField ground;
    private final Region region;
    private float @Nullable [] heights;
    private float @Nullable [] slopes;
    private float @Nullable [] wander;

    public GroundPatch(HeightField ground, Region region) {
        this.ground = ground;
        this.region = region;
    }

    public HeightField ground() {
        return ground;
    }

    public Region region() {
        return region;
    }

    /** Returns a function's values at the samples, whose places it gets in metres. */
    float[] sample(DoubleBinaryOperator valueAt) {
        return new Plot(region, ground.scale()).sample(valueAt);
    }

    /** Returns the heights in metres. */
    float[] heights() {
        float[] known = heights;
        if (known == null) {
            known = ground.read(region);
            float stretch = (float) ground.scale().stretch();
            for (int i = 0; i < known.length; i++) {
                known[i] *= stretch;
            }
            heights = known;
        }
        return known;
    }

    /** Returns the slopes in degrees. */
    float[] slopes() {
        float[] known = slopes;
        if (known == null) {
            known = degrees(
                    rises(1, 0, ground.scale().spacingX()),
                    rises(0, 1, ground.scale().spacingZ()));
            slopes = known;
        }
        return known;
    }

    /** Returns the noise by which borders wander. */
    float[] wander() {
        float[] known = wander;
        if (known == null) {
            known = Wander.over(region);
            wander = known;
        }
        return known;
    }

    /** Returns by how many metres each sample stands above the mean of a ring around it. */
    float[] bulges(int reachX, int reachY) {
        float[] sums = new float[region.area()];
        int[] eighths = {10, 7, 0, -7, -10, -7, 0, 7};
        for (int i = 0; i < eighths.length; i++) {
            float[] ring = ground.read(region.shifted((int) Math.rint(reachX * eighths[i] / 10.0), (int)
                    Math.rint(reachY * eighths[(i + 2) % 8] / 10.0)));
            for (int at = 0; at < sums.length; at++) {
                sums[at] += ring[at];
            }
        }
        float[] own = heights();
        float share = (float) (ground.scale().stretch() / eighths.length);
        for (int at = 0; at < sums.length; at++) {
            sums[at] = own[at] - sums[at] * share;
        }
        return sums;
    }

    /** Returns the rise for each metre along an axis. At the edge the difference is one-sided. */
    private float[] rises(int right, int down, double spacing) {
        // The JIT compiler vectorises only short loops in which all arrays have the same index, hence the copies.
        float[] ahead = ground.read(region.shifted(right, down));
        float[] behind = ground.read(region.shifted(-right, -down));
        float perMetre = (float) (ground.scale().stretch() / (2 * spacing));
        for (int i = 0; i < ahead.length; i++) {
            ahead[i] = (ahead[i] - behind[i]) * perMetre;
        }
        Region all = ground.tiling().all();
        Region first = new Region(0, 0, right == 1 ? 1 : all.x1(), down == 1 ? 1 : all.y1());
        for (Region edge : List.of(first, first.shifted(right * (all.x1() - 1), down * (all.y1() - 1)))) {
            Region part = edge.intersection(region);
            for (int i = 0; i < part.area(); i++) {
                ahead[region.offset(part.x0() + i % part.width(), part.y0() + i / part.width())] *= 2;
            }
        }
        return ahead;
    }

    /** Takes the arc tangent by a polynomial (Hastings, 1955), within 0.005 degrees and alike on every machine. */
    private static float[] degrees(float[] alongX, float[] alongZ) {
        for (int i = 0; i < alongX.length; i++) {
            alongX[i] = (float) Math.sqrt(alongX[i] * alongX[i] + alongZ[i] * alongZ[i]);
        }
        for (int i = 0; i < alongX.length; i++) {
            alongX[i] = 1 - 2 / (alongX[i] + 1);
        }
        for (int i = 0; i < alongX.length; i++) {
            float square = alongX[i] * alongX[i];
            alongX[i] =
                    45 + alongX[i] * (57.25080f + square * (-18.40236f + square * (8.380530f - square * 2.233977f)));
        }
        return alongX;
    }
}
