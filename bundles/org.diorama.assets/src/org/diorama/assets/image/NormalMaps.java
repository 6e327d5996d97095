package org.diorama.assets.image;

import org.diorama.assets.Pixels;
import org.diorama.base.Numbers;

/** Makes normal maps from other images. */
public final class NormalMaps {
    private NormalMaps() {}

    /**
     * Returns the normal map of a height image, with green pointing up.
     *
     * @param depth how far white stands above black, in widths of the image
     * @param repeats whether the image goes on across its edges
     */
    public static Pixels of(HeightImage image, double depth, boolean repeats) {
        int width = image.width();
        int height = image.height();
        float[] levels = image.levels();
        byte[] rgba = new byte[4 * levels.length];
        for (int y = 0; y < height; y++) {
            int above = neighbour(y - 1, height, repeats);
            int below = neighbour(y + 1, height, repeats);
            double upScale = depth * width / (repeats ? 2 : Math.max(1, below - above));
            for (int x = 0; x < width; x++) {
                int left = neighbour(x - 1, width, repeats);
                int right = neighbour(x + 1, width, repeats);
                double acrossScale = depth * width / (repeats ? 2 : Math.max(1, right - left));
                double across = (levels[y * width + left] - levels[y * width + right]) * acrossScale;
                double up = (levels[below * width + x] - levels[above * width + x]) * upScale;
                double scale = 127.5 / Math.sqrt(across * across + up * up + 1);
                int at = 4 * (y * width + x);
                rgba[at] = (byte) Math.round(127.5 + across * scale);
                rgba[at + 1] = (byte) Math.round(127.5 + up * scale);
                rgba[at + 2] = (byte) Math.round(127.5 + scale);
                rgba[at + 3] = -1;
            }
        }
        return new Pixels(width, height, rgba);
    }

    /** Turns a DirectX normal map into an OpenGL one, or back. */
    public static Pixels withGreenFlipped(Pixels normals) {
        byte[] rgba = normals.rgba().clone();
        for (int green = 1; green < rgba.length; green += 4) {
            rgba[green] ^= -1;
        }
        return new Pixels(normals.width(), normals.height(), rgba);
    }

    private static int neighbour(int index, int size, boolean repeats) {
        return repeats ? Math.floorMod(index, size) : Numbers.clamp(index, 0, size - 1);
    }
}
