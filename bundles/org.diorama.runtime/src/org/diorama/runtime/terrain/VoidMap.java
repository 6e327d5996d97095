package org.diorama.runtime.terrain;

import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/**
 * Marks with 1 the samples that an imported file had no height for. The terrain has heights there all the same, which
 * were filled in; formats that know voids get them back.
 */
public final class VoidMap extends PackedMap {
    VoidMap(Tiling tiling, List<PackedTile> tiles) {
        super(tiling, checkedCopy(tiling, tiles));
    }

    /**
     * Computes a map.
     *
     * @param markAt gives 1 or 0 for the sample at (x, y), on several threads at once
     */
    public static VoidMap of(Tiling samples, IntBinaryOperator markAt) {
        return new VoidMap(samples, computedTiles(samples, markAt));
    }

    /** Returns whether the sample that is nearest to a position in samples is a void. */
    public boolean isVoid(double x, double y) {
        return get((int) Math.round(x), (int) Math.round(y)) != 0;
    }

    public int count() {
        return tiles().stream()
                .mapToInt(tile -> (tile.isUniform() ? tile.width() * tile.depth() : 1)
                        * (int) IntStream.of(tile.values())
                                .filter(mark -> mark != 0)
                                .count())
                .sum();
    }
}
