package org.diorama.runtime.terrain.file;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.zip.DataFormatException;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.Progress;
import org.diorama.base.ZipEntries;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.HeightTile;
import org.diorama.runtime.terrain.OcclusionMap;
import org.diorama.runtime.terrain.PackedTile;
import org.diorama.runtime.terrain.Parallel;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TerrainParameters;
import org.diorama.runtime.terrain.TextureMap;
import org.diorama.runtime.terrain.Tile;
import org.diorama.runtime.terrain.TiledMap;
import org.diorama.runtime.terrain.Tiling;
import org.diorama.runtime.terrain.WaterParameters;

/** Reads one terrain file, checking every entry against its checksum. */
public final class TerrainReader {
    /** Encodings this short are level or uniform tiles, which tend to repeat. */
    private static final int SHARED_BYTES = 512;

    private static final int MOST_ATTACHMENT_BYTES = 1 << 30;

    private interface Decoder<T> {
        T decode(byte[] encoded, Region place) throws DataFormatException;
    }

    private record Encoding(ByteBuffer bytes, int width, int depth) {}

    private final Path file;
    private final ZipFile zip;
    private final Settings settings;
    private final Values values;
    private final Tiling samples;
    private final int block;

    public TerrainReader(Path file, ZipFile zip) throws IOException {
        this.file = file;
        this.zip = zip;
        settings = settings(file, zip);
        int width = settings.whole(TerrainParameters.WIDTH.id());
        int depth = settings.whole(TerrainParameters.DEPTH.id());
        Limits.requireAtMost(file, Math.max(width, depth), HeightField.MAX_SIZE, "samples a side");
        Limits.requireMemory(file, Terrain.bytesFor(width, depth));
        values = settings.values("", TerrainParameters.SETTINGS);
        samples = new Tiling(width, depth);
        block = TerrainParameters.block(values);
    }

    public static Settings settings(Path file, ZipFile zip) throws IOException {
        return new Settings(file, bytes(file, zip, TerrainFile.SETTINGS, Settings.MOST_BYTES), TerrainFile.EXTENSION);
    }

    Terrain read(Progress progress) throws IOException {
        HeightField heights = heights(Optional.empty(), progress.part(0, 0.5));
        TextureMap textures = textures(Optional.empty(), progress.part(0.5, 0.7));
        var shadows =
                tiles(TerrainFile.SHADOWS, samples, TileCodec::decodePacked, Optional.empty(), progress.part(0.7, 1));
        String stale = settings.text(TerrainFile.STALE);
        if (!stale.matches("\\p{XDigit}*") || stale.length() % 2 != 0) {
            throw new InputException(file, "its " + TerrainFile.STALE + " is not a row of hexadecimal bytes");
        }
        OcclusionMap occlusion = OcclusionMap.ofTiles(samples, values.get(TerrainParameters.INCLINATION), shadows)
                .withStale(BitSet.valueOf(HexFormat.of().parseHex(stale)));
        return terrain(heights, textures, occlusion, attachments());
    }

    /** Reads a part of a draft, taking from the terrain under it what the part leaves out or merely repeats. */
    public Terrain readOver(Terrain under, Progress progress) throws IOException {
        Tiling texels = TextureMap.tilingFor(samples, block);
        boolean sameSize = under.heights().tiling().equals(samples);
        boolean sameTexels = under.textures().tiling().equals(texels);
        if (!sameSize && !hasAll(TerrainFile.HEIGHTS, samples)
                || !sameTexels && !hasAll(TerrainFile.TEXTURES, texels)) {
            throw new InputException(
                    file,
                    "they need the saved terrain of " + samples.width() + " by " + samples.depth()
                            + " samples, which is missing, damaged or of another size now. Put it back, and try again");
        }
        double inclination = values.get(TerrainParameters.INCLINATION);
        return terrain(
                heights(Optional.of(under.heights()), progress.part(0, 0.7)),
                textures(Optional.of(under.textures()), progress.part(0.7, 1)),
                sameSize
                        ? under.occlusion().withInclination(inclination).allStale()
                        : OcclusionMap.unbaked(samples, inclination),
                Boolean.parseBoolean(settings.text(TerrainFile.OWN_ATTACHMENTS)) ? attachments() : under.attachments());
    }

    private boolean hasAll(String layer, Tiling tiling) {
        return IntStream.range(0, tiling.count())
                .allMatch(i -> zip.getEntry(TerrainFile.entryName(layer, tiling, i)) != null);
    }

    private HeightField heights(Optional<TiledMap<HeightTile>> under, Progress progress) {
        var tiles = tiles(TerrainFile.HEIGHTS, samples, TileCodec::decodeHeights, under, progress);
        return HeightField.ofTiles(samples.width(), samples.depth(), TerrainParameters.scale(values), tiles);
    }

    private TextureMap textures(Optional<TiledMap<PackedTile>> under, Progress progress) {
        Tiling texels = TextureMap.tilingFor(samples, block);
        return TextureMap.ofTiles(
                samples, block, tiles(TerrainFile.TEXTURES, texels, TileCodec::decodePacked, under, progress));
    }

    private Terrain terrain(
            HeightField heights, TextureMap textures, OcclusionMap occlusion, Map<String, byte[]> attachments)
            throws InputException {
        return new Terrain(
                heights,
                textures,
                occlusion,
                TemplateLibrary.templates(settings, file),
                values.get(TerrainParameters.DOUBLE_SAMPLING),
                settings.list(TerrainFile.WATER, WaterParameters.ALL).stream()
                        .map(WaterParameters::fromValues)
                        .toList(),
                attachments);
    }

    private <T extends Tile> List<T> tiles(
            String layer, Tiling tiling, Decoder<T> decoder, Optional<TiledMap<T>> under, Progress progress) {
        Map<Encoding, T> shared = new ConcurrentHashMap<>();
        return Parallel.map(tiling.count(), progress, index -> {
            String name = TerrainFile.entryName(layer, tiling, index);
            ZipEntry entry = zip.getEntry(name);
            if (under.filter(map -> map.tiling().equals(tiling)).isPresent()
                    && (entry == null
                            || Fingerprint.of(entry)
                                    .equals(Fingerprint.known(under.get().tile(index))))) {
                return under.get().tile(index);
            }
            Region place = tiling.region(index);
            try {
                byte[] encoded = bytes(file, zip, name, TileCodec.MOST_BYTES);
                Encoding key = new Encoding(ByteBuffer.wrap(encoded), place.width(), place.depth());
                T tile = shared.get(key);
                if (tile == null) {
                    tile = decoder.decode(encoded, place);
                    Fingerprint.of(encoded).belongsTo(tile);
                    if (encoded.length <= SHARED_BYTES) {
                        shared.put(key, tile);
                    }
                }
                return tile;
            } catch (DataFormatException e) {
                throw new UncheckedIOException(damaged(name));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    private Map<String, byte[]> attachments() throws IOException {
        Map<String, byte[]> attachments = new HashMap<>();
        long total = 0;
        for (ZipEntry entry : zip.stream().toList()) {
            String name = entry.getName();
            if (name.startsWith(TerrainFile.ATTACHMENTS) && !entry.isDirectory()) {
                total += entry.getSize();
                Limits.requireMemory(file, 2 * total);
                attachments.put(
                        name.substring(TerrainFile.ATTACHMENTS.length()),
                        bytes(file, zip, name, MOST_ATTACHMENT_BYTES));
            }
        }
        return attachments;
    }

    private static byte[] bytes(Path file, ZipFile zip, String name, int limit) throws IOException {
        ZipEntry entry = zip.getEntry(name);
        if (entry == null) {
            throw new InputException(file, "its entry " + name + " is missing");
        }
        Limits.requireAtMost(file, entry.getSize(), limit, "bytes in " + name);
        return ZipEntries.read(file, zip, entry);
    }

    private InputException damaged(String name) {
        return new InputException(file, "its entry " + name + " is damaged");
    }
}
