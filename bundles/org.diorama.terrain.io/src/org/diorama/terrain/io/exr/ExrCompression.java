package org.diorama.terrain.io.exr;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.diorama.terrain.io.codec.BinaryFile;
import org.diorama.terrain.io.codec.Decompress;
import org.diorama.terrain.io.exr.ExrHeader.Channel;

/** OpenEXR's methods of compression, in the order of their codes. The lossy ones that follow would ruin heights. */
enum ExrCompression {
    NONE(1),
    RLE(1),
    ZIPS(1),
    ZIP(16),
    PIZ(32),
    PXR24(16);

    private static final List<String> LOSSY = List.of("B44", "B44A", "DWAA", "DWAB");

    private final int rowsPerBlock;

    ExrCompression(int rowsPerBlock) {
        this.rowsPerBlock = rowsPerBlock;
    }

    static ExrCompression of(BinaryFile file, byte code) throws IOException {
        int beyond = Byte.toUnsignedInt(code) - values().length;
        if (beyond >= 0) {
            String name = beyond < LOSSY.size() ? LOSSY.get(beyond) : "method " + Byte.toUnsignedInt(code);
            throw file.refusal("it is compressed with " + name + ". Save it with ZIP, PIZ, RLE or no compression");
        }
        return values()[code];
    }

    int rowsPerBlock() {
        return rowsPerBlock;
    }

    /** Returns a block's rows, each of which holds one channel after another. */
    ByteBuffer unpack(ByteBuffer packed, ExrHeader header, int width, int rows) throws IOException {
        int size = width * rows * header.bytesPerPixel();
        if (packed.remaining() == size) {
            return packed; // Stored as it is, since it would not shrink.
        }
        ByteBuffer plain = ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
        switch (this) {
            case RLE -> interleave(Decompress.runLengths(packed.array(), size), plain);
            case ZIPS, ZIP -> interleave(Decompress.zlib(packed.array(), size), plain);
            case PIZ -> Piz.decode(packed, header.channels, width, rows, plain);
            case PXR24 -> joinBytePlanes(packed.array(), header.channels, width, rows, plain);
            default -> throw Decompress.damaged();
        }
        return plain.clear();
    }

    /**
     * Undoes the predictor of RLE and ZIP. The input holds differences: first of the even bytes, then of the odd ones.
     */
    private static void interleave(byte[] differences, ByteBuffer plain) {
        int half = (differences.length + 1) / 2;
        int value = 128;
        for (int i = 0; i < differences.length; i++) {
            value += differences[i] - 128;
            plain.put(i < half ? 2 * i : 2 * (i - half) + 1, (byte) value);
        }
    }

    /**
     * Undoes PXR24. The input holds each run of differences as planes of bytes, the highest first; a float lacks its
     * lowest.
     */
    private static void joinBytePlanes(byte[] packed, List<Channel> channels, int width, int rows, ByteBuffer plain)
            throws IOException {
        byte[] planes = Decompress.zlib(
                packed,
                width
                        * rows
                        * channels.stream().mapToInt(ExrCompression::planeCount).sum());
        for (int run = 0, start = 0; run < rows * channels.size(); run++) {
            Channel channel = channels.get(run % channels.size());
            int value = 0;
            for (int x = 0; x < width; x++) {
                for (int plane = 0; plane < planeCount(channel); plane++) {
                    value += (planes[start + plane * width + x] & 0xff) << 8 * (channel.bytes() - 1 - plane);
                }
                if (channel.type() == ExrHeader.HALF) {
                    plain.putShort((short) value);
                } else {
                    plain.putInt(value);
                }
            }
            start += planeCount(channel) * width;
        }
    }

    private static int planeCount(Channel channel) {
        return channel.type() == ExrHeader.FLOAT ? 3 : channel.bytes();
    }
}
