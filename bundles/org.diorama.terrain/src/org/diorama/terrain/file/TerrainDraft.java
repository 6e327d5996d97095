package org.diorama.terrain.file;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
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
import org.diorama.runtime.terrain.Tile;
import org.diorama.runtime.terrain.TiledMap;
import org.diorama.runtime.terrain.Tiling;
import org.diorama.runtime.terrain.file.TerrainArchive;
import org.diorama.terrain.source.StoredMap;
import org.diorama.terrain.source.TerrainSource;

/**
 * The unsaved source of a terrain, as numbered parts in a folder. Each part is a terrain file without finished maps.
 * The first holds every tile, so that the draft does not depend on what becomes of the saved file, and each later one
 * holds the tiles that have changed since. One thread at a time may use a draft.
 */
public final class TerrainDraft {
    private static final Pattern PART = Pattern.compile("\\d{9}\\.part");

    /** The parts are merged once their outdated tiles outnumber the current ones by this many. */
    private static final int SLACK = 256;

    /** A map as it was last written. The references are weak, so that no replaced tile is kept in memory. */
    private record WrittenMap(Tiling tiling, List<WeakReference<Tile>> tiles) {
        WrittenMap(TiledMap<?> map) {
            this(
                    map.tiling(),
                    map.tiles().stream().map(WeakReference<Tile>::new).toList());
        }

        boolean holds(TiledMap<?> map, int index) {
            return tiling.equals(map.tiling()) && tiles.get(index).get() == map.tile(index);
        }
    }

    private final Map<StoredMap, WrittenMap> written = new HashMap<>();
    private Map<String, byte[]> attachments = Map.of();
    private Optional<Path> followed = Optional.empty();
    private int parts;
    private long entries;

    /**
     * Brings the folder up to date. A folder other than that of the last call must be empty.
     *
     * @param saved the terrain's file, if it has one. Tiles that it holds are copied, and need not be compressed again
     */
    public void write(Path folder, TerrainSource source, Path saved, Progress progress) throws IOException {
        Map<StoredMap, int[]> changed = tilesMissingFrom(written, source);
        Map<StoredMap, int[]> whole = tilesMissingFrom(Map.of(), source);
        boolean merges = !followed.equals(Optional.of(folder))
                || count(changed) == count(whole)
                || entries + count(changed) > 2 * count(whole) + SLACK;
        Map<StoredMap, int[]> chosen = merges ? whole : changed;
        boolean withAttachments =
                merges || !attachments.equals(source.settings().attachments());
        Path part = folder.resolve(String.format(Locale.ROOT, "%09d.part", parts++));
        SafeFiles.write(part, out -> {
            try (TerrainWriter writer = new TerrainWriter(out, saved)) {
                writer.writePart(part, source, chosen, withAttachments, progress);
            }
        });
        followed = Optional.of(folder);
        written.clear();
        source.maps().forEach((key, map) -> written.put(key, new WrittenMap(map)));
        attachments = source.settings().attachments();
        entries = (merges ? 0 : entries) + count(chosen) + 1;
        // Old parts are deleted from the newest back, so that what a crash leaves can still be read in order.
        List<Path> all = merges ? partsIn(folder) : List.of();
        for (int i = all.size() - 2; i >= 0; i--) {
            Files.delete(all.get(i));
        }
    }

    private static Map<StoredMap, int[]> tilesMissingFrom(Map<StoredMap, WrittenMap> known, TerrainSource source) {
        Map<StoredMap, int[]> missing = new HashMap<>();
        source.maps().forEach((key, map) -> {
            WrittenMap before = known.get(key);
            IntStream all = IntStream.range(0, map.tiling().count());
            missing.put(
                    key,
                    all.filter(i -> before == null || !before.holds(map, i)).toArray());
        });
        return missing;
    }

    private static long count(Map<StoredMap, int[]> tiles) {
        return tiles.values().stream().mapToLong(indices -> indices.length).sum();
    }

    /** Reads the drafted source, which shares the tiles of the saved one where they are equal. */
    public static TerrainSource read(Path folder, TerrainSource saved, Progress progress) throws IOException {

        List<Path> all = partsIn(folder);
        if (all.isEmpty()) {
            throw new InputException(folder, "it holds no edits");
        }
        TerrainSource source = saved;
        for (int i = 0; i < all.size(); i++) {
            TerrainSource under = source;
            Progress share = progress.share(i, all.size());
            Path part = all.get(i);
            source = TerrainArchive.open(part, zip -> new SourceReader(part, zip).readPart(under, share));
        }
        return source;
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
