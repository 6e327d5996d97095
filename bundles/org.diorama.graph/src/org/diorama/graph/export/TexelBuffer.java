package org.diorama.graph.export;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import org.diorama.base.InputException;
import org.diorama.base.Limits;

/** RGBA float texels that are appended one by one. The address of a texel is its index. */
final class TexelBuffer {
    static final int CHANNELS = 4;

    /** The most texels whose addresses a float holds exactly, and that fit into 4096 by 4096. */
    private static final int MOST_TEXELS = 1 << 24;

    private final String name;
    private final Path file;
    private float[] values = {};
    private int texels;

    /** Starts an empty buffer. The name of the animator and the file appear in messages. */
    TexelBuffer(String name, Path file) {
        this.name = name;
        this.file = file;
    }

    /** Returns the address of the next texel. */
    int size() {
        return texels;
    }

    void add(double... channels) throws InputException {
        set(grow(1), channels);
    }

    /** Writes numbers from a texel's red on, which run over into the following texels. */
    void set(int address, double... channels) {
        for (int channel = 0; channel < channels.length; channel++) {
            values[CHANNELS * address + channel] = (float) channels[channel];
        }
    }

    void setAlpha(int address, double alpha) {
        values[CHANNELS * address + 3] = (float) alpha;
    }

    /** Refuses to go on if so many more texels would not fit. */
    void requireRoom(long more) throws InputException {
        if (texels + more > MOST_TEXELS) {
            throw new InputException(
                    file, "'" + name + "' has too many instances and too much motion for one texture. Split it in two");
        }
    }

    /** Appends texels of 0, and returns the address of the first. */
    int grow(int more) throws InputException {
        requireRoom(more);
        texels += more;
        if (CHANNELS * texels > values.length) {
            int length = CHANNELS * Math.min(MOST_TEXELS, 2 * texels);
            Limits.requireMemory(file, 2L * Float.BYTES * length);
            values = Arrays.copyOf(values, length);
        }
        return texels - more;
    }

    /** Returns the texels as little-endian floats. */
    byte[] bytes() {
        ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * CHANNELS * texels).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(values, 0, CHANNELS * texels);
        return bytes.array();
    }
}
