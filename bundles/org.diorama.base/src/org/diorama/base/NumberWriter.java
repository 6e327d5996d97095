package org.diorama.base;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.DeflaterOutputStream;

/** Writes a block of small whole numbers, with 7 bits a byte, and deflated. See docs/levels.md. */
public final class NumberWriter {
    private byte[] bytes = new byte[256];
    private int length;

    public void add(long number) {
        long bits = number << 1 ^ number >> 63;
        for (; bits >>> 7 != 0; bits >>>= 7) {
            put(bits | 128);
        }
        put(bits);
    }

    /** Returns the block, which starts with its unpacked and its packed length. */
    public byte[] toBlock() {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream deflating = new DeflaterOutputStream(packed)) {
            deflating.write(bytes, 0, length);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return ByteBuffer.allocate(2 * Integer.BYTES + packed.size())
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(length)
                .putInt(packed.size())
                .put(packed.toByteArray())
                .array();
    }

    private void put(long bits) {
        if (length == bytes.length) {
            bytes = Arrays.copyOf(bytes, (int) Math.min(Integer.MAX_VALUE - 8, 2L * length));
        }
        bytes[length++] = (byte) bits;
    }
}
