package org.diorama.base.merge;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Finds, in a list of parts that have no ids, which part of an earlier list each one was. */
final class Alignment {
    /** The most pairs whose likeness is looked at. */
    private static final long MOST_PAIRS = 1_000_000;

    private final List<Part> old;
    private final List<Part> now;
    private final int[] origins;
    private final BitSet taken = new BitSet();

    private Alignment(List<Part> old, List<Part> now) {
        this.old = old;
        this.now = now;
        origins = new int[now.size()];
        Arrays.fill(origins, -1);
    }

    /** Returns for each part its index in the earlier list, or -1 if it is new. */
    static int[] of(List<Part> old, List<Part> now) {
        Alignment alignment = new Alignment(old, now);
        alignment.pairBy(part -> List.of(part.values(), part.lists()));
        if (alignment.isSequence()) {
            alignment.pairWithinEqualGaps();
        } else if (old.size() != now.size()) {
            alignment.pairBy(part -> part.id().isEmpty() ? new Object() : part.id());
        }
        alignment.pairByLikeness();
        alignment.pairInOrder(alignment.unpaired(), alignment.free().toArray());
        return alignment.origins;
    }

    private void pairBy(Function<Part, Object> sign) {
        Map<Object, Deque<Integer>> waiting = new HashMap<>();
        free().forEach(i -> waiting.computeIfAbsent(sign.apply(old.get(i)), none -> new ArrayDeque<>())
                .add(i));
        for (int i : unpaired()) {
            Deque<Integer> equal = waiting.getOrDefault(sign.apply(now.get(i)), new ArrayDeque<>());
            if (!equal.isEmpty()) {
                pair(i, equal.remove());
            }
        }
    }

    /** Pairs the parts between each two that are unchanged, where both lists have as many. */
    private void pairWithinEqualGaps() {
        int lastIndex = -1;
        int lastOrigin = -1;
        for (int i = 0; i <= now.size(); i++) {
            int origin = i == now.size() ? old.size() : origins[i];
            if (origin >= 0) {
                pairInOrder(
                        IntStream.range(lastIndex + 1, i).toArray(),
                        IntStream.range(lastOrigin + 1, origin)
                                .filter(k -> !taken.get(k))
                                .toArray());
                lastIndex = i;
                lastOrigin = origin;
            }
        }
    }

    /** If as many are left on both sides, they have been edited in place. */
    private void pairInOrder(int[] unpaired, int[] free) {
        for (int i = 0; i < free.length && free.length == unpaired.length; i++) {
            if (fits(unpaired[i], free[i])) {
                pair(unpaired[i], free[i]);
            }
        }
    }

    private void pairByLikeness() {
        int[] free = free().toArray();
        int[] unpaired = unpaired();
        if ((long) free.length * unpaired.length <= MOST_PAIRS) {
            record Pair(int now, int old, double likeness) {}
            Arrays.stream(unpaired)
                    .boxed()
                    .flatMap(i -> Arrays.stream(free).mapToObj(k -> new Pair(i, k, likeness(now.get(i), old.get(k)))))
                    .filter(pair -> pair.likeness >= 0.5)
                    .sorted(Comparator.comparingDouble(pair -> -pair.likeness))
                    .forEachOrdered(pair -> {
                        if (origins[pair.now] < 0 && !taken.get(pair.old) && fits(pair.now, pair.old)) {
                            pair(pair.now, pair.old);
                        }
                    });
        }
    }

    /** Returns the share of their values that two parts have in common. */
    private static double likeness(Part one, Part other) {
        double same = 0;
        for (Map.Entry<String, Object> value : one.values().entrySet()) {
            Object their = other.values().get(value.getKey());
            if (value.getValue() instanceof Part.Spot here && their instanceof Part.Spot there) {
                same += 1 / (1 + Math.hypot(here.x() - there.x(), here.z() - there.z()));
            } else if (value.getValue().equals(their)) {
                same++;
            }
        }
        return same / Math.max(1, Math.max(one.values().size(), other.values().size()));
    }

    private boolean isSequence() {
        return now.get(0).identity() == Part.Identity.SEQUENTIAL;
    }

    /** Whether a part may come from that place. One of a sequence must lie between where its neighbours came from. */
    private boolean fits(int index, int origin) {
        return !isSequence()
                || IntStream.range(0, origins.length).allMatch(i -> origins[i] < 0 || i < index == origins[i] < origin);
    }

    private void pair(int index, int origin) {
        origins[index] = origin;
        taken.set(origin);
    }

    private IntStream free() {
        return IntStream.range(0, old.size()).filter(i -> !taken.get(i));
    }

    private int[] unpaired() {
        return IntStream.range(0, now.size()).filter(i -> origins[i] < 0).toArray();
    }
}
