package org.diorama.animation.encoding;

import java.util.Arrays;

/** A growing row of bits, counted from the lowest of the first byte. */
final class Bits {
    private byte[] bytes = new byte[64];
    private int length;
    private long pending;
    private int pendingBits;

    /** Adds the lowest bits of a number, at most 32. */
    void put(long number, int width) {
        pending |= (number & (1L << width) - 1) << pendingBits;
        reserve(Long.BYTES);
        for (pendingBits += width; pendingBits >= Byte.SIZE; pendingBits -= Byte.SIZE) {
            bytes[length++] = (byte) pending;
            pending >>>= Byte.SIZE;
        }
    }

    /** Fills the last byte up with zeros. */
    void endByte() {
        put(0, -pendingBits & 7);
    }

    /** Adds whole bytes after whole bytes. */
    void put(byte[] more, int count) {
        reserve(count);
        System.arraycopy(more, 0, bytes, length, count);
        length += count;
    }

    void put(Bits more) {
        put(more.bytes, more.length);
    }

    /** Returns the count of whole bytes. */
    int length() {
        return length;
    }

    byte[] toArray() {
        return Arrays.copyOf(bytes, length);
    }

    private void reserve(int more) {
        if (bytes.length - length < more) {
            long wanted = Math.max((long) length + more, Math.min(Integer.MAX_VALUE - 8, 2L * length));
            bytes = Arrays.copyOf(bytes, (int) Math.min(Integer.MAX_VALUE, wanted));
        }
    }
}
