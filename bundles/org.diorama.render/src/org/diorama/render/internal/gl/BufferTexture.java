package org.diorama.render.internal.gl;

import java.nio.IntBuffer;
import java.util.function.LongConsumer;
import org.lwjgl.opengl.GL41C;
import org.lwjgl.system.MemoryUtil;

/** A long list of texels, which shaders read as a samplerBuffer. */
public final class BufferTexture implements Resource {
    private final int buffer = GL41C.glGenBuffers();
    private final Texture texture;
    private long capacity;

    public BufferTexture(Texture.Format format) {
        texture = new Texture(GL41C.GL_TEXTURE_BUFFER, format);
        reserve(4 * Float.BYTES);
    }

    public void write(float[] values) {
        reserve((long) Float.BYTES * values.length);
        GL41C.glBufferSubData(GL41C.GL_TEXTURE_BUFFER, 0, values);
    }

    /** Writes the start of an array at an offset, which counts in its numbers. The room must have been reserved. */
    public void write(int offset, int[] values, int count) {
        IntBuffer some = MemoryUtil.memAllocInt(count).put(0, values, 0, count);
        GL41C.glBindBuffer(GL41C.GL_TEXTURE_BUFFER, buffer);
        GL41C.glBufferSubData(GL41C.GL_TEXTURE_BUFFER, (long) Integer.BYTES * offset, some);
        MemoryUtil.memFree(some);
    }

    /**
     * Lets a writer fill so many bytes at the address that it is given. Returns false if there is no memory for them.
     */
    public boolean write(long bytes, LongConsumer writer) {
        reserve(bytes);
        long address = GL41C.nglMapBufferRange(
                GL41C.GL_TEXTURE_BUFFER, 0, bytes, GL41C.GL_MAP_WRITE_BIT | GL41C.GL_MAP_INVALIDATE_BUFFER_BIT);
        if (address == MemoryUtil.NULL) {
            capacity = 0;
            return false;
        }
        try {
            writer.accept(address);
        } finally {
            GL41C.glUnmapBuffer(GL41C.GL_TEXTURE_BUFFER);
        }
        return true;
    }

    /** Makes room for so many bytes. If it has to grow, what it held is lost. */
    public void reserve(long bytes) {
        GL41C.glBindBuffer(GL41C.GL_TEXTURE_BUFFER, buffer);
        if (bytes > capacity) {
            capacity = capacity > 4 * Float.BYTES ? bytes + bytes / 4 : bytes;
            GL41C.glBufferData(GL41C.GL_TEXTURE_BUFFER, capacity, GL41C.GL_STREAM_DRAW);
            texture.showBuffer(buffer);
        }
    }

    public Texture texture() {
        return texture;
    }

    @Override
    public void free() {
        texture.free();
        GL41C.glDeleteBuffers(buffer);
    }
}
