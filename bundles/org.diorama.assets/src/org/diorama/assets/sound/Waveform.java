package org.diorama.assets.sound;

/** The outline of a sound, from which any span is drawn without going through its samples. */
public final class Waveform {

    /** The highest level in a span, and the root of the mean square, each from 0 to 1. */
    public record Span(float peak, float mean) {}

    private static final int FRAMES_PER_BLOCK = 128;

    private final float[] peaks;

    /** The sum of the mean squares of all the blocks before each. */
    private final double[] energyBefore;

    private final double blocksPerSecond;

    Waveform(Samples samples) {
        short[] values = samples.values();
        int size = FRAMES_PER_BLOCK * samples.channels();
        blocksPerSecond = (double) samples.rate() / FRAMES_PER_BLOCK;
        peaks = new float[(values.length + size - 1) / size];
        energyBefore = new double[peaks.length + 1];
        for (int block = 0; block < peaks.length; block++) {
            int peak = 0;
            long squares = 0;
            for (int i = block * size; i < Math.min(values.length, (block + 1) * size); i++) {
                peak = Math.max(peak, Math.abs(values[i]));
                squares += values[i] * values[i];
            }
            peaks[block] = peak / Samples.FULL;
            energyBefore[block + 1] = energyBefore[block] + squares / (Samples.FULL * Samples.FULL * size);
        }
    }

    /** Returns the levels between two times, in seconds. */
    public Span between(double from, double to) {
        int first = (int) Math.max(0, from * blocksPerSecond);
        int end = (int) Math.min(peaks.length, Math.ceil(to * blocksPerSecond));
        float peak = 0;
        for (int block = first; block < end; block++) {
            peak = Math.max(peak, peaks[block]);
        }
        return new Span(
                peak, first < end ? (float) Math.sqrt((energyBefore[end] - energyBefore[first]) / (end - first)) : 0);
    }
}
