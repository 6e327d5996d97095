package org.diorama.runtime.motion;

import java.util.Arrays;
import java.util.List;

/** A pace that is played from samples. */
public final class SampledProgress implements LegProgress {
    /** Steps from 0 to 1. The 16 bits reach from -0.5 to 1.5, and hold 0 and 1 exactly. */
    static final int STEPS = 1 << 15;

    private static final int FINE_STEPS = STEPS << 8;

    /**
     * The progress of each mover at one time.
     *
     * @param fine 8 more bits of each, or none
     */
    public record Row(char[] coarse, byte[] fine) {
        public Row(SampleLayout sampling) {
            this(new char[sampling.movers().length], new byte[sampling.refined() ? sampling.movers().length : 0]);
        }

        /** @param progress working space, as long as there are instances */
        public static Row of(SampleLayout sampling, LegProgress live, int sample, float[] progress) {
            int[] movers = sampling.movers();
            double fraction = sampling.fraction(sample);
            if (movers.length == progress.length) {
                live.progress(fraction, progress, 0, progress.length);
            } else {
                for (int mover = 0; mover < movers.length; mover++) {
                    progress[mover] = live.progress(movers[mover], fraction);
                }
            }
            Row row = new Row(sampling);
            for (int mover = 0; mover < row.fine.length; mover++) {
                int steps = (int) ((progress[mover] + 0.5) * FINE_STEPS + 0.5);
                row.coarse[mover] = (char) (steps >> 8);
                row.fine[mover] = (byte) steps;
            }
            for (int mover = row.fine.length; mover < row.coarse.length; mover++) {
                row.coarse[mover] = (char) (int) (progress[mover] * STEPS + (STEPS / 2 + 0.5f));
            }
            return row;
        }

        float get(int mover) {
            int steps = coarse[mover] << 8 | (fine.length == 0 ? 0 : fine[mover] & 255);
            return (steps - FINE_STEPS / 2) * (1f / FINE_STEPS);
        }
    }

    private final SampleLayout sampling;
    private final List<Row> rows;
    private final int[] movers;
    private final boolean allMove;

    public SampledProgress(SampleLayout sampling, List<Row> rows) {
        this.sampling = sampling;
        this.rows = List.copyOf(rows);
        movers = sampling.movers();
        allMove = movers.length == sampling.path().to().count();
    }

    public SampleLayout sampling() {
        return sampling;
    }

    public List<Row> rows() {
        return rows;
    }

    @Override
    public float progress(int instance, double fraction) {
        int mover = allMove ? instance : Arrays.binarySearch(movers, instance);
        int before = sampleBefore(fraction);
        return mover < 0 ? 0 : blend(rows.get(before), rows.get(before + 1), share(before, fraction), mover);
    }

    @Override
    public void progress(double fraction, float[] result, int start, int end) {
        int before = sampleBefore(fraction);
        Row first = rows.get(before);
        Row second = rows.get(before + 1);
        float share = share(before, fraction);
        if (allMove && !sampling.refined()) {
            char[] from = first.coarse;
            char[] to = second.coarse;
            for (int i = start; i < end; i++) {
                result[i] = (from[i] - STEPS / 2 + (to[i] - from[i]) * share) * (1f / STEPS);
            }
            return;
        } else if (allMove) {
            for (int i = start; i < end; i++) {
                result[i] = blend(first, second, share, i);
            }
            return;
        }
        Arrays.fill(result, start, end, 0);
        int found = Arrays.binarySearch(movers, start);
        for (int mover = found < 0 ? -found - 1 : found; mover < movers.length && movers[mover] < end; mover++) {
            result[movers[mover]] = blend(first, second, share, mover);
        }
    }

    @Override
    public double overshoot() {
        return 0.5;
    }

    @Override
    public boolean jumps() {
        return sampling.jumps();
    }

    private int sampleBefore(double fraction) {
        return Math.min((int) (fraction * sampling.span() + 1e-6), rows.size() - 2);
    }

    private float share(int before, double fraction) {
        double start = sampling.fraction(before);
        float share = (float) Math.max(0, (fraction - start) / (sampling.fraction(before + 1) - start));
        return jumps() && share < 1 ? 0 : share;
    }

    private static float blend(Row first, Row second, float share, int mover) {
        float start = first.get(mover);
        return start + (second.get(mover) - start) * share;
    }
}
