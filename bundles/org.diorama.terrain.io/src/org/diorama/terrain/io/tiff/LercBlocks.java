package org.diorama.terrain.io.tiff;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.diorama.codecs.Lerc;
import org.diorama.codecs.Zstd;
import org.diorama.terrain.io.codec.Decompress;

/** Unpacks the blocks of a TIFF file that LERC has compressed, perhaps with Deflate or ZSTD on top. */
final class LercBlocks {
    private static final int DEFLATE = 1;
    private static final int ZSTD = 2;
    /** LERC's encoding of a block is never longer than twice its samples plus this. */
    private static final int OVERHEAD = 4096;

    private final Lerc lerc = new Lerc();
    private final int outerMethod;
    private final int sampleBytes;
    private final int bands;

    /** @param bands the number of bands whose samples lie side by side */
    LercBlocks(TiffTags tags, int sampleBytes, int bands) throws IOException {
        double[] parameters = tags.numbers(TiffTags.LERC_PARAMETERS);
        outerMethod = parameters.length > 1 ? (int) parameters[1] : 0;
        this.sampleBytes = sampleBytes;
        this.bands = bands;
    }

    TiffSamples.Block unpack(byte[] packed, int width, int rows, int mostRows, ByteOrder order) throws IOException {
        int mostBytes = width * mostRows * sampleBytes * bands;
        int longest = (int) Math.min(2L * mostBytes + OVERHEAD, Integer.MAX_VALUE);
        byte[] blob =
                switch (outerMethod) {
                    case DEFLATE -> Decompress.zlibUpTo(packed, longest);
                    case ZSTD -> Zstd.decode(packed, longest);
                    default -> packed;
                };
        Lerc.Block block = lerc.decode(blob, mostBytes);
        if (block.width() != width || block.height() < rows) {
            throw Decompress.damaged();
        }
        int pixels = width * block.height();
        byte[] samples = block.samples().array();
        if (sampleBytes == 1 && samples.length == pixels * (bands - 1)) {
            return new TiffSamples.Block(withAlpha(samples, block.valid()));
        } else if (samples.length != pixels * sampleBytes * bands) {
            throw Decompress.damaged();
        }
        return new TiffSamples.Block(ByteBuffer.wrap(samples).order(order), block.valid());
    }

    /** Restores an alpha band of bytes, which is stored as LERC's mask if it is only ever clear or opaque. */
    private ByteBuffer withAlpha(byte[] colours, byte[] valid) {
        ByteBuffer pixels = ByteBuffer.allocate(valid.length * bands);
        for (int i = 0; i < valid.length; i++) {
            pixels.put(colours, i * (bands - 1), bands - 1).put((byte) (valid[i] == 0 ? 0 : -1));
        }
        return pixels;
    }
}
