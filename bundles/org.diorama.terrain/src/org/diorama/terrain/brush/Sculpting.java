package org.diorama.terrain.brush;

import java.util.function.BiFunction;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.Tile;
import org.diorama.terrain.operation.Droplets;
import org.diorama.terrain.operation.Noise;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** The dabs of one sculpting stroke. */
final class Sculpting implements BiFunction<Terrain, Footprint, Terrain> {
    /** What a dab raises at full strength, in radii. */
    private static final double RISE = 0.08;

    private static final int MOST_DROPS = 4000;
    private static final Noise BUMPS = new Noise(11);

    /** The stored height that a sample should move towards. */
    private interface Target {
        float at(int x, int y, float height);
    }

    private final Brush brush;
    private final HeightField original;
    private final GridScale scale;
    private final Footprint first;
    private final float strength;
    private final float[] weights = new float[Tile.SIZE];
    private int dabs;

    Sculpting(Brush brush, HeightField original, Footprint first) {
        this.brush = brush;
        this.original = original;
        this.first = first;
        scale = original.scale();
        strength = brush.values().get(Brush.STRENGTH).floatValue();
    }

    @Override
    @NonNullByDefault({})
    public Terrain apply(Terrain terrain, Footprint dab) {
        HeightField field = terrain.heights();
        Region region = dab.region(scale).intersection(field.tiling().all());
        if (region.isEmpty()) {
            return terrain;
        }
        HeightEdit edit =
                switch (brush.tool()) {
                    case RAISE -> raise(dab, 1);
                    case LOWER -> raise(dab, -1);
                    case SMOOTH -> towards(dab, blurred(field, region, dab));
                    case FLATTEN -> towards(dab, level(original.heightAt(first.x(), first.z())));
                    case SET_HEIGHT -> towards(dab, level(brush.values().get(Brush.LEVEL)));
                    case NOISE -> towards(dab, roughened());
                    case TERRACE -> towards(dab, terraced());
                    case ERODE -> towards(dab, eroded(field, region));
                    default -> throw new IllegalStateException(brush.tool() + " has no dabs");
                };
        return terrain.withHeights(edit.applyTo(field, region));
    }

    private HeightEdit raise(Footprint dab, int sign) {
        float rise = (float) (sign * strength * RISE * dab.radius() / scale.stretch());
        return (x, y, count, heights) -> {
            dab.weights(scale, x, y, count, weights);
            for (int i = 0; i < count; i++) {
                heights[i] += rise * weights[i];
            }
        };
    }

    private HeightEdit towards(Footprint dab, Target target) {
        return (x, y, count, heights) -> {
            dab.weights(scale, x, y, count, weights);
            for (int i = 0; i < count; i++) {
                if (weights[i] > 0) {
                    float height = heights[i];
                    float goal = target.at(x + i, y, height);
                    float moved = height + (goal - height) * weights[i] * strength;
                    // Rounding would stall the last steps just short of the goal.
                    heights[i] = Math.abs(goal - moved) <= 16 * Math.ulp(goal) ? goal : moved;
                }
            }
        };
    }

    private Target level(double metres) {
        float goal = (float) (metres / scale.stretch());
        return (x, y, height) -> goal;
    }

    private Target roughened() {
        double grain = brush.values().get(Brush.GRAIN);
        double rise = (brush.inverted() ? -0.06 : 0.06) * grain / scale.stretch();
        return (x, y, height) -> height
                + (float) (rise * BUMPS.fractal(x * scale.spacingX() / grain, y * scale.spacingZ() / grain, 4, 0.5));
    }

    private Target terraced() {
        double step = brush.values().get(Brush.STEP) / scale.stretch();
        double riser = Math.max(1e-6, 1 - brush.values().get(Brush.SHARPNESS));
        return (x, y, height) -> {
            double steps = original.get(x, y) / step;
            double below = Math.floor(steps);
            return (float) (step * (below + Numbers.clamp((steps - below - 0.5) / riser + 0.5, 0, 1)));
        };
    }

    private Target eroded(HeightField field, Region region) {
        float[] heights = field.read(region);
        new Droplets(heights, region.width(), scale)
                .rain(Math.min(0.15, (double) MOST_DROPS / region.area()), dabs++, Progress.NONE);
        return (x, y, height) -> heights[region.offset(x, y)];
    }

    /** The mean of a box that grows with the brush, from a table of summed areas (Crow, 1984). */
    private Target blurred(HeightField field, Region region, Footprint dab) {
        int reach = Math.max(1, (int) (dab.radius() / Math.max(scale.spacingX(), scale.spacingZ()) / 10));
        Region around = region.grown(reach);
        int stride = around.width() + 1;
        float base = field.get(region.x0(), region.y0());
        double[] sums = new double[stride * (around.depth() + 1)];
        float[] row = new float[around.width()];
        for (int y = 0; y < around.depth(); y++) {
            field.readRow(around.x0(), around.y0() + y, row.length, row, 0);
            double sum = 0;
            for (int x = 0; x < row.length; x++) {
                sum += (double) row[x] - base;
                sums[(y + 1) * stride + x + 1] = sums[y * stride + x + 1] + sum;
            }
        }
        int side = 2 * reach + 1;
        return (x, y, height) -> {
            int top = (y - region.y0()) * stride + x - region.x0();
            int bottom = top + side * stride;
            return (float) (base + (sums[bottom + side] - sums[bottom] - sums[top + side] + sums[top]) / (side * side));
        };
    }
}
