package org.diorama.animation.keys;

import org.diorama.base.Numbers;
import org.diorama.base.SeededRandom;

/**
 * A smooth random wobble: random values at even times, with finer ones of half the height over them.
 *
 * @param amount the most that it is off 0
 * @param frequency the coarse values in a second
 */
public record Noise(double amount, double frequency, long seed) {
    public static final Noise NONE = new Noise(0, 1, 0);

    /** Returns the seconds between two of the fine values. From one to the next the noise is a cubic. */
    double period() {
        return 0.5 / frequency;
    }

    double at(double seconds) {
        double x = seconds * frequency;
        return amount * (2 * octave(2 * seed, x) + octave(2 * seed + 1, 2 * x)) / 3;
    }

    private static double octave(long stream, double x) {
        long cell = (long) Math.floor(x);
        double from = SeededRandom.unit(stream, cell);
        return 2 * (from + (SeededRandom.unit(stream, cell + 1) - from) * Numbers.smoothStep(x - cell)) - 1;
    }
}
