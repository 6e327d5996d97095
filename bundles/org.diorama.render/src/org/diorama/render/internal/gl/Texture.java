package org.diorama.render.internal.gl;

import java.nio.ByteBuffer;
import org.diorama.assets.Pixels;
import org.diorama.assets.Sampling;
import org.lwjgl.opengl.GL41C;
import org.lwjgl.system.MemoryUtil;

/** A 2D texture or an array of them. It starts out clamped and unfiltered. */
public final class Texture implements Resource {
    /** A unit beyond those that shaders read, so that editing a texture never unbinds one in use. */
    static final int EDITING_UNIT = 16;

    /** How texels are stored, and how they are handed over. */
    public enum Format {
        COLOUR(GL41C.GL_RGBA8, GL41C.GL_RGBA, GL41C.GL_UNSIGNED_BYTE),
        SRGB(GL41C.GL_SRGB8_ALPHA8, GL41C.GL_RGBA, GL41C.GL_UNSIGNED_BYTE),
        MASK(GL41C.GL_R8, GL41C.GL_RED, GL41C.GL_UNSIGNED_BYTE),
        LIGHT(GL41C.GL_RGBA16F, GL41C.GL_RGBA, GL41C.GL_FLOAT),
        FLOAT(GL41C.GL_R32F, GL41C.GL_RED, GL41C.GL_FLOAT),
        HALF_PAIR(GL41C.GL_RG16F, GL41C.GL_RG, GL41C.GL_FLOAT),
        BITS(GL41C.GL_R32UI, GL41C.GL_RED_INTEGER, GL41C.GL_UNSIGNED_INT),
        DEPTH(GL41C.GL_DEPTH_COMPONENT32F, GL41C.GL_DEPTH_COMPONENT, GL41C.GL_FLOAT);

        final int stored;
        private final int channels;
        private final int type;

        Format(int stored, int channels, int type) {
            this.stored = stored;
            this.channels = channels;
            this.type = type;
        }
    }

    final int id = GL41C.glGenTextures();
    final Format format;
    private final int target;

    private Texture(int target, Format format) {
        this.target = target;
        this.format = format;
        filter(GL41C.GL_NEAREST, GL41C.GL_NEAREST).wrap(GL41C.GL_CLAMP_TO_EDGE);
    }

    public static Texture flat(Format format, int width, int height) {
        Texture texture = new Texture(GL41C.GL_TEXTURE_2D, format);
        GL41C.glTexImage2D(texture.target, 0, format.stored, width, height, 0, format.channels, format.type, 0L);
        return texture;
    }

    public static Texture array(Format format, int side, int layers) {
        Texture texture = new Texture(GL41C.GL_TEXTURE_2D_ARRAY, format);
        GL41C.glTexImage3D(texture.target, 0, format.stored, side, side, layers, 0, format.channels, format.type, 0L);
        return texture;
    }

    /** Returns a texture array with a single layer of 32-bit integers. */
    public static Texture layerOfBits(int width, int height, int[] texels) {
        Format bits = Format.BITS;
        Texture texture = new Texture(GL41C.GL_TEXTURE_2D_ARRAY, bits);
        GL41C.glTexImage3D(texture.target, 0, bits.stored, width, height, 1, 0, bits.channels, bits.type, texels);
        return texture;
    }

    public static Texture repeating(Format format, Pixels pixels) {
        return flat(format, pixels.width(), pixels.height()).write(0, pixels).mipmapped();
    }

    public static Texture of(Format format, Pixels pixels, Sampling sampling) {
        Texture texture = flat(format, pixels.width(), pixels.height()).write(0, pixels);
        int near = sampling.smooth() ? GL41C.GL_LINEAR : GL41C.GL_NEAREST;
        if (sampling.mipmapped()) {
            texture.mipmapped();
        }
        return texture.filter(sampling.mipmapped() ? GL41C.GL_LINEAR_MIPMAP_LINEAR : near, near)
                .set(GL41C.GL_TEXTURE_WRAP_S, sampling.across().code())
                .set(GL41C.GL_TEXTURE_WRAP_T, sampling.down().code());
    }

    public Texture smooth() {
        return filter(GL41C.GL_LINEAR, GL41C.GL_LINEAR);
    }

    /** Makes the texture repeat, with mipmaps of what it now holds. */
    public Texture mipmapped() {
        filter(GL41C.GL_LINEAR_MIPMAP_LINEAR, GL41C.GL_LINEAR).wrap(GL41C.GL_REPEAT);
        GL41C.glGenerateMipmap(target);
        return this;
    }

    public Texture set(int parameter, int value) {
        bind(EDITING_UNIT);
        GL41C.glTexParameteri(target, parameter, value);
        return this;
    }

    public Texture write(int layer, Pixels pixels) {
        ByteBuffer bytes = MemoryUtil.memAlloc(pixels.rgba().length).put(0, pixels.rgba());
        try {
            write(layer, 0, 0, pixels.width(), pixels.height(), bytes);
        } finally {
            MemoryUtil.memFree(bytes);
        }
        return this;
    }

    /** Fills a rectangle of one layer from a direct buffer, which is read from its position. */
    public void write(int layer, int x, int y, int width, int height, ByteBuffer texels) {
        bind(EDITING_UNIT);
        if (target == GL41C.GL_TEXTURE_2D) {
            GL41C.glTexSubImage2D(target, 0, x, y, width, height, format.channels, format.type, texels);
        } else {
            GL41C.glTexSubImage3D(target, 0, x, y, layer, width, height, 1, format.channels, format.type, texels);
        }
    }

    /** Fills a part of a flat texture. */
    public void write(int x, int y, int width, int height, float[] texels) {
        bind(EDITING_UNIT);
        GL41C.glTexSubImage2D(target, 0, x, y, width, height, format.channels, format.type, texels);
    }

    /** Fills a flat texture. */
    public void write(int width, int height, float[] texels) {
        bind(EDITING_UNIT);
        GL41C.glTexImage2D(target, 0, format.stored, width, height, 0, format.channels, format.type, texels);
    }

    void bind(int unit) {
        GL41C.glActiveTexture(GL41C.GL_TEXTURE0 + unit);
        GL41C.glBindTexture(target, id);
    }

    private Texture filter(int shrinking, int growing) {
        return set(GL41C.GL_TEXTURE_MIN_FILTER, shrinking).set(GL41C.GL_TEXTURE_MAG_FILTER, growing);
    }

    private Texture wrap(int mode) {
        return set(GL41C.GL_TEXTURE_WRAP_S, mode).set(GL41C.GL_TEXTURE_WRAP_T, mode);
    }

    @Override
    public void free() {
        GL41C.glDeleteTextures(id);
    }
}
