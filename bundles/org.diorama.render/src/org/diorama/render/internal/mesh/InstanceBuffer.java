package org.diorama.render.internal.mesh;

import java.nio.FloatBuffer;
import org.diorama.base.Numbers;
import org.diorama.render.internal.gl.BufferTexture;
import org.diorama.render.internal.gl.CompoundResource;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.gl.GlFailure;
import org.diorama.render.internal.gl.Texture;
import org.diorama.runtime.motion.Anchors;
import org.diorama.runtime.motion.InstanceRange;
import org.diorama.runtime.motion.Paint;
import org.diorama.runtime.motion.Transforms;
import org.eclipse.jdt.annotation.Nullable;
import org.lwjgl.system.MemoryUtil;

/** Instances on the GPU as instances.glsl reads them: the values of each side by side, padded to whole texels. */
final class InstanceBuffer extends CompoundResource {
    private static final float[] NO_CELLS = {};
    private static final int TRANSFORM_WIDTH = 12;
    private static final int ANCHOR_WIDTH = 16;

    private final Device device;
    private final BufferTexture buffer = own(new BufferTexture(Texture.Format.EXACT));
    private @Nullable Object held;

    InstanceBuffer(Device device) {
        this.device = device;
    }

    /**
     * Uploads the transforms, unless the buffer holds them already.
     *
     * @param version the same object for as long as the transforms are the same
     */
    Texture holding(Object version, Transforms transforms) {
        return write(version, transforms, NO_CELLS, TRANSFORM_WIDTH);
    }

    Texture holding(Anchors anchors) {
        return write(anchors, anchors.places(), anchors.cells(), ANCHOR_WIDTH);
    }

    private Texture write(Object version, Transforms transforms, float[] cells, int width) {
        if (version != held && transforms.count() > 0) {
            held = null;
            long stride = (long) Float.BYTES * width;
            boolean isWritten = buffer.write(
                    stride * transforms.count(),
                    address -> InstanceRange.inParallel(transforms.count())
                            .forEach(share -> interleave(
                                    transforms,
                                    cells,
                                    width,
                                    share,
                                    MemoryUtil.memFloatBuffer(
                                            address + stride * share.first(), (share.end() - share.first()) * width))));
            if (!isWritten) {
                device.checkErrors();
                throw new GlFailure(
                        "There is no graphics memory for " + Numbers.count(transforms.count()) + " instances.");
            }
            held = version;
            device.countUpload(stride * transforms.count());
        }
        return buffer.texture();
    }

    /**
     * Writes an instance's paint as two whole numbers, which floats hold exactly: the colour's roots, and the glow with
     * the cover.
     */
    private static void pack(float[][] paint, int instance, float[] block, int at) {
        int colour = 0;
        for (int plane = Paint.COLOUR; plane < Paint.COVER; plane++) {
            colour = colour << 8 | (int) (255 * Math.sqrt(Math.min(1, paint[plane][instance])) + 0.5);
        }
        block[at] = colour;
        block[at + 1] = Math.min(0xffff, Math.round(256 * paint[Paint.GLOW][instance])) << 8
                | Math.round(255 * paint[Paint.COVER][instance]);
    }

    /**
     * Interleaves some instances' planes. It goes through a block that fits the cache, because mapped memory is fast
     * only when written in order.
     */
    private static void interleave(
            Transforms transforms, float[] cells, int width, InstanceRange share, FloatBuffer target) {
        int most = Math.min(share.end() - share.first(), 256);
        float[] block = new float[most * width];
        for (int from = share.first(); from < share.end(); from += most) {
            int size = Math.min(most, share.end() - from);
            for (int plane = 0; plane < Transforms.PLANES; plane++) {
                float[] values = transforms.plane(plane);
                for (int i = 0; i < size; i++) {
                    block[i * width + plane] = values[from + i];
                }
            }
            for (int i = 0; cells.length > 0 && i < size; i++) {
                System.arraycopy(cells, 3 * (from + i), block, i * width + Transforms.PLANES, 3);
            }
            for (int i = 0; transforms.paint().length > 0 && i < size; i++) {
                pack(transforms.paint(), from + i, block, i * width + Transforms.PLANES);
            }
            target.put(block, 0, size * width);
        }
    }
}
