package org.diorama.terrain.shadow;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.PackedTile;
import org.diorama.runtime.terrain.SunPath;

/** Bakes shadow tiles faster than the processor does, as a GPU can. */
public interface ShadowAccelerator {
    ShadowAccelerator NONE = (heights, sun, tile) -> Optional.empty();

    /**
     * Starts a tile without waiting, or declines. Cancelling the result drops the work. If it fails, the processor
     * bakes the tile.
     */
    Optional<CompletableFuture<PackedTile>> offer(HeightField heights, SunPath sun, int tile);
}
