package org.diorama.assets.light;

import org.diorama.assets.Pixels;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;

/**
 * An image in linear light, top row first. The array is shared and never written, so two images are equal only when
 * they share it.
 */
public record HdrImage(int width, int height, float[] rgb) {
    /** Converts an image from sRGB to linear light. */
    public static HdrImage of(Pixels pixels) {
        float[] linear = new float[256];
        for (int level = 0; level < linear.length; level++) {
            linear[level] = (float) new Rgb(level, 0, 0).linear().x();
        }
        float[] rgb = new float[3 * pixels.width() * pixels.height()];
        for (int i = 0; i < rgb.length; i++) {
            rgb[i] = linear[pixels.rgba()[i / 3 * 4 + i % 3] & 255];
        }
        return new HdrImage(pixels.width(), pixels.height(), rgb);
    }

    public Vec3 at(int x, int y) {
        int first = 3 * (y * width + x);
        return new Vec3(rgb[first], rgb[first + 1], rgb[first + 2]);
    }
}
