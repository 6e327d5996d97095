package org.diorama.assets.texture;

import static org.diorama.assets.texture.TextureCanvas.AREA;
import static org.diorama.assets.texture.TextureCanvas.SIZE;

import org.diorama.base.SeededRandom;

/** Repeating noise with a value for each pixel of a {@link TextureCanvas}. */
final class TilingNoise {
    private TilingNoise() {}

    static float[] fractal(int seed, int cells, int octaves, double gain) {
        return fractal(seed, cells, cells, octaves, gain);
    }

    /**
     * Returns octaves of gradient noise (Perlin, 2002), mostly within -1 to 1. Each has twice the cells of the last.
     */
    static float[] fractal(int seed, int across, int down, int octaves, double gain) {
        float[] field = new float[AREA];
        double power = 0;
        double weight = 1;
        for (int octave = 0; octave < octaves; octave++, weight *= gain) {
            addOctave(field, seed * 16L + octave, across << octave, down << octave, (float) weight);
            power += weight * weight;
        }
        float scale = (float) (2.2 / Math.sqrt(power));
        for (int i = 0; i < AREA; i++) {
            field[i] *= scale;
        }
        return field;
    }

    /** Returns a value from -1 to 1 that is unrelated to those of the neighbouring indices. */
    static float white(int seed, int index) {
        return 2 * SeededRandom.unit(seed, index) - 1;
    }

    private static void addOctave(float[] field, long seed, int across, int down, float weight) {
        float[] slopes = new float[2 * across * down];
        for (int i = 0; i < slopes.length; i++) {
            slopes[i] = (2 * SeededRandom.unit(seed, i) - 1) * weight;
        }
        // Each octave is shifted, so that the zeros at the corners of their cells do not line up.
        int shiftX = (int) (SeededRandom.unit(seed, -2) * SIZE);
        int shiftY = (int) (SeededRandom.unit(seed, -3) * SIZE);
        for (int y = 0; y < SIZE; y++) {
            float v = (y + 0.5f) * down / SIZE;
            int top = (int) v * across;
            int bottom = ((int) v + 1) % down * across;
            v -= (int) v;
            float fadeV = fade(v);
            for (int x = 0; x < SIZE; x++) {
                float u = (x + 0.5f) * across / SIZE;
                int left = (int) u;
                int right = left + 1 == across ? 0 : left + 1;
                u -= left;
                float a = slopes[2 * (top + left)] * u + slopes[2 * (top + left) + 1] * v;
                float b = slopes[2 * (top + right)] * (u - 1) + slopes[2 * (top + right) + 1] * v;
                float c = slopes[2 * (bottom + left)] * u + slopes[2 * (bottom + left) + 1] * (v - 1);
                float d = slopes[2 * (bottom + right)] * (u - 1) + slopes[2 * (bottom + right) + 1] * (v - 1);
                float upper = a + (b - a) * fade(u);
                field[TextureCanvas.at(x + shiftX, y + shiftY)] += upper + (c + (d - c) * fade(u) - upper) * fadeV;
            }
        }
    }

    private static float fade(float t) {
        return t * t * t * (t * (t * 6 - 15) + 10);
    }
}
