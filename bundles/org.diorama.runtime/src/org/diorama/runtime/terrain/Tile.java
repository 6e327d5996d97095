package org.diorama.runtime.terrain;

/**
 * A block of a map, row by row. Its array is shared and never written, so a change shows as a new tile: compare tiles
 * with {@code ==}. One tile may stand at several places of a map.
 */
public sealed interface Tile permits HeightTile, PackedTile {
    int SHIFT = 7;

    /**
     * The number of samples along a side. Tiles do not overlap, and those in the last column and row are cut to the
     * map.
     */
    int SIZE = 1 << SHIFT;

    int MASK = SIZE - 1;

    int width();

    int depth();

    /** Returns the size of the tile's array in bytes. */
    int bytes();

    /** Returns the bits of the values in its array. The result must not be written. */
    int[] bits();
}
