package org.diorama.terrain.io.tiff;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import org.diorama.terrain.io.codec.BinaryFile;
import org.diorama.terrain.io.codec.DecodedGrid;
import org.diorama.terrain.io.codec.Decompress;
import org.diorama.terrain.io.codec.NumberType;
import org.eclipse.jdt.annotation.Nullable;

/** Unpacks the samples of a TIFF file's strips or tiles. */
final class TiffSamples {
    static final int UNCOMPRESSED = 1;
    static final int FLOAT = 3;

    private static final int LZW = 5;
    private static final int DEFLATE = 8;
    private static final int OLD_DEFLATE = 32946;
    private static final int PACK_BITS = 32773;
    private static final int LERC = 34887;
    private static final int ZSTD = 50000;
    private static final Set<Integer> PREDICTING = Set.of(LZW, DEFLATE, OLD_DEFLATE, ZSTD);
    private static final Map<Integer, String> OTHER_METHODS =
            Map.of(6, "JPEG", 7, "JPEG", 34925, "LZMA", 50001, "WebP");
    private static final int UNSIGNED = 1;

    private static final int DIFFERENCES = 2;
    private static final int FLOAT_DIFFERENCES = 3;
    private static final int MOST_BANDS = 64;

    /** The bytes of one sample, or 0 in a mask of single bits. */
    private final int bytes;

    private final int bands;
    private final NumberType type;
    private final int interleaved;
    private final int compression;
    private final int predictor;
    private final ByteOrder order;
    private final @Nullable LercBlocks lerc;

    TiffSamples(BinaryFile file, TiffTags tags) throws IOException {
        long bits = tags.whole(TiffTags.BITS_PER_SAMPLE, 1);
        bands = (int) Math.min(tags.whole(TiffTags.SAMPLES_PER_PIXEL, 1), Integer.MAX_VALUE);
        bytes = (int) bits / 8;
        int format = (int) tags.whole(TiffTags.SAMPLE_FORMAT, UNSIGNED);
        interleaved = tags.whole(TiffTags.PLANAR_CONFIGURATION, 1) == 1 ? bands : 1;
        compression = (int) tags.whole(TiffTags.COMPRESSION, UNCOMPRESSED);
        boolean predicts = PREDICTING.contains(compression);
        predictor = predicts ? (int) tags.whole(TiffTags.PREDICTOR, 1) : 1;
        order = file.order();
        boolean mask = bits == 1 && bands == 1 && format == UNSIGNED && predictor == 1;
        if (!mask && (Long.bitCount(bits) != 1 || bits < (format == FLOAT ? 16 : 8) || bits > 64)) {
            throw file.refusal("its samples have " + bits + " bits, and 8, 16, 32 or 64 are expected");
        } else if (format < UNSIGNED || format > FLOAT) {
            throw file.refusal("its samples are neither whole numbers nor floats");
        } else if (bands < 1 || bands > MOST_BANDS || predictor < 1 || predictor > FLOAT_DIFFERENCES) {
            throw file.refusal("its TIFF header is damaged");
        } else if (!predicts && compression != UNCOMPRESSED && compression != PACK_BITS && compression != LERC) {
            throw file.refusal(
                    "it is compressed with " + OTHER_METHODS.getOrDefault(compression, "method " + compression)
                            + ". Convert it with: gdal_translate -co COMPRESS=DEFLATE \""
                            + file.path().getFileName() + "\" heights.tif");
        }
        type = new NumberType(NumberType.Kind.values()[format - UNSIGNED], Math.max(1, bytes));
        lerc = compression == LERC ? new LercBlocks(tags, type.bytes(), interleaved) : null;
    }

    int bytesPerRow(int width) {
        return bytes == 0 ? (width + 7) / 8 : width * bytes * interleaved;
    }

    /** Returns the number of sets of blocks: one for each band, or one for all. */
    int planes() {
        return bands / interleaved;
    }

    /** Says what the type of the samples implies. */
    void describe(DecodedGrid decoded) {
        decoded.setType(type);
        decoded.fullScale = bytes == 0 ? 1 : decoded.fullScale;
    }

    /** Returns how many times over a block takes memory while it is unpacked. */
    int copies() {
        return compression == LERC ? 4 : compression == ZSTD ? 2 : 1;
    }

    boolean isCompressed() {
        return compression != UNCOMPRESSED;
    }

    /**
     * The rows of a strip or tile.
     *
     * @param valid 0 for each pixel that has no value. It is empty if all have one.
     */
    record Block(ByteBuffer bytes, byte[] valid) {
        Block(ByteBuffer bytes) {
            this(bytes, new byte[0]);
        }
    }

    /**
     * Unpacks a block.
     *
     * @param rows those that lie inside the image
     * @param mostRows those of a whole block
     */
    Block unpack(byte[] packed, int width, int rows, int mostRows) throws IOException {
        LercBlocks decoder = lerc;
        if (decoder != null) {
            return decoder.unpack(packed, width, rows, mostRows, order);
        }
        int size = rows * bytesPerRow(width);
        byte[] plain =
                switch (compression) {
                    case UNCOMPRESSED -> packed;
                    case LZW -> Lzw.decode(packed, size);
                    case PACK_BITS -> Decompress.packBits(packed, size);
                    case ZSTD -> Decompress.zstd(packed, size);
                    default -> Decompress.zlib(packed, size);
                };
        if (predictor == FLOAT_DIFFERENCES) {
            return new Block(ByteBuffer.wrap(joinBytePlanes(plain, width * interleaved)));
        }
        return new Block(ByteBuffer.wrap(plain).order(order));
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
    void readRow(Block block, int row, int band, double[] values) {
        int start = row * bytesPerRow(values.length);
        if (bytes == 0) {
            Arrays.setAll(values, x -> block.bytes.get(start + x / 8) >> 7 - x % 8 & 1);
            return;
        }
        long bits = 0;
        for (int x = 0; x < values.length; x++) {
            long stored = type.bits(block.bytes, start + (x * interleaved + band % interleaved) * bytes);
            bits = predictor == DIFFERENCES ? bits + stored : stored;
            boolean absent = block.valid.length > 0 && block.valid[row * values.length + x] == 0;
            values[x] = absent ? Double.NaN : type.value(bits);
        }
    }
}
