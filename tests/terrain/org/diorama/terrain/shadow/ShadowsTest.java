package org.diorama.terrain.shadow;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.base.Progress;
import org.diorama.base.tick.EditorTicker;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.HeightTile;
import org.diorama.runtime.terrain.OcclusionMap;
import org.diorama.runtime.terrain.PackedTile;
import org.diorama.runtime.terrain.SunPath;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.testing.TestData;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ShadowsTest {
    @ParameterizedTest
    @CsvSource({
        "0 0 1 0 0 1, 1, 1, 38 64 0 38 64 0",
        "1 1 2 0 0 1, 1, 1, 38 64 0 38 64 0",
        "0 0 1 0 0 225, 1, 1, 38 64 0 127 128 0",
        "0 0 1 0 0 1, 1, 2, 64 90 0 64 90 0",
        "0 0 1 0 0 1, 2, 1, 20 38 0 20 38 0"
    })
    void givesTheFormatsOwnExamples(String heights, double spacing, double stretch, String sunrises) {
        float[] samples = new float[6];
        IntStream.range(0, 6).forEach(i -> samples[i] = Float.parseFloat(heights.split(" ")[i]));
        Terrain terrain = baked(HeightField.of(3, 2, new GridScale(spacing, spacing, stretch), samples), 90);
        int[] expected = Arrays.stream(sunrises.split(" "))
                .mapToInt(sunrise -> 0xffffff00 | Integer.parseInt(sunrise))
                .toArray();
        assertArrayEquals(expected, values(terrain));
    }

    static IntStream seeds() {
        return IntStream.range(0, TestData.isLongRun() ? 140 : 14);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void equalsAPlainMarchOnRandomGround(int seed) {
        Random random = new Random(seed);
        boolean isLong = seed % 6 == 5;
        HeightField heights = isLong
                ? ground(random, 2000 + random.nextInt(3000), 2 + random.nextInt(8))
                : ground(random, 2 + random.nextInt(200), 2 + random.nextInt(150));
        double inclination = isLong ? 90 : new double[] {70, 90, 25, 130, 0, 89.5, 60}[seed % 7];
        OcclusionMap map = baked(heights, inclination).occlusion();
        for (int i = 0; i < (isLong ? 100 : 600); i++) {
            int x = random.nextInt(heights.width());
            int y = i % 8 == 0 ? (heights.depth() - 1) * random.nextInt(2) : random.nextInt(heights.depth());
            assertEquals(PlainMarch.at(heights, inclination, x, y), map.get(x, y), "at " + x + ", " + y);
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void equalsAPlainMarchOnTurnedTiltedMirroredAndStretchedGround(int seed) {
        Random random = new Random(seed);
        HeightField heights = ground(random, 2 + random.nextInt(150), 2 + random.nextInt(100));
        Matrix4d toWorld = new Matrix4d()
                .scale(random.nextDouble(0.3, 3), 1, seed % 3 == 0 ? -1 : 1)
                .rotateXYZ(seed % 2 * random.nextDouble(-2, 2), random.nextDouble(7), seed % 4 / 3 * 0.5);
        SunPath sun = SunPath.of(random.nextDouble(180), toWorld);
        Terrain terrain = baked(heights, sun);
        assertEqualsPlainMarch(terrain, 400);

        Terrain wide = baked(hills(400, 40), sun);
        Terrain edited = wide.withHeights(bumped(wide.heights(), random));
        assertArrayEquals(
                values(baked(edited.heights(), sun)),
                values(Shadows.bake(Shadows.markStale(wide, edited), Progress.NONE)));
    }

    static Stream<Arguments> exactShapes() {
        Map<String, DoubleBinaryOperator> shapes = Map.of(
                "cone", (x, y) -> Math.max(0, 30 - Math.hypot(x - 90, y - 70)),
                "high cone", (x, y) -> 8000 + Math.max(0, 3 - Math.hypot(x - 90, y - 70) / 9),
                "level", (x, y) -> -7.3,
                "terraces", (x, y) -> 6 * Math.floor(2 * Math.sin(x / 19) + 2 * Math.cos(y / 13)),
                "whole metres", (x, y) -> Math.floor(x / 17 + y / 41),
                "ramp", (x, y) -> y,
                "plane", (x, y) -> 0.25 * x - 0.5 * y,
                "poles and pits", (x, y) -> y % 31 != 5 ? 0 : x % 43 == 9 ? 90 : x % 43 == 30 ? -9999 : 0,
                "blocks", (x, y) -> x % 32 < 14 && y % 32 < 14 ? 25 : 0);
        return shapes.entrySet().stream()
                .flatMap(shape -> Stream.of(60, 90, 0)
                        .map(inclination -> Arguments.of(Named.of(shape.getKey(), shape.getValue()), inclination)));
    }

    @ParameterizedTest
    @MethodSource("exactShapes")
    void equalsAPlainMarchWhereRaysRunExactlyAlongTheGround(DoubleBinaryOperator shape, int inclination) {
        assertEqualsPlainMarch(baked(field(140, 110, shape), inclination), 500);
    }

    /** The march takes the opposite sun mirrored, because the sine of 180 degrees is not exactly 0 in doubles. */
    @Test
    void aSunThatStandsStillInTheNorthLightsAllDayOrNever() {
        HeightField heights = hills(90, 70);
        OcclusionMap map = baked(heights, 180).occlusion();
        SunPath mirrored = SunPath.of(0, new Matrix4d().scale(1, 1, -1));
        Set<Integer> found = new HashSet<>();
        for (int y = 0; y < heights.depth(); y++) {
            for (int x = 0; x < heights.width(); x += 7) {
                assertEquals(PlainMarch.at(heights, mirrored, x, y), map.get(x, y), "at " + x + ", " + y);
                found.add(map.get(x, y));
            }
        }
        assertEquals(Set.of(0xFFFFFF00, 0xFFFFFFFF), found);
    }

    /** A bake asks before each block whether to stop, so the questions are a measure of how soon it does. */
    @Test
    void aTileUnderWayIsDroppedAtTheNextBlock() {
        ShadowBaker baker = new ShadowBaker(hills(128, 128), SunPath.of(60));
        int[] asked = {0};
        assertThrows(CancellationException.class, () -> baker.bake(0, false, () -> ++asked[0] == 20));
        assertEquals(20, asked[0]);
    }

    @ParameterizedTest
    @CsvSource({"1, 70", "2, 90", "3, 120", "4, 35"})
    void bakingOnlyStaleTilesEqualsAFullBake(int seed, double inclination) {
        Random random = new Random(seed);
        Terrain terrain = baked(hills(400, 300), inclination);
        boolean sparedSome = false;
        for (int edit = 0; edit < 3; edit++) {
            Terrain edited = terrain.withHeights(bumped(terrain.heights(), random));
            Terrain marked = Shadows.markStale(terrain, edited);
            sparedSome |= marked.occlusion().staleTiles().cardinality()
                    < marked.heights().tiling().count();
            terrain = Shadows.bake(marked, Progress.NONE);
            assertArrayEquals(values(baked(edited.heights(), inclination)), values(terrain));
        }
        assertTrue(sparedSome);
    }

    @Test
    void anotherScaleOrSunMakesAllStaleAndPaintingNone() {
        Terrain terrain = baked(hills(200, 200), 70);
        Terrain stretched = terrain.withHeights(terrain.heights().withScale(new GridScale(1, 1, 2)));
        Terrain turned = terrain.withOcclusion(terrain.occlusion().withInclination(50));
        assertEquals(
                4,
                Shadows.markStale(terrain, stretched).occlusion().staleTiles().cardinality());
        assertEquals(
                4, Shadows.markStale(terrain, turned).occlusion().staleTiles().cardinality());
        assertSame(
                terrain.occlusion(),
                Shadows.markStale(terrain, terrain.withDoubleSampling(false)).occlusion());
    }

    @Test
    void ticksGivePreviewsThenFinalTilesWithTheUrgentFirst() {
        Terrain first = Terrain.of(hills(300, 200));
        ShadowBake cancelled = new ShadowBake(
                first, tile -> 0, result -> assertTrue(false), Progress.NONE, null, ShadowAccelerator.NONE);
        cancelled.cancel();
        Terrain[] terrain = {first.withHeights(bumped(first.heights(), new Random(7)))};
        List<ShadowBake.Result> results = new ArrayList<>();
        EditorTicker ticker = new EditorTicker();
        ticker.add(cancelled);
        ticker.add(new ShadowBake(
                terrain[0], tile -> -tile, results::add, Progress.NONE, cancelled, ShadowAccelerator.NONE));
        ticker.runUntilIdle();

        assertEquals(
                List.of(5, 4, 3, 2, 1, 0, 5, 4, 3, 2, 1, 0),
                results.stream().map(ShadowBake.Result::tile).toList());
        for (ShadowBake.Result result : results) {
            assertSame(first, result.applyTo(first), "a tile of other heights is dropped");
            assertFalse(terrain[0].occlusion().isFresh());
            terrain[0] = result.applyTo(terrain[0]);
            assertEquals(result.isPreview(), terrain[0].occlusion().isStale(result.tile()));
        }
        assertArrayEquals(values(baked(terrain[0].heights(), OcclusionMap.DEFAULT_INCLINATION)), values(terrain[0]));
    }

    @Test
    void theProcessorBakesWhatAnAcceleratorFailsAtOrDeclines() {
        Terrain[] terrain = {Terrain.of(hills(300, 100))};
        PackedTile marked = PackedTile.uniform(128, 100, OcclusionMap.ALWAYS_DARK);
        ShadowAccelerator patchy = (heights, sun, tile) -> tile == 2
                ? Optional.empty()
                : Optional.of(
                        tile == 0
                                ? CompletableFuture.completedFuture(marked)
                                : CompletableFuture.failedFuture(new IllegalStateException("out of memory")));
        EditorTicker ticker = new EditorTicker();
        ticker.add(new ShadowBake(
                terrain[0], tile -> 0, result -> terrain[0] = result.applyTo(terrain[0]), Progress.NONE, null, patchy));
        ticker.runUntilIdle();

        OcclusionMap map = terrain[0].occlusion();
        assertTrue(map.isFresh());
        assertSame(marked, map.tile(0));
        for (int x = 128; x < 300; x += 3) {
            assertEquals(PlainMarch.at(terrain[0].heights(), map.inclination(), x, x % 100), map.get(x, x % 100));
        }
    }

    @Test
    void aPreviewAgreesOnNearlyAllLightAndShade() {
        HeightField heights = hills(128, 128).withScale(new GridScale(1, 1, 4));
        PackedTile preview = new ShadowBaker(heights, SunPath.of(60)).bake(0, true, () -> false);
        int wrong = 0;
        int dark = 0;
        for (int i = 0; i < 1000; i++) {
            int exact = PlainMarch.at(heights, 60, i * 37 % 128, i / 8);
            for (int angle = 0; angle < 255; angle++) {
                boolean lit = OcclusionMap.isLit(exact, angle);
                dark += lit ? 0 : 1;
                wrong += lit == OcclusionMap.isLit(preview.get(i * 37 % 128, i / 8), angle) ? 0 : 1;
            }
        }
        assertTrue(wrong < 0.03 * 255_000 && wrong < dark / 5, wrong + " wrong, " + dark + " dark");
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "50, 1", "100, 2", "160, 1", "200, 3", "290, 1", "330, 1"})
    void sweptShadowsAgreeWithTheMarchOnNearlyAllLightAndShade(double turn, int stride) {
        HeightField heights = hills(150, 90).withScale(new GridScale(1, 1.5, 4));
        SunPath sun = SunPath.of(70, new Matrix4d().rotateY(Math.toRadians(turn)));
        SweptShadows swept = new SweptShadows(heights, sun.direction(Math.PI * 25 / 255), stride);
        int wrong = 0;
        int dark = 0;
        for (int i = 0; i < 1000; i++) {
            int x = i * 37 % swept.width();
            int y = i * 11 % swept.depth();
            int exact = PlainMarch.at(heights, sun, Math.min(149, x * stride), Math.min(89, y * stride));
            boolean lit = OcclusionMap.isLit(exact, 25);
            dark += lit ? 0 : 1;
            wrong += lit == OcclusionMap.isLit(swept.values()[y * swept.width() + x], SweptShadows.ANGLE) ? 0 : 1;
        }
        assertTrue(dark > 200 && wrong < 25 * stride, wrong + " wrong, " + dark + " dark");
    }

    private static void assertEqualsPlainMarch(Terrain terrain, int samples) {
        Random random = new Random(samples);
        OcclusionMap map = terrain.occlusion();
        for (int i = 0; i < samples; i++) {
            int x = random.nextInt(map.width());
            int y = random.nextInt(map.depth());
            assertEquals(PlainMarch.at(terrain.heights(), map.path(), x, y), map.get(x, y), "at " + x + ", " + y);
        }
    }

    private static Terrain baked(HeightField heights, double inclination) {
        return baked(heights, SunPath.of(inclination));
    }

    private static Terrain baked(HeightField heights, SunPath sun) {
        Terrain terrain = Terrain.of(heights);
        return Shadows.bake(terrain.withOcclusion(terrain.occlusion().withPath(sun)), Progress.NONE);
    }

    private static int[] values(Terrain terrain) {
        return terrain.occlusion().read(terrain.heights().tiling().all());
    }

    private static HeightField hills(int width, int depth) {
        return field(width, depth, (x, y) -> 3 * Math.sin(x / 17 + Math.cos(y / 23)) + 2 * Math.cos(y / 11 - x / 40));
    }

    private static HeightField field(int width, int depth, DoubleBinaryOperator height) {
        return HeightField.ofRows(width, depth, GridScale.UNIT, (y, row) -> {
            for (int x = 0; x < width; x++) {
                row[x] = (float) height.applyAsDouble(x, y);
            }
        });
    }

    /** Raises or sinks a short run of samples, often at a tile's corner. */
    private static HeightField bumped(HeightField heights, Random random) {
        int tile = random.nextInt(heights.tiling().count());
        float[] values = heights.tile(tile).values().clone();
        int start = random.nextBoolean() ? 0 : random.nextInt(values.length - 20);
        Arrays.fill(values, start, start + 20, random.nextFloat(-10, 40));
        return heights.withTiles(Map.of(tile, new HeightTile(heights.tile(tile).width(), values)));
    }

    /** Waves with any mix of noise, spikes, terraces and a high base, on cells that are not square. */
    private static HeightField ground(Random random, int width, int depth) {
        GridScale scale =
                new GridScale(random.nextDouble(0.5, 4), random.nextDouble(0.5, 4), random.nextDouble(0.2, 2));
        double wavelength = random.nextDouble(4, 40);
        double amplitude = random.nextDouble(1, 40);
        double noise = random.nextInt(3) * random.nextDouble(2);
        double spikes = random.nextInt(2) * 0.003;
        double base = random.nextInt(3) == 0 ? 8000 : -5;
        boolean terraced = random.nextBoolean();
        return HeightField.ofRows(width, depth, scale, (y, row) -> {
            for (int x = 0; x < width; x++) {
                double height = amplitude * Math.sin(x / wavelength + 2 * Math.sin(y / wavelength / 1.7))
                        + noise * random.nextDouble()
                        + (random.nextDouble() < spikes ? 150 : 0);
                row[x] = (float) (base + (terraced ? Math.max(0, Math.rint(height)) : height));
            }
        });
    }
}
