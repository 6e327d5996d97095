package org.diorama.render.internal.gl;

import java.util.ArrayList;
import java.util.List;
import org.lwjgl.opengl.GL41C;

/** Indexed triangles on the GPU. */
public final class VertexArray implements Resource {
    private final int array = GL41C.glGenVertexArrays();
    private final List<Integer> buffers = new ArrayList<>();
    private final Device device;

    public VertexArray(Device device, int[] indices) {
        this.device = device;
        bind();
        GL41C.glBindBuffer(GL41C.GL_ELEMENT_ARRAY_BUFFER, newBuffer());
        GL41C.glBufferData(GL41C.GL_ELEMENT_ARRAY_BUFFER, indices, GL41C.GL_STATIC_DRAW);
    }

    /** Adds the next vertex attribute, counting from location 0. */
    public VertexArray with(int components, float[] values) {
        return with(buffers.size() - 1, components, values);
    }

    public VertexArray with(int location, int components, float[] values) {
        bind();
        GL41C.glBindBuffer(GL41C.GL_ARRAY_BUFFER, newBuffer());
        GL41C.glBufferData(GL41C.GL_ARRAY_BUFFER, values, GL41C.GL_STATIC_DRAW);
        GL41C.glEnableVertexAttribArray(location);
        GL41C.glVertexAttribPointer(location, components, GL41C.GL_FLOAT, false, 0, 0);
        return this;
    }

    public void bind() {
        GL41C.glBindVertexArray(array);
    }

    /** Draws a run of the indices. The vertex array must be bound. */
    public void draw(int first, int count, int instances) {
        GL41C.glDrawElementsInstanced(
                GL41C.GL_TRIANGLES, count, GL41C.GL_UNSIGNED_INT, (long) Integer.BYTES * first, instances);
        device.countTriangles((long) count / 3 * instances);
    }

    private int newBuffer() {
        int buffer = GL41C.glGenBuffers();
        buffers.add(buffer);
        return buffer;
    }

    @Override
    public void free() {
        GL41C.glDeleteVertexArrays(array);
        buffers.forEach(GL41C::glDeleteBuffers);
    }
}
