package org.diorama.runtime.terrain;

import java.util.Arrays;

/** A tile of finite heights, before the vertical stretch. */
public final class HeightTile implements Tile {
    private static final int RUN = 512;

    private final int width;
    private final float[] values;
    private final float min;
    private final float max;

    /** Makes a tile that takes over the array, which holds the heights row by row. */
    public HeightTile(int width, float[] values) {
        this.width = width;
        this.values = values;
        // The JIT compiler vectorises loops over whole runs with one index, but not a plain search for the extremes.
        int length = Math.min(RUN, values.length);
        float[] lows = Arrays.copyOf(values, length);
        float[] highs = lows.clone();
        float[] run = new float[length];
        for (int at = length; at < values.length; at += length) {
            System.arraycopy(values, Math.min(at, values.length - length), run, 0, length);
            widen(lows, highs, run);
        }
        float lowest = values[0];
        float highest = values[0];
        for (int i = 0; i < length; i++) {
            lowest = Math.min(lowest, lows[i]);
            highest = Math.max(highest, highs[i]);
        }
        min = lowest;
        max = highest;
    }

    private static void widen(float[] lows, float[] highs, float[] run) {
        for (int i = 0; i < run.length; i++) {
            lows[i] = Math.min(lows[i], run[i]);
            highs[i] = Math.max(highs[i], run[i]);
        }
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int depth() {
        return values.length / width;
    }

    @Override
    public int bytes() {
        return Float.BYTES * values.length;
    }

    @Override
    public int[] bits() {
        int[] bits = new int[values.length];
        Arrays.setAll(bits, i -> Float.floatToRawIntBits(values[i]));
        return bits;
    }

    /** Returns the tile's own array, which must not be written. */
    public float[] values() {
        return values;
    }

    /** Returns a tile of this size that takes over the array, or this very tile if the heights are the same. */
    public HeightTile withValues(float[] newValues) {
        return Arrays.equals(values, newValues) ? this : new HeightTile(width, newValues);
    }

    public float get(int x, int y) {
        return values[y * width + x];
    }

    public float min() {
        return min;
    }

    public float max() {
        return max;
    }
}
