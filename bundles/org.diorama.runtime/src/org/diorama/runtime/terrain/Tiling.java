package org.diorama.runtime.terrain;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The division of a map of the given size into tiles, which are numbered row by row. */
public record Tiling(int width, int depth) {
    public int columns() {
        return (width + Tile.MASK) >> Tile.SHIFT;
    }

    public int rows() {
        return (depth + Tile.MASK) >> Tile.SHIFT;
    }

    public int count() {
        return columns() * rows();
    }

    /** Returns the tiling of a map that has one value for each square of so many samples a side. */
    public Tiling inBlocks(int block) {
        return new Tiling((width + block - 1) / block, (depth + block - 1) / block);
    }

    /** Returns the region of the whole map. */
    public Region all() {
        return new Region(0, 0, width, depth);
    }

    /** Returns the indices of all tiles. */
    public int[] indices() {
        return IntStream.range(0, count()).toArray();
    }

    /** Returns the index of the tile that holds a sample. */
    public int indexAt(int x, int y) {
        return (y >> Tile.SHIFT) * columns() + (x >> Tile.SHIFT);
    }

    /** Returns the samples of a tile. */
    public Region region(int index) {
        int x = index % columns() << Tile.SHIFT;
        int y = index / columns() << Tile.SHIFT;
        return new Region(x, y, Math.min(width, x + Tile.SIZE), Math.min(depth, y + Tile.SIZE));
    }

    /** Returns the indices of the tiles that hold a sample of the region, in order. */
    public int[] touching(Region region) {
        Region inside = region.intersection(all());
        if (inside.isEmpty()) {
            return new int[0];
        }
        int first = indexAt(inside.x0(), inside.y0());
        int across = indexAt(inside.x1() - 1, inside.y0()) - first + 1;
        int down = ((inside.y1() - 1) >> Tile.SHIFT) - (inside.y0() >> Tile.SHIFT) + 1;
        int[] indices = new int[across * down];
        for (int i = 0; i < indices.length; i++) {
            indices[i] = first + i / across * columns() + i % across;
        }
        return indices;
    }

    /** Returns a tile for every index, made once for each size that occurs. */
    <T> List<T> repeat(Function<Region, T> maker) {
        Map<Region, T> bySize = new HashMap<>();
        List<T> tiles = new ArrayList<>(count());
        for (int i = 0; i < count(); i++) {
            Region region = region(i);
            tiles.add(bySize.computeIfAbsent(new Region(0, 0, region.width(), region.depth()), maker));
        }
        return tiles;
    }
}
