package org.diorama.animation.flight;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.diorama.animation.formation.Places;
import org.diorama.runtime.motion.Transforms;

/**
 * Which place of a formation each instance has.
 *
 * @param slots for each instance the index of its place, which wraps round where the formation is smaller
 * @param places for each instance a copy of its place
 */
record Assignment(int[] slots, Places places) {
    static Assignment of(Places formation, int[] slots) {
        return new Assignment(slots, formation.select(slots));
    }

    /** Returns whether the places' ids differ from their slots, as they do where some are missing from a scatter. */
    boolean hasGaps() {
        return !Arrays.equals(slots, places.ids());
    }

    /** Returns the same assignment, with the instances somewhere else. */
    Assignment at(Transforms moved) {
        return new Assignment(slots, places.at(moved));
    }

    static Assignment inOrder(Places formation, int count) {
        return of(formation, IntStream.range(0, count).toArray());
    }
}
