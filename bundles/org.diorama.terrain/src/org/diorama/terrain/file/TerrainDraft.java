package org.diorama.terrain.file;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.Tile;
import org.diorama.runtime.terrain.TiledMap;
import org.diorama.runtime.terrain.Tiling;
import org.diorama.runtime.terrain.file.TerrainFile;
import org.diorama.runtime.terrain.file.TerrainReader;
import org.diorama.runtime.terrain.file.TerrainWriter;

/**
 * An unsaved terrain, as numbered files in a folder. Each is a terrain file without shadows. The first holds every
 * tile, so that the draft does not depend on what becomes of the saved file, and each later one the tiles that have
 * changed since. One thread at a time may use it.
 */
public final class TerrainDraft {
    private static final Pattern PART = Pattern.compile("\\d{9}\\.part");
    /** So many outdated tiles may stay before the files are merged, beyond as many as there are current ones. */
    private static final int SLACK = 256;

    /** Follows one map. Its references are weak, so that it keeps no replaced tile in memory. */
    private static final class Layer {
        private Tiling tiling = new Tiling(0, 0);
        private List<WeakReference<Tile>> known = List.of();

        BitSet changedIn(TiledMap<?> map) {
            BitSet changed = new BitSet();
            boolean resized = !map.tiling().equals(tiling);
            for (int i = 0; i < map.tiling().count(); i++) {
                changed.set(i, resized || known.get(i).get() != map.tile(i));
            }
            return changed;
        }

        void follow(TiledMap<?> map) {
            tiling = map.tiling();
            known = IntStream.range(0, tiling.count())
                    .mapToObj(i -> new WeakReference<Tile>(map.tile(i)))
                    .toList();
        }
    }

    private final Layer heights = new Layer();
    private final Layer textures = new Layer();
    private Map<String, byte[]> attachments = Map.of();
    private Optional<Path> followed = Optional.empty();
    private int parts;
    private long entries;

    /**
     * Brings the folder up to date. One that is not the last call's must be empty.
     *
     * @param saved the terrain's file, if it has one. Tiles that it holds are copied, and need not be compressed again
     */
    public void write(Path folder, Terrain terrain, Path saved, Progress progress) throws IOException {
        var changed = new TerrainWriter.Choice(
                heights.changedIn(terrain.heights()),
                textures.changedIn(terrain.textures()),
                !attachments.equals(terrain.attachments()));
        var whole = new TerrainWriter.Choice(everyTile(terrain.heights()), everyTile(terrain.textures()), true);
        boolean merges = !followed.equals(Optional.of(folder))
                || changed.tiles() == whole.tiles()
                || entries + changed.tiles() > 2L * whole.tiles() + SLACK;
        TerrainWriter.Choice chosen = merges ? whole : changed;
        Path part = folder.resolve(String.format(Locale.ROOT, "%09d.part", parts++));
        SafeFiles.write(part, out -> TerrainWriter.writePart(part, terrain, chosen, saved, out, progress));

        followed = Optional.of(folder);
        heights.follow(terrain.heights());
        textures.follow(terrain.textures());
        attachments = terrain.attachments();
        entries = (merges ? 0 : entries) + chosen.tiles() + 1;
        // From the newest back, so that what a crash leaves can still be read in order.
        List<Path> all = merges ? partsIn(folder) : List.of();
        for (int i = all.size() - 2; i >= 0; i--) {
            Files.delete(all.get(i));
        }
    }

    private static BitSet everyTile(TiledMap<?> map) {
        BitSet tiles = new BitSet();
        tiles.set(0, map.tiling().count());
        return tiles;
    }

    /** The drafted terrain. It shares the saved one's tiles where they are equal, and its shadows if the size is. */
    public static Terrain read(Path folder, Terrain saved, Progress progress) throws IOException {
        List<Path> all = partsIn(folder);
        if (all.isEmpty()) {
            throw new InputException(folder, "it holds no edits");
        }
        Terrain terrain = saved;
        for (int i = 0; i < all.size(); i++) {
            Terrain under = terrain;
            Progress share = progress.part((double) i / all.size(), (i + 1.0) / all.size());
            Path part = all.get(i);
            terrain = TerrainFile.open(part, zip -> new TerrainReader(part, zip).readOver(under, share));
        }
        return terrain;
    }

    private static List<Path> partsIn(Path folder) throws InputException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(
                            file -> PART.matcher(file.getFileName().toString()).matches())
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw InputException.of(folder, e);
        }
    }
}
