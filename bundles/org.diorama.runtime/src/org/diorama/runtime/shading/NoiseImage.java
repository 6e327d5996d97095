package org.diorama.runtime.shading;

import java.util.Random;
import org.diorama.base.Numbers;

/** Repeating noise for clouds, ripples and ragged edges: two fields in red and green, two slopes in blue and alpha. */
public final class NoiseImage {
    public static final int SIZE = 256;
    private static final int WAVES = 160;
    private static final byte[] RGBA = make();

    private NoiseImage() {}

    /** Returns the pixels, which are shared and never written. */
    public static byte[] rgba() {
        return RGBA;
    }

    /** Sums waves of whole frequencies, so that it repeats. */
    private static byte[] make() {
        float[] sine = new float[SIZE];
        for (int i = 0; i < SIZE; i++) {
            sine[i] = (float) StrictMath.sin(2 * Math.PI * i / SIZE);
        }
        float[] sums = new float[4 * SIZE * SIZE];
        Random random = new Random(7);
        for (int wave = 0; wave < WAVES; wave++) {
            double frequency = 2 * StrictMath.pow(24, (double) wave / WAVES);
            double angle = 2 * Math.PI * random.nextDouble();
            float alongX = (float) StrictMath.cos(angle);
            float alongY = (float) StrictMath.sin(angle);
            int stepX = (int) Math.round(frequency * alongX);
            int stepY = (int) Math.round(frequency * alongY);
            int phase = random.nextInt(SIZE);
            int otherPhase = random.nextInt(SIZE);
            float strength = (float) (12 / StrictMath.pow(frequency, 0.6));
            for (int i = 0; i < SIZE * SIZE; i++) {
                int turn = stepX * (i % SIZE) + stepY * (i / SIZE);
                float value = sine[turn + phase & SIZE - 1];
                sums[4 * i] += strength * value;
                sums[4 * i + 1] += strength * sine[turn + otherPhase & SIZE - 1];
                sums[4 * i + 2] += 5 * alongX * value;
                sums[4 * i + 3] += 5 * alongY * value;
            }
        }
        byte[] rgba = new byte[sums.length];
        for (int i = 0; i < rgba.length; i++) {
            rgba[i] = (byte) Numbers.clamp((int) (128 + sums[i]), 0, 255);
        }
        return rgba;
    }
}
