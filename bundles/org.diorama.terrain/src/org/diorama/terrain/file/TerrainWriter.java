package org.diorama.terrain.file;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.diorama.base.Limits;
import org.diorama.base.Progress;
import org.diorama.base.ZipEntries;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.Landmarks;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TerrainParameters;
import org.diorama.runtime.terrain.Tile;
import org.diorama.runtime.terrain.TiledMap;
import org.diorama.runtime.terrain.file.PropertiesText;
import org.diorama.runtime.terrain.file.TerrainArchive;
import org.diorama.terrain.field.WeightField;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.Layer;
import org.diorama.terrain.source.StampImage;
import org.diorama.terrain.source.StoredMap;
import org.diorama.terrain.source.TerrainSource;
import org.diorama.terrain.source.TerrainValues;
import org.eclipse.jdt.annotation.Nullable;

/** Writes one terrain file or one part of a draft. Saving a terrain again gives the same bytes. */
final class TerrainWriter implements Closeable {
    /** In a part of a draft, this key says whether the attachments are its own or those of the part before. */
    static final String OWN_ATTACHMENTS = "ownAttachments";

    private static final LocalDateTime ENTRY_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    /** So many tiles of a file are encoded in parallel, which bounds the memory that saving takes. */
    private static final int BATCH = 128;

    /**
     * A tile that is to be written.
     *
     * @param formerName another entry in which the previous file may hold the tile
     */
    private record TileEntry(String name, Tile tile, String formerName) {}

    private record Encoded(byte[] bytes, Fingerprint fingerprint) {
        Encoded(byte[] bytes) {
            this(bytes, Fingerprint.of(bytes));
        }
    }

    private final ZipOutputStream zip;
    private final @Nullable ZipFile previous;

    /** Tiles that the previous file holds are copied from it, and need not be compressed again. */
    TerrainWriter(OutputStream out, Path previousFile) {
        zip = new ZipOutputStream(out);
        previous = openIfSound(previousFile);
    }

    private static @Nullable ZipFile openIfSound(Path file) {
        try {
            return new ZipFile(file.toFile());
        } catch (IOException absentOrDamaged) {
            return null;
        }
    }

    /** Writes the finished maps, and of the layers' maps only the tiles that differ from those. */
    void writeFile(Path file, Composition composition, String comment, Progress progress) throws IOException {
        Terrain terrain = composition.terrain();
        TerrainSource source = composition.source();
        Map<StoredMap, int[]> ownTiles = new HashMap<>();
        Set<StoredMap> sparse = new HashSet<>();
        source.maps().forEach((key, map) -> {
            int[] filled = IntStream.of(map.tiling().indices())
                    .filter(i -> !key.channel().isBlank(map.tile(i)))
                    .toArray();
            boolean isFinished = Channel.ALL.contains(key.channel());
            int[] differing = isFinished ? map.changedSince(terrain.map(key.channel())) : filled;
            boolean isSparse = !isFinished || filled.length < differing.length;
            ownTiles.put(key, isSparse ? filled : differing);
            if (isSparse) {
                sparse.add(key);
            }
        });
        byte[] stale = terrain.occlusion().staleTiles().toByteArray();
        List<Channel<?, ?>> channels = Channel.ALL.stream()
                .filter(channel -> Channel.DENSE.contains(channel) || !channel.isBlank(terrain.map(channel)))
                .toList();
        PropertiesWriter properties = header(source)
                .line(
                        TerrainArchive.CHANNELS,
                        String.join(" ", channels.stream().map(Channel::name).toList()))
                .line(TerrainArchive.STALE_SHADOWS, HexFormat.of().formatHex(stale));
        List<TileEntry> tiles = new ArrayList<>();
        for (Channel<?, ?> channel : channels) {
            TiledMap<?> map = terrain.map(channel);
            for (int i = 0; i < map.tiling().count(); i++) {
                String name = TerrainArchive.entryName(channel, map.tiling(), i);
                tiles.add(new TileEntry(name, map.tile(i), name));
            }
        }
        tiles.addAll(describe(source, ownTiles, sparse, file, properties));
        Map<String, byte[]> landmarks = LandmarkWriter.describe(terrain.landmarks(), source.layers(), properties);
        zip.setComment(comment);
        storeProperties(file, properties);
        storeTiles(tiles, BATCH, progress);
        storeAll("", landmarks);
        storeAll(TerrainArchive.ATTACHMENTS, source.settings().attachments());
    }

    /** Writes the chosen tiles of the layers' maps, and no finished map. */
    void writePart(
            Path file, TerrainSource source, Map<StoredMap, int[]> chosen, boolean attachments, Progress progress)
            throws IOException {
        PropertiesWriter properties = header(source).line(OWN_ATTACHMENTS, attachments);
        List<TileEntry> tiles = describe(source, chosen, Set.of(), file, properties);
        Map<String, byte[]> landmarks = LandmarkWriter.describe(Landmarks.NONE, source.layers(), properties);
        storeProperties(file, properties);
        // Encoding one tile at a time leaves the other cores to the brushes.
        storeTiles(tiles, 1, progress);
        storeAll("", landmarks);
        if (attachments) {
            storeAll(TerrainArchive.ATTACHMENTS, source.settings().attachments());
        }
    }

    /** Copies a file with other properties. */
    void writeCopy(Path file, byte[] properties) throws IOException {
        try (ZipFile old = new ZipFile(file.toFile())) {
            zip.setComment(old.getComment());
            for (ZipEntry entry : old.stream().toList()) {
                boolean isReplaced = entry.getName().equals(TerrainArchive.PROPERTIES);
                store(entry.getName(), isReplaced ? properties : ZipEntries.read(file, old, entry));
            }
        }
    }

    @Override
    public void close() throws IOException {
        ZipFile old = previous;
        try (old) {
            zip.close();
        }
    }

    private static PropertiesWriter header(TerrainSource source) {
        return new PropertiesWriter(TerrainArchive.FORMAT, TerrainArchive.VERSION)
                .paragraph()
                .values("", TerrainValues.of(source.settings()));
    }

    /**
     * Adds the lists, the overlay and the place to the properties, and returns the layers' chosen tiles and pictures.
     *
     * @param sparse the maps whose other tiles are blank
     */
    private static List<TileEntry> describe(
            TerrainSource source,
            Map<StoredMap, int[]> chosen,
            Set<StoredMap> sparse,
            Path file,
            PropertiesWriter properties) {
        properties
                .templates(source.settings().templates(), file)
                .list(TerrainArchive.WATER, source.settings().waters(), TerrainValues::of);
        if (source.settings().overlay().file().isPresent()) {
            properties
                    .paragraph()
                    .values(
                            TerrainArchive.OVERLAY,
                            TerrainValues.of(source.settings().overlay(), file));
        }
        source.settings().place().ifPresent(properties::place);
        List<TileEntry> tiles = new ArrayList<>();
        for (int i = 0; i < source.layers().size(); i++) {
            Layer layer = source.layers().get(i);
            int before = tiles.size();
            for (StoredMap key : layer.storedMaps()) {
                TiledMap<?> map = source.map(key);
                for (int index : chosen.get(key)) {
                    tiles.add(new TileEntry(
                            LayerEntries.entryName(key, map.tiling(), index),
                            map.tile(index),
                            TerrainArchive.entryName(key.channel(), map.tiling(), index)));
                }
            }
            String prefix = LayerEntries.LAYER + "." + i + ".";
            properties
                    .paragraph()
                    .line(prefix + LayerEntries.ID, layer.id())
                    .line(prefix + LayerEntries.KIND, layer.kind().id())
                    .line(prefix + LayerEntries.NAME, layer.name())
                    .line(prefix + LayerEntries.TILES, tiles.size() - before)
                    .values(prefix + LayerEntries.VALUE, layer.values())
                    .words(
                            prefix + LayerEntries.SPARSE,
                            layer.storedMaps().stream()
                                    .filter(sparse::contains)
                                    .map(key -> key.channel().name()));
            describeShape(layer, prefix, properties, tiles);
        }
        return tiles;
    }

    /** Adds a layer's points, mask and picture. */
    private static void describeShape(Layer layer, String prefix, PropertiesWriter properties, List<TileEntry> tiles) {
        List<WeightField> fields = layer.mask().fields();
        properties
                .words(prefix + LayerEntries.POINTS, Stream.of(LayerEntries.format(layer.points())))
                .words(
                        prefix + LayerEntries.MASK,
                        fields.stream().map(field -> field.kind().name().toLowerCase(Locale.ROOT)));
        for (int i = 0; i < fields.size(); i++) {
            properties.values(
                    prefix + LayerEntries.MASK + "." + i + ".", fields.get(i).values());
        }
        layer.picture().map(StampImage::greys).ifPresent(greys -> {
            properties.values(
                    prefix + LayerEntries.PICTURE,
                    Values.DEFAULTS
                            .with(TerrainParameters.WIDTH, greys.width())
                            .with(TerrainParameters.DEPTH, greys.depth()));
            for (int index : greys.tiling().indices()) {
                String name = LayerEntries.pictureEntry(layer.id(), greys.tiling(), index);
                tiles.add(new TileEntry(name, greys.tile(index), name));
            }
        });
    }

    private void storeTiles(List<TileEntry> entries, int batchSize, Progress progress) throws IOException {
        for (int first = 0; first < entries.size(); first += batchSize) {
            progress.step((double) first / entries.size());
            List<TileEntry> batch = entries.subList(first, Math.min(entries.size(), first + batchSize));
            // A level or uniform tile stands at many places, and is encoded once.
            Map<Tile, TileEntry> distinct = new HashMap<>();
            batch.forEach(entry -> distinct.putIfAbsent(entry.tile(), entry));
            Map<Tile, Encoded> encoded = List.copyOf(distinct.values()).parallelStream()
                    .collect(Collectors.toMap(TileEntry::tile, this::encode));
            for (TileEntry entry : batch) {
                store(entry.name(), encoded.get(entry.tile()));
            }
            encoded.forEach((tile, encoding) -> encoding.fingerprint().rememberFor(tile));
        }
    }

    private Encoded encode(TileEntry entry) {
        return copy(entry.tile(), entry.name())
                .or(() -> copy(entry.tile(), entry.formerName()))
                .orElseGet(() -> new Encoded(TileEncoder.encode(entry.tile())));
    }

    /** Returns the previous file's entry of that name, if it is the tile's encoding and is undamaged. */
    private Optional<Encoded> copy(Tile tile, String name) {
        ZipFile old = previous;
        ZipEntry entry = old == null ? null : old.getEntry(name);
        Fingerprint known = Fingerprint.known(tile);
        if (old == null || entry == null || !Fingerprint.of(entry).equals(known)) {
            return Optional.empty();
        }
        try (InputStream in = old.getInputStream(entry)) {
            byte[] bytes = new byte[(int) entry.getSize()];
            in.readNBytes(bytes, 0, bytes.length);
            return Optional.of(new Encoded(bytes))
                    .filter(copy -> copy.fingerprint().equals(known));
        } catch (IOException damaged) {
            return Optional.empty();
        }
    }

    /** Refuses properties that could not be read again. */
    private void storeProperties(Path file, PropertiesWriter properties) throws IOException {
        byte[] bytes = properties.toBytes();
        Limits.requireAtMost(file, bytes.length, PropertiesText.MOST_BYTES, "bytes of points and settings");
        store(TerrainArchive.PROPERTIES, bytes);
    }

    private void storeAll(String prefix, Map<String, byte[]> entries) throws IOException {
        for (var entry : new TreeMap<>(entries).entrySet()) {
            store(prefix + entry.getKey(), entry.getValue());
        }
    }

    private void store(String name, byte[] bytes) throws IOException {
        store(name, new Encoded(bytes));
    }

    private void store(String name, Encoded content) throws IOException {
        ZipEntry entry = new ZipEntry(name);
        entry.setMethod(ZipEntry.STORED);
        entry.setTimeLocal(ENTRY_TIME);
        entry.setSize(content.bytes().length);
        entry.setCrc(content.fingerprint().crc());
        zip.putNextEntry(entry);
        zip.write(content.bytes());
    }
}
