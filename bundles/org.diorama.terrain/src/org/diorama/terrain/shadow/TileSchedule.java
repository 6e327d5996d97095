package org.diorama.terrain.shadow;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/**
 * The order of a bake, in turns: previews of the nearest tiles, and then the final values of every tile. Any thread may
 * use it.
 */
final class TileSchedule {
    private final BitSet tiles;
    private final List<Integer> turns = new ArrayList<>();
    private final int previews;
    private int started;

    TileSchedule(BitSet tiles, IntToDoubleFunction distance, int mostPreviews) {
        this.tiles = tiles;
        tiles.stream().forEach(turns::add);
        turns.sort(nearestFirst(distance));
        previews = Math.min(turns.size(), mostPreviews);
        turns.addAll(0, List.copyOf(turns.subList(0, previews)));
    }

    int length() {
        return previews + tiles.cardinality();
    }

    boolean isPreview(int turn) {
        return turn < previews;
    }

    /** Returns the tile of a turn. This turn and those before it keep their tiles from now on. */
    synchronized int start(int turn) {
        started = Math.max(started, turn + 1);
        return turns.get(turn);
    }

    /** Sorts the final tiles that have not been started. */
    void reorder(IntToDoubleFunction distance) {
        Comparator<Integer> order = nearestFirst(distance);
        synchronized (this) {
            turns.subList(Math.max(started, previews), turns.size()).sort(order);
        }
    }

    private Comparator<Integer> nearestFirst(IntToDoubleFunction distance) {
        double[] distances = new double[tiles.length()];
        tiles.stream().forEach(tile -> distances[tile] = distance.applyAsDouble(tile));
        return Comparator.comparingDouble(tile -> distances[tile]);
    }
}
