package org.diorama.terrain.shadow;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.diorama.base.Progress;
import org.diorama.base.tick.EditorTicker;
import org.diorama.runtime.terrain.OcclusionMap;
import org.diorama.runtime.terrain.PackedTile;
import org.diorama.runtime.terrain.Parallel;
import org.diorama.runtime.terrain.Terrain;

/** Keeps a terrain's shadows up to date. {@link ShadowBake} does so on editor ticks. */
public final class Shadows {
    private Shadows() {}

    /** Bakes the stale tiles on all cores, and waits for them. */
    public static Terrain bake(Terrain terrain, Progress progress) {
        OcclusionMap map = terrain.occlusion();
        if (map.isFresh()) {
            return terrain;
        }
        int[] stale = map.staleTiles().stream().toArray();
        ShadowBaker baker = new ShadowBaker(terrain.casters(), map.path());
        return terrain.withOcclusion(map.withTiles(Parallel.byIndex(stale, progress, baker::bake), false));
    }

    /** Bakes the stale tiles on the ticker's ticks, without previews. Cancelling the result stops the work. */
    public static CompletableFuture<Terrain> bake(
            Terrain terrain, EditorTicker ticker, ShadowAccelerator accelerator, Progress progress) {
        OcclusionMap map = terrain.occlusion();
        Map<Integer, PackedTile> tiles = new HashMap<>();
        TileSchedule inOrder = new TileSchedule(map.staleTiles(), tile -> tile, 0);
        ShadowBake bake = new ShadowBake(
                terrain, inOrder, result -> tiles.put(result.tile(), result.values()), progress, null, accelerator);
        ticker.add(bake);
        CompletableFuture<Terrain> baked =
                bake.done().thenApply(done -> terrain.withOcclusion(map.withTiles(tiles, false)));
        baked.whenComplete((result, failure) -> bake.cancel());
        return baked;
    }

    /**
     * Gives the edited terrain the shadow tiles of the one before, of which those that the edit can have changed are
     * stale. After a change of size its own tiles stay, all stale. It is quick enough for the UI thread.
     */
    public static Terrain markStale(Terrain before, Terrain after) {
        if (!before.heights().tiling().equals(after.heights().tiling())) {
            return after.withOcclusion(after.occlusion().allStale());
        }
        OcclusionMap map = before.occlusion().withPath(after.occlusion().path());
        BitSet stale = map.staleTiles();
        new ShadowReach(before.casters(), after.casters(), map.path()).addTo(stale);
        return after.withOcclusion(stale.equals(map.staleTiles()) ? map : map.withStale(stale));
    }
}
