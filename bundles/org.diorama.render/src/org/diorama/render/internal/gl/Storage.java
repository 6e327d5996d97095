package org.diorama.render.internal.gl;

import org.diorama.assets.light.HdrImage;
import org.joml.Vector3ic;
import org.lwjgl.opengl.GL41C;
import org.lwjgl.opengl.GL43C;

/**
 * A texture that shaders compute or draw into: flat (2D), layered, a cubemap or solid (3D). It starts out clamped and
 * unfiltered.
 */
public final class Storage implements Resource {
    /** How texels are stored. */
    public enum Texel {
        LIGHT(GL41C.GL_RGBA16F, GL41C.GL_RGBA, GL41C.GL_FLOAT),
        EXACT(GL41C.GL_RGBA32F, GL41C.GL_RGBA, GL41C.GL_FLOAT),
        HALF(GL41C.GL_R16F, GL41C.GL_RED, GL41C.GL_FLOAT),
        BITS(GL41C.GL_R32UI, GL41C.GL_RED_INTEGER, GL41C.GL_UNSIGNED_INT),
        BYTE(GL41C.GL_R8UI, GL41C.GL_RED_INTEGER, GL41C.GL_UNSIGNED_BYTE);

        private final int stored;
        private final int channels;
        private final int type;

        Texel(int stored, int channels, int type) {
            this.stored = stored;
            this.channels = channels;
            this.type = type;
        }
    }

    public static final int CUBE_FACES = 6;

    private final int id = GL41C.glGenTextures();
    private final int target;
    private final Texel texel;
    private final int width;
    private final int height;
    private final int levels;
    private int framebuffer;
    private int depthBuffer;

    private Storage(int target, Texel texel, int width, int height, int depth, int levels) {
        this.target = target;
        this.texel = texel;
        this.width = width;
        this.height = height;
        this.levels = levels;
        set(GL41C.GL_TEXTURE_MAX_LEVEL, levels - 1).filter(GL41C.GL_NEAREST, GL41C.GL_NEAREST);
        for (int wrap : new int[] {GL41C.GL_TEXTURE_WRAP_S, GL41C.GL_TEXTURE_WRAP_T, GL41C.GL_TEXTURE_WRAP_R}) {
            set(wrap, GL41C.GL_CLAMP_TO_EDGE);
        }
        if (!isFlatOrCube()) {
            GL41C.glTexImage3D(target, 0, texel.stored, width, height, depth, 0, texel.channels, texel.type, 0L);
            return;
        }
        for (int level = 0; level < levels; level++) {
            for (int layer = 0; layer < depth; layer++) {
                GL41C.glTexImage2D(
                        targetOf(layer),
                        level,
                        texel.stored,
                        width(level),
                        height(level),
                        0,
                        texel.channels,
                        texel.type,
                        0L);
            }
        }
    }

    public static Storage flat(Texel texel, int width, int height, int levels) {
        return new Storage(GL41C.GL_TEXTURE_2D, texel, width, height, 1, levels);
    }

    public static Storage layered(Texel texel, int width, int height, int layers) {
        return new Storage(GL41C.GL_TEXTURE_2D_ARRAY, texel, width, height, layers, 1);
    }

    public static Storage cube(Texel texel, int side, int levels) {
        return new Storage(GL41C.GL_TEXTURE_CUBE_MAP, texel, side, side, CUBE_FACES, levels).smooth();
    }

    public static Storage solid(Texel texel, int width, int height, int depth) {
        return new Storage(GL41C.GL_TEXTURE_3D, texel, width, height, depth, 1);
    }

    /** Returns the number of mip levels from one of this side down to a single texel. */
    public static int levelsFor(int side) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(side);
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

    public Storage smooth() {
        return filter(levels > 1 ? GL41C.GL_LINEAR_MIPMAP_LINEAR : GL41C.GL_LINEAR, GL41C.GL_LINEAR);
    }

    public Storage set(int parameter, int value) {
        bind(Texture.EDITING_UNIT);
        GL41C.glTexParameteri(target, parameter, value);
        return this;
    }

    /** Fills a flat texture, or a face of a cubemap. */
    public void write(int face, HdrImage image) {
        bind(Texture.EDITING_UNIT);
        GL41C.glTexSubImage2D(targetOf(face), 0, 0, 0, width, height, GL41C.GL_RGB, GL41C.GL_FLOAT, image.rgb());
    }

    /** Fills a box of a solid texture. */
    public void write(Vector3ic corner, Vector3ic size, float[] texels) {
        bind(Texture.EDITING_UNIT);
        GL41C.glTexSubImage3D(
                target,
                0,
                corner.x(),
                corner.y(),
                corner.z(),
                size.x(),
                size.y(),
                size.z(),
                texel.channels,
                texel.type,
                texels);
    }

    /** Reads back a flat texture that was drawn into. */
    public HdrImage read() {
        drawInto(0, 0);
        float[] bottomUp = new float[3 * width * height];
        GL41C.glReadPixels(0, 0, width, height, GL41C.GL_RGB, GL41C.GL_FLOAT, bottomUp);
        float[] rgb = new float[bottomUp.length];
        for (int y = 0; y < height; y++) {
            System.arraycopy(bottomUp, 3 * width * y, rgb, 3 * width * (height - 1 - y), 3 * width);
        }
        return new HdrImage(width, height, rgb);
    }

    /** Reads back the first rows of a flat texture of {@link Texel#BITS}. */
    public int[] readBits(int rows) {
        drawInto(0, 0);
        int[] texels = new int[width * rows];
        GL41C.glReadPixels(0, 0, width, rows, texel.channels, texel.type, texels);
        return texels;
    }

    /** Generates the mip levels from the first. */
    public void shrink() {
        bind(Texture.EDITING_UNIT);
        GL41C.glGenerateMipmap(target);
    }

    /** Makes one level of one layer or face the place that is drawn into. */
    public void drawInto(int level, int layer) {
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

    /** Binds the whole texture to an image uniform, which needs OpenGL 4.3. */
    public void bindImage(int binding) {
        GL43C.glBindImageTexture(binding, id, 0, true, 0, GL43C.GL_READ_WRITE, texel.stored);
    }

    void bindImage(int binding, int level, int layer) {
        GL43C.glBindImageTexture(binding, id, level, false, layer, GL43C.GL_WRITE_ONLY, texel.stored);
    }

    void bind(int unit) {
        GL41C.glActiveTexture(GL41C.GL_TEXTURE0 + unit);
        GL41C.glBindTexture(target, id);
    }

    private Storage filter(int shrinking, int growing) {
        return set(GL41C.GL_TEXTURE_MIN_FILTER, shrinking).set(GL41C.GL_TEXTURE_MAG_FILTER, growing);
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
