package org.diorama.terrain.brush;

import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Tile;
import org.diorama.terrain.field.GradientNoise;
import org.diorama.terrain.operation.Droplets;
import org.diorama.terrain.source.Sculpture;
import org.diorama.terrain.source.Worksite;

/** The state of one sculpting stroke, and the dabs that the sculpting tools make with it. */
final class Sculpting {
    /** The height that a dab adds at full strength, in radii. */
    private static final double RISE = 0.08;

    private static final int MOST_DROPS = 4000;
    private static final GradientNoise BUMPS = new GradientNoise(11);

    /** Gives the change that one dab makes to the heights as they are by then. */
    interface Dab {
        HeightEdit edit(Sculpting stroke, HeightField field, Footprint dab);
    }

    /** Gives the stored height that a sample should move towards. */
    private interface Goal {
        float at(int x, int y, float height);
    }

    private final Brush brush;
    private final HeightField original;
    /** The finished heights, from which a level is taken. */
    private final HeightField seen;

    private final GridScale scale;
    private final Footprint first;
    private final float strength;
    private final float[] weights = new float[Tile.SIZE];
    private HeightField edited;
    private int dabs;

    private Sculpting(Brush brush, HeightField original, HeightField seen, Footprint first) {
        this.seen = seen;
        edited = original;
        this.brush = brush;
        this.original = original;
        this.first = first;
        scale = original.scale();
        strength = brush.values().get(Brush.STRENGTH).floatValue();
    }

    static Stroke stroke(Brush brush, Worksite target, Sculpture sculpture, Footprint first, Dab kind) {
        Sculpting stroke =
                new Sculpting(brush, sculpture.ground(), target.terrain().heights(), first);
        return new DabStroke(stroke.scale, first, dab -> stroke.apply(kind, dab), () -> sculpture.with(stroke.edited));
    }

    private void apply(Dab kind, Footprint dab) {
        Region region = regionOf(dab);
        edited = region.isEmpty() ? edited : kind.edit(this, edited, dab).applyTo(edited, region);
    }

    private Region regionOf(Footprint dab) {
        return dab.region(scale).intersection(original.tiling().all());
    }

    HeightEdit raise(HeightField field, Footprint dab) {
        return shift(dab, 1);
    }

    HeightEdit lower(HeightField field, Footprint dab) {
        return shift(dab, -1);
    }

    HeightEdit flatten(HeightField field, Footprint dab) {
        return level(dab, seen.heightAt(first.x(), first.z()));
    }

    HeightEdit setHeight(HeightField field, Footprint dab) {
        return level(dab, brush.values().get(Brush.LEVEL));
    }

    private HeightEdit shift(Footprint dab, int sign) {
        float rise = (float) (sign * strength * RISE * dab.radius() / scale.stretch());
        return (x, y, count, heights) -> {
            dab.weights(scale, x, y, count, weights);
            for (int i = 0; i < count; i++) {
                heights[i] += rise * weights[i];
            }
        };
    }

    private HeightEdit towards(Footprint dab, Goal aim) {
        return (x, y, count, heights) -> {
            dab.weights(scale, x, y, count, weights);
            for (int i = 0; i < count; i++) {
                if (weights[i] > 0) {
                    float height = heights[i];
                    float goal = aim.at(x + i, y, height);
                    float moved = height + (goal - height) * weights[i] * strength;
                    // Rounding would stall the last steps just short of the goal.
                    heights[i] = Math.abs(goal - moved) <= 16 * Math.ulp(goal) ? goal : moved;
                }
            }
        };
    }

    private HeightEdit level(Footprint dab, double metres) {
        float goal = (float) (metres / scale.stretch());
        return towards(dab, (x, y, height) -> goal);
    }

    HeightEdit roughen(HeightField field, Footprint dab) {
        double grain = brush.values().get(Brush.GRAIN);
        double rise = (brush.inverted() ? -0.06 : 0.06) * grain / scale.stretch();
        return towards(dab, (x, y, height) -> {
            double bump = BUMPS.fractal(x * scale.spacingX() / grain, y * scale.spacingZ() / grain, 4, 0.5);
            return height + (float) (rise * bump);
        });
    }

    HeightEdit terrace(HeightField field, Footprint dab) {
        double step = brush.values().get(Brush.STEP) / scale.stretch();
        double riser = Math.max(1e-6, 1 - brush.values().get(Brush.SHARPNESS));
        return towards(dab, (x, y, height) -> {
            double steps = original.get(x, y) / step;
            double below = Math.floor(steps);
            return (float) (step * (below + Numbers.clamp((steps - below - 0.5) / riser + 0.5, 0, 1)));
        });
    }

    HeightEdit erode(HeightField field, Footprint dab) {
        Region region = regionOf(dab);
        float[] heights = field.read(region);
        new Droplets(heights, region.width(), scale)
                .rain(Math.min(0.15, (double) MOST_DROPS / region.area()), dabs++, Progress.NONE);
        return towards(dab, (x, y, height) -> heights[region.offset(x, y)]);
    }

    /** Moves each sample to the mean of a box that grows with the brush, from a table of summed areas (Crow, 1984). */
    HeightEdit smooth(HeightField field, Footprint dab) {
        Region region = regionOf(dab);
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
        return towards(dab, (x, y, height) -> {
            int top = (y - region.y0()) * stride + x - region.x0();
            int bottom = top + side * stride;
            return (float) (base + (sums[bottom + side] - sums[bottom] - sums[top + side] + sums[top]) / (side * side));
        });
    }
}
