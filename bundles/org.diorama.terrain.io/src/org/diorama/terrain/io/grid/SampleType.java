package org.diorama.terrain.io.grid;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.diorama.base.SafeFiles;

/** How a raw file stores one sample. */
public enum SampleType {
    U8(1, ByteOrder.LITTLE_ENDIAN, "8-bit"),
    U16LE(2, ByteOrder.LITTLE_ENDIAN, "16-bit, little-endian"),
    U16BE(2, ByteOrder.BIG_ENDIAN, "16-bit, big-endian"),
    F32LE(4, ByteOrder.LITTLE_ENDIAN, "32-bit float, little-endian"),
    F32BE(4, ByteOrder.BIG_ENDIAN, "32-bit float, big-endian");

    private final int bytes;
    private final ByteOrder order;
    private final String label;

    SampleType(int bytes, ByteOrder order, String label) {
        this.bytes = bytes;
        this.order = order;
        this.label = label;
    }

    /** Returns the types that a file's extension allows, in little-endian order. The first is the usual one. */
    public static List<SampleType> allowedIn(Path file) {
        return switch (SafeFiles.extension(file)) {
            case "r8" -> List.of(U8);
            case "r16" -> List.of(U16LE);
            case "r32" -> List.of(F32LE);
            default -> List.of(U16LE, U8, F32LE);
        };
    }

    public int bytes() {
        return bytes;
    }

    public ByteOrder order() {
        return order;
    }

    public boolean isFloat() {
        return bytes == Float.BYTES;
    }

    /** Returns the largest whole sample, or 0 for floats. */
    public int fullScale() {
        return isFloat() ? 0 : (1 << 8 * bytes) - 1;
    }

    /** Returns the name that the command line uses. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Reads a sample from a buffer that has this type's byte order. */
    public float get(ByteBuffer buffer, int index) {
        return switch (bytes) {
            case 1 -> buffer.get(index) & 0xff;
            case 2 -> buffer.getChar(2 * index);
            default -> buffer.getFloat(4 * index);
        };
    }

    @Override
    public String toString() {
        return label;
    }
}
