package org.diorama.terrain.operation;

import static org.diorama.runtime.terrain.TerrainParameters.DEPTH;
import static org.diorama.runtime.terrain.TerrainParameters.WIDTH;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import org.diorama.base.Progress;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TerrainParameters;
import org.diorama.runtime.terrain.TextureMap;
import org.diorama.runtime.terrain.Water;
import org.diorama.terrain.Fields;
import org.diorama.terrain.layer.NoiseKind;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.Painting;
import org.diorama.terrain.source.TerrainSource;
import org.diorama.terrain.source.TerrainValues;
import org.diorama.terrain.source.Worksite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class OperationTest {
    private static final Terrain HILLS = Terrain.of(Fields.hills(300, 140, new GridScale(2, 3, 2)));
    private static final Values SMALLER = TerrainValues.of(HILLS.settings())
            .with(WIDTH, 150)
            .with(DEPTH, 100)
            .with(NoiseKind.FEATURE_SIZE, 240.0)
            .with(Remap.LOWEST, HILLS.bounds().minY())
            .with(Remap.HIGHEST, HILLS.bounds().maxY())
            .with(Operation.TEMPLATE, 1);

    static List<Operation> all() {
        return Operations.ALL;
    }

    static List<Operation> seeded() {
        return List.of(Operations.FRACTAL_NOISE, Operations.RIDGED_NOISE, Operations.HYDRAULIC_EROSION);
    }

    private static Terrain apply(Operation operation, Terrain terrain, Values values, Progress progress) {
        return Composition.of(operation.apply(Worksite.of(Composition.flattened(terrain)), values, progress))
                .terrain();
    }

    private static float[] heightsOn(int threads, Operation operation, Values values) {
        ForkJoinPool pool = new ForkJoinPool(threads);
        try {
            return pool.submit(() -> Fields.all(
                            apply(operation, HILLS, values, Progress.NONE).heights()))
                    .join();
        } finally {
            pool.shutdown();
        }
    }

    private static double mean(float[] heights) {
        return IntStream.range(0, heights.length)
                .mapToDouble(i -> heights[i])
                .average()
                .orElseThrow();
    }

    @ParameterizedTest
    @MethodSource("seeded")
    void theSeedAloneDecidesTheResult(Operation operation) {
        float[] once = heightsOn(1, operation, SMALLER);
        assertArrayEquals(once, heightsOn(4, operation, SMALLER));
        assertFalse(Arrays.equals(once, heightsOn(4, operation, SMALLER.with(Operation.SEED, 2))));
    }

    @ParameterizedTest
    @MethodSource("all")
    void canBeCancelled(Operation operation) {
        Progress cancelled = new Progress() {
            @Override
            public void report(double fraction) {}

            @Override
            public boolean isCancelled() {
                return true;
            }
        };
        assertThrows(CancellationException.class, () -> apply(operation, HILLS, SMALLER, cancelled));
    }

    @ParameterizedTest
    @MethodSource("all")
    void aSmallPreviewCoversTheSameGround(Operation operation) {
        Terrain full = apply(operation, HILLS, SMALLER, Progress.NONE);
        Terrain preview = operation
                .preview(Worksite.of(Composition.flattened(HILLS)), SMALLER, 100, Progress.NONE)
                .terrain();
        assertTrue(preview.heights().width() <= 100);
        assertEquals(full.bounds().maxX(), preview.bounds().maxX(), 6);
        assertEquals(full.heights().heightAt(150, 150), preview.heights().heightAt(150, 150), 8);
    }

    @Test
    void enlargingSixteenBitLevelsGivesASmoothRamp() {
        HeightField levels = Fields.of(9, 2, GridScale.UNIT, (x, y) -> 1000 + x);
        HeightField large = Resampling.resize(levels, 18, 4, Progress.NONE);
        for (int x = 0; x < 18; x++) {
            assertEquals(1000 + x * 8 / 17.0, large.get(x, 2), 1e-4);
        }
        assertEquals(8, large.bounds().maxX(), 1e-9);
    }

    @Test
    void shrinkingAveragesDetailAway() {
        HeightField stripes = Fields.of(81, 81, GridScale.UNIT, (x, y) -> x % 2);
        assertEquals(0.5, Resampling.resize(stripes, 21, 21, Progress.NONE).get(7, 7), 1e-6);
    }

    @Test
    void cropKeepsHeightsTexturesAndWaterTogether() {
        Terrain before = HILLS.withTextures(TextureMap.of(HILLS.heights().tiling(), 1, (x, y) -> (x + y) % 5))
                .withWaters(List.of(Water.covering(HILLS.heights(), 1)));
        Terrain after =
                apply(Operations.CROP, before, SMALLER.with(Crop.LEFT, 201).with(Crop.TOP, 10), Progress.NONE);
        assertEquals(99, after.heights().width());
        assertEquals(before.heights().get(206, 17), after.heights().get(5, 7));
        assertEquals(223 % 5, after.textures().get(5, 7));
        assertEquals(List.of(Water.covering(after.heights(), 1)), after.waters());
    }

    @Test
    void waterKeepsItsShoresAtAnotherScale() {
        Terrain before = HILLS.withWaters(List.of(Water.covering(HILLS.heights(), 5)));
        TerrainSource after = GridSettings.apply(
                TerrainSource.flattened(before),
                SMALLER.with(TerrainParameters.SPACING_X, 8.0).with(TerrainParameters.STRETCH, 4.0));
        assertEquals(
                List.of(Water.covering(Fields.sculpted(after), 10)),
                after.settings().waters());
    }

    @Test
    void remapReachesBothEndsInMetres() {
        Values range = SMALLER.with(Remap.LOWEST, -4.0).with(Remap.HIGHEST, 28.0);
        Terrain after = apply(Operations.REMAP, HILLS, range, Progress.NONE);
        assertEquals(-4, after.bounds().minY());
        assertEquals(28, after.bounds().maxY());
    }

    @Test
    void aSpikeOnATileCornerCrumblesToTheAngleOfRestAndKeepsItsSoil() {
        HeightField spike = Fields.of(150, 150, GridScale.UNIT, (x, y) -> x == 128 && y == 128 ? 100 : 0);
        HeightField heap = ThermalErosion.erode(spike, 45, 200, Progress.NONE);
        assertEquals(100, mean(Fields.all(heap)) * 150 * 150, 0.01);
        assertEquals(1, heap.get(128, 128) - heap.get(127, 128), 0.02);
        assertEquals(heap.get(130, 128), heap.get(128, 126), 1e-4);
    }

    @Test
    void rainMovesSoilFromSlopesToTheValleyFloor() {
        HeightField valley = Fields.of(100, 100, GridScale.UNIT, (x, y) -> Math.abs(x - 50) * 0.7);
        HeightField worn = HydraulicErosion.erode(valley, 1, 1, 1, Progress.NONE);
        assertTrue(worn.get(50, 50) > 0.5 && worn.get(10, 50) < valley.get(10, 50) - 0.2);
        assertTrue(mean(Fields.all(worn)) <= mean(Fields.all(valley)));
    }

    @Test
    void aSizeBeyondTheHeapIsRefusedWithTheSetting() {
        Values huge = SMALLER.with(WIDTH, 16_385).with(DEPTH, 16_385);
        var refusal = assertThrows(
                IllegalArgumentException.class, () -> apply(Operations.RESIZE, HILLS, huge, Progress.NONE));
        assertTrue(refusal.getMessage().contains("-Xmx"));
    }

    @Test
    void removingATemplateKeepsTheOthersInPlace() {
        Terrain before = HILLS.withTextures(TextureMap.of(HILLS.heights().tiling(), 1, (x, y) -> x % 5));
        Terrain after = Composition.of(Painting.withoutTemplate(TerrainSource.flattened(before), 2))
                .terrain();
        assertEquals(
                List.of(Template.GRASS, Template.ROCK, Template.GRASS, Template.EARTH, Template.SNOW),
                IntStream.range(0, 5)
                        .mapToObj(x -> after.template(after.textures().get(x, 0)))
                        .toList());
    }
}
