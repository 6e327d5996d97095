package org.diorama.assets.image;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import org.diorama.assets.FileBytes;
import org.diorama.base.InputException;
import org.diorama.base.Limits;

/** Keeps from the library's reader of DDS what it would get wrong. Both methods pass over any other file. */
final class DdsHeaders {
    private static final int LENGTH = 128;
    private static final int MAGIC = 0x20534444;
    private static final int HEIGHT = 12;
    private static final int WIDTH = 16;
    private static final int LEVELS = 28;
    private static final int FORMAT_FLAGS = 80;
    private static final int FORMAT_CODE = 84;
    private static final int HAS_CODE = 4;
    private static final int MOST_LEVELS = 32;

    private DdsHeaders() {}

    static void check(FileBytes bytes) throws InputException {
        ByteBuffer header =
                littleEndian(bytes.slice(0, Math.min(LENGTH, bytes.length())).read());
        if (isDds(header)) {
            Limits.requireAtMost(bytes.file(), header.getInt(LEVELS), MOST_LEVELS, "mip levels");
            if ((header.get(FORMAT_FLAGS) & HAS_CODE) != 0 && !isInBlocks(header)) {
                throw new InputException(
                        bytes.file(),
                        "of DDS, only DXT1 to DXT5 and plain colours "
                                + "are read. Convert it with: texconv -ft png FILE");
            }
        }
    }

    /** The reader loses the blocks that the image's edge cuts, so the size is rounded up to take them in. */
    static byte[] inWholeBlocks(byte[] bytes) {
        if (!isDds(littleEndian(bytes)) || !isInBlocks(littleEndian(bytes))) {
            return bytes;
        }
        ByteBuffer dds = littleEndian(bytes.clone());
        return dds.putInt(HEIGHT, dds.getInt(HEIGHT) + 3 & ~3)
                .putInt(WIDTH, dds.getInt(WIDTH) + 3 & ~3)
                .array();
    }

    private static boolean isDds(ByteBuffer file) {
        return file.limit() >= LENGTH && file.getInt(0) == MAGIC;
    }

    private static boolean isInBlocks(ByteBuffer file) {
        return new String(file.array(), FORMAT_CODE, 4, StandardCharsets.ISO_8859_1).matches("DXT[1-5]");
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
