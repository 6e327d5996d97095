package org.diorama.bench;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.diorama.base.Progress;
import org.diorama.base.tick.EditorTicker;
import org.diorama.base.tick.Workers;
import org.diorama.render.GpuShadows;
import org.diorama.render.RenderThread;
import org.diorama.runtime.terrain.PackedTile;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.SunPath;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.shadow.ShadowBake;
import org.diorama.terrain.shadow.Shadows;

/** A whole occlusion map as the editor bakes it on a GPU, with upload, previews and reading back, beside all cores. */
record GpuShadowsRow(Landform ground, int side) implements Row {
    @Override
    public Result run(Path checkout) throws Exception {
        try (GpuShadows gpu = new GpuShadows()) {
            if (!gpu.isUsable().join()) {
                throw new NoHardware("it needs a GPU with OpenGL 4.3");
            }
        }
        Terrain stale = Terrain.of(ground.of(side));
        Terrain[] baked = {stale, stale};
        Timing timing = Timing.of(1, 3, run -> baked[0] = bake(stale, true));
        Timing peer = Timing.of(0, 1, run -> baked[1] = Shadows.bake(stale, Progress.NONE));
        Region all = stale.heights().tiling().all();
        int[] ours = baked[0].occlusion().read(all);
        int[] theirs = baked[1].occlusion().read(all);
        long wrong = IntStream.range(0, ours.length)
                .filter(i -> ours[i] != theirs[i])
                .count();
        Row.require(wrong <= ours.length / 1000, wrong + " pixels differ from the processor's");
        return new Result(
                "ms",
                timing.median(),
                peer.median(),
                "our baker on " + Workers.COUNT + " cores",
                wrong + " pixels differ, on " + RenderThread.graphics().name());
    }

    /** @param needsGpu whether to fail if the processor bakes a tile */
    static Terrain bake(Terrain stale, boolean needsGpu) {
        Map<Integer, PackedTile> tiles = new HashMap<>();
        try (GpuShadows gpu = new GpuShadows()) {
            gpu.isUsable().join();
            EditorTicker ticker = new EditorTicker();
            ShadowBake bake = new ShadowBake(
                    stale, tile -> tile, result -> tiles.put(result.tile(), result.values()), Progress.NONE, null, gpu);
            ticker.add(bake);
            ticker.runUntilIdle();
            bake.done().join();
            // After any failure it declines for good.
            Row.require(
                    !needsGpu || gpu.offer(stale.heights(), SunPath.of(90), 0).isPresent(), "the GPU has failed");
        }
        return stale.withOcclusion(stale.occlusion().withTiles(tiles, false));
    }
}
