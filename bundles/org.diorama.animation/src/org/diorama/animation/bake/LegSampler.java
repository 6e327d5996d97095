package org.diorama.animation.bake;

import java.util.List;
import java.util.stream.IntStream;
import org.diorama.animation.flight.LegPaths;
import org.diorama.runtime.motion.Flight;
import org.diorama.runtime.motion.LegProgress;
import org.diorama.runtime.motion.SampleLayout;
import org.diorama.runtime.motion.SampledProgress;

/** Samples the live progress of one leg into the rows of a bake. */
record LegSampler(SampleLayout layout, LegProgress live) {
    /** The most by which rounding a sample may move any point of a mesh, in metres. */
    private static final double TOLERANCE = 0.0004;

    /** A rate is too low where playback strays from the motion by more than this share of the path. */
    private static final double MOST_STRAY = 0.05;

    private static final int MOST_CHECKED_MOVERS = 64;
    private static final int MOST_CHECKED_SAMPLES = 4000;

    /** Plans so many samples a second, for a mesh that reaches so far from its origin. */
    static LegSampler of(Flight.Stage<?> stage, double rate, double reach) {
        boolean refined = LegPaths.longestWay(stage.path(), reach) / (2 * SampledProgress.STEPS) > TOLERANCE;
        LegProgress live = stage.progress();
        return new LegSampler(new SampleLayout(stage.path(), stage.duration() * rate, refined, live.jumps()), live);
    }

    /** Returns the sampler of twice the rate. */
    LegSampler doubled() {
        return new LegSampler(
                new SampleLayout(layout.path(), 2 * layout.span(), layout.refined(), layout.jumps()), live);
    }

    /** Returns the rows of the samples from the first up to, but not including, the end. */
    List<SampledProgress.Row> rows(int first, int end) {
        float[] progress = new float[layout.path().to().count()];
        return IntStream.range(first, end)
                .mapToObj(sample -> row(layout.fraction(sample), progress))
                .toList();
    }

    /** Returns whether lines between the samples follow the motion, judged on an even choice of movers and samples. */
    boolean isFineEnough() {
        int[] movers = layout.movers();
        for (int mover = 0; mover < movers.length && !live.jumps(); mover += 1 + movers.length / MOST_CHECKED_MOVERS) {
            for (int sample = 1; sample < layout.samples(); sample += 1 + layout.samples() / MOST_CHECKED_SAMPLES) {
                double from = layout.fraction(sample - 1);
                double to = layout.fraction(sample);
                double before = live.progress(movers[mover], from);
                double after = live.progress(movers[mover], to);
                for (double share = 0.25; share < 1; share += 0.25) {
                    double exact = live.progress(movers[mover], from + share * (to - from));
                    if (Math.abs(exact - before - share * (after - before)) > MOST_STRAY) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    /** Samples every mover. The array is working space, as long as there are instances. */
    private SampledProgress.Row row(double fraction, float[] progress) {
        int[] movers = layout.movers();
        if (movers.length == progress.length) {
            live.progress(fraction, progress, 0, progress.length);
        } else {
            for (int mover = 0; mover < movers.length; mover++) {
                progress[mover] = live.progress(movers[mover], fraction);
            }
        }
        SampledProgress.Row row = new SampledProgress.Row(layout);
        char[] coarse = row.coarse();
        byte[] fine = row.fine();
        for (int mover = 0; mover < fine.length; mover++) {
            int steps = (int) ((progress[mover] + 0.5) * SampledProgress.FINE_STEPS + 0.5);
            coarse[mover] = (char) (steps >> 8);
            fine[mover] = (byte) steps;
        }
        for (int mover = fine.length; mover < coarse.length; mover++) {
            coarse[mover] = (char) (int) (progress[mover] * SampledProgress.STEPS + (SampledProgress.STEPS / 2 + 0.5f));
        }
        return row;
    }
}
