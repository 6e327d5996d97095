package org.diorama.terrain.shadow;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import org.diorama.base.Progress;
import org.diorama.base.tick.SlicedWork;
import org.diorama.base.tick.Workers;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.OcclusionMap;
import org.diorama.runtime.terrain.PackedTile;
import org.diorama.runtime.terrain.SunPath;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.tick.EditorTickable;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Bakes a snapshot's stale tiles on editor ticks, the most urgent first: first previews of a few, and then the final
 * values of all. After an edit, cancel it and start another.
 */
public final class ShadowBake implements EditorTickable {
    private static final int MOST_PREVIEWS = 64;

    /** A baked tile, with the input that it is valid for. */
    public record Result(HeightField heights, SunPath sun, int tile, PackedTile values, boolean isPreview) {
        /** Returns the terrain with this tile, or as it is if the tile was baked for other heights or another sun. */
        public Terrain applyTo(Terrain terrain) {
            OcclusionMap map = terrain.occlusion();
            if (terrain.casters() != heights || !map.path().equals(sun) || !map.isStale(tile)) {
                return terrain;
            }
            return terrain.withOcclusion(map.withTiles(Map.of(tile, values), isPreview));
        }
    }

    private final CompletableFuture<ShadowBaker> baker;
    private final TileSchedule schedule;
    private final SlicedWork<Result> work;

    /**
     * Prepares a bake, which runs once it is added to a ticker.
     *
     * @param distance says how long a tile can wait, such as by its distance from the view; it is asked at once
     * @param onTile runs on the ticker's thread
     * @param previous the last bake of this terrain, whose tables are reused where the heights are the same
     */
    public ShadowBake(
            Terrain snapshot,
            IntToDoubleFunction distance,
            Consumer<Result> onTile,
            Progress progress,
            @Nullable ShadowBake previous,
            ShadowAccelerator accelerator) {
        this(
                snapshot,
                new TileSchedule(snapshot.occlusion().staleTiles(), distance, MOST_PREVIEWS),
                onTile,
                progress,
                previous,
                accelerator);
    }

    ShadowBake(
            Terrain snapshot,
            TileSchedule turns,
            Consumer<Result> onTile,
            Progress progress,
            @Nullable ShadowBake previous,
            ShadowAccelerator accelerator) {
        HeightField heights = snapshot.casters();
        SunPath sun = snapshot.occlusion().path();
        CompletableFuture<ShadowBaker> prepared = previous == null || previous.baker.isCompletedExceptionally()
                ? CompletableFuture.supplyAsync(() -> new ShadowBaker(heights, sun), Workers.BACKGROUND)
                : previous.baker.thenApplyAsync(old -> old.updated(heights, sun), Workers.BACKGROUND);
        baker = prepared;
        schedule = turns;
        work = new SlicedWork<>(turns.length(), onTile, progress, slice -> {
            boolean isPreview = turns.isPreview(slice);
            int tile = turns.start(slice);
            Supplier<CompletableFuture<PackedTile>> onWorker = () -> prepared.thenApplyAsync(
                    ready -> ready.bake(tile, isPreview, () -> done().isDone()), Workers.BACKGROUND);
            CompletableFuture<PackedTile> started = isPreview
                    ? onWorker.get()
                    : accelerator.offer(heights, sun, tile).orElseGet(onWorker);
            CompletableFuture<Result> result = started.exceptionallyCompose(
                            failure -> started.isCancelled() ? started : onWorker.get())
                    .thenApply(values -> new Result(heights, sun, tile, values, isPreview));
            result.whenComplete((done, failure) -> started.cancel(false));
            return result;
        });
    }

    /** Ranks the waiting tiles again, as after the view has moved. */
    public void reorder(IntToDoubleFunction distance) {
        schedule.reorder(distance);
    }

    /** Returns a future that completes on the ticker's thread when the last tile has been handed over. */
    public CompletableFuture<Void> done() {
        return work.done();
    }

    /** Stops the bake. No tile is handed over after this, and those under way are dropped within milliseconds. */
    public void cancel() {
        done().cancel(false);
    }

    @Override
    public boolean editorTick(long deadline) {
        return !baker.isDone() && !done().isDone() || work.editorTick(deadline);
    }
}
