package org.diorama.runtime.terrain.file;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.diorama.base.Progress;
import org.diorama.base.ZipEntries;
import org.diorama.runtime.terrain.Parallel;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TerrainParameters;
import org.diorama.runtime.terrain.Tile;
import org.diorama.runtime.terrain.TiledMap;
import org.diorama.runtime.terrain.WaterParameters;
import org.eclipse.jdt.annotation.Nullable;

/** Writes one terrain file. Equal terrains give equal bytes. */
public final class TerrainWriter {
    private static final LocalDateTime ENTRY_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    /** Tiles encoded together, which bounds the memory that saving takes. */
    private static final int BATCH = 128;

    /** What a part of a draft holds. */
    public record Choice(BitSet heights, BitSet textures, boolean attachments) {
        public int tiles() {
            return heights.cardinality() + textures.cardinality();
        }
    }

    private record Encoded(byte[] bytes, Fingerprint fingerprint) {
        Encoded(byte[] bytes) {
            this(bytes, Fingerprint.of(bytes));
        }
    }

    private final ZipOutputStream zip;
    private final @Nullable ZipFile previous;

    private TerrainWriter(ZipOutputStream zip, @Nullable ZipFile previous) {
        this.zip = zip;
        this.previous = previous;
    }

    static void write(Path file, Terrain terrain, String comment, OutputStream out, Progress progress)
            throws IOException {
        try (ZipFile previous = openIfSound(file);
                ZipOutputStream zip = new ZipOutputStream(out)) {
            zip.setComment(comment);
            TerrainWriter writer = new TerrainWriter(zip, previous);
            writer.store(TerrainFile.SETTINGS, settings(terrain, file).toBytes());
            writer.layer(TerrainFile.HEIGHTS, terrain.heights(), progress.part(0, 0.5));
            writer.layer(TerrainFile.TEXTURES, terrain.textures(), progress.part(0.5, 0.7));
            writer.layer(TerrainFile.SHADOWS, terrain.occlusion(), progress.part(0.7, 1));
            writer.attachments(terrain);
        }
    }

    /** Copies the file with other settings. */
    public static void copyWithSettings(Path file, byte[] settings, OutputStream out) throws IOException {
        try (ZipFile old = new ZipFile(file.toFile());
                ZipOutputStream zip = new ZipOutputStream(out)) {
            zip.setComment(old.getComment());
            TerrainWriter writer = new TerrainWriter(zip, null);
            for (ZipEntry entry : old.stream().toList()) {
                boolean isReplaced = entry.getName().equals(TerrainFile.SETTINGS);
                writer.store(entry.getName(), isReplaced ? settings : ZipEntries.read(file, old, entry));
            }
        }
    }

    /** @param saved a terrain file from which to copy the tiles that it holds */
    public static void writePart(Path file, Terrain terrain, Choice choice, Path saved, OutputStream out, Progress progress)
            throws IOException {
        try (ZipFile previous = openIfSound(saved);
                ZipOutputStream zip = new ZipOutputStream(out)) {
            TerrainWriter writer = new TerrainWriter(zip, previous);
            String own = Boolean.toString(choice.attachments());
            writer.store(
                    TerrainFile.SETTINGS,
                    settings(terrain, file)
                            .line(TerrainFile.OWN_ATTACHMENTS, own)
                            .toBytes());
            // One at a time, which leaves the other cores to the brushes.
            writer.tiles(TerrainFile.HEIGHTS, terrain.heights(), choice.heights(), progress.part(0, 0.7));
            writer.tiles(TerrainFile.TEXTURES, terrain.textures(), choice.textures(), progress.part(0.7, 1));
            if (choice.attachments()) {
                writer.attachments(terrain);
            }
        }
    }

    private void tiles(String layer, TiledMap<?> map, BitSet chosen, Progress progress) throws IOException {
        for (int index : chosen.stream().toArray()) {
            progress.step((double) index / map.tiling().count());
            String name = TerrainFile.entryName(layer, map.tiling(), index);
            store(name, encode(map.tile(index), name));
        }
    }

    private void attachments(Terrain terrain) throws IOException {
        for (Map.Entry<String, byte[]> attachment : new TreeMap<>(terrain.attachments()).entrySet()) {
            store(TerrainFile.ATTACHMENTS + attachment.getKey(), attachment.getValue());
        }
    }

    private static @Nullable ZipFile openIfSound(Path file) {
        try {
            return new ZipFile(file.toFile());
        } catch (IOException absentOrDamaged) {
            return null;
        }
    }

    private static Settings.Writer settings(Terrain terrain, Path file) {
        Settings.Writer text = new Settings.Writer(TerrainFile.EXTENSION)
                .values("", TerrainParameters.toValues(terrain))
                .line(
                        TerrainFile.STALE,
                        HexFormat.of()
                                .formatHex(terrain.occlusion().staleTiles().toByteArray()));
        return TemplateLibrary.add(text, terrain.templates(), file)
                .list(
                        TerrainFile.WATER,
                        terrain.waters().stream().map(WaterParameters::toValues).toList());
    }

    private void layer(String layer, TiledMap<?> map, Progress progress) throws IOException {
        int count = map.tiling().count();
        for (int first = 0; first < count; first += BATCH) {
            progress.step((double) first / count);
            List<Encoded> batch = encodeBatch(layer, map, first);
            for (int i = 0; i < batch.size(); i++) {
                store(TerrainFile.entryName(layer, map.tiling(), first + i), batch.get(i));
                batch.get(i).fingerprint().belongsTo(map.tile(first + i));
            }
        }
    }

    private List<Encoded> encodeBatch(String layer, TiledMap<?> map, int first) {
        List<? extends Tile> tiles = IntStream.range(
                        first, Math.min(map.tiling().count(), first + BATCH))
                .mapToObj(map::tile)
                .toList();
        List<? extends Tile> distinct = tiles.stream().distinct().toList();
        List<Encoded> encoded = Parallel.map(distinct.size(), i -> {
            Tile tile = distinct.get(i);
            return encode(tile, TerrainFile.entryName(layer, map.tiling(), first + tiles.indexOf(tile)));
        });
        return tiles.stream().map(tile -> encoded.get(distinct.indexOf(tile))).toList();
    }

    private Encoded encode(Tile tile, String name) {
        ZipFile old = previous;
        ZipEntry entry = old == null ? null : old.getEntry(name);
        Fingerprint known = Fingerprint.known(tile);
        if (old == null || entry == null || !Fingerprint.of(entry).equals(known)) {
            return new Encoded(TileCodec.encode(tile));
        }
        try (InputStream in = old.getInputStream(entry)) {
            byte[] bytes = new byte[(int) entry.getSize()];
            in.readNBytes(bytes, 0, bytes.length);
            Encoded copy = new Encoded(bytes);
            return copy.fingerprint().equals(known) ? copy : new Encoded(TileCodec.encode(tile));
        } catch (IOException damaged) {
            return new Encoded(TileCodec.encode(tile));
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
