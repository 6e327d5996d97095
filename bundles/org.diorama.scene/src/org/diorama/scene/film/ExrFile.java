package org.diorama.scene.film;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.Deflater;
import org.diorama.render.frame.DeepFrame;

/** Writes a linear frame as OpenEXR: R, G, B and A in half floats and Z in floats, in ZIP blocks of scan lines. */
final class ExrFile {
    private static final int MAGIC = 20000630;
    private static final int VERSION = 2;
    private static final int HALF = 1;
    private static final int FLOAT = 2;
    private static final byte ZIP = 3;
    private static final int ROWS_A_BLOCK = 16;
    private static final int BYTES_A_PIXEL = 4 * Short.BYTES + Float.BYTES;
    private static final float LARGEST_HALF = 65504;

    /** In the order of the alphabet, which the format asks for. */
    private static final List<String> CHANNELS = List.of("A", "B", "G", "R", "Z");

    private ExrFile() {}

    /** @param note in ASCII */
    static void write(DeepFrame picture, Film film, String note, OutputStream out) throws IOException {
        byte[] header = header(film, note);
        List<byte[]> blocks = IntStream.range(0, blocks(film))
                .parallel()
                .mapToObj(block -> block(picture, film, block * ROWS_A_BLOCK))
                .toList();
        ByteBuffer offsets = buffer(Long.BYTES * blocks.size());
        long offset = header.length + offsets.capacity();
        for (byte[] block : blocks) {
            offsets.putLong(offset);
            offset += block.length;
        }
        out.write(header);
        out.write(offsets.array());
        for (byte[] block : blocks) {
            out.write(block);
        }
    }

    /** Returns whether a file starts as one with this note does, and ends with its last block. */
    static boolean isWhole(Path file, Film film, String note) throws IOException {
        byte[] expected = header(film, note);
        try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
            byte[] found = new byte[expected.length];
            in.readFully(found);
            in.seek(expected.length + Long.BYTES * (blocks(film) - 1L));
            long last = Long.reverseBytes(in.readLong());
            in.seek(last + Integer.BYTES);
            int size = Integer.reverseBytes(in.readInt());
            return Arrays.equals(expected, found) && in.getFilePointer() + size == in.length();
        }
    }

    private static int blocks(Film film) {
        return (film.height() - 1) / ROWS_A_BLOCK + 1;
    }

    private static byte[] header(Film film, String note) {
        ByteBuffer channels = buffer(18 * CHANNELS.size() + 1);
        for (String name : CHANNELS) {
            channels.put(ascii(name + '\0'))
                    .putInt(name.equals("Z") ? FLOAT : HALF)
                    .putInt(0)
                    .putInt(1)
                    .putInt(1);
        }
        byte[] window = buffer(16)
                .putLong(0)
                .putInt(film.width() - 1)
                .putInt(film.height() - 1)
                .array();
        byte[] one = buffer(4).putFloat(1).array();
        ByteArrayOutputStream header = new ByteArrayOutputStream();
        header.writeBytes(buffer(8).putInt(MAGIC).putInt(VERSION).array());
        addAttribute(header, "channels", "chlist", channels.array());
        addAttribute(header, "comments", "string", ascii(note));
        addAttribute(header, "compression", "compression", new byte[] {ZIP});
        addAttribute(header, "dataWindow", "box2i", window);
        addAttribute(header, "displayWindow", "box2i", window);
        addAttribute(header, "lineOrder", "lineOrder", new byte[1]);
        addAttribute(header, "pixelAspectRatio", "float", one);
        addAttribute(header, "screenWindowCenter", "v2f", new byte[8]);
        addAttribute(header, "screenWindowWidth", "float", one);
        header.write(0);
        return header.toByteArray();
    }

    private static void addAttribute(ByteArrayOutputStream header, String name, String type, byte[] value) {
        header.writeBytes(ascii(name + '\0' + type + '\0'));
        header.writeBytes(buffer(4).putInt(value.length).array());
        header.writeBytes(value);
    }

    private static byte[] block(DeepFrame picture, Film film, int top) {
        int width = film.width();
        int bottom = Math.min(film.height(), top + ROWS_A_BLOCK);
        ByteBuffer rows = buffer(BYTES_A_PIXEL * width * (bottom - top));
        for (int start = top * width; start < bottom * width; start += width) {
            for (int channel = 3; channel >= 0; channel--) {
                for (int pixel = start; pixel < start + width; pixel++) {
                    rows.putShort(half(picture.rgba()[4 * pixel + channel]));
                }
            }
            for (int pixel = start; pixel < start + width; pixel++) {
                rows.putFloat(picture.depths()[pixel]);
            }
        }
        byte[] data = compressed(rows.array());
        return buffer(8 + data.length).putInt(top).putInt(data.length).put(data).array();
    }

    /**
     * Deflates the differences of the even bytes and then of the odd ones. What that would not shrink stays as it is.
     */
    private static byte[] compressed(byte[] raw) {
        byte[] sorted = new byte[raw.length];
        for (int i = 0; i < raw.length; i++) {
            sorted[i / 2 + i % 2 * raw.length / 2] = raw[i];
        }
        for (int i = raw.length - 1; i > 0; i--) {
            sorted[i] += (byte) (128 - sorted[i - 1]);
        }
        Deflater deflater = new Deflater();
        try {
            deflater.setInput(sorted);
            deflater.finish();
            byte[] packed = new byte[raw.length - 1];
            int length = deflater.deflate(packed);
            return deflater.finished() ? Arrays.copyOf(packed, length) : raw;
        } finally {
            deflater.end();
        }
    }

    /** Returns the bits of the nearest half float that is neither negative nor infinite. */
    private static short half(float value) {
        return (short)
                (value >= 0x1p-14f
                        ? (Float.floatToIntBits(Math.min(value, LARGEST_HALF)) + 0x1000 >> 13) - (112 << 10)
                        : Math.max(0, Math.round(value * 0x1p24f)));
    }

    private static ByteBuffer buffer(int size) {
        return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }
}
