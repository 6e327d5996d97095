package org.diorama.terrain.operation;

import org.diorama.base.Progress;
import org.diorama.base.SeededRandom;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.Parallel;
import org.diorama.runtime.terrain.Region;

/**
 * Hydraulic erosion by raindrops that run downhill, take up soil while they are fast and drop it as they slow (Beyer,
 * 2015). It works in place on stored heights given row by row.
 */
public final class Droplets {
    private static final int STEPS = 48;

    /**
     * The side of a block of samples. It is more than twice a drop's reach, so drops of blocks that do not touch never
     * meet.
     */
    private static final int BLOCK = 128;

    /** A drop holds its course as strongly as this slope pulls it. */
    private static final float INERTIA = 0.1f;

    private static final float CAPACITY = 1.2f;
    private static final float PICK_UP = 0.2f;
    private static final float SETTLE = 0.15f;
    private static final float FRICTION = 0.85f;

    private final float[] heights;
    private final int width;
    private final int depth;
    private final float slopeX;
    private final float slopeY;

    public Droplets(float[] heights, int width, GridScale scale) {
        this.heights = heights;
        this.width = width;
        depth = heights.length / width;
        slopeX = (float) (scale.stretch() / scale.spacingX());
        slopeY = (float) (scale.stretch() / scale.spacingZ());
    }

    /** Lets the given number of drops fall for each sample. */
    public void rain(double density, long seed, Progress progress) {
        int passes = (int) Math.ceil(density * 4);
        int columns = width / (2 * BLOCK) + 1;
        int rows = depth / (2 * BLOCK) + 1;
        for (int phase = 0; phase < 4 * passes; phase++) {
            int left = (phase & 1) * BLOCK;
            int top = (phase >> 1 & 1) * BLOCK;
            long phaseSeed = SeededRandom.bits(seed, phase);
            Parallel.map(columns * rows, progress.part(phase / (4.0 * passes), (phase + 1) / (4.0 * passes)), i -> {
                int x = left + i % columns * 2 * BLOCK;
                int y = top + i / columns * 2 * BLOCK;
                Region block = new Region(x, y, x + BLOCK, y + BLOCK).intersection(new Region(0, 0, width, depth));
                rainOn(block, (int) Math.ceil(block.area() * density / passes), SeededRandom.bits(phaseSeed, i));
                return i;
            });
        }
    }

    private void rainOn(Region block, int drops, long seed) {
        for (int drop = 0; drop < drops; drop++) {
            run(
                    block.x0() + SeededRandom.unit(seed, 2L * drop) * block.width(),
                    block.y0() + SeededRandom.unit(seed, 2L * drop + 1) * block.depth());
        }
    }

    private void run(float startX, float startY) {
        float x = startX;
        float y = startY;
        float alongX = 0;
        float alongY = 0;
        float energy = 0;
        float soil = 0;
        for (int step = 0; step < STEPS && isInside(x, y); step++) {
            int at = (int) y * width + (int) x;
            float u = x - (int) x;
            float v = y - (int) y;
            float riseX =
                    (heights[at + 1] - heights[at]) * (1 - v) + (heights[at + width + 1] - heights[at + width]) * v;
            float riseY =
                    (heights[at + width] - heights[at]) * (1 - u) + (heights[at + width + 1] - heights[at + 1]) * u;
            alongX = alongX * INERTIA - riseX * slopeX;
            alongY = alongY * INERTIA - riseY * slopeY;
            float length = (float) Math.sqrt(alongX * alongX + alongY * alongY);
            if (length < 1e-6f) {
                break;
            }
            alongX /= length;
            alongY /= length;
            if (!isInside(x + alongX, y + alongY)) {
                return;
            }
            float fall = heightAt(x, y) - heightAt(x + alongX, y + alongY);
            energy = Math.max(0, energy * FRICTION + fall * slopeX);
            float capacity = fall * (float) Math.sqrt(energy) * CAPACITY * (1 - (float) step / STEPS);
            float taken;
            if (fall < 0) {
                taken = -Math.min(soil, -fall);
            } else {
                taken = soil > capacity ? (capacity - soil) * SETTLE : Math.min((capacity - soil) * PICK_UP, fall);
            }
            add(x, y, -taken);
            soil += taken;
            x += alongX;
            y += alongY;
        }
    }

    private boolean isInside(float x, float y) {
        return x >= 0 && y >= 0 && x < width - 1 && y < depth - 1;
    }

    private float heightAt(float x, float y) {
        int at = (int) y * width + (int) x;
        float u = x - (int) x;
        float v = y - (int) y;
        float upper = heights[at] + (heights[at + 1] - heights[at]) * u;
        float lower = heights[at + width] + (heights[at + width + 1] - heights[at + width]) * u;
        return upper + (lower - upper) * v;
    }

    /** Spreads the amount over the nearest three by three samples. */
    private void add(float x, float y, float amount) {
        int column = (int) (x + 0.5f);
        int row = (int) (y + 0.5f);
        for (int j = Math.max(0, row - 1); j <= Math.min(depth - 1, row + 1); j++) {
            float share = amount * spline(j - y);
            for (int i = Math.max(0, column - 1); i <= Math.min(width - 1, column + 1); i++) {
                heights[j * width + i] += share * spline(i - x);
            }
        }
    }

    /** Evaluates the quadratic B-spline, whose values at whole steps add up to 1. */
    private static float spline(float offset) {
        float beyond = 1.5f - Math.abs(offset);
        return beyond > 1 ? 0.75f - offset * offset : 0.5f * beyond * beyond;
    }
}
