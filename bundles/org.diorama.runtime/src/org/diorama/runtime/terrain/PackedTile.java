package org.diorama.runtime.terrain;

import java.util.Arrays;

/** A tile of 32-bit values. Where all are equal it holds only one. */
public final class PackedTile implements Tile {
    private final int width;
    private final int depth;
    private final int[] values;

    private PackedTile(int width, int depth, int[] values) {
        this.width = width;
        this.depth = depth;
        this.values = values;
    }

    public static PackedTile uniform(int width, int depth, int value) {
        return new PackedTile(width, depth, new int[] {value});
    }

    /** Makes a tile that takes over the array, which holds the values row by row. */
    public static PackedTile of(int width, int[] values) {
        int depth = values.length / width;
        boolean same = Arrays.equals(values, 1, values.length, values, 0, values.length - 1);
        return same ? uniform(width, depth, values[0]) : new PackedTile(width, depth, values);
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int depth() {
        return depth;
    }

    @Override
    public int bytes() {
        return Integer.BYTES * values.length;
    }

    @Override
    public int[] bits() {
        return values;
    }

    public boolean isUniform() {
        return values.length == 1;
    }

    /** Returns the tile's own array, which must not be written. A uniform tile's has one element. */
    public int[] values() {
        return values;
    }

    public int get(int x, int y) {
        return values[isUniform() ? 0 : y * width + x];
    }

    /** Returns a new array with a value for every sample. */
    public int[] toArray() {
        if (!isUniform()) {
            return values.clone();
        }
        int[] all = new int[width * depth];
        Arrays.fill(all, values[0]);
        return all;
    }
}
