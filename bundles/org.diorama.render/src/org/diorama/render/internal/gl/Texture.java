package org.diorama.render.internal.gl;

import java.nio.ByteBuffer;
import java.util.List;
import org.diorama.assets.Pixels;
import org.diorama.assets.Sampling;
import org.diorama.assets.light.HdrImage;
import org.diorama.runtime.terrain.Region;
import org.joml.Vector3ic;
import org.lwjgl.opengl.GL41C;
import org.lwjgl.opengl.GL43C;
import org.lwjgl.system.MemoryUtil;

/**
 * A texture: flat (2D), an array of flat ones, a cubemap or solid (3D). Shaders read it, compute it or draw into it. It
 * starts out clamped and unfiltered.
 */
public final class Texture implements Resource {
    public static final int CUBE_FACES = 6;

    /** A unit beyond those that shaders read, so that editing a texture never unbinds one in use. */
    private static final int EDITING_UNIT = Device.MOST_SAMPLERS;

    /** How texels are stored, and how they are handed over. */
    public enum Format {
        COLOUR(GL41C.GL_RGBA8, GL41C.GL_RGBA, GL41C.GL_UNSIGNED_BYTE),
        SRGB(GL41C.GL_SRGB8_ALPHA8, GL41C.GL_RGBA, GL41C.GL_UNSIGNED_BYTE),
        MASK(GL41C.GL_R8, GL41C.GL_RED, GL41C.GL_UNSIGNED_BYTE),
        LIGHT(GL41C.GL_RGBA16F, GL41C.GL_RGBA, GL41C.GL_FLOAT),
        EXACT(GL41C.GL_RGBA32F, GL41C.GL_RGBA, GL41C.GL_FLOAT),
        FLOAT(GL41C.GL_R32F, GL41C.GL_RED, GL41C.GL_FLOAT),
        HALF(GL41C.GL_R16F, GL41C.GL_RED, GL41C.GL_FLOAT),
        HALF_PAIR(GL41C.GL_RG16F, GL41C.GL_RG, GL41C.GL_FLOAT),
        BITS(GL41C.GL_R32UI, GL41C.GL_RED_INTEGER, GL41C.GL_UNSIGNED_INT),
        BYTE(GL41C.GL_R8UI, GL41C.GL_RED_INTEGER, GL41C.GL_UNSIGNED_BYTE),
        DEPTH(GL41C.GL_DEPTH_COMPONENT32F, GL41C.GL_DEPTH_COMPONENT, GL41C.GL_FLOAT);

        private final int stored;
        private final int channels;
        private final int type;

        Format(int stored, int channels, int type) {
            this.stored = stored;
            this.channels = channels;
            this.type = type;
        }
    }

    final int id = GL41C.glGenTextures();
    private final int target;
    private final Format format;
    private int width;
    private int height;
    private int levels;
    private int framebuffer;
    private int depthBuffer;

    /** Makes a texture that has no memory yet. */
    Texture(int target, Format format) {
        this.target = target;
        this.format = format;
    }

    public static Texture flat(Format format, int width, int height) {
        return new Texture(GL41C.GL_TEXTURE_2D, format).allocate(width, height, 1, 1);
    }

    public static Texture array(Format format, int width, int height, int layers) {
        return new Texture(GL41C.GL_TEXTURE_2D_ARRAY, format).allocate(width, height, layers, 1);
    }

    public static Texture cube(Format format, int side, int levels) {
        return new Texture(GL41C.GL_TEXTURE_CUBE_MAP, format)
                .allocate(side, side, CUBE_FACES, levels)
                .smooth();
    }

    public static Texture solid(Format format, int width, int height, int depth) {
        return new Texture(GL41C.GL_TEXTURE_3D, format).allocate(width, height, depth, 1);
    }

    /** Returns a texture with several samples a pixel, which cannot be filtered. */
    static Texture multisampled(Format format, int width, int height, int samples) {
        Texture texture = new Texture(GL41C.GL_TEXTURE_2D_MULTISAMPLE, format);
        GL41C.glTexImage2DMultisample(texture.edit(), samples, format.stored, width, height, true);
        return texture;
    }

    /** Returns a texture array with a single layer of 32-bit integers. */
    public static Texture layerOfBits(int width, int height, int[] texels) {
        Format bits = Format.BITS;
        Texture texture = array(bits, width, height, 1);
        GL41C.glTexSubImage3D(texture.edit(), 0, 0, 0, 0, width, height, 1, bits.channels, bits.type, texels);
        return texture;
    }

    public static Texture repeating(Format format, Pixels pixels) {
        return flat(format, pixels.width(), pixels.height())
                .write(0, 0, pixels)
                .mipmapped()
                .wrap(GL41C.GL_REPEAT);
    }

    /** Returns an array of repeating images, which must be of one size. */
    public static Texture repeating(Format format, List<Pixels> layers) {
        Texture array = array(format, layers.get(0).width(), layers.get(0).height(), layers.size());
        for (int layer = 0; layer < layers.size(); layer++) {
            array.write(layer, 0, layers.get(layer));
        }
        return array.mipmapped().wrap(GL41C.GL_REPEAT);
    }

    public static Texture of(Format format, Pixels pixels, Sampling sampling) {
        return of(format, List.of(pixels), sampling);
    }

    /** Makes a texture of an image alone, or of its whole mip chain. */
    public static Texture of(Format format, List<Pixels> chain, Sampling sampling) {
        Texture texture = new Texture(GL41C.GL_TEXTURE_2D, format)
                .allocate(chain.get(0).width(), chain.get(0).height(), 1, chain.size());
        for (int level = 0; level < chain.size(); level++) {
            texture.write(0, level, chain.get(level));
        }
        int near = sampling.smooth() ? GL41C.GL_LINEAR : GL41C.GL_NEAREST;
        if (sampling.mipmapped() && chain.size() == 1) {
            texture.mipmapped();
        }
        return texture.filter(sampling.mipmapped() ? GL41C.GL_LINEAR_MIPMAP_LINEAR : near, near)
                .set(GL41C.GL_TEXTURE_WRAP_S, sampling.across().code())
                .set(GL41C.GL_TEXTURE_WRAP_T, sampling.down().code());
    }

    /** Returns the number of mip levels from one of this side down to a single texel. */
    public static int levelsFor(int side) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(side);
    }

    private Texture allocate(int newWidth, int newHeight, int depth, int levelCount) {
        width = newWidth;
        height = newHeight;
        levels = levelCount;
        set(GL41C.GL_TEXTURE_MAX_LEVEL, levels - 1).filter(GL41C.GL_NEAREST, GL41C.GL_NEAREST);
        wrap(GL41C.GL_CLAMP_TO_EDGE).set(GL41C.GL_TEXTURE_WRAP_R, GL41C.GL_CLAMP_TO_EDGE);
        if (!isFlatOrCube()) {
            GL41C.glTexImage3D(target, 0, format.stored, width, height, depth, 0, format.channels, format.type, 0L);
            return this;
        }
        for (int level = 0; level < levels; level++) {
            for (int face = 0; face < depth; face++) {
                GL41C.glTexImage2D(
                        targetOf(face),
                        level,
                        format.stored,
                        width(level),
                        height(level),
                        0,
                        format.channels,
                        format.type,
                        0L);
            }
        }
        return this;
    }

    public int width(int level) {
        return Math.max(1, width >> level);
    }

    public int height(int level) {
        return Math.max(1, height >> level);
    }

    public int levels() {
        return levels;
    }

    public Texture smooth() {
        return filter(levels > 1 ? GL41C.GL_LINEAR_MIPMAP_LINEAR : GL41C.GL_LINEAR, GL41C.GL_LINEAR);
    }

    /** Generates all mip levels from what the first holds now, and filters through them. */
    public Texture mipmapped() {
        levels = levelsFor(Math.max(width, height));
        set(GL41C.GL_TEXTURE_MAX_LEVEL, levels - 1).smooth();
        GL41C.glGenerateMipmap(target);
        return this;
    }

    public Texture set(int parameter, int value) {
        GL41C.glTexParameteri(edit(), parameter, value);
        return this;
    }

    private Texture write(int layer, int level, Pixels pixels) {
        ByteBuffer bytes = MemoryUtil.memAlloc(pixels.rgba().length).put(0, pixels.rgba());
        try {
            write(layer, level, new Region(0, 0, pixels.width(), pixels.height()), bytes);
        } finally {
            MemoryUtil.memFree(bytes);
        }
        return this;
    }

    /** Fills a flat texture, or a face of a cubemap. */
    public Texture write(int face, HdrImage image) {
        edit();
        GL41C.glTexSubImage2D(targetOf(face), 0, 0, 0, width, height, GL41C.GL_RGB, GL41C.GL_FLOAT, image.rgb());
        return this;
    }

    /** Fills a part of one layer from a direct buffer, which is read from its position. */
    public void write(int layer, Region part, ByteBuffer texels) {
        write(layer, 0, part, texels);
    }

    private void write(int layer, int level, Region part, ByteBuffer texels) {
        if (isFlatOrCube()) {
            GL41C.glTexSubImage2D(
                    edit(),
                    level,
                    part.x0(),
                    part.y0(),
                    part.width(),
                    part.depth(),
                    format.channels,
                    format.type,
                    texels);
        } else {
            GL41C.glTexSubImage3D(
                    edit(),
                    level,
                    part.x0(),
                    part.y0(),
                    layer,
                    part.width(),
                    part.depth(),
                    1,
                    format.channels,
                    format.type,
                    texels);
        }
    }

    void showBuffer(int buffer) {
        GL41C.glTexBuffer(edit(), format.stored, buffer);
    }

    /** Fills a part of a flat texture. */
    public void write(Region part, float[] texels) {
        GL41C.glTexSubImage2D(
                edit(), 0, part.x0(), part.y0(), part.width(), part.depth(), format.channels, format.type, texels);
    }

    /** Fills a cube of texels in a solid texture. */
    public void write(Vector3ic corner, int side, float[] texels) {
        GL41C.glTexSubImage3D(
                edit(), 0, corner.x(), corner.y(), corner.z(), side, side, side, format.channels, format.type, texels);
    }

    /** Gives a flat texture another size, and fills it. */
    public void replace(int newWidth, int newHeight, float[] texels) {
        width = newWidth;
        height = newHeight;
        GL41C.glTexImage2D(edit(), 0, format.stored, width, height, 0, format.channels, format.type, texels);
    }

    /** Reads back a flat texture that was drawn into. */
    public HdrImage read() {
        return new HdrImage(width, height, read(3, GL41C.GL_RGB));
    }

    /** Reads back all four channels of a flat texture that was drawn into, top row first. */
    public float[] readRgba() {
        return read(4, GL41C.GL_RGBA);
    }

    private float[] read(int count, int channels) {
        drawInto(0, 0);
        int row = count * width;
        float[] texels = new float[row * height];
        GL41C.glReadPixels(0, 0, width, height, channels, GL41C.GL_FLOAT, texels);
        float[] held = new float[row];
        for (int y = 0; y < height / 2; y++) {
            System.arraycopy(texels, row * y, held, 0, row);
            System.arraycopy(texels, row * (height - 1 - y), texels, row * y, row);
            System.arraycopy(held, 0, texels, row * (height - 1 - y), row);
        }
        return texels;
    }

    /** Reads back the first rows of a flat texture of {@link Format#BITS}. */
    public int[] readBits(int rows) {
        drawInto(0, 0);
        int[] texels = new int[width * rows];
        GL41C.glReadPixels(0, 0, width, rows, format.channels, format.type, texels);
        return texels;
    }

    /** Makes one level of one layer or face the place that is drawn into. */
    void drawInto(int level, int layer) {
        framebuffer = framebuffer == 0 ? GL41C.glGenFramebuffers() : framebuffer;
        GL41C.glBindFramebuffer(GL41C.GL_FRAMEBUFFER, framebuffer);
        if (isFlatOrCube()) {
            GL41C.glFramebufferTexture2D(GL41C.GL_FRAMEBUFFER, GL41C.GL_COLOR_ATTACHMENT0, targetOf(layer), id, level);
        } else {
            GL41C.glFramebufferTextureLayer(GL41C.GL_FRAMEBUFFER, GL41C.GL_COLOR_ATTACHMENT0, id, level, layer);
        }
        GL41C.glViewport(0, 0, width(level), height(level));
    }

    /** Makes a flat texture the place that is drawn into, with a depth buffer of its own. */
    public void drawIntoWithDepth() {
        drawInto(0, 0);
        if (depthBuffer == 0) {
            depthBuffer = GL41C.glGenRenderbuffers();
            GL41C.glBindRenderbuffer(GL41C.GL_RENDERBUFFER, depthBuffer);
            GL41C.glRenderbufferStorage(GL41C.GL_RENDERBUFFER, GL41C.GL_DEPTH_COMPONENT32F, width, height);
            GL41C.glFramebufferRenderbuffer(
                    GL41C.GL_FRAMEBUFFER, GL41C.GL_DEPTH_ATTACHMENT, GL41C.GL_RENDERBUFFER, depthBuffer);
        }
    }

    /**
     * Binds the whole texture to an image uniform. That needs OpenGL 4.3, and for a multisampled texture also {@link
     * Device#writesSamples}.
     */
    public void bindImage(int binding) {
        boolean layered = target != GL41C.GL_TEXTURE_2D_MULTISAMPLE && target != GL41C.GL_TEXTURE_2D;
        GL43C.glBindImageTexture(binding, id, 0, layered, 0, GL43C.GL_READ_WRITE, format.stored);
    }

    void bindImage(int binding, int level, int layer) {
        GL43C.glBindImageTexture(binding, id, level, false, layer, GL43C.GL_WRITE_ONLY, format.stored);
    }

    void bind(int unit) {
        GL41C.glActiveTexture(GL41C.GL_TEXTURE0 + unit);
        GL41C.glBindTexture(target, id);
    }

    /** Binds the texture for editing, and returns the target under which OpenGL's calls then reach it. */
    int edit() {
        bind(EDITING_UNIT);
        return target;
    }

    private Texture filter(int shrinking, int growing) {
        return set(GL41C.GL_TEXTURE_MIN_FILTER, shrinking).set(GL41C.GL_TEXTURE_MAG_FILTER, growing);
    }

    private Texture wrap(int mode) {
        return set(GL41C.GL_TEXTURE_WRAP_S, mode).set(GL41C.GL_TEXTURE_WRAP_T, mode);
    }

    private boolean isFlatOrCube() {
        return target == GL41C.GL_TEXTURE_2D || target == GL41C.GL_TEXTURE_CUBE_MAP;
    }

    private int targetOf(int face) {
        return target == GL41C.GL_TEXTURE_CUBE_MAP ? GL41C.GL_TEXTURE_CUBE_MAP_POSITIVE_X + face : target;
    }

    @Override
    public void free() {
        GL41C.glDeleteTextures(id);
        GL41C.glDeleteFramebuffers(framebuffer);
        GL41C.glDeleteRenderbuffers(depthBuffer);
    }
}
