package org.diorama.terrain.merge;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Tile;

/**
 * Merges heights sample by sample. Two hills that meet with their feet add up. Where they overlap by more, half of the
 * loser's would be left standing with a cliff. So it goes as a whole, unless the overlap is only a small part of it, as
 * a hill is of an erosion of the whole terrain.
 */
final class HeightMerge {
    /**
     * Where both sides have changed a height and one of them by less than this many metres, as the rims of two brushes
     * do, the changes add up.
     */
    private static final double SLIGHT = 0.05;

    /** The foot of a change is where it is less than this share of its peak. */
    private static final double FOOT = 0.25;

    /** A change goes as a whole if it covers at most this many times the samples of it that are in conflict. */
    private static final int MOST_PER_CONFLICT = 20;

    private final HeightField base;
    private final HeightField own;
    private final HeightField other;
    private final int width;

    /** The merged heights of the tiles that are not just one side's. */
    private final Map<Integer, int[]> mixed = new HashMap<>();

    /** It numbers the samples row by row. */
    private final BitSet conflicts = new BitSet();

    private final Tile[] tiles;

    private HeightMerge(HeightField base, HeightField own, HeightField other) {
        this.base = base;
        this.own = own;
        this.other = other;
        width = own.width();
        tiles = new Tile[own.tiling().count()];
    }

    /** Returns the merged tiles. In a conflict the own side wins. */
    static List<Tile> of(HeightField base, HeightField own, HeightField other) {
        HeightMerge merge = new HeightMerge(base, own, other);
        Tile[] tiles = merge.tiles;
        Arrays.setAll(tiles, merge::mergeTile);
        merge.joinFeet();
        merge.dropOthersChanges();
        merge.mixed.forEach((index, bits) ->
                tiles[index] = Channel.HEIGHTS.codec().tile(own.tiling().region(index), bits));
        return List.of(tiles);
    }

    /** Returns the side's tile that stands for the result, unless that is noted as mixed. */
    private Tile mergeTile(int index) {
        if (Samples.areSame(other.tile(index), base.tile(index))
                || Samples.areSame(own.tile(index), other.tile(index))) {
            return own.tile(index);
        } else if (Samples.areSame(own.tile(index), base.tile(index))) {
            return other.tile(index);
        }
        Region place = own.tiling().region(index);
        int[] old = base.tile(index).bits();
        int[] theirs = other.tile(index).bits();
        int[] merged = own.tile(index).bits().clone();
        for (int i = 0; i < merged.length; i++) {
            if (merged[i] == old[i]) {
                merged[i] = theirs[i];
            } else if (theirs[i] != old[i] && theirs[i] != merged[i]) {
                float before = Float.intBitsToFloat(old[i]);
                float ourRise = Float.intBitsToFloat(merged[i]) - before;
                float theirRise = Float.intBitsToFloat(theirs[i]) - before;
                if (Math.min(Math.abs(ourRise), Math.abs(theirRise))
                                * own.scale().stretch()
                        < SLIGHT) {
                    merged[i] = Float.floatToRawIntBits(before + (ourRise + theirRise));
                } else {
                    conflicts.set((place.y0() + i / place.width()) * width + place.x0() + i % place.width());
                }
            }
        }
        mixed.put(index, merged);
        return own.tile(index);
    }

    /** Adds up the changes in each overlap where only the foot of one hill meets the other. */
    private void joinFeet() {
        BitSet deep = aboveFoot(own);
        deep.and(aboveFoot(other));
        forEachPatch(conflicts::get, overlap -> {
            if (IntStream.of(overlap).noneMatch(deep::get)) {
                for (int each : overlap) {
                    conflicts.clear(each);
                    set(each, heightOf(base, each) + (rise(own, each) + rise(other, each)));
                }
            }
        });
    }

    /** Returns the samples in conflict at which a side's change is not small beside the most that it changed there. */
    private BitSet aboveFoot(HeightField side) {
        BitSet found = new BitSet();
        forEachPatch(sample -> rise(side, sample) != 0, change -> {
            double peak = IntStream.of(change)
                    .mapToDouble(each -> Math.abs(rise(side, each)))
                    .max()
                    .orElse(0);
            IntStream.of(change)
                    .filter(each -> conflicts.get(each) && Math.abs(rise(side, each)) >= FOOT * peak)
                    .forEach(found::set);
        });
        return found;
    }

    private void dropOthersChanges() {
        forEachPatch(sample -> rise(other, sample) != 0, change -> {
            if (change.length
                    <= MOST_PER_CONFLICT
                            * IntStream.of(change).filter(conflicts::get).count()) {
                IntStream.of(change).forEach(each -> set(each, heightOf(own, each)));
            }
        });
    }

    private void set(int sample, float height) {
        int x = sample % width;
        int y = sample / width;
        int tile = own.tiling().indexAt(x, y);
        int[] bits = mixed.computeIfAbsent(tile, none -> tiles[tile].bits().clone());
        bits[own.tiling().region(tile).offset(x, y)] = Float.floatToRawIntBits(height);
    }

    private float heightOf(HeightField side, int sample) {
        return side.get(sample % width, sample / width);
    }

    private float rise(HeightField side, int sample) {
        return heightOf(side, sample) - heightOf(base, sample);
    }

    /** Passes on each set of members that hang together and have a sample in conflict. */
    private void forEachPatch(IntPredicate isMember, Consumer<int[]> action) {
        Region all = own.tiling().all();
        BitSet visited = new BitSet();
        for (int start = conflicts.nextSetBit(0); start >= 0; start = conflicts.nextSetBit(start + 1)) {
            if (visited.get(start)) {
                continue;
            }
            int[] found = {start};
            int count = 1;
            visited.set(start);
            for (int next = 0; next < count; next++) {
                for (int side = 1; side < 9; side += 2) {
                    int x = found[next] % width + side % 3 - 1;
                    int y = found[next] / width + side / 3 - 1;
                    if (all.contains(x, y) && !visited.get(y * width + x) && isMember.test(y * width + x)) {
                        visited.set(y * width + x);
                        found = count < found.length ? found : Arrays.copyOf(found, 2 * count);
                        found[count++] = y * width + x;
                    }
                }
            }
            action.accept(Arrays.copyOf(found, count));
        }
    }
}
