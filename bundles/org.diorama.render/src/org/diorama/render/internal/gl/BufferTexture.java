package org.diorama.render.internal.gl;

import org.lwjgl.opengl.GL41C;

/** A long list of vec4, which shaders read as a samplerBuffer. */
public final class BufferTexture implements Resource {
    private final int buffer = GL41C.glGenBuffers();
    private final Texture texture = new Texture(GL41C.GL_TEXTURE_BUFFER, Texture.Format.EXACT);

    private int capacity;

    public void write(float[] values) {
        GL41C.glBindBuffer(GL41C.GL_TEXTURE_BUFFER, buffer);
        if (values.length > capacity) {
            capacity = values.length + values.length / 4;
            GL41C.glBufferData(GL41C.GL_TEXTURE_BUFFER, (long) Float.BYTES * capacity, GL41C.GL_DYNAMIC_DRAW);
            GL41C.glTexBuffer(texture.edit(), GL41C.GL_RGBA32F, buffer);
        }
        GL41C.glBufferSubData(GL41C.GL_TEXTURE_BUFFER, 0, values);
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
