package org.diorama.terrain.io.exr;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.diorama.terrain.io.codec.BinaryFile;
import org.diorama.terrain.io.grid.GridSize;
import org.diorama.terrain.io.grid.Windows;

/** The header of an OpenEXR file of one flat image, in scan lines or tiles. */
final class ExrHeader {
    static final int UINT = 0;
    static final int HALF = 1;
    static final int FLOAT = 2;

    private static final int MAGIC = 0x01312f76;
    private static final int TILED = 0x200;
    private static final int DEEP_OR_SEVERAL_PARTS = 0x1800;
    private static final int LONGEST_HEADER = 4 << 20;
    private static final int MOST_CHANNELS = 64;
    private static final int LARGEST_TILE_SIDE = 1 << 15;

    record Channel(String name, int type) {
        int bytes() {
            return type == HALF ? 2 : 4;
        }
    }

    final List<Channel> channels = new ArrayList<>();
    final ExrCompression compression;
    final GridSize size;
    final int firstRow;
    final boolean tiled;
    /** The size of a tile, or of a band of scan lines. */
    final GridSize block;
    /** The position in the file at which the table of the blocks' offsets starts. */
    final int end;

    private final BinaryFile file;
    private final Map<String, ByteBuffer> attributes = new HashMap<>();

    ExrHeader(BinaryFile file) throws IOException {
        this.file = file;
        ByteBuffer bytes = file.read(0, Math.min(file.length(), LONGEST_HEADER));
        if (bytes.getInt() != MAGIC) {
            throw file.refusal("it is not an OpenEXR image");
        }
        int flags = bytes.getInt();
        if ((flags & DEEP_OR_SEVERAL_PARTS) != 0) {
            throw file.refusal("it is a deep or multi-part OpenEXR file. Save it as one flat image");
        }
        for (String name = text(bytes); !name.isEmpty(); name = text(bytes)) {
            text(bytes);
            int length = bytes.getInt();
            if (length < 0 || length > bytes.remaining()) {
                throw file.refusal("its OpenEXR header is damaged or cut short");
            }
            attributes.put(name, bytes.slice(bytes.position(), length).order(ByteOrder.LITTLE_ENDIAN));
            bytes.position(bytes.position() + length);
        }
        end = bytes.position();
        readChannels(attribute("channels"));
        compression = ExrCompression.of(file, attribute("compression").get());
        ByteBuffer window = attribute("dataWindow");
        long firstColumn = window.getInt();
        firstRow = window.getInt();
        size = Windows.checkedRaster(
                file.path(), window.getInt() - firstColumn + 1, window.getInt() - (long) firstRow + 1);
        tiled = (flags & TILED) != 0;
        block = tiled ? tileSize(attribute("tiles")) : new GridSize(size.width(), compression.rowsPerBlock());
    }

    int bytesPerPixel() {
        return channels.stream().mapToInt(Channel::bytes).sum();
    }

    private ByteBuffer attribute(String name) throws IOException {
        if (!attributes.containsKey(name)) {
            throw file.refusal("its OpenEXR header has no " + name);
        }
        return attributes.get(name);
    }

    private void readChannels(ByteBuffer list) throws IOException {
        for (String name = text(list); !name.isEmpty(); name = text(list)) {
            channels.add(new Channel(name, list.getInt()));
            list.getInt();
            if (list.getInt() != 1 || list.getInt() != 1) {
                throw file.refusal("it has a subsampled channel. Save it as RGB or as one channel");
            }
        }
        if (channels.isEmpty()
                || channels.size() > MOST_CHANNELS
                || channels.stream().anyMatch(channel -> channel.type < UINT || channel.type > FLOAT)) {
            throw file.refusal("its list of channels is damaged, or longer than " + MOST_CHANNELS);
        }
    }

    private GridSize tileSize(ByteBuffer description) throws IOException {
        GridSize tile = new GridSize(description.getInt(), description.getInt());
        if (Math.min(tile.width(), tile.depth()) < 1 || Math.max(tile.width(), tile.depth()) > LARGEST_TILE_SIDE) {
            throw file.refusal("its OpenEXR header is damaged: its tiles measure " + tile);
        }
        return tile;
    }

    private static String text(ByteBuffer bytes) {
        StringBuilder text = new StringBuilder();
        for (byte next = bytes.get(); next != 0; next = bytes.get()) {
            text.append(next < ' ' ? '?' : (char) next);
        }
        return text.toString();
    }
}
