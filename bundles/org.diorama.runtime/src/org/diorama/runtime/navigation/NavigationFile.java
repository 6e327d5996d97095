package org.diorama.runtime.navigation;

import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.zip.CRC32;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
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

    public static NavigationFile read(Path file) throws InputException {
        try {
            Limits.requireAtMost(file, Limits.sizeOf(file), 1 << 30, "bytes");
            Limits.requireMemory(file, 2 * Files.size(file));
            ByteBuffer in = ByteBuffer.wrap(Files.readAllBytes(file)).order(ByteOrder.LITTLE_ENDIAN);
            if (in.getInt() != MAGIC) {
                throw new InputException(file, "it is not a Diorama navigation mesh");
            }
            int version = in.getInt();
            if (version > VERSION) {
                throw InputException.newerFormat(file, version, VERSION);
            }
            int end = in.limit() - Integer.BYTES;
            NumberReader.require(checksum(in.array(), end) == in.getInt(end));
            Agent agent = new Agent(in.getDouble(), in.getDouble(), in.getDouble(), in.getDouble(), in.getDouble());
            NumberReader.require(agent.radius() > 1e-3 && agent.radius() < 1e3 && agent.height() > 0);
            return new NavigationFile(agent, tiles(in, file));
        } catch (BufferUnderflowException e) {
            throw damaged(file, e);
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }

    /** Reads a file, and joins its tiles. */
    public static LinkedMesh readMesh(Path file, double roadCost) throws InputException {
        try {
            return read(file).link(roadCost);
        } catch (BufferUnderflowException e) {
            throw damaged(file, e);
        }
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
        return out.putInt(checksum(out.array(), out.position())).array();
    }

    private static List<StoredTile> tiles(ByteBuffer in, Path file) throws InputException {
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
        return List.copyOf(tiles);
    }

    private static int checksum(byte[] bytes, int length) {
        CRC32 checksum = new CRC32();
        checksum.update(bytes, 0, length);
        return (int) checksum.getValue();
    }

    private static InputException damaged(Path file, BufferUnderflowException cause) {
        return new InputException(file, "the file is damaged or cut short", cause);
    }
}
