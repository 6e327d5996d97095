package org.diorama.terrain.file;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.Progress;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Landmarks;
import org.diorama.runtime.terrain.Parallel;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TerrainGrid;
import org.diorama.runtime.terrain.TerrainParameters;
import org.diorama.runtime.terrain.TerrainSettings;
import org.diorama.runtime.terrain.Tile;
import org.diorama.runtime.terrain.TileCodec;
import org.diorama.runtime.terrain.TiledMap;
import org.diorama.runtime.terrain.Tiling;
import org.diorama.runtime.terrain.file.PropertiesText;
import org.diorama.runtime.terrain.file.TerrainArchive;
import org.diorama.terrain.field.FieldKind;
import org.diorama.terrain.field.Mask;
import org.diorama.terrain.field.WeightField;
import org.diorama.terrain.layer.LayerKinds;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.FixedKind;
import org.diorama.terrain.source.Layer;
import org.diorama.terrain.source.LayerKind;
import org.diorama.terrain.source.StampImage;
import org.diorama.terrain.source.StoredMap;
import org.diorama.terrain.source.TerrainSource;

/** Reads the layers of a terrain file or of a part of a draft. */
final class SourceReader {
    private final Path file;
    private final ZipFile zip;
    private final TerrainArchive archive;

    /** For each layer's id, the number of its own entries that the properties promise and that were not yet found. */
    private final Map<String, AtomicInteger> unreadTiles = new HashMap<>();

    /** The maps whose tiles are blank, and not the finished ones, where they have no entry. */
    private final Set<StoredMap> sparse = new HashSet<>();

    SourceReader(Path file, ZipFile zip) throws IOException {
        this.file = file;
        this.zip = zip;

        archive = new TerrainArchive(file, zip);
    }

    /** Reads the finished terrain, and remembers the fingerprints of its tiles. */
    private Terrain readTerrain(Progress progress) throws IOException {
        Terrain terrain = archive.terrain(progress);
        for (Channel<?, ?> channel : Channel.ALL) {
            TiledMap<?> map = terrain.map(channel);
            for (int i = 0; i < map.tiling().count(); i++) {
                ZipEntry entry = zip.getEntry(TerrainArchive.entryName(channel, map.tiling(), i));
                if (entry != null) {
                    Fingerprint.of(entry).rememberFor(map.tile(i));
                }
            }
        }
        return terrain;
    }

    /** Reads a whole file. The layers have the last word, so the stored result counts only where they confirm it. */
    Composition readFile(Progress progress) throws IOException {
        Terrain stored = readTerrain(progress.part(0, 0.6));
        TerrainGrid grid = stored.grid();
        TerrainSource source = read(
                stored.settings().withLandmarks(Landmarks.NONE),
                key -> sparse.contains(key) || !Channel.ALL.contains(key.channel())
                        ? key.channel().blank(grid)
                        : stored.map(key.channel()),
                progress.part(0.6, 0.7));
        return Composition.of(source, stored, progress.part(0.7, 1));
    }

    /** Reads a part of a draft, taking from the source under it what the part leaves out or merely repeats. */
    TerrainSource readPart(TerrainSource under, Progress progress) throws IOException {
        TerrainSettings settings = archive.settings();
        if (!Boolean.parseBoolean(archive.properties().text(TerrainWriter.OWN_ATTACHMENTS))) {
            settings = settings.withAttachments(under.settings().attachments());
        }
        TerrainGrid grid = settings.grid();
        return read(
                settings,
                key -> under.maps().containsKey(key)
                        ? under.map(key)
                        : key.channel().blank(grid),
                progress);
    }

    private TerrainSource read(TerrainSettings settings, Function<StoredMap, TiledMap<?>> under, Progress progress)
            throws IOException {
        List<Layer> layers = layers();
        Limits.requireMemory(file, bytesFor(layers, settings.grid()));
        List<String> ids = layers.stream().map(Layer::id).toList();
        TerrainSource source = TerrainSource.of(settings, layers, key -> {
            Progress share = progress.share(ids.indexOf(key.layer()), ids.size());
            return map(key, settings.grid(), under.apply(key), share);
        });
        for (Layer layer : layers) {
            if (unreadTiles.get(layer.id()).get() != 0) {
                throw new InputException(file, "the tiles of its layer " + layer.name() + " are damaged");
            }
        }
        return source;
    }

    /**
     * Returns about the memory that layers take: their own tiles, and a map of heights for each that covers the
     * terrain.
     */
    private long bytesFor(List<Layer> layers, TerrainGrid grid) {
        long tiles = zip.stream()
                .filter(entry -> entry.getName().startsWith("layers/") && entry.getSize() > TerrainArchive.SHARED_BYTES)
                .count();
        long covering = layers.stream()
                .filter(layer -> layer.kind() == LayerKinds.NOISE)
                .count();
        return Float.BYTES
                * (tiles * Tile.SIZE * Tile.SIZE
                        + covering * grid.samples().all().area());
    }

    /** Reads the list of layers, and none of their maps. */
    List<Layer> layers() throws IOException {
        PropertiesText properties = archive.properties();
        List<Layer> layers = new ArrayList<>();
        for (String prefix : properties.items(LayerEntries.LAYER)) {
            String name = properties.text(prefix + LayerEntries.NAME);
            String kindId = properties.text(prefix + LayerEntries.KIND);
            LayerKind kind = LayerKinds.ALL.stream()
                    .filter(known -> known.id().equals(kindId))
                    .findFirst()
                    .orElseThrow(() -> new InputException(
                            file, "its layer " + name + " is of the unknown kind '" + kindId + "'. Update Diorama"));
            Values values = properties.values(prefix + LayerEntries.VALUE, Layer.parameters(kind));
            String id = properties.text(prefix + LayerEntries.ID);
            Layer layer = new Layer(
                    id,
                    name,
                    kind,
                    values,
                    mask(prefix),
                    LayerEntries.parsePoints(properties.text(prefix + LayerEntries.POINTS)),
                    picture(prefix, id),
                    kind == FixedKind.FIXED ? archive.landmarks(prefix) : Landmarks.NONE);
            List<String> blankElsewhere = words(prefix + LayerEntries.SPARSE);
            layer.storedMaps().stream()
                    .filter(key -> blankElsewhere.contains(key.channel().name()))
                    .forEach(sparse::add);
            layers.add(layer);
            unreadTiles.put(layer.id(), new AtomicInteger(properties.whole(prefix + LayerEntries.TILES)));
        }
        if (layers.isEmpty()) {
            throw new InputException(file, "it has no layers");
        }
        return layers;
    }

    private Mask mask(String prefix) throws InputException {
        List<WeightField> fields = new ArrayList<>();
        for (String word : words(prefix + LayerEntries.MASK)) {
            FieldKind kind = Stream.of(FieldKind.values())
                    .filter(known -> known.name().equalsIgnoreCase(word))
                    .findFirst()
                    .orElseThrow(() -> new InputException(
                            file, "a mask has a field of the unknown kind '" + word + "'. Update Diorama"));
            WeightField blank = new WeightField(kind, Values.DEFAULTS);
            fields.add(blank.withValues(archive.properties()
                    .values(prefix + LayerEntries.MASK + "." + fields.size() + ".", blank.parameters())));
        }
        return new Mask(fields);
    }

    private Optional<StampImage> picture(String prefix, String layer) throws InputException {
        Values size = archive.properties()
                .values(prefix + LayerEntries.PICTURE, List.of(TerrainParameters.WIDTH, TerrainParameters.DEPTH));
        if (size.equals(Values.DEFAULTS)) {
            return Optional.empty();
        }
        Tiling tiling = TerrainParameters.grid(size).samples();
        Limits.requireAtMost(
                file,
                Math.max(tiling.width(), tiling.depth()),
                StampImage.LONGEST_SIDE,
                "pixels along a side of a stamp");
        return Optional.of(new StampImage(HeightField.ofTiles(
                tiling,
                GridScale.UNIT,
                Parallel.map(
                        tiling.count(),
                        index -> TileCodec.FLOATS.cast(archive.tile(
                                LayerEntries.pictureEntry(layer, tiling, index),
                                Channel.HEIGHTS,
                                tiling.region(index)))))));
    }

    private List<String> words(String key) {
        return Stream.of(archive.properties().text(key).split("\\s+"))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    /** A tile comes from the layer's own entry, or else from that of the finished map, or else from the map under. */
    private TiledMap<?> map(StoredMap key, TerrainGrid grid, TiledMap<?> under, Progress progress) {
        Channel<?, ?> channel = key.channel();
        Tiling tiling = channel.tiling(grid);
        boolean sameSize = under.tiling().equals(tiling);
        return channel.mapReusing(under, grid, Parallel.map(tiling.count(), progress, index -> {
            ZipEntry entry = zip.getEntry(LayerEntries.entryName(key, tiling, index));
            if (entry != null) {
                unreadTiles.get(key.layer()).decrementAndGet();
            } else if (!sparse.contains(key)) {
                entry = zip.getEntry(TerrainArchive.entryName(channel, tiling, index));
            }
            if (sameSize && (entry == null || Fingerprint.of(entry).equals(Fingerprint.known(under.tile(index))))) {
                return under.tile(index);
            } else if (entry == null) {
                throw new UncheckedIOException(lacksSavedTerrain(grid.samples()));
            }
            Tile tile = archive.tile(entry.getName(), channel, tiling.region(index));
            Fingerprint.of(entry).rememberFor(tile);
            return tile;
        }));
    }

    private InputException lacksSavedTerrain(Tiling samples) {
        return new InputException(
                file,
                "they need the saved terrain of " + samples.width() + " by " + samples.depth()
                        + " samples, which is missing, damaged or of another size now. Put it back, and try again");
    }
}
