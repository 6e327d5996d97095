package org.diorama.render.internal.mesh;

import java.nio.FloatBuffer;
import java.util.Arrays;
import org.diorama.base.Numbers;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.gl.GlFailure;
import org.diorama.render.internal.gl.Resource;
import org.diorama.runtime.motion.Anchors;
import org.diorama.runtime.motion.InstanceRange;
import org.diorama.runtime.motion.Transforms;
import org.eclipse.jdt.annotation.Nullable;
import org.lwjgl.opengl.GL41C;
import org.lwjgl.system.MemoryUtil;

/**
 * Instances on the GPU, with the values of each side by side. In separate planes a transform would take ten of the
 * sixteen vertex attributes; interleaved it takes three.
 */
final class InstanceBuffer implements Resource {
    /** What a buffer holds, with its first location in mesh.vert and the sizes of its attributes. */
    enum Layout {
        TRANSFORMS(9, 3, 4, 3),
        ANCHORS(12, 3, 4, 3, 3);

        private final int firstLocation;
        private final int[] sizes;
        private final int stride;

        Layout(int firstLocation, int... sizes) {
            this.firstLocation = firstLocation;
            this.sizes = sizes;
            stride = Float.BYTES * Arrays.stream(sizes).sum();
        }

        void detach() {
            for (int i = 0; i < sizes.length; i++) {
                GL41C.glDisableVertexAttribArray(firstLocation + i);
            }
        }
    }

    private static final float[] NO_CELLS = {};

    private final int id = GL41C.glGenBuffers();
    private final Device device;
    private final Layout layout;
    private @Nullable Object held;
    private int @Nullable [] heldOrder;
    private long capacity;

    InstanceBuffer(Device device, Layout layout) {
        this.device = device;
        this.layout = layout;
    }

    /**
     * Uploads the transforms, unless the buffer holds them already.
     *
     * @param version the same object for as long as the transforms are the same
     * @param order the instances to hold, or none for all
     */
    InstanceBuffer holding(Object version, Transforms transforms, int @Nullable [] order) {
        write(version, transforms, NO_CELLS, order);
        return this;
    }

    InstanceBuffer holding(Anchors anchors, int @Nullable [] order) {
        write(anchors, anchors.places(), anchors.cells(), order);
        return this;
    }

    /** Attaches the buffer to the bound vertex array, from the given instance on. */
    void attach(int first) {
        GL41C.glBindBuffer(GL41C.GL_ARRAY_BUFFER, id);
        long offset = (long) layout.stride * first;
        int location = layout.firstLocation;
        for (int size : layout.sizes) {
            GL41C.glEnableVertexAttribArray(location);
            GL41C.glVertexAttribPointer(location, size, GL41C.GL_FLOAT, false, layout.stride, offset);
            GL41C.glVertexAttribDivisor(location++, 1);
            offset += Float.BYTES * size;
        }
    }

    private void write(Object version, Transforms transforms, float[] cells, int @Nullable [] order) {
        int count = order == null ? transforms.count() : order.length;
        if (version == held && Arrays.equals(order, heldOrder) || count == 0) {
            return;
        }
        held = null;
        long bytes = (long) layout.stride * count;
        GL41C.glBindBuffer(GL41C.GL_ARRAY_BUFFER, id);
        if (bytes != capacity) {
            GL41C.glBufferData(GL41C.GL_ARRAY_BUFFER, bytes, GL41C.GL_STREAM_DRAW);
            capacity = bytes;
        }
        long address = GL41C.nglMapBufferRange(
                GL41C.GL_ARRAY_BUFFER, 0, bytes, GL41C.GL_MAP_WRITE_BIT | GL41C.GL_MAP_INVALIDATE_BUFFER_BIT);
        if (address == MemoryUtil.NULL) {
            capacity = 0;
            device.checkErrors();
            throw new GlFailure("There is no graphics memory for " + Numbers.count(count) + " instances.");
        }
        try {
            InstanceRange.inParallel(count).forEach(share -> {
                int first = share.first();
                int length = share.end() - first;
                FloatBuffer target = MemoryUtil.memFloatBuffer(
                        address + (long) layout.stride * first, length * layout.stride / Float.BYTES);
                interleave(transforms, cells, order, first, length, target);
            });
        } finally {
            GL41C.glUnmapBuffer(GL41C.GL_ARRAY_BUFFER);
        }
        held = version;
        heldOrder = order;
        device.countUpload(bytes);
    }

    /**
     * Interleaves some instances' planes. It goes through a block that fits the cache, because mapped memory is fast
     * only when written in order.
     */
    private void interleave(
            Transforms transforms, float[] cells, int @Nullable [] order, int first, int length, FloatBuffer target) {
        int width = layout.stride / Float.BYTES;
        int most = Math.min(length, 256);
        float[] block = new float[most * width];
        for (int from = first; from < first + length; from += most) {
            int size = Math.min(most, first + length - from);
            for (int plane = 0; plane < Transforms.PLANES; plane++) {
                float[] values = transforms.plane(plane);
                for (int i = 0; i < size; i++) {
                    block[i * width + plane] = values[order == null ? from + i : order[from + i]];
                }
            }
            for (int i = 0; cells.length > 0 && i < size; i++) {
                int instance = order == null ? from + i : order[from + i];
                System.arraycopy(cells, 3 * instance, block, i * width + Transforms.PLANES, 3);
            }
            target.put(block, 0, size * width);
        }
    }

    @Override
    public void free() {
        GL41C.glDeleteBuffers(id);
    }
}
