package org.diorama.terrain.io.codec;

import java.nio.ByteBuffer;

/** How a binary file stores one sample, in 1, 2, 4 or 8 bytes. */
public record NumberType(Kind kind, int bytes) {
    public enum Kind {
        UNSIGNED,
        SIGNED,
        FLOAT
    }

    /** Returns the largest possible sample, or 0 unless samples are unsigned. */
    public double fullScale() {
        return kind == Kind.UNSIGNED ? Math.scalb(1.0, 8 * bytes) - 1 : 0;
    }

    /** Returns the bits of the sample that starts at a byte of the buffer. */
    public long bits(ByteBuffer buffer, int at) {
        return switch (bytes) {
            case 1 -> buffer.get(at);
            case 2 -> buffer.getShort(at);
            case 4 -> buffer.getInt(at);
            default -> buffer.getLong(at);
        };
    }

    public double value(long bits) {
        int unused = Long.SIZE - 8 * bytes;
        return switch (kind) {
            case UNSIGNED -> bits << unused >>> unused;
            case SIGNED -> bits << unused >> unused;
            case FLOAT ->
                switch (bytes) {
                    case 2 -> HalfFloat.toFloat((char) bits);
                    case 4 -> Float.intBitsToFloat((int) bits);
                    default -> Double.longBitsToDouble(bits);
                };
        };
    }
}
