package org.diorama.runtime.motion;

import java.util.Arrays;
import java.util.List;

/** The progress of a leg, played from the samples that levels of versions 1 and 2 hold. */
public final class SampledProgress implements LegProgress {
    /** The steps of a sample from 0 to 1. Its 16 bits reach from -0.5 to 1.5, and hold 0 and 1 exactly. */
    private static final int STEPS = 1 << 15;

    /** The steps from 0 to 1 of a sample that has 8 more bits. */
    private static final int FINE_STEPS = STEPS << 8;

    /**
     * The progress of each mover at one time.
     *
     * @param coarse the upper 16 bits of each
     * @param fine 8 more bits of each, or an empty array
     */
    public record Row(char[] coarse, byte[] fine) {
        public Row(SampleLayout layout) {
            this(new char[layout.movers().length], new byte[layout.refined() ? layout.movers().length : 0]);
        }

        private float get(int mover) {
            int steps = coarse[mover] << 8 | (fine.length == 0 ? 0 : fine[mover] & 255);
            return (steps - FINE_STEPS / 2) * (1f / FINE_STEPS);
        }
    }

    private final SampleLayout layout;
    private final List<Row> rows;
    private final int[] movers;
    private final boolean allMove;

    public SampledProgress(SampleLayout layout, List<Row> rows) {
        this.layout = layout;
        this.rows = List.copyOf(rows);
        movers = layout.movers();
        allMove = movers.length == layout.path().to().count();
    }

    @Override
    public float progress(int instance, double fraction) {
        int mover = allMove ? instance : Arrays.binarySearch(movers, instance);
        int before = sampleBefore(fraction);
        return mover < 0 ? 0 : interpolate(rows.get(before), rows.get(before + 1), share(before, fraction), mover);
    }

    @Override
    public void progress(double fraction, float[] result, int start, int end) {
        int before = sampleBefore(fraction);
        Row first = rows.get(before);
        Row second = rows.get(before + 1);
        float share = share(before, fraction);
        if (allMove && !layout.refined()) {
            char[] from = first.coarse;
            char[] to = second.coarse;
            for (int i = start; i < end; i++) {
                result[i] = (from[i] - STEPS / 2 + (to[i] - from[i]) * share) * (1f / STEPS);
            }
            return;
        } else if (allMove) {
            for (int i = start; i < end; i++) {
                result[i] = interpolate(first, second, share, i);
            }
            return;
        }
        Arrays.fill(result, start, end, 0);
        int found = Arrays.binarySearch(movers, start);
        for (int mover = found < 0 ? -found - 1 : found; mover < movers.length && movers[mover] < end; mover++) {
            result[movers[mover]] = interpolate(first, second, share, mover);
        }
    }

    @Override
    public double overshoot() {
        return 0.5;
    }

    @Override
    public boolean jumps() {
        return layout.jumps();
    }

    private int sampleBefore(double fraction) {
        return Math.min((int) (fraction * layout.span() + 1e-6), rows.size() - 2);
    }

    private float share(int before, double fraction) {
        double start = layout.fraction(before);
        float share = (float) Math.max(0, (fraction - start) / (layout.fraction(before + 1) - start));
        return jumps() && share < 1 ? 0 : share;
    }

    private static float interpolate(Row first, Row second, float share, int mover) {
        float start = first.get(mover);
        return start + (second.get(mover) - start) * share;
    }
}
