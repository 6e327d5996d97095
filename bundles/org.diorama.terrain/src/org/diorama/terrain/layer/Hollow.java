package org.diorama.terrain.layer;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.SortedMap;
import java.util.TreeMap;
import org.diorama.base.Numbers;
import org.diorama.runtime.terrain.Region;
import org.diorama.terrain.source.LayerInput;

/** The hollow in which a place lies, found by letting water rise in it until it runs over (Barnes and others, 2014). */
final class Hollow {
    /** The search gives up after so many samples, which take about a second. */
    private static final int MOST_SAMPLES = 4_000_000;

    /** Of equal heights the northern comes first, so that on level ground the search runs straight to the edge. */
    private static final Comparator<Sample> LOWEST_FIRST = Comparator.comparingDouble(Sample::height)
            .thenComparingInt(Sample::y)
            .thenComparingInt(Sample::x);

    private record Sample(double height, int x, int y) {}

    private final LayerInput input;
    private final Region inner;
    private final Sample bottom;

    /** Runs downhill from a place in metres. */
    Hollow(LayerInput input, double x, double z) {
        this.input = input;
        Region all = input.grid().samples().all();
        inner = all.grown(-1);
        Sample lowest = sample(
                Numbers.clamp((int) Math.round(x / input.grid().scale().spacingX()), 0, all.x1() - 1),
                Numbers.clamp((int) Math.round(z / input.grid().scale().spacingZ()), 0, all.y1() - 1));
        for (Sample last = null; last != lowest && inner.contains(lowest.x, lowest.y); ) {
            last = lowest;
            for (int i = 0; i < 9; i++) {
                Sample next = sample(last.x + i % 3 - 1, last.y + i / 3 - 1);
                lowest = next.height < lowest.height ? next : lowest;
            }
        }
        bottom = lowest;
    }

    /**
     * Returns the level at which the water would run off the terrain or into lower water, unless the hollow is too
     * large.
     */
    OptionalDouble rim() {
        Queue<Sample> shore = new PriorityQueue<>(LOWEST_FIRST);
        shore.add(bottom);
        Map<Integer, BitSet> seen = new HashMap<>();
        double level = bottom.height;
        for (int count = 0; count < MOST_SAMPLES; count++) {
            Sample at = shore.remove();
            level = Math.max(level, at.height);
            if (!inner.contains(at.x, at.y) || at.height < bottom.height && isUnderLowerWater(at)) {
                return OptionalDouble.of(level);
            }
            spread(at, seen, Double.POSITIVE_INFINITY, shore);
        }
        return OptionalDouble.empty();
    }

    /** Returns, by row, the columns of the samples that water covers at a level no higher than the rim. */
    SortedMap<Integer, BitSet> flooded(double level) {
        SortedMap<Integer, BitSet> wet = new TreeMap<>();
        Queue<Sample> front = new ArrayDeque<>(bottom.height < level ? List.of(bottom) : List.of());
        while (!front.isEmpty()) {
            spread(front.remove(), wet, level, front);
        }
        return wet;
    }

    /** Adds the samples around one, and that one, that are new and lie below a level. */
    private void spread(Sample at, Map<Integer, BitSet> seen, double level, Queue<Sample> front) {
        for (int y = at.y - 1; y <= at.y + 1; y++) {
            BitSet row = seen.computeIfAbsent(y, absent -> new BitSet());
            for (int x = at.x - 1; x <= at.x + 1; x++) {
                if (!row.get(x) && input.sample(x, y) < level) {
                    row.set(x);
                    front.add(sample(x, y));
                }
            }
        }
    }

    private boolean isUnderLowerWater(Sample at) {
        double other = input.waterLevelAt(
                at.x * input.grid().scale().spacingX(),
                at.y * input.grid().scale().spacingZ());
        return other > at.height && other < bottom.height;
    }

    private Sample sample(int x, int y) {
        return new Sample(input.sample(x, y), x, y);
    }
}
