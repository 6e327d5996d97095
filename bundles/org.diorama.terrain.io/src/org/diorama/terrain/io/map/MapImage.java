package org.diorama.terrain.io.map;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.DataBufferInt;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import org.diorama.assets.Pixels;
import org.diorama.base.Progress;
import org.diorama.base.Rgb;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.HoleMap;
import org.diorama.runtime.terrain.OcclusionMap;
import org.diorama.runtime.terrain.Parallel;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.io.codec.PngWriter;
import org.joml.Vector3d;

/**
 * An image whose pixels are computed when they are asked for. Alpha is data, and is never premultiplied.
 *
 * @param argb gives the pixel at (x, y), on several threads at once
 */
public record MapImage(int width, int height, boolean hasAlpha, IntBinaryOperator argb) {
    public static final int SPLAT_CHANNELS = 4;

    /** Takes each pixel's index and ARGB, on several threads at once. */
    private interface Store {
        void put(int index, int argb);
    }

    /** Returns the image of baked shadows. Blue, green, red and alpha hold the four boundaries, as in OmegaEngine. */
    public static MapImage shadows(OcclusionMap map) {
        return new MapImage(map.width(), map.depth(), true, map::get);
    }

    /** Returns an image with a pixel for each cell, which is white where there is ground. */
    public static MapImage holes(HoleMap map) {
        return new MapImage(
                map.width() - 1, map.depth() - 1, false, (x, y) -> map.isHole(x, y) ? 0 : Rgb.WHITE.packed());
    }

    /** Returns the weights of four templates, from the given one on, in red, green, blue and alpha. */
    public static MapImage splat(Terrain terrain, int firstTemplate) {
        return new MapImage(terrain.heights().width(), terrain.heights().depth(), true, (x, y) -> {
            float[] weights = weightsAt(terrain, x, y);
            int rgba = 0;
            float sum = 0;
            for (int i = 0; i < firstTemplate + SPLAT_CHANNELS; i++) {
                // Rounding the running sum keeps the total of all maps at 255.
                int before = Math.round(255 * sum);
                sum += weights[i];
                rgba = rgba << 8 | Math.round(255 * sum) - before;
            }
            return Integer.rotateRight(rgba, 8);
        });
    }

    /**
     * Returns each template's share at a position in samples. The share of a template beyond the list goes to the
     * first.
     */
    public static float[] weightsAt(Terrain terrain, double x, double y) {
        float[] weights = new float[Template.MAX_COUNT];
        terrain.textures().addBlendAt(x, y, weights);
        for (int i = terrain.templates().size(); i < weights.length; i++) {
            weights[0] += weights[i];
            weights[i] = 0;
        }
        return weights;
    }

    /**
     * Returns the normal map of the heights. Red points east and blue up. Green points north, or south as DirectX has
     * it.
     */
    public static MapImage normals(HeightField heights, boolean greenSouth) {
        return new MapImage(heights.width(), heights.depth(), false, (x, y) -> {
            Vector3d normal = heights.normalAt(
                    x * heights.scale().spacingX(), y * heights.scale().spacingZ());
            return encode(normal.x) << 16 | encode(greenSouth ? normal.z : -normal.z) << 8 | encode(normal.y);
        });
    }

    private static int encode(double component) {
        return (int) Math.round(127.5 + 127.5 * component);
    }

    /** Returns an opaque copy whose longer side has the given number of pixels. */
    public Pixels thumbnail(int size) {
        int longer = Math.max(width, height);
        int across = Math.max(1, width * size / longer);
        int down = Math.max(1, height * size / longer);
        return new MapImage(across, down, false, (x, y) -> argb.applyAsInt(x * width / across, y * height / down))
                .opaque(Progress.NONE);
    }

    public Pixels opaque(Progress progress) {
        ByteBuffer rgba = ByteBuffer.allocate(Integer.BYTES * width * height);
        fill(progress, (at, pixel) -> rgba.putInt(Integer.BYTES * at, pixel << 8 | 255));
        return new Pixels(width, height, rgba.array());
    }

    /** Writes one channel as an 8-bit grey image. Red is 0 and alpha 3. */
    public void writeChannel(int channel, OutputStream out, Progress progress) throws IOException {
        var image = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_GRAY);
        byte[] greys = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        fill(
                progress.part(0, 0.5),
                (at, pixel) -> greys[at] = (byte) Integer.rotateLeft(pixel, Byte.SIZE * (channel + 2)));
        PngWriter.write(image, Map.of(), out);
    }

    public void writePng(OutputStream out, Progress progress) throws IOException {
        var image =
                new BufferedImage(width, height, hasAlpha ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB);
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        fill(progress.part(0, 0.5), (at, pixel) -> pixels[at] = pixel);
        PngWriter.write(image, Map.of(), out);
    }

    private void fill(Progress progress, Store store) {
        Parallel.map(height, progress, y -> {
            for (int x = 0; x < width; x++) {
                store.put(y * width + x, argb.applyAsInt(x, y));
            }
            return y;
        });
    }
}
