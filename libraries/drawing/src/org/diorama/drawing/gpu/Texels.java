package org.diorama.drawing.gpu;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;

/** A texture. Engines keep one copy on the GPU for each of these, by its identity. */
public final class Texels {
    /** The width of a table, whose texels a shader finds by their addresses. */
    private static final int TABLE_WIDTH = 4096;

    public enum Format {
        /** Four bytes. Colours stay in sRGB, and the shaders decode them. */
        COLOUR(4),
        FLOAT(4),
        HALF_PAIR(4),
        FLOAT_QUAD(16),
        /** A 32-bit integer without a sign. */
        BITS(4);

        private final int bytes;

        Format(int bytes) {
            this.bytes = bytes;
        }
    }

    /** @param across with down, OpenGL's number of what lies beyond an edge */
    public record Sampling(boolean smooth, boolean mipmapped, int across, int down) {
        public static final int REPEAT = 10_497;
        public static final int MIRROR = 33_648;
        public static final int CLAMP = 33_071;

        public static final Sampling EXACT = new Sampling(false, false, CLAMP, CLAMP);
        public static final Sampling SMOOTH = new Sampling(true, false, CLAMP, CLAMP);
        public static final Sampling REPEATING = new Sampling(true, true, REPEAT, REPEAT);
    }

    public final Format format;
    public final int width;
    public final int height;

    /** How many an array has, and 0 for a plain texture. */
    public final int layers;

    public final Sampling sampling;

    private final ByteBuffer bytes;
    private int version;

    /** Makes a texture of zeros. */
    public Texels(Format format, int width, int height, int layers, Sampling sampling) {
        this.format = format;
        this.width = width;
        this.height = height;
        this.layers = layers;
        this.sampling = sampling;
        bytes = ByteBuffer.allocateDirect(format.bytes * width * height * Math.max(1, layers));
    }

    /** Makes a table of texels of four numbers. */
    public static Texels table(FloatBuffer numbers) {
        int count = Math.max(1, numbers.remaining() / 4);
        int width = Math.min(TABLE_WIDTH, count);
        Texels table = new Texels(Format.FLOAT_QUAD, width, (count + width - 1) / width, 0, Sampling.EXACT);
        table.write().asFloatBuffer().put(numbers);
        return table;
    }

    public static Texels plain(int red, int green, int blue, int alpha) {
        Texels texel = new Texels(Format.COLOUR, 1, 1, 0, Sampling.EXACT);
        texel.write().put((byte) red).put((byte) green).put((byte) blue).put((byte) alpha);
        return texel;
    }

    /** Returns a view of the bytes, layer by layer and top row first. */
    public ByteBuffer bytes() {
        return bytes.duplicate().order(ByteOrder.nativeOrder());
    }

    /** Returns the bytes to be changed, which makes engines take them again. */
    public ByteBuffer write() {
        version++;
        return bytes();
    }

    public int version() {
        return version;
    }
}
