package org.diorama.navigation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.diorama.base.Progress;
import org.diorama.base.tick.EditorTicker;
import org.diorama.base.tick.SlicedWork;
import org.diorama.runtime.navigation.NavigationFile;
import org.diorama.runtime.navigation.StoredTile;

/** Builds the tiles of plans, and remembers those last used by their hashes. Any thread may use it. */
public final class BuiltTiles {
    private static final long MOST_BYTES = 48L << 20;
    private static final int BYTES_BESIDE_BLOCK = 120;

    private final Map<Long, StoredTile> tiles = new LinkedHashMap<>(16, 0.75f, true);
    private long bytes;

    /** Returns the tiles of a plan that would have to be built. */
    public synchronized List<TilePlan> missing(MeshPlan plan) {
        return plan.tiles().stream()
                .filter(tile -> tiles.get(tile.hash()) == null)
                .toList();
    }

    /** Remembers a tile. Returns the equal one that it had, if it had one, so that tiles keep their identity. */
    public synchronized StoredTile add(StoredTile tile) {
        StoredTile known = tiles.putIfAbsent(tile.hash(), tile);
        if (known != null) {
            return known;
        }
        bytes += BYTES_BESIDE_BLOCK + tile.block().length;
        for (Iterator<StoredTile> oldest = tiles.values().iterator(); bytes > MOST_BYTES; oldest.remove()) {
            bytes -= BYTES_BESIDE_BLOCK + oldest.next().block().length;
        }
        return tile;
    }

    /**
     * Builds what is missing of a plan on the ticker, to whose thread this method belongs. Cancelling the progress
     * stops that, and the tiles that are built by then are remembered.
     */
    public CompletableFuture<NavigationFile> start(MeshPlan plan, EditorTicker ticker, Progress progress) {
        Map<Long, StoredTile> found = new HashMap<>();
        List<TilePlan> missing = new ArrayList<>();
        for (TilePlan tile : plan.tiles()) {
            find(tile).ifPresentOrElse(known -> found.put(tile.hash(), known), () -> missing.add(tile));
        }
        // An export may be at the same tiles as the editor, so each is looked for once more.
        SlicedWork<StoredTile> work = new SlicedWork<>(
                missing.size(),
                index -> find(missing.get(index))
                        .orElseGet(() -> add(missing.get(index).build())),
                tile -> found.put(tile.hash(), tile),
                progress);
        ticker.add(work);
        return work.done()
                .thenApply(done -> new NavigationFile(
                        plan.agent(),
                        plan.tiles().stream()
                                .map(tile -> found.get(tile.hash()))
                                .toList()));
    }

    private synchronized Optional<StoredTile> find(TilePlan tile) {
        return Optional.ofNullable(tiles.get(tile.hash()));
    }
}
