package org.diorama.terrain.io.tiff;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import org.diorama.base.Limits;
import org.diorama.terrain.io.codec.BinaryFile;
import org.eclipse.jdt.annotation.Nullable;

/** The tags of one image in a TIFF or BigTIFF file. Values are read when they are asked for. */
final class TiffTags {
    static final int IMAGE_TYPE = 254;
    static final int WIDTH = 256;
    static final int HEIGHT = 257;
    static final int BITS_PER_SAMPLE = 258;
    static final int COMPRESSION = 259;
    static final int PHOTOMETRIC = 262;
    static final int STRIP_OFFSETS = 273;
    static final int ORIENTATION = 274;
    static final int SAMPLES_PER_PIXEL = 277;
    static final int ROWS_PER_STRIP = 278;
    static final int STRIP_BYTE_COUNTS = 279;
    static final int PLANAR_CONFIGURATION = 284;
    static final int PREDICTOR = 317;
    static final int TILE_WIDTH = 322;
    static final int TILE_HEIGHT = 323;
    static final int TILE_OFFSETS = 324;
    static final int TILE_BYTE_COUNTS = 325;
    static final int EXTRA_SAMPLES = 338;
    static final int SAMPLE_FORMAT = 339;
    static final int PIXEL_SCALE = 33550;
    static final int TIE_POINTS = 33922;
    static final int TRANSFORMATION = 34264;
    static final int GEO_KEYS = 34735;
    static final int GEO_DOUBLES = 34736;
    static final int GEO_TEXTS = 34737;
    static final int GDAL_METADATA = 42112;
    static final int GDAL_NO_DATA = 42113;
    static final int LERC_PARAMETERS = 50674;

    static final int TEXT = 2;
    static final int SHORT = 3;
    static final int LONG = 4;
    static final int DOUBLE = 12;
    static final int CLASSIC_MAGIC = 42;
    static final int[] TYPE_BYTES = {0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8, 4, 0, 0, 8, 8, 8};

    private static final int BIG_MAGIC = 43;
    private static final int MOST_TAGS = 4096;
    private static final int MOST_VALUES = 1 << 24;

    private record Entry(int type, long count, long offset) {}

    private final BinaryFile file;
    private final Map<Integer, Entry> entries = new HashMap<>();

    /** The bytes of an offset. */
    private final int word;

    private final long end;

    static TiffTags first(BinaryFile file) throws IOException {
        String mark = new String(file.read(0, 2).array(), StandardCharsets.ISO_8859_1);
        file.setOrder(mark.equals("MM") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        int magic = file.read(2, 2).getChar();
        if (!mark.matches("II|MM") || magic != CLASSIC_MAGIC && magic != BIG_MAGIC) {
            throw file.refusal("it is not a TIFF image");
        }
        int word = magic == BIG_MAGIC ? Long.BYTES : Integer.BYTES;
        return new TiffTags(file, word, unsigned(file.read(word, word), word));
    }

    private TiffTags(BinaryFile file, int word, long directory) throws IOException {
        this.file = file;
        this.word = word;
        int countBytes = word == Long.BYTES ? Long.BYTES : Short.BYTES;
        long count = unsigned(file.read(directory, countBytes), countBytes);
        Limits.requireAtMost(file.path(), count, MOST_TAGS, "TIFF tags");
        ByteBuffer table = file.read(directory + countBytes, count * (4 + 2 * word));
        end = directory + countBytes + table.limit();
        while (table.hasRemaining()) {
            int tag = table.getChar();
            int type = table.getChar();
            long values = unsigned(table, word);
            long inline = directory + countBytes + table.position();
            long offset = unsigned(table, word);
            if (type < TYPE_BYTES.length && TYPE_BYTES[type] > 0 && values > 0) {
                entries.put(tag, new Entry(type, values, values <= word / TYPE_BYTES[type] ? inline : offset));
            }
        }
    }

    /** Returns the tags of the following image, such as a smaller copy or a mask. */
    @Nullable
    TiffTags next() throws IOException {
        long directory = end + word > file.length() ? 0 : unsigned(file.read(end, word), word);
        return directory == 0 ? null : new TiffTags(file, word, directory);
    }

    private static long unsigned(ByteBuffer buffer, int bytes) {
        return switch (bytes) {
            case 1 -> buffer.get() & 0xff;
            case 2 -> buffer.getChar();
            case 4 -> Integer.toUnsignedLong(buffer.getInt());
            default -> buffer.getLong();
        };
    }

    boolean has(int tag) {
        return entries.containsKey(tag);
    }

    /** Returns the tag's first value. */
    long whole(int tag, long absent) throws IOException {
        return has(tag) ? (long) numbers(tag)[0] : absent;
    }

    /** Returns the tag's values, or none if it is absent. */
    double[] numbers(int tag) throws IOException {
        if (!has(tag)) {
            return new double[0];
        }
        Entry entry = entries.get(tag);
        ByteBuffer bytes = bytes(entry);
        double[] values = new double[(int) entry.count];
        for (int i = 0; i < values.length; i++) {
            values[i] = entry.type == DOUBLE ? bytes.getDouble() : unsigned(bytes, TYPE_BYTES[entry.type]);
        }
        return values;
    }

    String text(int tag) throws IOException {
        return has(tag) ? new String(bytes(entries.get(tag)).array(), StandardCharsets.ISO_8859_1).trim() : "";
    }

    private ByteBuffer bytes(Entry entry) throws IOException {
        Limits.requireAtMost(file.path(), entry.count, MOST_VALUES, "values in one TIFF tag");
        return file.read(entry.offset, entry.count * TYPE_BYTES[entry.type]);
    }
}
