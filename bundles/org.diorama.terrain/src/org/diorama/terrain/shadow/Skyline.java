package org.diorama.terrain.shadow;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.diorama.base.Numbers;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Region;

/**
 * Bounds the skyline that each sample of a block sees in a wedge, as a rise per step.
 *
 * <p>At a given step, every ray along the wedge's middle has the same place within its cell. So a step of the whole
 * block is one loop over arrays, which the JIT compiler turns into vector code. The other rays of the wedge meet ground
 * that differs by no more than the wedge's blur. It belongs to one thread.
 */
final class Skyline {
    static final int BLOCK_WIDTH = 32;
    static final int BLOCK_DEPTH = 16;
    static final int LONGEST_RUN = 8;

    private static final int SHORTEST_RUN = 4;
    /** The length of a row in every array, with room for the ground that a run of steps passes over. */
    private static final int STRIDE = BLOCK_WIDTH + LONGEST_RUN;

    private static final int LANES = STRIDE * BLOCK_DEPTH;
    /**
     * The costs of a look at the relief and of a step of the whole block, in probed steps. Both were found by
     * measuring.
     */
    private static final int LOOK_COST = 8;

    private static final int STEP_COST = 20;
    private static final float NONE = Float.NEGATIVE_INFINITY;

    /** Successive steps, with the steepest rise to any of them from each sample, which is right to within the error. */
    private static final class Run {
        final float[] rises = new float[LANES];
        int first;
        int last;
        float error;
    }

    /** For each lane, a ray that rises less is blocked. */
    final float[] least = new float[LANES];
    /** For each lane, a ray that rises more is clear, unless it rises less than the least. */
    final float[] most = new float[LANES];

    private final HeightField heights;
    private final ReliefBounds bounds;
    private final double rounding;
    private final float[] starts = new float[LANES];
    private final float[] ground = new float[STRIDE * (BLOCK_DEPTH + LONGEST_RUN + 2)];
    private final float[][] scratch = new float[3][LANES + STRIDE];
    private final List<Run> runs = new ArrayList<>();
    private Region block = Region.EMPTY;
    private float lowest;
    private int lanes;
    private int runCount;
    private long tracingCost;
    private long probingCost;

    Skyline(HeightField heights, ReliefBounds bounds) {
        this.heights = heights;
        this.bounds = bounds;
        rounding = 2 * RayProbe.ROUNDING * SunStep.ulp(heights);
    }

    void moveTo(Region newBlock) {
        block = newBlock;
        lanes = STRIDE * block.depth();
        // From the lanes beside the block, all ground lies infinitely far down.
        Arrays.fill(starts, Float.POSITIVE_INFINITY);
        for (int y = block.y0(); y < block.y1(); y++) {
            heights.readRow(block.x0(), y, block.width(), starts, lane(block.x0(), y));
        }
        lowest = Float.POSITIVE_INFINITY;
        for (float start : starts) {
            lowest = Math.min(lowest, start);
        }
    }

    /** Returns a sample's index in the arrays, which is called its lane. */
    int lane(int x, int y) {
        return (y - block.y0()) * STRIDE + x - block.x0();
    }

    float heightOf(int lane) {
        return starts[lane];
    }

    /** Computes the bounds for a wedge. Returns false if the whole block is lit, and then leaves them undefined. */
    boolean trace(Wedge wedge) {
        runCount = 0;
        tracingCost = 2 * STEP_COST;
        probingCost = 0;
        Region map = heights.tiling().all();
        double rise = wedge.sun(0).leastRise();
        // No ray that is still in question runs below the line from this height, or nearer to the ground than the gap.
        double floor = lowest;
        double gap = 0;
        int first = 1;
        int length = SHORTEST_RUN;
        // The cells of a wedge whose rays run in opposite directions never leave the map, though each ray does.
        while (first <= map.width() + map.depth() && (rise < 0 || floor + first * rise < heights.max())) {
            int last = first + length - 1;
            Region cells = wedge.swept(block, first - 1, last);
            if (map.intersection(cells).isEmpty()) {
                break;
            }
            tracingCost += LOOK_COST;
            ReliefBounds.Relief relief = bounds.in(cells);
            double opening = rise - wedge.gain(relief);
            boolean isClear = floor + Math.min(first * rise, last * rise) >= relief.highest()
                    || gap + Math.min(opening, length * opening) > rounding;
            if (!isClear && length > LONGEST_RUN) {
                length = LONGEST_RUN;
                continue;
            }
            if (!isClear) {
                Run run = nextRun(first, last, wedge.blur(relief) + rounding);
                measure(run, wedge, map.intersection(cells).equals(cells));
                if (last >= LONGEST_RUN) {
                    floor = Math.max(floor, lowestOpenRay(wedge, last + 1) - (last + 1) * rise);
                }
            }
            gap = Math.max(gap + length * opening, floor + last * rise - relief.highest());
            first = last + 1;
            length = Math.min(last, isClear ? 2 * length : LONGEST_RUN);
        }
        return runCount > 0;
    }

    /** Returns whether the probe's ray, which starts at the lane and rises so much a step, meets the ground. */
    boolean blocks(int lane, float rise, RayProbe probe) {
        probingCost += 4 + runCount / 3;
        for (int i = 0; i < runCount; i++) {
            Run run = runs.get(i);
            if (run.rises[lane] + run.error >= rise) {
                probingCost += 2;
                if (probe.passesAbove(run.first, run.last)) {
                    continue;
                }
                for (int step = run.first; step <= run.last; step++) {
                    probingCost++;
                    if (probe.isBlocked(step)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** Returns what the probing since the last trace has cost, as a share of that trace. */
    double probingShare() {
        return (double) probingCost / tracingCost;
    }

    private Run nextRun(int first, int last, double error) {
        tracingCost += (last - first + 3) * STEP_COST;
        if (runCount == 0) {
            Arrays.fill(least, NONE);
            Arrays.fill(most, NONE);
        }
        if (runCount == runs.size()) {
            runs.add(new Run());
        }
        Run run = runs.get(runCount++);
        run.first = first;
        run.last = last;
        run.error = (float) error;
        Arrays.fill(run.rises, NONE);
        return run;
    }

    private void measure(Run run, Wedge wedge, boolean isInsideMap) {
        int left = (int) Math.floor(Math.min(run.first * wedge.middleX(), run.last * wedge.middleX()));
        int top = (int) Math.floor(Math.min(run.first * wedge.middleY(), run.last * wedge.middleY()));
        int bottom = (int) Math.floor(Math.max(run.first * wedge.middleY(), run.last * wedge.middleY()));
        int width = block.width() + run.last - run.first + 1;
        for (int y = top; y <= bottom + block.depth(); y++) {
            heights.readRow(block.x0() + left, block.y0() + y, width, ground, (y - top) * STRIDE);
        }
        float[] rises = scratch[2];
        for (int step = run.first; step <= run.last; step++) {
            double x = step * wedge.middleX() - left;
            double y = step * wedge.middleY() - top;
            mixAcross((int) y * STRIDE + (int) x, (float) (x - (int) x));
            float down = (float) (y - (int) y);
            if (isInsideMap) {
                raiseToGround(run.rises, scratch[0], scratch[1], down, starts, 1f / step, lanes);
            } else {
                Arrays.fill(rises, NONE);
                raiseToGround(rises, scratch[0], scratch[1], down, starts, 1f / step, lanes);
                keepWithin(rises, step * wedge.east(), step * wedge.west(), step * wedge.south(), step * wedge.north());
                raise(run.rises, rises, 0, lanes);
                keepWithin(rises, step * wedge.west(), step * wedge.east(), step * wedge.north(), step * wedge.south());
                raise(least, rises, -run.error, lanes);
            }
        }
        raise(most, run.rises, run.error, lanes);
        if (isInsideMap) {
            raise(least, run.rises, -run.error, lanes);
        }
    }

    /**
     * Puts the ground on each lane's upper and lower row into the first two scratch arrays. Java 17 makes vector code
     * only of short loops with one index, so the corners are copied into line first.
     */
    private void mixAcross(int offset, float across) {
        System.arraycopy(ground, offset, scratch[0], 0, lanes + STRIDE);
        System.arraycopy(ground, offset + 1, scratch[1], 0, lanes + STRIDE);
        mix(scratch[0], scratch[1], across, lanes + STRIDE);
        System.arraycopy(scratch[0], STRIDE, scratch[1], 0, lanes);
    }

    private static void mix(float[] from, float[] to, float share, int count) {
        for (int i = 0; i < count; i++) {
            from[i] += share * (to[i] - from[i]);
        }
    }

    private static void raiseToGround(
            float[] rises, float[] from, float[] to, float share, float[] starts, float perStep, int count) {
        for (int i = 0; i < count; i++) {
            rises[i] = Math.max(rises[i], (from[i] + share * (to[i] - from[i]) - starts[i]) * perStep);
        }
    }

    private static void raise(float[] values, float[] to, float added, int count) {
        for (int i = 0; i < count; i++) {
            values[i] = Math.max(values[i], to[i] + added);
        }
    }

    /** Keeps the samples that, moved by these amounts, pass the map's west, east, north and south edges in turn. */
    private void keepWithin(float[] rises, double toWest, double toEast, double toNorth, double toSouth) {
        int from = Numbers.clamp((int) Math.ceil(-toWest), block.x0(), block.x1());
        int to = Numbers.clamp((int) Math.ceil(heights.width() - toEast), from, block.x1());
        for (int y = block.y0(); y < block.y1(); y++) {
            boolean inside = y + toNorth >= 0 && y + toSouth < heights.depth();
            Arrays.fill(rises, lane(block.x0(), y), lane(inside ? from : to, y), NONE);
            Arrays.fill(rises, lane(to, y), lane(block.x1(), y), NONE);
        }
    }

    /** Returns the least height, at a step, of the rays that are not yet known to be blocked. */
    private double lowestOpenRay(Wedge wedge, int step) {
        float lowestRise = (float) wedge.sun(0).leastRise();
        float highestRise = wedge.sun(wedge.count() - 1).up();
        float[] rays = scratch[0];
        liftRays(rays, least, lowestRise, highestRise, lanes);
        stepUp(rays, step, starts, lanes);
        int count = lanes;
        for (; count % 2 == 0 && count > STRIDE; count /= 2) {
            System.arraycopy(rays, count / 2, scratch[1], 0, count / 2);
            lower(rays, scratch[1], count / 2);
        }
        float found = Float.POSITIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            found = rays[i] < found ? rays[i] : found;
        }
        return found - step * rounding;
    }

    /** Gives each lane the rise of its lowest open ray, and a huge one if all are blocked. */
    private static void liftRays(float[] rises, float[] least, float lowestRise, float highestRise, int count) {
        for (int i = 0; i < count; i++) {
            float rise = Math.max(least[i], lowestRise);
            float beyond = rise - highestRise;
            rises[i] = rise + (beyond + Math.abs(beyond)) * 1e6f;
        }
    }

    private static void stepUp(float[] rises, float steps, float[] starts, int count) {
        for (int i = 0; i < count; i++) {
            rises[i] = starts[i] + steps * rises[i];
        }
    }

    private static void lower(float[] values, float[] to, int count) {
        for (int i = 0; i < count; i++) {
            values[i] = Math.min(values[i], to[i]);
        }
    }
}
