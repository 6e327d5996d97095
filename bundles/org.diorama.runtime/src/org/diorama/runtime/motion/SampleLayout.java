package org.diorama.runtime.motion;

/**
 * How one leg is sampled: at a fixed rate from its start, with a last sample at its very end.
 *
 * @param span the leg's duration, in sample intervals
 * @param refined whether the way is so long that a progress needs 24 bits in place of 16
 * @param jumps whether a sample holds until the next
 */
public record SampleLayout(LegPath path, double span, boolean refined, boolean jumps) {
    /** The most by which rounding a sample may move any point of a mesh, in metres. */
    private static final double TOLERANCE = 0.0004;

    /** A rate is too low where playback strays from the motion by more than this share of the way. */
    private static final double MOST_STRAY = 0.05;

    private static final int MOST_CHECKED_MOVERS = 64;
    private static final int MOST_CHECKED_SAMPLES = 4000;

    public static SampleLayout of(Flight.Stage<?> live, double rate, double reach) {
        return new SampleLayout(
                live.path(),
                live.duration() * rate,
                live.path().longestWay(reach) / (2 * SampledProgress.STEPS) > TOLERANCE,
                live.progress().jumps());
    }

    public int samples() {
        return (int) Math.max(1, Math.ceil(span - 1e-9)) + 1;
    }

    public int[] movers() {
        return path.movers();
    }

    public double fraction(int sample) {
        return sample == samples() - 1 ? 1 : sample / span;
    }

    public long bytes() {
        return (long) samples() * movers().length * (refined ? 3 : 2);
    }

    public SampleLayout doubled() {
        return new SampleLayout(path, 2 * span, refined, jumps);
    }

    /** Whether straight lines between the samples follow the motion, judged on an even choice of movers and samples. */
    public boolean isFineEnough(LegProgress pace) {
        int[] movers = movers();
        for (int mover = 0; mover < movers.length && !pace.jumps(); mover += 1 + movers.length / MOST_CHECKED_MOVERS) {
            for (int sample = 1; sample < samples(); sample += 1 + samples() / MOST_CHECKED_SAMPLES) {
                double before = pace.progress(movers[mover], fraction(sample - 1));
                double after = pace.progress(movers[mover], fraction(sample));
                for (double share = 0.25; share < 1; share += 0.25) {
                    double between = fraction(sample - 1) + share * (fraction(sample) - fraction(sample - 1));
                    if (Math.abs(pace.progress(movers[mover], between) - before - share * (after - before))
                            > MOST_STRAY) {
                        return false;
                    }
                }
            }
        }
        return true;
    }
}
