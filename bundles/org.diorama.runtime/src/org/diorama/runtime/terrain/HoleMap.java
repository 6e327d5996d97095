package org.diorama.runtime.terrain;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/** Marks with 1 the cells that have no ground. The cell of a sample lies to its east and south. */
public final class HoleMap extends PackedMap {
    /** For shadows the ground inside a hole lies this many metres lower, where it is in no ray's way. */
    private static final double DROP = 2000;

    private record Opened(HeightTile from, double stretch, HeightTile to) {}

    /** The indices of the tiles that have a hole. */
    private final int[] holed;

    private final Map<HeightField, HeightField> openedFields = new WeakHashMap<>();
    private final Map<Integer, Opened> openedTiles = new HashMap<>();

    HoleMap(Tiling tiling, List<PackedTile> tiles) {
        super(tiling, checkedCopy(tiling, tiles));
        holed = IntStream.range(0, tiles.size())
                .filter(index ->
                        !tiles.get(index).isUniform() || tiles.get(index).get(0, 0) != 0)
                .toArray();
    }

    /**
     * Computes a map.
     *
     * @param markAt gives 1 or 0 for the cell at (x, y), on several threads at once
     */
    public static HoleMap of(Tiling samples, IntBinaryOperator markAt) {
        return new HoleMap(samples, computedTiles(samples, markAt));
    }

    public boolean isEmpty() {
        return holed.length == 0;
    }

    /** Returns whether a cell is a hole. Beyond the edge the nearest cell counts. */
    public boolean isHole(int x, int y) {
        return !isEmpty() && get(Math.min(x, width() - 2), Math.min(y, depth() - 2)) != 0;
    }

    /** Returns whether a place in metres lies in a hole. */
    public boolean isHoleAt(double x, double z, GridScale scale) {
        return isHole((int) (x / scale.spacingX()), (int) (z / scale.spacingZ()));
    }

    /** Returns whether all four cells around a sample are holes, so that it is no part of the ground. */
    public boolean surrounds(int x, int y) {
        return isHole(x, y) && isHole(x - 1, y) && isHole(x, y - 1) && isHole(x - 1, y - 1);
    }

    /** Returns heights with shafts in place of the holes. Equal calls give the very same field and tiles. */
    synchronized HeightField opened(HeightField heights) {
        return isEmpty() ? heights : openedFields.computeIfAbsent(heights, this::open);
    }

    private HeightField open(HeightField heights) {
        Map<Integer, HeightTile> tiles = new HashMap<>();
        double stretch = heights.scale().stretch();
        for (int index : holed) {
            Opened known = openedTiles.get(index);
            if (known == null || known.from != heights.tile(index) || known.stretch != stretch) {
                Region place = tiling().region(index);
                float[] values = heights.tile(index).values().clone();
                for (int i = 0; i < values.length; i++) {
                    if (surrounds(place.x0() + i % place.width(), place.y0() + i / place.width())) {
                        values[i] -= (float) (DROP / stretch);
                    }
                }
                known = new Opened(heights.tile(index), stretch, new HeightTile(place.width(), values));
                openedTiles.put(index, known);
            }
            tiles.put(index, known.to);
        }
        return heights.withTiles(tiles);
    }
}
