package org.diorama.animation.flight;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.diorama.animation.formation.Places;

/**
 * Who stands where in one formation.
 *
 * @param slots of each instance: the index of its place, which wraps round where the formation is smaller
 * @param places of each instance
 */
record Assignment(int[] slots, Places places) {
    static Assignment of(Places formation, int[] slots) {
        return new Assignment(slots, formation.select(slots));
    }

    /** Whether the places' ids differ from their slots, as they do where some are missing from a scatter. */
    boolean hasGaps() {
        return !Arrays.equals(slots, places.ids());
    }

    static Assignment inOrder(Places formation, int count) {
        return of(formation, IntStream.range(0, count).toArray());
    }
}
