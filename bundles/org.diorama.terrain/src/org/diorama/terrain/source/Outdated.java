package org.diorama.terrain.source;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Tiling;

/** The samples that must be computed again, as one rectangle in each tile. */
final class Outdated {
    private final Tiling tiling;
    private final Map<Integer, Region> parts = new HashMap<>();

    Outdated(Tiling tiling) {
        this.tiling = tiling;
    }

    /** Returns for each tile in which two fields of one size differ a rectangle around the samples that do. */
    static List<Region> differences(HeightField before, HeightField after) {
        return IntStream.of(after.changedSince(before))
                .mapToObj(tile -> difference(
                        before.tile(tile).values(),
                        after.tile(tile).values(),
                        after.tiling().region(tile)))
                .filter(samples -> !samples.isEmpty())
                .toList();
    }

    private static Region difference(float[] before, float[] after, Region place) {
        int width = place.width();
        Region found = Region.EMPTY;
        for (int y = 0; y < place.depth(); y++) {
            int start = y * width;
            int first = Arrays.mismatch(before, start, start + width, after, start, start + width);
            if (first >= 0) {
                int end = Math.max(first + 1, found.x1());
                while (!Arrays.equals(before, start + end, start + width, after, start + end, start + width)) {
                    end = Math.min(width, end + 8);
                }
                found = found.union(new Region(first, y, end, y + 1));
            }
        }
        return found.shifted(place.x0(), place.y0());
    }

    void addTile(int tile) {
        parts.put(tile, tiling.region(tile));
    }

    /** Adds samples, within the tiles that pass a test. */
    void add(Region samples, IntPredicate tiles) {
        for (int tile : tiling.touching(samples)) {
            if (tiles.test(tile)) {
                parts.merge(tile, samples.intersection(tiling.region(tile)), Region::union);
            }
        }
    }

    int[] tiles() {
        return parts.keySet().stream().mapToInt(tile -> tile).sorted().toArray();
    }

    Region partOf(int tile) {
        return parts.getOrDefault(tile, Region.EMPTY);
    }
}
