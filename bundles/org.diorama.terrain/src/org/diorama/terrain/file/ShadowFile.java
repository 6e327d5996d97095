package org.diorama.terrain.file;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.WeakHashMap;
import java.util.zip.DataFormatException;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.SafeFiles;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.HeightTile;
import org.diorama.runtime.terrain.OcclusionMap;
import org.diorama.runtime.terrain.PackedTile;
import org.diorama.runtime.terrain.SunPath;
import org.diorama.runtime.terrain.TileCodec;
import org.diorama.runtime.terrain.Tiling;

/**
 * The cache file of an occlusion map, which holds the length and the encoding of each tile. It is named after its
 * {@link #key}.
 */
public final class ShadowFile {
    private static final int VERSION = 1;
    private static final Map<HeightTile, UUID> HASHES = Collections.synchronizedMap(new WeakHashMap<>());

    private ShadowFile() {}

    /**
     * Returns a hash of all that the map depends on. It reads only the tiles of heights that it has not seen before.
     */
    public static String key(HeightField heights, SunPath sun) {
        ByteBuffer inputs = ByteBuffer.allocate(16 * (8 + heights.tiling().count()))
                .putInt(VERSION)
                .putInt(heights.width())
                .putInt(heights.depth())
                .putDouble(heights.scale().spacingX())
                .putDouble(heights.scale().spacingZ())
                .putDouble(heights.scale().stretch())
                .putDouble(sun.inclination());
        for (double part : sun.toTerrain().get(new double[9])) {
            inputs.putDouble(part);
        }
        for (int i = 0; i < heights.tiling().count(); i++) {
            UUID hash = HASHES.computeIfAbsent(heights.tile(i), ShadowFile::hash);
            inputs.putLong(hash.getMostSignificantBits()).putLong(hash.getLeastSignificantBits());
        }
        return UUID.nameUUIDFromBytes(inputs.array()).toString();
    }

    private static UUID hash(HeightTile tile) {
        ByteBuffer bytes = ByteBuffer.allocate(tile.bytes());
        bytes.asFloatBuffer().put(tile.values());
        return UUID.nameUUIDFromBytes(bytes.array());
    }

    public static void write(Path file, OcclusionMap map) throws InputException {
        SafeFiles.write(file, stream -> {
            DataOutputStream out = new DataOutputStream(stream);
            for (int i = 0; i < map.tiling().count(); i++) {
                byte[] encoded = TileEncoder.encode(map.tile(i));
                out.writeInt(encoded.length);
                out.write(encoded);
            }
        });
    }

    /** Reads a map. Each tile's encoding holds a checksum, so a damaged file is refused. */
    public static OcclusionMap read(Path file, Tiling tiling, SunPath sun) throws InputException {
        try (var in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            Limits.requireMemory(file, (long) Integer.BYTES * tiling.all().area());
            List<PackedTile> tiles = new ArrayList<>();
            for (int i = 0; i < tiling.count(); i++) {
                long length = Integer.toUnsignedLong(in.readInt());
                Limits.requireAtMost(file, length, TileCodec.MOST_BYTES, "bytes in a tile");
                tiles.add(TileCodec.PACKED.decode(in.readNBytes((int) length), tiling.region(i)));
            }
            return OcclusionMap.ofTiles(tiling, sun.inclination(), tiles)
                    .withPath(sun)
                    .withStale(new BitSet());
        } catch (IOException e) {
            throw InputException.of(file, e);
        } catch (DataFormatException e) {
            throw new InputException(file, "the file is damaged", e);
        }
    }
}
