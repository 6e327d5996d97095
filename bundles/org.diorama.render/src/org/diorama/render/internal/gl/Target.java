package org.diorama.render.internal.gl;

import java.nio.ByteBuffer;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.assets.Pixels;
import org.diorama.render.internal.gl.Texture.Format;
import org.lwjgl.opengl.GL41C;

/** A framebuffer with what it draws into. */
public final class Target implements Resource {
    private static final int ROWS_A_TASK = 256;

    private final int id = GL41C.glGenFramebuffers();
    private final int width;
    private final int height;
    private final Map<Format, Texture> textures = new EnumMap<>(Format.class);
    private final List<Format> colours;
    private final int samples;
    private int staging;

    /**
     * Makes a framebuffer and its attachments.
     *
     * @param samples for each pixel. With more than one, the target is read by {@link #copyTo} or as a sampler2DMS.
     * @param formats at most one of depth. Shaders write those of colour in this order, and they differ.
     */
    public Target(int width, int height, int samples, Format... formats) {
        this.width = width;
        this.height = height;
        this.samples = samples;
        bind();
        colours = Stream.of(formats).filter(format -> format != Format.DEPTH).toList();
        for (Format format : formats) {
            int place = format == Format.DEPTH ? GL41C.GL_DEPTH_ATTACHMENT : attachment(format);
            Texture texture = samples > 1
                    ? Texture.multisampled(format, width, height, samples)
                    : Texture.flat(format, width, height);
            textures.put(format, texture);
            GL41C.glFramebufferTexture(GL41C.GL_FRAMEBUFFER, place, texture.id, 0);
        }
        GL41C.glDrawBuffers(
                colours.isEmpty()
                        ? new int[] {GL41C.GL_NONE}
                        : colours.stream().mapToInt(this::attachment).toArray());
        GL41C.glReadBuffer(colours.isEmpty() ? GL41C.GL_NONE : GL41C.GL_COLOR_ATTACHMENT0);
    }

    private int attachment(Format colour) {
        return GL41C.GL_COLOR_ATTACHMENT0 + Math.max(0, colours.indexOf(colour));
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public Texture texture(Format format) {
        return textures.get(format);
    }

    public void bind() {
        GL41C.glBindFramebuffer(GL41C.GL_FRAMEBUFFER, id);
        GL41C.glViewport(0, 0, width, height);
    }

    /**
     * Returns whether a compute shader can light what was drawn here, which needs its samples and their exact depths.
     */
    public boolean canBeShadedAfterwards(Device device) {
        return device.writesSamples() && device.hasClipControl();
    }

    public boolean isMultisampled() {
        return samples > 1;
    }

    /** Runs a program of marked.glsl over the target, which was drawn in perspective with the given near plane. */
    public void shadeMarked(Program program, double near) {
        program.set("depths", texture(Format.DEPTH)).set("near", near);
        texture(Format.LIGHT).bindImage(0);
        program.dispatch(width, height);
    }

    /** Binds the target with a layer of the caller's texture array as its depth. */
    public void bindDepthLayer(Texture array, int layer) {
        bind();
        GL41C.glFramebufferTextureLayer(GL41C.GL_FRAMEBUFFER, GL41C.GL_DEPTH_ATTACHMENT, array.id, 0, layer);
    }

    /** Copies colour or depth, and leaves the other target bound. */
    public void copyTo(Target other, Format what) {
        other.bind();
        GL41C.glBindFramebuffer(GL41C.GL_READ_FRAMEBUFFER, id);
        if (colours.size() > 1) {
            GL41C.glReadBuffer(attachment(what));
        }
        int mask = what == Format.DEPTH ? GL41C.GL_DEPTH_BUFFER_BIT : GL41C.GL_COLOR_BUFFER_BIT;
        GL41C.glBlitFramebuffer(0, 0, width, height, 0, 0, other.width, other.height, mask, GL41C.GL_NEAREST);
    }

    /**
     * Reads the colour back, top row first. It goes through a buffer that is kept, since fresh native memory costs more
     * than the copy.
     */
    public Pixels readPixels() {
        bind();
        int row = 4 * width;
        boolean isNew = staging == 0;
        staging = isNew ? GL41C.glGenBuffers() : staging;
        GL41C.glBindBuffer(GL41C.GL_PIXEL_PACK_BUFFER, staging);
        try {
            if (isNew) {
                GL41C.glBufferData(GL41C.GL_PIXEL_PACK_BUFFER, (long) row * height, GL41C.GL_STREAM_READ);
            }
            GL41C.glReadPixels(0, 0, width, height, GL41C.GL_RGBA, GL41C.GL_UNSIGNED_BYTE, 0L);
            GL41C.glFlush();
            byte[] rgba = new byte[row * height];
            ByteBuffer bottomUp =
                    GL41C.glMapBufferRange(GL41C.GL_PIXEL_PACK_BUFFER, 0, rgba.length, GL41C.GL_MAP_READ_BIT);
            if (bottomUp == null) {
                throw new GlFailure("There is no graphics memory to read the picture back.");
            }
            IntStream.range(0, Program.groups(height, ROWS_A_TASK)).parallel().forEach(task -> {
                for (int y = task * ROWS_A_TASK; y < Math.min(height, (task + 1) * ROWS_A_TASK); y++) {
                    bottomUp.get((height - 1 - y) * row, rgba, y * row, row);
                }
            });
            GL41C.glUnmapBuffer(GL41C.GL_PIXEL_PACK_BUFFER);
            return new Pixels(width, height, rgba);
        } finally {
            GL41C.glBindBuffer(GL41C.GL_PIXEL_PACK_BUFFER, 0);
        }
    }

    /** Reads the depths back, bottom row first. */
    public float[] readDepths() {
        bind();
        float[] depths = new float[width * height];
        GL41C.glReadPixels(0, 0, width, height, GL41C.GL_DEPTH_COMPONENT, GL41C.GL_FLOAT, depths);
        return depths;
    }

    @Override
    public void free() {
        GL41C.glDeleteFramebuffers(id);
        GL41C.glDeleteBuffers(staging);
        textures.values().forEach(Texture::free);
    }
}
