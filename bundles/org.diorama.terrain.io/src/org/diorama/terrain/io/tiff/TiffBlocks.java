package org.diorama.terrain.io.tiff;

import java.io.IOException;
import java.util.Arrays;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.Region;
import org.diorama.terrain.io.codec.BinaryFile;
import org.diorama.terrain.io.grid.GridSize;
import org.diorama.terrain.io.grid.Windows;

/** The strips or tiles of one image in a TIFF file. */
final class TiffBlocks {
    private static final int LARGEST_TILE_SIDE = 1 << 15;
    private static final int SMALL_BLOCK = 1 << 20;

    /** Receives each sample of a band with its index in the window. */
    interface Sink {
        void accept(int index, double sample);
    }

    private interface Rows {
        void read(int row, double[] into) throws IOException;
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
        size = sizeOf(file, tags);
        samples = new TiffSamples(file, tags);
        long stripRows = Math.min(tags.whole(TiffTags.ROWS_PER_STRIP, size.depth()), size.depth());
        blockWidth = tags.has(TiffTags.TILE_WIDTH)
                ? blockSide(tags.whole(TiffTags.TILE_WIDTH, 0), LARGEST_TILE_SIDE)
                : size.width();
        blockHeight = blockSide(tags.whole(TiffTags.TILE_HEIGHT, stripRows), Math.max(LARGEST_TILE_SIDE, size.depth()));
        file.requireBlock(
                (long) (samples.isCompressed() ? blockHeight : 1) * samples.bytesPerRow(blockWidth), samples.copies());
        boolean tiled = tags.has(TiffTags.TILE_OFFSETS);
        offsets = tags.numbers(tiled ? TiffTags.TILE_OFFSETS : TiffTags.STRIP_OFFSETS);
        lengths = tags.numbers(tiled ? TiffTags.TILE_BYTE_COUNTS : TiffTags.STRIP_BYTE_COUNTS);
        across = (size.width() + blockWidth - 1) / blockWidth;
        long inPlane = (long) across * ((size.depth() + blockHeight - 1) / blockHeight);
        blocksInPlane = (int) inPlane;
        long blocks = inPlane * samples.planes();
        if (Math.min(offsets.length, lengths.length) < blocks) {
            throw file.refusal("its TIFF header is damaged: it lists too few blocks for " + size + " samples");
        }
        for (int block = 0; block < blocks; block++) {
            file.requireInside((long) offsets[block], (long) lengths[block]);
        }
    }

    static GridSize sizeOf(BinaryFile file, TiffTags tags) throws IOException {
        return Windows.checkedRaster(file.path(), tags.whole(TiffTags.WIDTH, 0), tags.whole(TiffTags.HEIGHT, 0));
    }

    private int blockSide(long side, int longest) throws IOException {
        if (side < 1 || side > longest) {
            throw file.refusal("its TIFF header is damaged: a block has " + side + " samples a side");
        }
        return (int) side;
    }

    /**
     * Gives every sample of a band that lies in the window to the sink. Only the blocks under the window are read.
     *
     * @param absent the value of the samples in a block that the file leaves out
     */
    void read(int band, Region window, double absent, Sink sink, Progress progress) throws IOException {
        int first = samples.planes() > 1 ? band * blocksInPlane : 0;
        double[] values = new double[blockWidth];
        for (int block = 0; block < blocksInPlane; block++) {
            int left = block % across * blockWidth;
            int top = block / across * blockHeight;
            Region part = window.intersection(new Region(left, top, left + blockWidth, top + blockHeight));
            if (part.isEmpty()) {
                continue;
            }
            long offset = (long) offsets[first + block];
            long length = (long) lengths[first + block];
            Rows rows = length == 0 ? (row, into) -> Arrays.fill(into, absent) : rows(offset, length, top, band);
            for (int y = part.y0(); y < part.y1(); y++) {
                rows.read(y - top, values);
                for (int x = part.x0(); x < part.x1(); x++) {
                    sink.accept(window.offset(x, y), values[x - left]);
                }
            }
            progress.step((double) (part.y0() - window.y0()) / window.depth());
        }
    }

    /** Opens a block. A large one that is not compressed is read row by row, since it may hold the whole image. */
    private Rows rows(long offset, long length, int top, int band) throws IOException {
        int count = Math.min(blockHeight, size.depth() - top);
        long rowBytes = samples.bytesPerRow(blockWidth);
        if (samples.isCompressed() || length >= count * rowBytes && count * rowBytes <= SMALL_BLOCK) {
            TiffSamples.Block plain = samples.unpack(file.read(offset, length).array(), blockWidth, count, blockHeight);
            return (row, into) -> samples.readRow(plain, row, band, into);
        } else if (length < count * rowBytes) {
            throw file.refusal("its TIFF header is damaged: a block is too short for its samples");
        }
        return (row, into) ->
                samples.readRow(new TiffSamples.Block(file.read(offset + row * rowBytes, rowBytes)), 0, band, into);
    }
}
