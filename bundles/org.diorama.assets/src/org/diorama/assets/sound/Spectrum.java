package org.diorama.assets.sound;

import org.diorama.base.Numbers;
import org.diorama.base.Progress;

/** How strong a sound is in bands of half an octave, step by step. No band rises before the sound does. */
public final class Spectrum {

    public static final int BANDS = 17;

    static final int STEPS_PER_SECOND = 200;

    /** The middle of the lowest band, in hertz. That of the highest is 11.3 kHz. */
    private static final double LOWEST = 44.2;

    /** The quality of each of a band's two filters, which together pass about half an octave. */
    private static final double QUALITY = 2;

    /** A band is measured against no less than this share of the strongest, so that an empty one stays still. */
    private static final float FAINTEST = 0.05f;

    /** Keeps the filters of a silence away from denormal numbers, which are slow. */
    private static final double BIAS = 1e-12;

    private final float[][] amplitudes;
    private final float[] peaks = new float[BANDS];

    Spectrum(Samples samples, Progress progress) {
        amplitudes = new float[BANDS][(int) Math.ceil(samples.duration() * STEPS_PER_SECOND)];
        float[] levels = samples.mono();
        int count = levels.length;
        double rate = samples.rate();
        float strongest = Float.MIN_NORMAL / FAINTEST;
        for (int band = BANDS - 1; band >= 0; band--) {
            progress.step(1 - Math.pow(0.8, BANDS - 1 - band));
            while (rate > 16 * frequency(band)) {
                count = halveRate(levels, count);
                rate /= 2;
            }
            if (frequency(band) < 0.45 * rate) {
                measure(band, levels, count, rate);
            }
            strongest = Math.max(strongest, peaks[band]);
        }
        for (int band = 0; band < BANDS; band++) {
            peaks[band] = Math.max(peaks[band], FAINTEST * strongest);
        }
    }

    /** Returns the middle of a band, in hertz. */
    public static double frequency(int band) {
        return LOWEST * Math.pow(2, band / 2.0);
    }

    /** Returns the band whose middle is nearest to a frequency. */
    public static int bandOf(double hertz) {
        return Numbers.clamp((int) Math.round(2 * Math.log(hertz / LOWEST) / Math.log(2)), 0, BANDS - 1);
    }

    /** Returns the amplitudes of a band at each step, which must not be changed. */
    float[] amplitudes(int band) {
        return amplitudes[band];
    }

    /**
     * Returns what a meter of a band shows at a time, from 0 to 1 for the band's loudest moment. It rises at once, and
     * falls evenly.
     *
     * @param since the time before which the meter has heard nothing
     * @param until the time from which it hears nothing
     * @param release the seconds that it takes to fall to 0
     */
    float meter(int band, double time, double since, double until, double release) {
        float[] steps = amplitudes[band];
        double now = time * STEPS_PER_SECOND;
        double fall = release * STEPS_PER_SECOND;
        int first = (int) Math.max(since * STEPS_PER_SECOND, now - 1 - fall);
        int last = (int) Math.min(Math.floor(now), Math.min(steps.length, Math.ceil(until * STEPS_PER_SECOND)) - 1);
        double shown = 0;
        for (int step = first; step <= last; step++) {
            double age = now - (step + 1);
            shown = Math.max(shown, age <= 0 ? steps[step] : steps[step] * (1 - age / fall));
        }
        return (float) shown / peaks[band];
    }

    /** Runs two band-pass filters in a row, as in Bristow-Johnson's "Audio EQ Cookbook", and keeps their envelope. */
    private void measure(int band, float[] levels, int count, double rate) {
        double angle = 2 * Math.PI * frequency(band) / rate;
        double alpha = StrictMath.sin(angle) / (2 * QUALITY);
        double gain = alpha / (1 + alpha);
        double a1 = 2 * StrictMath.cos(angle) / (1 + alpha);
        double a2 = (alpha - 1) / (1 + alpha);
        double toQuadrature = 1 / (2 * StrictMath.sin(angle));
        double x1 = 0;
        double x2 = 0;
        double y1 = 0;
        double y2 = 0;
        double z1 = 0;
        double z2 = 0;
        float[] steps = amplitudes[band];
        for (int step = 0, i = 0; step < steps.length; step++) {
            int first = i;
            int end = (int) Math.min(count, Math.ceil((step + 1) * rate / STEPS_PER_SECOND));
            double squares = 0;
            for (; i < end; i++) {
                double y = gain * (levels[i] - x2) + a2 * y2 + BIAS + a1 * y1;
                double z = gain * (y - y2) + a2 * z2 + BIAS + a1 * z1;
                // With the wave a quarter of a turn on, the squares of a steady tone add up to a constant.
                double quadrature = (z - z2) * toQuadrature;
                squares += z1 * z1 + quadrature * quadrature;
                x2 = x1;
                x1 = levels[i];
                y2 = y1;
                y1 = y;
                z2 = z1;
                z1 = z;
            }
            steps[step] = (float) Math.sqrt(squares / Math.max(1, i - first));
            peaks[band] = Math.max(peaks[band], steps[step]);
        }
    }

    /** Smooths the levels and keeps every other one, in place. It returns their new count. */
    private static int halveRate(float[] levels, int count) {
        float before = 0;
        float twoBefore = 0;
        for (int i = 0; i < count / 2; i++) {
            float even = levels[2 * i];
            float odd = levels[2 * i + 1];
            levels[i] = (twoBefore + 3 * before + 3 * even + odd) / 8;
            twoBefore = even;
            before = odd;
        }
        return count / 2;
    }
}
