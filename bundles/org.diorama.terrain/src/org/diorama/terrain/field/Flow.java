package org.diorama.terrain.field;

import org.diorama.base.Numbers;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Region;

/**
 * Measures how much rain gathers at each place. A drop starts at every node of a lattice and runs a fixed number of
 * steps downhill, so the measure depends only on the ground nearby, and an edit has a local effect.
 */
final class Flow {
    private static final int STEPS = 24;

    /** The nodes beyond a region whose drops can reach it. */
    private static final int MARGIN = STEPS + 2;

    /** A drop counts in whole numbers, so that the order of the drops has no effect. */
    private static final int DROP = 256;

    /** The measure is 1 where this many times as much gathers as on an even slope. */
    private static final double FULL = 5;

    /** The share of its speed that a drop keeps at each step, which carries it over small bumps. */
    private static final double MOMENTUM = 0.7;

    private static final double SLOWEST = 0.8;

    private final HeightField ground;
    private final int stride;
    private final Region nodes;
    private final float[] heights;
    private final int[] gathered;

    private Flow(HeightField ground, Region samples, int stride) {
        this.ground = ground;
        this.stride = stride;
        nodes = new Region(
                        samples.x0() / stride,
                        samples.y0() / stride,
                        samples.x1() / stride + 2,
                        samples.y1() / stride + 2)
                .grown(MARGIN);
        heights = new float[nodes.area()];
        gathered = new int[nodes.area()];
        for (int i = 0; i < heights.length; i++) {
            heights[i] =
                    ground.get((nodes.x0() + i % nodes.width()) * stride, (nodes.y0() + i / nodes.width()) * stride);
        }
    }

    /** Returns the samples around a place on which its measure depends. */
    static int reach(double catchment, GridScale scale) {
        return (MARGIN + 2) * stride(catchment, scale);
    }

    /**
     * Returns the measure from 0 to 1 at a patch's samples.
     *
     * @param catchment the metres that a drop runs
     */
    static float[] over(GroundPatch patch, double catchment) {
        Region samples = patch.region();
        Flow flow = new Flow(
                patch.ground(), samples, stride(catchment, patch.ground().scale()));
        Region starts = flow.nodes.intersection(
                patch.ground().tiling().inBlocks(flow.stride).all());
        for (int i = 0; i < starts.area(); i++) {
            flow.run(starts.x0() + i % starts.width(), starts.y0() + i / starts.width());
        }
        float[] measures = new float[samples.area()];
        for (int i = 0; i < measures.length; i++) {
            measures[i] = flow.measure(samples.x0() + i % samples.width(), samples.y0() + i / samples.width());
        }
        return measures;
    }

    private static int stride(double catchment, GridScale scale) {
        return Numbers.clamp((int) Math.round(catchment / STEPS / scale.cell()), 2, 64);
    }

    private void run(int column, int row) {
        double x = column + 0.5;
        double y = row + 0.5;
        int width = nodes.width();
        double aspect = ground.scale().spacingX() / ground.scale().spacingZ();
        double wayX = 0;
        double wayY = 0;
        for (int step = 0; step < STEPS; step++) {
            int left = (int) Math.floor(x);
            int top = (int) Math.floor(y);
            if (!nodes.contains(left, top) || !nodes.contains(left + 1, top + 1)) {
                return;
            }
            int at = nodes.offset(left, top);
            double u = x - left;
            double v = y - top;
            double east =
                    (heights[at] - heights[at + 1]) * (1 - v) + (heights[at + width] - heights[at + width + 1]) * v;
            double south =
                    ((heights[at] - heights[at + width]) * (1 - u) + (heights[at + 1] - heights[at + width + 1]) * u)
                            * aspect
                            * aspect;
            double fall = Math.sqrt(east * east + south * south);
            wayX = MOMENTUM * wayX + east / fall;
            wayY = MOMENTUM * wayY + south / fall;
            double speed = Math.sqrt(wayX * wayX + wayY * wayY);
            // A drop that has lost its speed lies in a pit, which it would otherwise turn into a blot.
            if (!(speed > SLOWEST)) {
                return;
            }
            gathered[at] += (int) (DROP * (1 - u) * (1 - v));
            gathered[at + 1] += (int) (DROP * u * (1 - v));
            gathered[at + width] += (int) (DROP * (1 - u) * v);
            gathered[at + width + 1] += (int) (DROP * u * v);
            x += wayX / speed;
            y += wayY / speed;
        }
    }

    private float measure(int x, int y) {
        int at = nodes.offset(x / stride, y / stride);
        double u = (double) (x % stride) / stride;
        double v = (double) (y % stride) / stride;
        double drops = (gathered[at] * (1 - u) + gathered[at + 1] * u) * (1 - v)
                + (gathered[at + nodes.width()] * (1 - u) + gathered[at + nodes.width() + 1] * u) * v;
        return (float) Numbers.clamp((Math.sqrt(drops / (DROP * STEPS)) - 1) / (Math.sqrt(FULL) - 1), 0, 1);
    }
}
