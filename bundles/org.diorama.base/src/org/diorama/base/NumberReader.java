package org.diorama.base;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Reads the block of a {@link NumberWriter}. A damaged one ends in a {@link BufferUnderflowException}. */
public final class NumberReader {
    private final ByteBuffer in;

    /** Unpacks the block at which a little-endian buffer stands, and leaves the buffer after it. */
    public NumberReader(ByteBuffer source) {
        in = ByteBuffer.allocate(unpackedLength(source));
        int packed = source.getInt(source.position() + Integer.BYTES);
        int start = source.position() + 2 * Integer.BYTES;
        Inflater inflater = new Inflater();
        try {
            inflater.setInput(source.slice(start, packed));
            require(inflater.inflate(in.array()) == in.capacity());
        } catch (DataFormatException e) {
            throw (BufferUnderflowException) new BufferUnderflowException().initCause(e);
        } finally {
            inflater.end();
        }
        source.position(start + packed);
    }

    /** Returns the bytes that the block at which a buffer stands unpacks to, having checked that it is all there. */
    public static int unpackedLength(ByteBuffer source) {
        ByteBuffer header = source.slice().order(ByteOrder.LITTLE_ENDIAN);
        int length = header.getInt();
        int packed = header.getInt();
        require(length >= 0 && packed >= 0 && packed <= header.remaining() && length / 1100 <= packed);
        return length;
    }

    public static void require(boolean isSound) {
        if (!isSound) {
            throw new BufferUnderflowException();
        }
    }

    public long next() {
        long bits = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = in.get();
            bits |= (next & 127L) << shift;
            if (next >= 0) {
                return bits >>> 1 ^ -(bits & 1);
            }
        }
    }

    /** Reads how many things follow, each of which takes at least one number. */
    public int count() {
        long count = next();
        require(count >= 0 && count <= remaining());
        return (int) count;
    }

    /** Returns the most numbers that can be left. */
    public int remaining() {
        return in.remaining();
    }
}
