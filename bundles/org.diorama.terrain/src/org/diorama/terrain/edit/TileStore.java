package org.diorama.terrain.edit;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Tile;
import org.diorama.runtime.terrain.TileCodec;
import org.diorama.runtime.terrain.TiledMap;
import org.eclipse.jdt.annotation.Nullable;

/** Some tiles of a map, in memory until they are spilled to a temporary file that ends with the process. */
final class TileStore {
    private record Layout(Region size, int bytes) {}

    private final TileCodec<?> codec;

    private final int[] indices;

    /** For each of the indices, the number of the distinct tile that stands there. */
    private final int[] slots;

    private final List<Layout> layouts = new ArrayList<>();
    private final List<Tile> tiles = new ArrayList<>();
    private final long bytes;
    private @Nullable FileChannel file;

    TileStore(Channel<?, ?> channel, TiledMap<?> map, int[] indices) {
        codec = channel.codec();
        this.indices = indices;
        slots = new int[indices.length];
        Map<Tile, Integer> seen = new IdentityHashMap<>();
        for (int i = 0; i < indices.length; i++) {
            slots[i] = seen.computeIfAbsent(map.tile(indices[i]), tile -> {
                tiles.add(tile);
                layouts.add(new Layout(new Region(0, 0, tile.width(), tile.depth()), tile.bytes()));
                return tiles.size() - 1;
            });
        }
        bytes = layouts.stream().mapToLong(Layout::bytes).sum();
    }

    long bytes() {
        return bytes;
    }

    long bytesInMemory() {
        return tiles.isEmpty() ? 0 : bytes;
    }

    void spill() throws IOException {
        if (tiles.isEmpty()) {
            return;
        }
        FileChannel channel = FileChannel.open(
                Files.createTempFile("diorama-undo-", ".tmp"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
        file = channel;
        ByteBuffer buffer = newBuffer();
        for (Tile tile : tiles) {
            buffer.clear().limit(tile.bytes());
            buffer.asIntBuffer().put(tile.bits());
            while (buffer.hasRemaining()) {
                channel.write(buffer);
            }
        }
        tiles.clear();
    }

    /** Returns the tiles by their indices in the map. */
    Map<Integer, Tile> load() throws IOException {
        FileChannel channel = file;
        List<Tile> distinct = channel == null || !tiles.isEmpty() ? tiles : read(channel);
        Map<Integer, Tile> placed = new HashMap<>();
        for (int i = 0; i < indices.length; i++) {
            placed.put(indices[i], distinct.get(slots[i]));
        }
        return placed;
    }

    private List<Tile> read(FileChannel channel) throws IOException {
        List<Tile> loaded = new ArrayList<>();
        ByteBuffer buffer = newBuffer();
        channel.position(0);
        for (Layout layout : layouts) {
            buffer.clear().limit(layout.bytes());
            while (buffer.hasRemaining()) {
                if (channel.read(buffer) < 0) {
                    throw new EOFException("the undo file ends early");
                }
            }
            buffer.flip();
            int[] bits = new int[layout.bytes() / Integer.BYTES];
            buffer.asIntBuffer().get(bits);
            loaded.add(codec.tile(layout.size(), bits));
        }
        return loaded;
    }

    private static ByteBuffer newBuffer() {
        return ByteBuffer.allocate(Float.BYTES * Tile.SIZE * Tile.SIZE).order(ByteOrder.nativeOrder());
    }

    void discard() {
        FileChannel channel = file;
        file = null;
        tiles.clear();
        try {
            if (channel != null) {
                channel.close();
            }
        } catch (IOException e) {
            System.getLogger(TileStore.class.getName()).log(System.Logger.Level.WARNING, "An undo file stays open", e);
        }
    }
}
