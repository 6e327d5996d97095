package org.diorama.terrain.field;

import org.diorama.base.SeededRandom;

/** Gradient noise (Perlin, 2002) with features about one unit wide, and sums of it. */
public record GradientNoise(long seed) {
    private static final int DIRECTIONS = 32;
    private static final double[] GRADIENTS = new double[2 * DIRECTIONS];

    static {
        for (int i = 0; i < DIRECTIONS; i++) {
            GRADIENTS[2 * i] = Math.sqrt(2) * StrictMath.cos(2 * Math.PI * i / DIRECTIONS);
            GRADIENTS[2 * i + 1] = Math.sqrt(2) * StrictMath.sin(2 * Math.PI * i / DIRECTIONS);
        }
    }

    /**
     * Returns a sum of octaves of halving width, from -1 to 1.
     *
     * @param roughness each octave's height as a share of the one before
     */
    public double fractal(double x, double y, int octaves, double roughness) {
        double sum = 0;
        double total = 0;
        double height = 1;
        for (int octave = 0; octave < octaves; octave++) {
            sum += height * octave(octave, x, y);
            total += height;
            height *= roughness;
        }
        return sum / total;
    }

    /** Returns sharp crests that are rougher than the valleys between them (Musgrave, 1994), from 0 to 1. */
    public double ridged(double x, double y, int octaves, double roughness) {
        double sum = 0;
        double total = 0;
        double height = 1;
        double weight = 1;
        for (int octave = 0; octave < octaves; octave++) {
            double crest = 1 - Math.abs(octave(octave, x, y));
            double signal = crest * crest * weight;
            sum += height * signal;
            total += height;
            height *= roughness;
            weight = Math.min(1, 1.5 * signal);
        }
        return sum / total;
    }

    /**
     * Evaluates one octave. Every other octave is turned, and each is shifted, so that their lattices do not line up.
     */
    private double octave(int octave, double x, double y) {
        boolean turned = octave % 2 == 0;
        double u = (turned ? 0.8 * x - 0.6 * y : x) * (1 << octave) + 0.37 * (octave + 1);
        double v = (turned ? 0.6 * x + 0.8 * y : y) * (1 << octave) + 0.61 * (octave + 1);
        long left = (long) Math.floor(u);
        long top = (long) Math.floor(v);
        u -= left;
        v -= top;
        long corner = left + (top << 28) + ((long) octave << 56);
        double upper = mix(slope(corner, u, v), slope(corner + 1, u - 1, v), u);
        double lower = mix(slope(corner + (1 << 28), u, v - 1), slope(corner + (1 << 28) + 1, u - 1, v - 1), u);
        return mix(upper, lower, v);
    }

    private double slope(long corner, double u, double v) {
        int direction = 2 * (int) (SeededRandom.bits(seed, corner) & DIRECTIONS - 1);
        return GRADIENTS[direction] * u + GRADIENTS[direction + 1] * v;
    }

    private static double mix(double from, double to, double t) {
        return from + (to - from) * t * t * t * (t * (6 * t - 15) + 10);
    }
}
