package org.diorama.terrain.io.tiff;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Map;
import org.diorama.terrain.io.codec.BinaryFile;
import org.diorama.terrain.io.codec.Decompress;
import org.diorama.terrain.io.codec.HalfFloat;

/** Unpacks the samples of a TIFF file's strips or tiles. */
final class TiffSamples {
    static final int UNCOMPRESSED = 1;
    static final int FLOAT = 3;

    private static final int LZW = 5;
    private static final int DEFLATE = 8;
    private static final int OLD_DEFLATE = 32946;
    private static final int PACK_BITS = 32773;
    private static final Map<Integer, String> OTHER_METHODS =
            Map.of(6, "JPEG", 7, "JPEG", 34887, "LERC", 34925, "LZMA", 50000, "ZSTD", 50001, "WebP");
    private static final int UNSIGNED = 1;
    private static final int SIGNED = 2;
    private static final int DIFFERENCES = 2;
    private static final int FLOAT_DIFFERENCES = 3;
    private static final int MOST_BANDS = 64;

    /** The bytes of one sample, or 0 in a mask of single bits. */
    private final int bytes;

    private final int bands;
    private final int format;
    private final int interleaved;
    private final int compression;
    private final int predictor;
    private final ByteOrder order;

    TiffSamples(BinaryFile file, TiffTags tags) throws IOException {
        long bits = tags.whole(TiffTags.BITS_PER_SAMPLE, 1);
        bands = (int) Math.min(tags.whole(TiffTags.SAMPLES_PER_PIXEL, 1), Integer.MAX_VALUE);
        bytes = (int) bits / 8;
        format = (int) tags.whole(TiffTags.SAMPLE_FORMAT, UNSIGNED);
        interleaved = tags.whole(TiffTags.PLANAR_CONFIGURATION, 1) == 1 ? bands : 1;
        compression = (int) tags.whole(TiffTags.COMPRESSION, UNCOMPRESSED);
        boolean predicts = compression != UNCOMPRESSED && compression != PACK_BITS;
        predictor = predicts ? (int) tags.whole(TiffTags.PREDICTOR, 1) : 1;
        order = file.order();
        boolean mask = bits == 1 && bands == 1 && format == UNSIGNED && predictor == 1;
        if (!mask && (Long.bitCount(bits) != 1 || bits < (format == FLOAT ? 16 : 8) || bits > 64)) {
            throw file.refusal("its samples have " + bits + " bits, and 8, 16, 32 or 64 are expected");
        } else if (format < UNSIGNED || format > FLOAT) {
            throw file.refusal("its samples are neither whole numbers nor floats");
        } else if (bands < 1 || bands > MOST_BANDS || predictor < 1 || predictor > FLOAT_DIFFERENCES) {
            throw file.refusal("its TIFF header is damaged");
        } else if (predicts && compression != LZW && compression != DEFLATE && compression != OLD_DEFLATE) {
            throw file.refusal(
                    "it is compressed with " + OTHER_METHODS.getOrDefault(compression, "method " + compression)
                            + ". Save it with Deflate, LZW, PackBits or no compression");
        }
    }

    int bytesPerRow(int width) {
        return bytes == 0 ? (width + 7) / 8 : width * bytes * interleaved;
    }

    /** Returns the number of sets of blocks: one for each band, or one for all. */
    int planes() {
        return bands / interleaved;
    }

    boolean isSigned() {
        return format == SIGNED;
    }

    boolean isCompressed() {
        return compression != UNCOMPRESSED;
    }

    /** Returns the largest possible sample, or 0 unless samples are unsigned. */
    double fullScale() {
        return format == UNSIGNED ? Math.scalb(1.0, Math.max(1, 8 * bytes)) - 1 : 0;
    }

    ByteBuffer unpack(byte[] packed, int width, int rows) throws IOException {
        int size = rows * bytesPerRow(width);
        byte[] plain =
                switch (compression) {
                    case UNCOMPRESSED -> packed;
                    case LZW -> Lzw.decode(packed, size);
                    case PACK_BITS -> Decompress.packBits(packed, size);
                    default -> Decompress.zlib(packed, size);
                };
        if (predictor == FLOAT_DIFFERENCES) {
            return ByteBuffer.wrap(joinBytePlanes(plain, width * interleaved));
        }
        return ByteBuffer.wrap(plain).order(order);
    }

    /**
     * Undoes the float predictor of Adobe's Technical Note 3, in which each row holds its samples' first bytes, then
     * their second, all as differences.
     */
    private byte[] joinBytePlanes(byte[] plain, int rowSamples) {
        byte[] row = new byte[rowSamples * bytes];
        for (int start = 0; start < plain.length; start += row.length) {
            System.arraycopy(plain, start, row, 0, row.length);
            for (int i = interleaved; i < row.length; i++) {
                row[i] += row[i - interleaved];
            }
            for (int i = 0; i < row.length; i++) {
                plain[start + i] = row[i % bytes * rowSamples + i / bytes];
            }
        }
        return plain;
    }

    /** Reads a band from one row of an unpacked block, which is as wide as the array. */
    void readRow(ByteBuffer block, int row, int band, double[] values) {
        int start = row * bytesPerRow(values.length);
        if (bytes == 0) {
            Arrays.setAll(values, x -> block.get(start + x / 8) >> 7 - x % 8 & 1);
            return;
        }
        int unused = Long.SIZE - 8 * bytes;
        long bits = 0;
        for (int x = 0; x < values.length; x++) {
            int at = start + (x * interleaved + band % interleaved) * bytes;
            long stored =
                    switch (bytes) {
                        case 1 -> block.get(at);
                        case 2 -> block.getShort(at);
                        case 4 -> block.getInt(at);
                        default -> block.getLong(at);
                    };
            bits = predictor == DIFFERENCES ? bits + stored : stored;
            values[x] = switch (format) {
                case UNSIGNED -> bits << unused >>> unused;
                case SIGNED -> bits << unused >> unused;
                default -> floatOf(bits);
            };
        }
    }

    private double floatOf(long bits) {
        return switch (bytes) {
            case 2 -> HalfFloat.toFloat((char) bits);
            case 4 -> Float.intBitsToFloat((int) bits);
            default -> Double.longBitsToDouble(bits);
        };
    }
}
