package org.diorama.terrain.edit;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.diorama.runtime.terrain.HeightTile;
import org.diorama.runtime.terrain.PackedTile;
import org.diorama.runtime.terrain.Tile;
import org.diorama.runtime.terrain.TiledMap;
import org.eclipse.jdt.annotation.Nullable;

/** Some tiles of a map, in memory until they are spilled to a temporary file that ends with the process. */
final class TileStore {
    private record Layout(int width, int depth, int bytes) {}

    private final int[] indices;

    /** For each index, which of the distinct tiles stands there. */
    private final int[] slots;

    private final List<Layout> layouts = new ArrayList<>();
    private final List<Tile> tiles = new ArrayList<>();
    private final long bytes;
    private @Nullable FileChannel file;

    TileStore(TiledMap<?> map, int[] indices) {
        this.indices = indices;
        slots = new int[indices.length];
        Map<Tile, Integer> seen = new IdentityHashMap<>();
        for (int i = 0; i < indices.length; i++) {
            slots[i] = seen.computeIfAbsent(map.tile(indices[i]), tile -> {
                tiles.add(tile);
                layouts.add(new Layout(tile.width(), tile.depth(), tile.bytes()));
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
            if (tile instanceof HeightTile heights) {
                buffer.asFloatBuffer().put(heights.values());
            } else {
                buffer.asIntBuffer().put(((PackedTile) tile).values());
            }
            while (buffer.hasRemaining()) {
                channel.write(buffer);
            }
        }
        tiles.clear();
    }

    <T extends Tile> SortedMap<Integer, T> load(Class<T> type) throws IOException {
        FileChannel channel = file;
        List<Tile> distinct = channel == null || !tiles.isEmpty() ? tiles : read(channel, type == HeightTile.class);
        SortedMap<Integer, T> placed = new TreeMap<>();
        for (int i = 0; i < indices.length; i++) {
            placed.put(indices[i], type.cast(distinct.get(slots[i])));
        }
        return placed;
    }

    private List<Tile> read(FileChannel channel, boolean areHeights) throws IOException {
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
            if (areHeights) {
                float[] values = new float[layout.bytes() / Float.BYTES];
                buffer.asFloatBuffer().get(values);
                loaded.add(new HeightTile(layout.width(), values));
            } else {
                int[] values = new int[layout.bytes() / Integer.BYTES];
                buffer.asIntBuffer().get(values);
                loaded.add(
                        values.length == 1
                                ? PackedTile.uniform(layout.width(), layout.depth(), values[0])
                                : PackedTile.of(layout.width(), values));
            }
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
