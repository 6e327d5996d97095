package org.diorama.animation.flight;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.diorama.runtime.motion.Transforms;

/**
 * Pairs two sets of points so that the sum of squared distances is near its least. The exact answer takes cubic time.
 * This halves both sets along the same axis, again and again, and then swaps partners among neighbours while that
 * helps.
 */
final class NearestPairs {
    /** Tilts each cut, so that the points of a grid do not tie and rounding does not decide between them. */
    private static final float[] TILT = {1, 0.00618f, 0.0000414f};

    private static final long SWAP_TRIES = 20_000_000;
    private static final int PASSES = 4;

    private final Transforms from;
    private final Transforms to;
    private final int[] sources;
    private final int[] targets;
    private final long[] keys;

    private NearestPairs(Transforms from, Transforms to) {
        this.from = from;
        this.to = to;
        sources = IntStream.range(0, from.count()).toArray();
        targets = sources.clone();
        keys = new long[sources.length];
    }

    /** Returns for each point of the first set the index of its partner in the second, which is as large. */
    static int[] of(Transforms from, Transforms to) {
        NearestPairs pairs = new NearestPairs(from, to);
        pairs.halve(0, from.count());
        pairs.improve();
        int[] partners = new int[from.count()];
        for (int i = 0; i < partners.length; i++) {
            partners[pairs.sources[i]] = pairs.targets[i];
        }
        return partners;
    }

    private void halve(int start, int end) {
        if (end - start < 2) {
            return;
        }
        int widest = 0;
        double most = -1;
        for (int axis = 0; axis < 3; axis++) {
            double width = (width(from.plane(axis), sources, start, end) + 1e-6)
                    * (width(to.plane(axis), targets, start, end) + 1e-6);
            if (width > most) {
                most = width;
                widest = axis;
            }
        }
        sort(from, sources, widest, start, end);
        sort(to, targets, widest, start, end);
        halve(start, (start + end) >>> 1);
        halve((start + end) >>> 1, end);
    }

    private static double width(float[] values, int[] order, int start, int end) {
        float least = Float.POSITIVE_INFINITY;
        float most = Float.NEGATIVE_INFINITY;
        for (int i = start; i < end; i++) {
            least = Math.min(least, values[order[i]]);
            most = Math.max(most, values[order[i]]);
        }
        return most - least;
    }

    private void sort(Transforms points, int[] order, int axis, int start, int end) {
        for (int i = start; i < end; i++) {
            float along = 0;
            for (int step = 0; step < 3; step++) {
                along += TILT[step] * points.plane((axis + step) % 3)[order[i]];
            }
            int bits = Float.floatToIntBits(along);
            keys[i] = (long) (bits ^ bits >> 31 & Integer.MAX_VALUE) << 32 | order[i];
        }
        Arrays.sort(keys, start, end);
        for (int i = start; i < end; i++) {
            order[i] = (int) keys[i];
        }
    }

    private void improve() {
        int reach = (int) Math.max(4, Math.min(256, SWAP_TRIES / PASSES / sources.length));
        for (int pass = 0; pass < PASSES; pass++) {
            for (int i = 0; i < sources.length; i++) {
                for (int j = i + 1; j < Math.min(sources.length, i + 1 + reach); j++) {
                    if (isCrossed(i, j)) {
                        int target = targets[i];
                        targets[i] = targets[j];
                        targets[j] = target;
                    }
                }
            }
        }
    }

    /** Returns whether swapping the partners of two pairs lessens the sum of squared distances. */
    private boolean isCrossed(int i, int j) {
        float dot = 0;
        for (int axis = 0; axis < 3; axis++) {
            dot += (from.plane(axis)[sources[i]] - from.plane(axis)[sources[j]])
                    * (to.plane(axis)[targets[i]] - to.plane(axis)[targets[j]]);
        }
        return dot < 0;
    }
}
