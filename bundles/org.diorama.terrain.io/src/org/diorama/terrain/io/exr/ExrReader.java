package org.diorama.terrain.io.exr;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.Region;
import org.diorama.terrain.io.codec.BinaryFile;
import org.diorama.terrain.io.codec.DecodedGrid;
import org.diorama.terrain.io.codec.HalfFloat;
import org.diorama.terrain.io.exr.ExrHeader.Channel;
import org.diorama.terrain.io.grid.Windows;
import org.eclipse.jdt.annotation.Nullable;

/** Reads one channel of an OpenEXR image and its alpha, at its full resolution. */
public final class ExrReader {
    private final BinaryFile file;
    private final ExrHeader header;
    private final Channel channel;

    private ExrReader(BinaryFile file) throws IOException {
        this.file = file;
        header = new ExrHeader(file);
        List<Channel> channels = header.channels;
        channel = Stream.of("(.*\\.)?R", "(.*\\.)?Y", "(?!A$).*")
                .flatMap(name ->
                        channels.stream().filter(candidate -> candidate.name().matches(name)))
                .findFirst()
                .orElse(channels.get(0));
    }

    public static DecodedGrid read(Path path, @Nullable Region wanted, Progress progress) throws IOException {
        try (BinaryFile file = new BinaryFile(path)) {
            return new ExrReader(file).decode(wanted, progress);
        }
    }

    private DecodedGrid decode(@Nullable Region wanted, Progress progress) throws IOException {
        Windows.checked(file.path(), header.size, wanted);
        file.requireBlock(header.block.count() * header.bytesPerPixel(), 2);
        int across = (header.size.width() + header.block.width() - 1) / header.block.width();
        long blocks = (long) across * ((header.size.depth() + header.block.depth() - 1) / header.block.depth());
        ByteBuffer offsets = file.read(header.end, blocks * Long.BYTES);
        DecodedGrid decoded = new DecodedGrid(file.path(), header.size, wanted);
        for (int block = 0; block < blocks; block++) {
            progress.step((double) block / blocks);
            readBlock(offsets.getLong(), block % across, block / across, decoded);
        }
        if (header.channels.size() > 1) {
            decoded.notes.add("The image has several channels; " + channel.name() + " gives the heights.");
        }
        return decoded;
    }

    private void readBlock(long offset, int column, int row, DecodedGrid decoded) throws IOException {

        int left = column * header.block.width();
        int top = row * header.block.depth();
        int width = Math.min(header.block.width(), header.size.width() - left);
        int rows = Math.min(header.block.depth(), header.size.depth() - top);
        if (decoded.window
                .intersection(new Region(left, top, left + width, top + rows))
                .isEmpty()) {
            return;
        }
        ByteBuffer frame = file.read(offset, (header.tiled ? 5 : 2) * Integer.BYTES);
        boolean inPlace = header.tiled
                ? frame.getInt() == column && frame.getInt() == row && frame.getLong() == 0
                : frame.getInt() == header.firstRow + top;
        if (!inPlace) {
            throw file.refusal("its table of blocks is damaged");
        }

        ByteBuffer packed = file.read(offset + frame.limit(), frame.getInt());
        ByteBuffer plain = header.compression.unpack(packed, header, width, rows);
        for (int y = 0; y < rows; y++) {
            for (Channel stored : header.channels) {
                if (stored != channel && !stored.name().equals("A")) {
                    plain.position(plain.position() + width * stored.bytes());
                    continue;
                }
                for (int x = 0; x < width; x++) {

                    float sample = nextSample(stored, plain);
                    if (stored == channel) {
                        decoded.set(left + x, top + y, sample);
                    } else if (decoded.window.contains(left + x, top + y)) {
                        decoded.alpha.add(decoded.window.offset(left + x, top + y), sample);
                    }
                }
            }
        }
    }

    private static float nextSample(Channel channel, ByteBuffer plain) {
        return switch (channel.type()) {
            case ExrHeader.HALF -> HalfFloat.toFloat(plain.getChar());
            case ExrHeader.FLOAT -> plain.getFloat();
            default -> Integer.toUnsignedLong(plain.getInt());
        };
    }
}
