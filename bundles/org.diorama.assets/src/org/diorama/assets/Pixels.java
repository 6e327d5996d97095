package org.diorama.assets;

import org.eclipse.jdt.annotation.Nullable;

/**
 * An image of 8-bit red, green, blue and straight alpha, top row first. The array is shared and never written, so two
 * images are equal only when they share it.
 *
 * @param encoded the PNG or JPEG file that the pixels were decoded from, which an export writes as it is
 */
public record Pixels(
        int width, int height, byte[] rgba, @Nullable EncodedImage encoded) {
    public static final Pixels WHITE = new Pixels(1, 1, new byte[] {-1, -1, -1, -1});

    public Pixels(int width, int height, byte[] rgba) {
        this(width, height, rgba, null);
    }

    /** Returns one pixel as 0xAARRGGBB. */
    public int argb(int x, int y) {
        int at = 4 * (y * width + x);
        return (rgba[at + 3] & 255) << 24 | (rgba[at] & 255) << 16 | (rgba[at + 1] & 255) << 8 | rgba[at + 2] & 255;
    }
}
