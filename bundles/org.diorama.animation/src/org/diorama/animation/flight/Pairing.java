package org.diorama.animation.flight;

import org.diorama.animation.formation.Places;
import org.diorama.base.SeededRandom;
import org.diorama.runtime.motion.Transforms;

/** How instances are assigned to the places of their next formation. */
public enum Pairing {
    INDEX,
    DISTANCE,
    RANDOM;

    private static final long STREAM = 3L << 32;

    Assignment assign(Transforms from, Places formation, int seed) {
        int count = from.count();
        return switch (this) {
            case INDEX -> Assignment.inOrder(formation, count);
            case DISTANCE ->
                Assignment.of(
                        formation,
                        NearestPairs.of(
                                from,
                                Assignment.inOrder(formation, count).places().transforms()));
            case RANDOM -> Assignment.of(formation, shuffled(count, seed));
        };
    }

    private static int[] shuffled(int count, int seed) {
        int[] slots = new int[count];
        for (int i = 0; i < count; i++) {
            int other = (int) Long.remainderUnsigned(SeededRandom.bits(seed + STREAM, i), i + 1L);
            slots[i] = slots[other];
            slots[other] = i;
        }
        return slots;
    }
}
