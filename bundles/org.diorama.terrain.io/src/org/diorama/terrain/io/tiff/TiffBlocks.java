package org.diorama.terrain.io.tiff;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.diorama.base.Progress;
import org.diorama.terrain.io.codec.BinaryFile;
import org.diorama.terrain.io.grid.Grid;
import org.diorama.terrain.io.grid.GridSize;

/** The strips or tiles of one image in a TIFF file. */
final class TiffBlocks {
    private static final int LARGEST_TILE_SIDE = 1 << 15;

    /** Receives each sample of a band with its index in the grid. */
    interface Sink {
        void accept(int index, double sample);
    }

    final GridSize size;
    final TiffSamples samples;

    private final BinaryFile file;
    private final int blockWidth;
    private final int blockHeight;
    private final int across;
    private final int blocksInPlane;
    private final double[] offsets;
    private final double[] lengths;

    TiffBlocks(BinaryFile file, TiffTags tags) throws IOException {
        this.file = file;
        size = Grid.checkedSize(file.path(), tags.whole(TiffTags.WIDTH, 0), tags.whole(TiffTags.HEIGHT, 0));
        samples = new TiffSamples(file, tags);
        long stripRows = Math.min(tags.whole(TiffTags.ROWS_PER_STRIP, size.depth()), size.depth());
        blockWidth = blockSide(tags.whole(TiffTags.TILE_WIDTH, size.width()));
        blockHeight = blockSide(tags.whole(TiffTags.TILE_HEIGHT, stripRows));
        file.requireBlock((long) blockHeight * samples.bytesPerRow(blockWidth), 1);
        boolean tiled = tags.has(TiffTags.TILE_OFFSETS);
        offsets = tags.numbers(tiled ? TiffTags.TILE_OFFSETS : TiffTags.STRIP_OFFSETS);
        lengths = tags.numbers(tiled ? TiffTags.TILE_BYTE_COUNTS : TiffTags.STRIP_BYTE_COUNTS);
        across = (size.width() + blockWidth - 1) / blockWidth;
        blocksInPlane = across * ((size.depth() + blockHeight - 1) / blockHeight);
        long blocks = (long) blocksInPlane * samples.planes();
        if (Math.min(offsets.length, lengths.length) < blocks) {
            throw file.refusal("its TIFF header is damaged: it lists too few blocks for " + size + " samples");
        }
        for (int block = 0; block < blocks; block++) {
            file.requireInside((long) offsets[block], (long) lengths[block]);
        }
    }

    private int blockSide(long side) throws IOException {
        if (side < 1 || side > LARGEST_TILE_SIDE) {
            throw file.refusal("its TIFF header is damaged: a block has " + side + " samples a side");
        }
        return (int) side;
    }

    /**
     * Gives every sample of a band to the sink.
     *
     * @param absent the value of the samples in a block that the file leaves out
     */
    void read(int band, double absent, Sink sink, Progress progress) throws IOException {
        int first = samples.planes() > 1 ? band * blocksInPlane : 0;
        double[] values = new double[blockWidth];
        for (int block = 0; block < blocksInPlane; block++) {
            progress.step((double) block / blocksInPlane);
            int left = block % across * blockWidth;
            int top = block / across * blockHeight;
            int rows = Math.min(blockHeight, size.depth() - top);
            byte[] packed = file.read((long) offsets[first + block], (long) lengths[first + block])
                    .array();
            ByteBuffer plain = unpack(packed, rows);
            Arrays.fill(values, absent);
            for (int row = 0; row < rows; row++) {
                if (packed.length > 0) {
                    samples.readRow(plain, row, band, values);
                }
                for (int x = 0; x < Math.min(blockWidth, size.width() - left); x++) {
                    sink.accept((top + row) * size.width() + left + x, values[x]);
                }
            }
        }
    }

    private ByteBuffer unpack(byte[] packed, int rows) throws IOException {
        if (packed.length == 0) {
            return ByteBuffer.allocate(0);
        } else if (!samples.isCompressed() && packed.length < rows * samples.bytesPerRow(blockWidth)) {
            throw file.refusal("its TIFF header is damaged: a block is too short for its samples");
        }
        return samples.unpack(packed, blockWidth, rows);
    }
}
