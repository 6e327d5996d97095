package org.diorama.render;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.PackedTile;
import org.diorama.runtime.terrain.SunPath;
import org.diorama.terrain.shadow.ShadowBaker;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;

class GpuShadowsTest {
    @Test
    void equalsTheProcessorsMapAlsoAfterAnEditATurnAndAChangeOfSize() {
        Stage.assumeOpenGl43();
        HeightField hills = Terrains.field(
                150, 40, (x, y) -> 9 * Math.sin(x / 9.0 + Math.cos(y / 7.0)) + (x % 37 == 5 && y % 11 == 3 ? 25 : 0));
        float[] raised = hills.tile(1).values().clone();
        Arrays.fill(raised, 400, 410, 40);
        HeightField edited = hills.withTiles(Map.of(1, hills.tile(1).withValues(raised)));
        try (GpuShadows gpu = new GpuShadows(device -> true)) {
            assertTrue(gpu.isUsable().join());
            assertSameMap(gpu, hills, SunPath.of(70));
            assertSameMap(gpu, edited, SunPath.of(70));
            assertSameMap(gpu, edited, SunPath.of(50, new Matrix4d().rotateXYZ(0.3, 2, -0.4)));
            assertSameMap(gpu, Terrains.field(20, 131, (x, y) -> 500 + x * y % 13 * 0.4), SunPath.of(120));
        }
    }

    @Test
    void declinesWhereItWouldBeSlowerAndOnceClosed() {
        Stage.assumeOpenGl43();
        HeightField flat = Terrains.field(4, 4, (x, y) -> 0);
        GpuShadows gpu = new GpuShadows();
        assertEquals(!RenderThread.graphics().isSoftware(), gpu.isUsable().join());
        assertEquals(gpu.isUsable().join(), gpu.offer(flat, SunPath.of(60), 0).isPresent());
        gpu.close();
        assertTrue(gpu.offer(flat, SunPath.of(60), 0).isEmpty());
    }

    private static void assertSameMap(GpuShadows gpu, HeightField heights, SunPath sun) {
        List<CompletableFuture<PackedTile>> tiles = IntStream.range(
                        0, heights.tiling().count())
                .mapToObj(tile -> gpu.offer(heights, sun, tile).orElseThrow())
                .toList();
        ShadowBaker processor = new ShadowBaker(heights, sun);
        for (int tile = 0; tile < tiles.size(); tile++) {
            assertArrayEquals(
                    processor.bake(tile).toArray(), tiles.get(tile).join().toArray());
        }
    }
}
