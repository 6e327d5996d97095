package org.diorama.runtime.terrain;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import org.diorama.base.Numbers;

/** A map of 32-bit values. */
public sealed class PackedMap extends TiledMap<PackedTile> permits TextureMap, OcclusionMap, VoidMap, HoleMap, ByteMap {
    PackedMap(Tiling tiling, List<PackedTile> tiles) {
        super(tiling, tiles);
    }

    /** Returns the value at (x, y), or beyond the edge the nearest value. */
    public final int get(int x, int y) {
        int column = Numbers.clamp(x, 0, width() - 1);
        int row = Numbers.clamp(y, 0, depth() - 1);
        return tile(tiling().indexAt(column, row)).get(column & Tile.MASK, row & Tile.MASK);
    }

    /** Returns a new array of a region's values, row by row. The region may reach beyond the edge. */
    public final int[] read(Region region) {
        return collect(region, this::get);
    }

    /** Copies values that lie a stride apart, from (x, y) rightwards. The run may reach beyond the edge. */
    public final void readRow(int x, int y, int stride, int count, int[] into) {
        walkRow(x, y, stride, count, (tile, from, length, done) -> {
            int[] values = tile.values();
            if (tile.isUniform()) {
                Arrays.fill(into, done, done + length, values[0]);
            } else if (stride == 1) {
                System.arraycopy(values, from, into, done, length);
            } else {
                for (int i = 0; i < length; i++) {
                    into[done + i] = values[from + i * stride];
                }
            }
        });
    }

    /** Computes the tiles of a map from a function that gives the value at (x, y), on several threads at once. */
    public static List<PackedTile> computedTiles(Tiling tiling, IntBinaryOperator valueAt) {
        return Parallel.map(tiling.count(), index -> {
            Region region = tiling.region(index);
            return PackedTile.of(region.width(), collect(region, valueAt));
        });
    }

    static int[] collect(Region region, IntBinaryOperator valueAt) {
        int[] values = new int[region.area()];
        int at = 0;
        for (int y = region.y0(); y < region.y1(); y++) {
            for (int x = region.x0(); x < region.x1(); x++) {
                values[at++] = valueAt.applyAsInt(x, y);
            }
        }
        return values;
    }
}
