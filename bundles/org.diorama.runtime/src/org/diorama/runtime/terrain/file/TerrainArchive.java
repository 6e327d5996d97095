package org.diorama.runtime.terrain.file;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import java.util.zip.DataFormatException;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.base.ZipEntries;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.Georeference;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Landmarks;
import org.diorama.runtime.terrain.OverlayParameters;
import org.diorama.runtime.terrain.Parallel;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TerrainGrid;
import org.diorama.runtime.terrain.TerrainParameters;
import org.diorama.runtime.terrain.TerrainSettings;
import org.diorama.runtime.terrain.Tile;
import org.diorama.runtime.terrain.TileCodec;
import org.diorama.runtime.terrain.TiledMap;
import org.diorama.runtime.terrain.Tiling;
import org.diorama.runtime.terrain.Water;
import org.diorama.runtime.terrain.WaterParameters;

/**
 * An open {@code *.terrain} file, which is a ZIP of properties and singly compressed tiles. It always holds the
 * finished maps, so reading a terrain needs no knowledge of the layers that made them. Every entry is checked against
 * its checksum.
 */
public final class TerrainArchive {
    public static final String FORMAT = "terrain";
    public static final int VERSION = 2;

    public static final String PROPERTIES = "terrain.properties";
    public static final String ATTACHMENTS = "attachments/";

    // These are keys in the properties.
    public static final String CHANNELS = "channels";
    public static final String STALE_SHADOWS = "staleShadows";
    public static final String TEMPLATE = "template";
    public static final String WATER = "water";
    public static final String OVERLAY = "overlay.";
    public static final String PLACE_SYSTEM = "place.system";
    public static final String PLACE_TRANSFORM = "place.transform";

    /** Encodings this short are level or uniform tiles, which tend to repeat and are then decoded only once. */
    public static final int SHARED_BYTES = 512;

    public static final int MOST_ATTACHMENT_BYTES = 1 << 30;
    private static final int MOST_LANDMARK_BYTES = 1 << 28;

    /** Reads something from a file while that is open. */
    public interface Reading<T> {
        T from(ZipFile zip) throws IOException;
    }

    private record Encoding(TileCodec<?> codec, ByteBuffer bytes, int width, int depth) {}

    private final Path file;
    private final ZipFile zip;
    private final PropertiesText properties;
    private final Map<Encoding, Tile> shared = new ConcurrentHashMap<>();

    public TerrainArchive(Path file, ZipFile zip) throws IOException {
        this.file = file;
        this.zip = zip;
        properties = new PropertiesText(file, bytes(PROPERTIES, PropertiesText.MOST_BYTES), FORMAT, VERSION);
        TerrainMigration.upgrade(properties);
    }

    /** Reads the finished terrain of a file. */
    public static Terrain read(Path file, Progress progress) throws InputException {
        return open(file, zip -> new TerrainArchive(file, zip).terrain(progress));
    }

    /** Opens the file for one reading, and puts any failure into words. */
    public static <T> T open(Path file, Reading<T> reading) throws InputException {
        try (ZipFile zip = ZipEntries.open(file, "it is not a Diorama terrain file, or it is damaged or cut short")) {
            return reading.from(zip);
        } catch (UncheckedIOException e) {
            throw InputException.of(file, e.getCause());
        } catch (IOException | IllegalArgumentException e) {
            throw InputException.of(file, e);
        }
    }

    /** Returns the name of the entry that holds a tile of a finished map. */
    public static String entryName(Channel<?, ?> channel, Tiling tiling, int index) {
        return channel.name() + "/" + index % tiling.columns() + "_" + index / tiling.columns();
    }

    public PropertiesText properties() {
        return properties;
    }

    /** Reads the settings with the attachments, and refuses a size whose maps would not fit in memory. */
    public TerrainSettings settings() throws IOException {
        int width = properties.whole(TerrainParameters.WIDTH.id());
        int depth = properties.whole(TerrainParameters.DEPTH.id());
        Limits.requireAtMost(file, Math.max(width, depth), HeightField.MAX_SIZE, "samples a side");
        Limits.requireMemory(file, Terrain.bytesFor(width, depth));
        Values values = properties.values("", TerrainParameters.ALL);
        List<Water> waters = new ArrayList<>();
        for (String item : properties.items(WATER)) {
            waters.add(WaterParameters.fromValues(properties.values(item, WaterParameters.ALL)));
        }
        return new TerrainSettings(
                TerrainParameters.grid(values),
                values.get(TerrainParameters.INCLINATION),
                properties.templates(),
                values.get(TerrainParameters.DOUBLE_SAMPLING),
                waters,
                attachments(),
                place(),
                OverlayParameters.fromValues(properties.values(OVERLAY, OverlayParameters.ALL), file),
                landmarks(""));
    }

    /** Reads the landmarks under a layer's prefix, or without one the finished terrain's. */
    public Landmarks landmarks(String prefix) throws IOException {
        return LandmarkEntries.read(properties, prefix, name -> bytes(name, MOST_LANDMARK_BYTES));
    }

    private Optional<Georeference> place() throws InputException {
        if (properties.text(PLACE_TRANSFORM).isEmpty()) {
            return Optional.empty();
        }
        double[] n = Stream.of(properties.text(PLACE_TRANSFORM).split("\\s+"))
                .mapToDouble(Numbers::parse)
                .toArray();
        if (n.length != 6) {
            throw new InputException(file, "its " + PLACE_TRANSFORM + " is not six numbers");
        }
        return Optional.of(new Georeference(properties.text(PLACE_SYSTEM), n[0], n[1], n[2], n[3], n[4], n[5]));
    }

    /** Reads the finished terrain. A channel that the file does not list is blank. */
    public Terrain terrain(Progress progress) throws IOException {
        TerrainSettings settings = settings();
        List<String> stored = List.of(properties.text(CHANNELS).split("\\s+"));
        if (!stored.contains(Channel.HEIGHTS.name())) {
            throw new InputException(file, "its " + CHANNELS + " do not include the heights");
        }
        String stale = properties.text(STALE_SHADOWS);
        if (!stale.matches("\\p{XDigit}*") || stale.length() % 2 != 0) {
            throw new InputException(file, "its " + STALE_SHADOWS + " is not a row of hexadecimal bytes");
        }
        Terrain terrain = Terrain.of(
                settings,
                channel -> stored.contains(channel.name())
                        ? map(channel, settings.grid(), progress.share(stored.indexOf(channel.name()), stored.size()))
                        : channel.blank(settings.grid()));
        BitSet staleTiles = BitSet.valueOf(HexFormat.of().parseHex(stale));
        return stored.contains(Channel.SHADOWS.name())
                ? terrain.withOcclusion(terrain.occlusion().withStale(staleTiles))
                : terrain;
    }

    private TiledMap<?> map(Channel<?, ?> channel, TerrainGrid grid, Progress progress) {
        Tiling tiling = channel.tiling(grid);
        IntFunction<Tile> tileAt = index -> tile(entryName(channel, tiling, index), channel, tiling.region(index));
        return channel.map(grid, Parallel.map(tiling.count(), progress, tileAt));
    }

    /** Decodes the tile in an entry. Any thread may call it, and a failure is an {@link UncheckedIOException}. */
    public Tile tile(String name, Channel<?, ?> channel, Region place) {
        try {
            byte[] encoded = bytes(name, TileCodec.MOST_BYTES);
            if (encoded.length > SHARED_BYTES) {
                return channel.codec().decode(encoded, place);
            }
            Encoding key = new Encoding(channel.codec(), ByteBuffer.wrap(encoded), place.width(), place.depth());
            if (!shared.containsKey(key)) {
                shared.putIfAbsent(key, channel.codec().decode(encoded, place));
            }
            return shared.get(key);
        } catch (DataFormatException e) {
            throw new UncheckedIOException(new InputException(file, "its entry " + name + " is damaged"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Map<String, byte[]> attachments() throws IOException {
        Map<String, byte[]> attachments = new HashMap<>();
        long total = 0;
        for (ZipEntry entry : zip.stream().toList()) {
            String name = entry.getName();
            if (name.startsWith(ATTACHMENTS) && !entry.isDirectory()) {
                total += entry.getSize();
                Limits.requireMemory(file, 2 * total);
                attachments.put(name.substring(ATTACHMENTS.length()), bytes(name, MOST_ATTACHMENT_BYTES));
            }
        }
        return attachments;
    }

    /** Reads an entry, and refuses one that is missing or longer than the limit. */
    public byte[] bytes(String name, int limit) throws IOException {
        ZipEntry entry = zip.getEntry(name);
        if (entry == null) {
            throw new InputException(file, "its entry " + name + " is missing");
        }
        Limits.requireAtMost(file, entry.getSize(), limit, "bytes in " + name);
        return ZipEntries.read(file, zip, entry);
    }
}
