package org.diorama.drawing.files;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.diorama.base.InputException;
import org.diorama.drawing.gpu.Texels;
import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * An environment's image as textures of linear light.
 *
 * @param blurred the layers that environment.glsl reads
 */
public record Panorama(Texels sharp, Texels blurred) {
    private static final Texels.Sampling ROUND =
            new Texels.Sampling(true, false, Texels.Sampling.REPEAT, Texels.Sampling.CLAMP);
    private static final int LAYERS = 5;
    private static final int BLURRED_HEIGHT = 32;
    private static final float BRIGHTEST = 6e4f;

    /** Reads a width, a height, and pixels of red, green, blue and a shared exponent. */
    public static Panorama of(Path file, Shelf shelf) throws InputException {
        return shelf.get(Panorama.class, List.of(file), "", () -> {
            ByteBuffer all = Packed.read(file);
            int width = all.getInt();
            int height = all.getInt();
            ByteBuffer rgbe = all.slice();
            if (Math.min(width, height) < 1 || 4L * width * height != rgbe.limit()) {
                throw new InputException(file, "it has not as many pixels as it says");
            }
            Texels sharp = new Texels(Texels.Format.FLOAT_QUAD, width, height, 0, ROUND);
            FloatBuffer light = sharp.write().asFloatBuffer();
            for (int at = 0; at < rgbe.limit(); at++) {
                light.put(Math.min(BRIGHTEST, Math.scalb(rgbe.get(at) & 255, (rgbe.get(at | 3) & 255) - 136)));
            }
            return new Panorama(sharp, blur(sharp));
        });
    }

    /** Returns the mean light on a surface that faces any way. */
    public Vector3d mean() {
        FloatBuffer light = blurred.bytes().asFloatBuffer();
        int count = blurred.width * blurred.height;
        Vector3d sum = new Vector3d();
        for (int at = 4 * count * (LAYERS - 1); at < light.limit(); at += 4) {
            sum.add(light.get(at), light.get(at + 1), light.get(at + 2));
        }
        return sum.div(count);
    }

    private static Texels blur(Texels sharp) {
        int width = 2 * BLURRED_HEIGHT;
        int count = width * BLURRED_HEIGHT;
        Vector3f[] ways = new Vector3f[count];
        Vector3f[] small = new Vector3f[count];
        for (int i = 0; i < count; i++) {
            double around = 2 * Math.PI * (i % width + 0.5) / width;
            double down = Math.PI * (i / width + 0.5) / BLURRED_HEIGHT;
            ways[i] = new Vector3f()
                    .set(Math.sin(down) * Math.cos(around), Math.cos(down), Math.sin(down) * Math.sin(around));
            small[i] = mean(sharp, i % width, i / width);
        }
        Texels blurred = new Texels(Texels.Format.FLOAT_QUAD, width, BLURRED_HEIGHT, LAYERS, ROUND);
        FloatBuffer light = blurred.write().asFloatBuffer();
        IntStream.range(0, LAYERS * count).parallel().forEach(texel -> {
            float roughness = texel / count / (LAYERS - 1f);
            (texel < count ? small[texel] : gathered(ways[texel % count], roughness, ways, small))
                    .get(4 * texel, light);
        });
        return blurred;
    }

    /** Returns the mean of the pixels under one texel of a blurred layer. */
    private static Vector3f mean(Texels sharp, int column, int row) {
        FloatBuffer light = sharp.bytes().asFloatBuffer();
        int left = column * sharp.width / (2 * BLURRED_HEIGHT);
        int top = row * sharp.height / BLURRED_HEIGHT;
        int across = Math.max(1, (column + 1) * sharp.width / (2 * BLURRED_HEIGHT) - left);
        int down = Math.max(1, (row + 1) * sharp.height / BLURRED_HEIGHT - top);
        Vector3f sum = new Vector3f();
        for (int i = 0; i < across * down; i++) {
            int at = 4 * ((top + i / across) * sharp.width + left + i % across);
            sum.add(light.get(at), light.get(at + 1), light.get(at + 2));
        }
        return sum.div(across * down);
    }

    /** Weighs all directions by the GGX lobe around one, as environment_cube.frag does. */
    private static Vector3f gathered(Vector3f normal, float roughness, Vector3f[] ways, Vector3f[] light) {
        float alphaSquared = (float) Math.pow(roughness, 4);
        Vector3f sum = new Vector3f();
        float total = 0;
        for (int i = 0; i < ways.length; i++) {
            float cosine = Math.max(0, normal.dot(ways[i]));
            float spread = (0.5f + 0.5f * cosine) * (alphaSquared - 1) + 1;
            float weight = cosine * (float) Math.sqrt(1 - ways[i].y * ways[i].y) / (spread * spread);
            sum.fma(weight, light[i]);
            total += weight;
        }
        return sum.div(total);
    }
}
