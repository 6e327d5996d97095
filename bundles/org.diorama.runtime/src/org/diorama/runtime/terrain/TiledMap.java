package org.diorama.runtime.terrain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.diorama.base.Numbers;

/** An immutable map made of shared tiles. Sample (0, 0) is the top left one of its image. */
public abstract sealed class TiledMap<T extends Tile> permits HeightField, PackedMap {
    /** Takes the samples of a row that lie in one tile. */
    interface Run<T> {
        /**
         * @param from the index of the first sample among the tile's values
         * @param done the number of the row's samples that came before
         */
        void take(T tile, int from, int length, int done);
    }

    private final Tiling tiling;
    private final List<T> tiles;

    /** Takes over the list of tiles, which runs row by row. */
    TiledMap(Tiling tiling, List<T> tiles) {
        this.tiling = tiling;
        this.tiles = tiles;
    }

    public final Tiling tiling() {
        return tiling;
    }

    public final int width() {
        return tiling.width();
    }

    public final int depth() {
        return tiling.depth();
    }

    public final T tile(int index) {
        return tiles.get(index);
    }

    /**
     * Returns the indices of the tiles that are not the very same as in the other map, or all if that has another size.
     */
    public final int[] changedSince(TiledMap<?> other) {
        boolean resized = !tiling.equals(other.tiling);
        return IntStream.range(0, tiles == other.tiles ? 0 : tiles.size())
                .filter(i -> resized || tiles.get(i) != other.tiles.get(i))
                .toArray();
    }

    /**
     * Walks samples that lie a stride apart, from (x, y) rightwards. A sample beyond the edge is replaced by the
     * nearest.
     */
    final void walkRow(int x, int y, int stride, int count, Run<T> run) {
        int row = Numbers.clamp(y, 0, depth() - 1);
        for (int done = 0; done < count; ) {
            int at = x + done * stride;
            int column = Numbers.clamp(at, 0, width() - 1);
            T tile = tile(tiling.indexAt(column, row));
            int left = tile.width() - (column & Tile.MASK);
            int length = column != at ? 1 : Math.min(count - done, stride == 1 ? left : (left - 1) / stride + 1);
            run.take(tile, (row & Tile.MASK) * tile.width() + (column & Tile.MASK), length, done);
            done += length;
        }
    }

    /** Returns the tiles row by row. */
    public final List<T> tiles() {
        return Collections.unmodifiableList(tiles);
    }

    /** Returns whether the map has the size, and any scale, that a terrain on the grid needs. */
    boolean liesOn(TerrainGrid grid) {
        return tiling.equals(grid.samples());
    }

    /** Returns whether every one of the tiles already stands at its index. */
    final boolean holds(Map<Integer, T> placed) {
        return placed.entrySet().stream().allMatch(entry -> tile(entry.getKey()) == entry.getValue());
    }

    final List<T> replacing(Map<Integer, T> replacements) {
        List<T> copy = new ArrayList<>(tiles);
        replacements.forEach((index, tile) -> copy.set(index, fitting(tiling, index, tile)));
        return copy;
    }

    static <T extends Tile> List<T> checkedCopy(Tiling tiling, List<T> tiles) {
        if (tiles.size() != tiling.count()) {
            throw new IllegalArgumentException(tiling.count() + " tiles are needed, not " + tiles.size());
        }
        for (int i = 0; i < tiles.size(); i++) {
            fitting(tiling, i, tiles.get(i));
        }
        return new ArrayList<>(tiles);
    }

    private static <T extends Tile> T fitting(Tiling tiling, int index, T tile) {
        Region place = tiling.region(index);
        if (tile.width() != place.width() || tile.depth() != place.depth()) {
            throw new IllegalArgumentException("tile " + index + " has the wrong size");
        }
        return tile;
    }
}
