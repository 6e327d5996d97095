package org.diorama.assets.image;

import org.diorama.assets.Pixels;
import org.diorama.base.Numbers;

/** Resizes images. */
public final class Resampler {
    private Resampler() {}

    /** Resizes an image to a square. If it repeats, each edge is filtered with the opposite one. */
    public static Pixels square(Pixels image, int side, boolean repeats) {
        return image.width() == side && image.height() == side
                ? image
                : turned(turned(image, side, repeats), side, repeats);
    }

    /** Resizes the rows with a tent filter and writes them as columns, so two turns resize both ways. */
    private static Pixels turned(Pixels image, int length, boolean repeats) {
        double step = (double) image.width() / length;
        double radius = Math.max(1, step);
        byte[] out = new byte[4 * length * image.height()];
        for (int x = 0; x < length; x++) {
            double centre = (x + 0.5) * step - 0.5;
            int first = (int) Math.ceil(centre - radius);
            int[] offsets = new int[(int) Math.floor(centre + radius) - first + 1];
            float[] weights = new float[offsets.length];
            float total = 0;
            for (int tap = 0; tap < offsets.length; tap++) {
                offsets[tap] = 4
                        * (repeats
                                ? Math.floorMod(first + tap, image.width())
                                : Numbers.clamp(first + tap, 0, image.width() - 1));
                weights[tap] = (float) (1 - Math.abs(first + tap - centre) / radius);
                total += weights[tap];
            }
            for (int i = 0; i < 4 * image.height(); i++) {
                int row = i / 4 * 4 * image.width() + i % 4;
                float sum = 0;
                for (int tap = 0; tap < offsets.length; tap++) {
                    sum += weights[tap] * (image.rgba()[row + offsets[tap]] & 255);
                }
                out[4 * x * image.height() + i] = (byte) (sum / total + 0.5f);
            }
        }
        return new Pixels(image.height(), length, out);
    }
}
