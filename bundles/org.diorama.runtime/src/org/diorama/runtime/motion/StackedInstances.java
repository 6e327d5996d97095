package org.diorama.runtime.motion;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntConsumer;
import java.util.stream.LongStream;
import org.diorama.base.SeededRandom;

/** Finds the instances that have the same transform at either end of a leg. Of each stack only one is shown. */
final class StackedInstances {
    /** Transforms count as the same when they round to the same multiples of a hundredth of a millimetre. */
    private static final double STEPS = 1e5;

    private final Transforms[] ends;

    /** The members of stack after stack, in the order of their instances: twice the index, plus 1 at the target. */
    private final int[] members;

    /** Where each stack starts among the members. */
    private final BitSet starts = new BitSet();

    StackedInstances(Transforms from, Transforms to, int[] movers) {
        ends = new Transforms[] {from, to};
        int[] table = new int[Integer.highestOneBit(Math.max(1, from.count() + movers.length)) << 2];
        Arrays.fill(table, -1);
        LongStream.Builder stacked = LongStream.builder();
        BitSet bottoms = new BitSet();
        int mover = 0;
        for (int member = 0; member < 2 * from.count(); member++) {
            boolean isTarget = member % 2 == 1;
            if (isTarget && (mover == movers.length || movers[mover] != member / 2)) {
                continue;
            }
            mover += isTarget ? 1 : 0;
            int bottom = findOrAdd(table, member);
            if (bottom != member) {
                stacked.add((long) bottom << 32 | member);
            }
            if (bottom / 2 != member / 2) {
                bottoms.set(bottom);
            }
        }
        bottoms.stream().forEach(bottom -> stacked.add((long) bottom << 32 | bottom));
        long[] sorted = stacked.build()
                .filter(entry -> bottoms.get((int) (entry >> 32)))
                .sorted()
                .toArray();
        members = Arrays.stream(sorted).mapToInt(entry -> (int) entry).toArray();
        for (int i = 0; i < members.length; i++) {
            starts.set(i, bottoms.get(members[i]));
        }
    }

    /** Names each instance that rests where an earlier one does. */
    void forEachHidden(LegProgress progress, double fraction, IntConsumer hidden) {
        boolean taken = false;
        for (int i = 0; i < members.length; i++) {
            taken &= !starts.get(i);
            if (progress.progress(members[i] / 2, fraction) == members[i] % 2) {
                if (taken) {
                    hidden.accept(members[i] / 2);
                }
                taken = true;
            }
        }
    }

    /** Names the hidden instances of stacks that were made without movers. */
    void forEachHidden(IntConsumer hidden) {
        for (int i = starts.nextClearBit(0); i < members.length; i = starts.nextClearBit(i + 1)) {
            hidden.accept(members[i] / 2);
        }
    }

    /** Returns the first member of the hash table that has the same transform, which may be this one. */
    private int findOrAdd(int[] table, int member) {
        long hash = 0;
        for (int plane = 0; plane < Transforms.PLANES; plane++) {
            hash = hash * 1_000_003
                    + Math.abs(rounded(member, plane))
                    + (plane < Transforms.ROTATION ? 3 * rounded(member, plane) : 0);
        }
        int slot = (int) SeededRandom.bits(hash, 0) & table.length - 1;
        while (table[slot] >= 0 && !isSame(table[slot], member)) {
            slot = slot + 1 & table.length - 1;
        }
        if (table[slot] < 0) {
            table[slot] = member;
        }
        return table[slot];
    }

    private boolean isSame(int member, int other) {
        boolean same = true;
        boolean negated = true;
        for (int plane = 0; plane < Transforms.PLANES; plane++) {
            long value = rounded(member, plane);
            boolean isRotation = plane >= Transforms.ROTATION && plane < Transforms.SCALE;
            same &= value == rounded(other, plane);
            negated &= (isRotation ? -value : value) == rounded(other, plane);
        }
        return same || negated;
    }

    private long rounded(int member, int plane) {
        return (long) Math.rint(ends[member % 2].plane(plane)[member / 2] * STEPS);
    }
}
