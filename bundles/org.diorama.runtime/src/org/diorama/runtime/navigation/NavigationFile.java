package org.diorama.runtime.navigation;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import org.diorama.base.CheckedFormat;
import org.diorama.base.InputException;
import org.diorama.base.MemoryBudget;
import org.diorama.base.NumberReader;

/** The tiles of a navigation mesh, as a level and the cache of bakes hold them. See docs/levels.md. */
public record NavigationFile(Agent agent, List<StoredTile> tiles) {
    public static final String EXTENSION = "navmesh";

    /** The first four bytes, "DNAV". */
    private static final int MAGIC = 0x56414e44;

    private static final int VERSION = 1;
    private static final int HEADER_BYTES = 3 * Integer.BYTES + 5 * Double.BYTES;
    private static final int BYTES_BEFORE_BLOCK = 2 * Integer.BYTES + Long.BYTES;

    /** About what a byte of an unpacked tile takes in a mesh that is being searched. */
    private static final int MEMORY_PER_BYTE = 24;

    private static final CheckedFormat FORMAT = new CheckedFormat("navigation mesh", MAGIC, VERSION, 1 << 30, 2);

    public static NavigationFile read(Path file) throws InputException {
        return FORMAT.read(file, in -> read(in, file));
    }

    /** Reads a file, and joins its tiles. */
    public static LinkedMesh readMesh(Path file, double roadCost) throws InputException {
        return FORMAT.read(file, in -> read(in, file).link(roadCost));
    }

    public LinkedMesh link(double roadCost) {
        return new LinkedMesh(
                agent, roadCost, tiles.stream().map(StoredTile::unpack).toList());
    }

    public int size() {
        return tiles.stream()
                .mapToInt(tile -> BYTES_BEFORE_BLOCK + tile.block().length)
                .reduce(HEADER_BYTES + Integer.BYTES, Math::addExact);
    }

    public byte[] toBytes() {
        ByteBuffer out = ByteBuffer.allocate(size()).order(ByteOrder.LITTLE_ENDIAN);
        out.putInt(MAGIC).putInt(VERSION);
        DoubleStream.of(agent.radius(), agent.height(), agent.step(), agent.slope(), agent.wading())
                .forEach(out::putDouble);
        out.putInt(tiles.size());
        for (StoredTile tile : tiles) {
            out.putInt(tile.column()).putInt(tile.row()).putLong(tile.hash()).put(tile.block());
        }
        return out.putInt(CheckedFormat.checksum(out.array(), out.position())).array();
    }

    private static NavigationFile read(ByteBuffer in, Path file) throws InputException {
        Agent agent = new Agent(in.getDouble(), in.getDouble(), in.getDouble(), in.getDouble(), in.getDouble());
        NumberReader.require(agent.radius() > 1e-3 && agent.radius() < 1e3 && agent.height() > 0);
        List<StoredTile> tiles = new ArrayList<>();
        MemoryBudget budget = new MemoryBudget(file);
        for (int left = in.getInt(); left > 0; left--) {
            int column = in.getInt();
            int row = in.getInt();
            long hash = in.getLong();
            budget.spend((double) MEMORY_PER_BYTE * NumberReader.unpackedLength(in));
            byte[] block = new byte[2 * Integer.BYTES + in.getInt(in.position() + Integer.BYTES)];
            in.get(block);
            tiles.add(new StoredTile(column, row, hash, block));
        }
        return new NavigationFile(agent, List.copyOf(tiles));
    }
}
