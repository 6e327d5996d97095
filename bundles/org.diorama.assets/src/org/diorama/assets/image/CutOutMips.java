package org.diorama.assets.image;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.diorama.assets.Pixels;

/**
 * Makes the mip chain of an image whose alpha cuts holes. Plain averages would sink under the cutoff, and distant
 * leaves would vanish. So each level's alpha is scaled until it covers as much as the image does (Castano, "Computing
 * Alpha Mipmaps", 2010).
 */
public final class CutOutMips {
    /** A smaller level would have too few pixels to cover the right share. */
    private static final int SMALLEST = 8;

    private CutOutMips() {}

    /** Returns the image and its smaller levels. The cutoff is an alpha from 0 to 1. */
    public static List<Pixels> of(Pixels image, double cutoff) {
        int threshold = (int) Math.ceil(255 * cutoff);
        double cover = (double) IntStream.of(histogram(image)).skip(threshold).sum() / image.width() / image.height();
        List<Pixels> levels = new ArrayList<>(List.of(image));
        for (Pixels level = image; Math.max(level.width(), level.height()) > SMALLEST; ) {
            level = halved(level);
            levels.add(covering(level, cover, threshold));
        }
        return levels;
    }

    /** Averages blocks of four. Colours count by their alpha, so what lies in the holes does not bleed out. */
    private static Pixels halved(Pixels image) {
        int width = Math.max(1, image.width() / 2);
        int height = Math.max(1, image.height() / 2);
        byte[] from = image.rgba();
        byte[] to = new byte[4 * width * height];
        int[] sums = new int[4];
        for (int pixel = 0; pixel < width * height; pixel++) {
            Arrays.fill(sums, 0);
            for (int corner = 0; corner < 4; corner++) {
                int x = Math.min(image.width() - 1, pixel % width * 2 + corner % 2);
                int at = 4 * (Math.min(image.height() - 1, pixel / width * 2 + corner / 2) * image.width() + x);
                int weight = 1 + (from[at + 3] & 255);
                for (int channel = 0; channel < 3; channel++) {
                    sums[channel] += weight * (from[at + channel] & 255) * (from[at + channel] & 255);
                }
                sums[3] += weight;
            }
            // Squares stand in for linear light.
            for (int channel = 0; channel < 3; channel++) {
                to[4 * pixel + channel] = (byte) Math.round(Math.sqrt((double) sums[channel] / sums[3]));
            }
            to[4 * pixel + 3] = (byte) ((sums[3] - 2) / 4);
        }
        return new Pixels(width, height, to);
    }

    private static Pixels covering(Pixels level, double cover, int threshold) {
        int[] counts = histogram(level);
        int alpha = 255;
        for (double covered = counts[alpha]; alpha > 1 && covered < cover * level.width() * level.height(); ) {
            covered += counts[--alpha];
        }
        byte[] rgba = level.rgba().clone();
        for (int at = 3; at < rgba.length && alpha < 255 && cover > 0; at += 4) {
            rgba[at] = (byte) Math.min(255, (rgba[at] & 255) * threshold / alpha);
        }
        return new Pixels(level.width(), level.height(), rgba);
    }

    private static int[] histogram(Pixels image) {
        int[] counts = new int[256];
        byte[] rgba = image.rgba();
        for (int at = 3; at < rgba.length; at += 4) {
            counts[rgba[at] & 255]++;
        }
        return counts;
    }
}
