package org.diorama.animation.flight;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.base.SeededRandom;

/**
 * The random streams of a leg's instances.
 *
 * @param ids of the instances, from which their values follow
 */
record InstanceRandom(int seed, int[] ids) {
    /**
     * Takes the ids of the first of the leg's two ends that has gaps in them, so that a scattered place keeps its
     * values when others come and go. With no gaps, an instance's id is its index.
     */
    static InstanceRandom of(int seed, Assignment end, Assignment otherEnd) {
        return new InstanceRandom(
                seed,
                Stream.of(end, otherEnd)
                        .filter(Assignment::hasGaps)
                        .map(assignment -> assignment.places().ids())
                        .findFirst()
                        .orElseGet(() -> IntStream.range(0, end.slots().length).toArray()));
    }

    int count() {
        return ids.length;
    }

    /** Returns one of the values that each instance has in a stream. It is at least 0 and less than 1. */
    float unit(long stream, int instance, int valuesEach, int value) {
        return SeededRandom.unit(seed + stream, (long) valuesEach * ids[instance] + value);
    }
}
