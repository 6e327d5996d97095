package org.diorama.runtime.motion;

/**
 * How the progress of one leg is stored: at a fixed rate from its start, with a last sample at its very end.
 *
 * @param span the leg's duration, in sample intervals
 * @param refined whether the path is so long that a progress needs 24 bits in place of 16
 * @param jumps whether a sample holds until the next
 */
public record SampleLayout(LegPath path, double span, boolean refined, boolean jumps) {
    public int samples() {
        return (int) Math.max(1, Math.ceil(span - 1e-9)) + 1;
    }

    public int[] movers() {
        return path.movers();
    }

    /** Returns when a sample is taken, as a fraction of the leg's duration. */
    public double fraction(int sample) {
        return sample == samples() - 1 ? 1 : sample / span;
    }

    public long bytes() {
        return (long) samples() * movers().length * (refined ? 3 : 2);
    }
}
