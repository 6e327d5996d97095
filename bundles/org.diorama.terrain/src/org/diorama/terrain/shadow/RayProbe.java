package org.diorama.terrain.shadow;

import java.util.Arrays;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Tile;

/**
 * Says whether the ground blocks a ray at one of its steps. It jumps there along the ideal line, and adds the steps one
 * by one, as the format defines them, only when their drift could change the answer. It belongs to one thread.
 */
final class RayProbe {
    /** The most that interpolating the ground can be off through rounding, in units in the last place. */
    static final int ROUNDING = 8;

    private final HeightField heights;
    private final ReliefBounds bounds;
    private final float[][] tiles;
    private final float[] row = new float[Skyline.LONGEST_RUN];
    private final int columns;
    private final int width;
    private final int depth;
    private final long endX;
    private final long endY;
    private final double steepest;
    private final double rounding;

    private SunStep sun = new SunStep(0, 0, 0, 0, 0);
    private long stepX;
    private long stepY;
    private double stepUp;
    private long drift;
    private double doubtPerStep;
    private int startX;
    private int startY;
    private float startHeight;

    private int walked;
    private float walkedX;
    private float walkedY;
    private float walkedHeight;

    RayProbe(HeightField heights, ReliefBounds bounds) {
        this.heights = heights;
        this.bounds = bounds;
        tiles = new float[heights.tiling().count()][];
        Arrays.setAll(tiles, index -> heights.tile(index).values());
        columns = heights.tiling().columns();
        width = heights.width();
        depth = heights.depth();
        endX = SunStep.fixed(width);
        endY = SunStep.fixed(depth);
        steepest = bounds.in(heights.tiling().all()).spread(1, 1);
        rounding = ROUNDING * SunStep.ulp(heights);
    }

    void aim(SunStep newSun) {
        sun = newSun;
        stepX = SunStep.fixed(sun.x());
        stepY = SunStep.fixed(sun.y());
        stepUp = sun.up();
        drift = SunStep.fixed(sun.groundDrift());
        doubtPerStep = sun.heightDrift() + steepest * sun.groundDrift();
    }

    void startAt(int x, int y, float height) {
        startX = x;
        startY = y;
        startHeight = height;
        walked = 0;
    }

    /**
     * Returns whether the ray is nowhere below the highest ground around a run of steps, as a level ray over level
     * ground is.
     */
    boolean passesAbove(int first, int last) {
        return startHeight + (stepUp < 0 ? last : first) * sun.leastRise() >= highest(first, last);
    }

    private float highest(int first, int last) {
        // With the sun overhead, rays keep to their row: a float of 1 or more swallows so small a step.
        if (startY > 0 && Math.abs(sun.x()) == 1 && Math.abs(sun.y()) < 0x1p-26f) {
            int from = startX + (sun.x() > 0 ? first : -last);
            heights.readRow(from, startY, last - first + 1, row, 0);
            float highest = row[0];
            for (int i = 1; i <= last - first; i++) {
                highest = row[i] > highest ? row[i] : highest;
            }
            return highest;
        }
        long x = (long) startX << SunStep.PLACES;
        long y = (long) startY << SunStep.PLACES;
        return bounds.highest(
                (int) (x + Math.min(first * stepX, last * stepX) - last * drift >> SunStep.PLACES),
                (int) (y + Math.min(first * stepY, last * stepY) - last * drift >> SunStep.PLACES),
                (int) (x + Math.max(first * stepX, last * stepX) + last * drift >> SunStep.PLACES),
                (int) (y + Math.max(first * stepY, last * stepY) + last * drift >> SunStep.PLACES));
    }

    /** Returns whether the ground blocks the ray at a step, counted from 1. A step outside the map is not blocked. */
    boolean isBlocked(int step) {
        // A ray that runs along the ground is in doubt at every step, and walking on costs no more than a jump.
        if (walked == step - 1) {
            return walkTo(step);
        }
        long x = ((long) startX << SunStep.PLACES) + step * stepX;
        long y = ((long) startY << SunStep.PLACES) + step * stepY;
        long inside = Math.min(Math.min(x, y), Math.min(endX - x, endY - y));
        if (inside > step * drift) {
            float ground = groundAt((int) (x >> SunStep.PLACES), (int) (y >> SunStep.PLACES), fraction(x), fraction(y));
            double excess = (double) ground - startHeight - step * stepUp;
            if (Math.abs(excess) > rounding + step * doubtPerStep) {
                return excess > 0;
            }
        } else if (inside < -step * drift) {
            return false;
        }
        return walkTo(step);
    }

    private static float fraction(long position) {
        return ((int) position >>> 8) * 0x1p-24f;
    }

    private boolean walkTo(int step) {
        if (walked == 0 || walked > step) {
            walked = 0;
            walkedX = startX;
            walkedY = startY;
            walkedHeight = startHeight;
        }
        float x = walkedX;
        float y = walkedY;
        float height = walkedHeight;
        for (int i = walked; i < step; i++) {
            x += sun.x();
            y += sun.y();
            height += sun.up();
        }
        walked = step;
        walkedX = x;
        walkedY = y;
        walkedHeight = height;
        return x >= 0
                && y >= 0
                && x < width
                && y < depth
                && groundAt((int) x, (int) y, x - (int) x, y - (int) y) > height;
    }

    private float groundAt(int x, int y, float across, float down) {
        if ((x & Tile.MASK) == Tile.MASK || (y & Tile.MASK) == Tile.MASK || x + 1 == width || y + 1 == depth) {
            float upper = mix(heights.get(x, y), heights.get(x + 1, y), across);
            return mix(upper, mix(heights.get(x, y + 1), heights.get(x + 1, y + 1), across), down);
        }
        float[] tile = tiles[(y >> Tile.SHIFT) * columns + (x >> Tile.SHIFT)];
        int stride = Math.min(Tile.SIZE, width - (x & ~Tile.MASK));
        int at = (y & Tile.MASK) * stride + (x & Tile.MASK);
        return mix(mix(tile[at], tile[at + 1], across), mix(tile[at + stride], tile[at + stride + 1], across), down);
    }

    private static float mix(float from, float to, float fraction) {
        return from + fraction * (to - from);
    }
}
