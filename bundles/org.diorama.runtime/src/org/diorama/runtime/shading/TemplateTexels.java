package org.diorama.runtime.shading;

import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.diorama.base.Numbers;

/** Packs a template's four RGBA images, all of one size, into the two that terrain_templates.glsl reads. */
public final class TemplateTexels {
    private static final int SMALLEST_SIDE = 4;
    private static final int LARGEST_SIDE = 1024;

    /** The mean distance of a height map from its mean, out of 255. */
    private static final double HEIGHT_SPREAD = 48;

    private TemplateTexels() {}

    /** Returns the side of the square that an image asks for. The largest serves all of a terrain's templates. */
    public static int sideFor(int width, int height) {
        return Numbers.clamp(Integer.highestOneBit(2 * Math.max(width, height) - 1), SMALLEST_SIDE, LARGEST_SIDE);
    }

    /**
     * Returns a colour image with heights about a half as its alpha.
     *
     * @param isHeightMap whether the heights are evened out to a set spread, or are the colour's own brightness
     */
    public static byte[] colours(byte[] colour, byte[] heights, boolean isHeightMap) {
        double mean = greens(heights).average().orElseThrow();
        double spread = greens(heights)
                .mapToDouble(green -> Math.abs(green - mean))
                .average()
                .orElseThrow();
        double gain = isHeightMap ? HEIGHT_SPREAD / Math.max(spread, 1) : 255 / Math.max(mean, 5);
        return withChannel(colour, 3, heights, green -> Numbers.clamp((int) (128 + gain * (green - mean)), 0, 255));
    }

    /** Returns a normal map with the roughness as its blue. */
    public static byte[] normals(byte[] normals, byte[] roughness) {
        return withChannel(normals, 2, roughness, green -> green);
    }

    private static IntStream greens(byte[] rgba) {
        return IntStream.range(0, rgba.length / 4).map(i -> rgba[4 * i + 1] & 255);
    }

    /** Returns a copy of an image in which one channel is a function of another image's green. */
    private static byte[] withChannel(byte[] image, int channel, byte[] other, IntUnaryOperator fromGreen) {
        byte[] rgba = image.clone();
        for (int at = 0; at < rgba.length; at += 4) {
            rgba[at + channel] = (byte) fromGreen.applyAsInt(other[at + 1] & 255);
        }
        return rgba;
    }
}
