package org.diorama.assets.texture;

import org.diorama.assets.Pixels;
import org.diorama.assets.image.HeightImage;
import org.diorama.assets.image.NormalMaps;
import org.diorama.base.Numbers;

/** A square, repeating picture with a height at every pixel, which texture recipes paint on. */
final class TextureCanvas {
    static final int SIZE = 512;
    static final int AREA = SIZE * SIZE;

    /** The height at each pixel, in widths of a pixel. */
    final float[] height = new float[AREA];

    /** Red, green and blue in sRGB, from 0 to 255. */
    private final float[] channels = new float[3 * AREA];

    /** How much of each pixel is cut away, from 0 to 1. */
    final float[] hole = new float[AREA];

    /** Returns the index of a pixel. The coordinates wrap round. */
    static int at(int x, int y) {
        return (y & SIZE - 1) * SIZE + (x & SIZE - 1);
    }

    /** Rises smoothly from 0 to 1 between two values, which may be in either order. */
    static float ramp(double from, double to, double value) {
        return (float) Numbers.smoothStep((value - from) / (to - from));
    }

    /** Lays a colour, given as 0xRRGGBB, over a pixel. */
    void paint(int pixel, int colour, double cover) {
        for (int c = 0; c < 3; c++) {
            channels[3 * pixel + c] += ((colour >> 16 - 8 * c & 255) - channels[3 * pixel + c]) * (float) cover;
        }
    }

    /** Sets a pixel to a colour between two others. */
    void blend(int pixel, int first, int second, double share) {
        paint(pixel, first, 1);
        paint(pixel, second, share);
    }

    void shade(int pixel, double factor) {
        for (int c = 0; c < 3; c++) {
            channels[3 * pixel + c] *= (float) factor;
        }
    }

    Pixels colour() {
        byte[] rgba = new byte[4 * AREA];
        for (int i = 0; i < AREA; i++) {
            for (int c = 0; c < 3; c++) {
                rgba[4 * i + c] = (byte) Numbers.clamp((int) (channels[3 * i + c] + 0.5f), 0, 255);
            }
            rgba[4 * i + 3] = (byte) (255 - Math.round(255 * hole[i]));
        }
        return new Pixels(SIZE, SIZE, rgba);
    }

    Pixels normals() {
        return NormalMaps.of(new HeightImage(SIZE, SIZE, height), 1.0 / SIZE, true);
    }
}
