package org.diorama.terrain.layer;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.diorama.base.Progress;
import org.diorama.base.spline.Course;
import org.diorama.base.spline.SplinePoint;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.Water;
import org.diorama.terrain.Fields;
import org.diorama.terrain.Layers;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.Drawing;
import org.diorama.terrain.source.Layer;
import org.diorama.terrain.source.TerrainSource;
import org.diorama.terrain.source.Worksite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WaterTest {
    /**
     * A crater whose floor lies at 20 and whose rim at 29, with a notch at 27 in the east, on ground that falls to -5.
     */
    private static final HeightField CRATER = Fields.of(300, 260, GridScale.UNIT, (x, y) -> {
        double out = Math.hypot(x - 90, y - 130);
        double height = out < 30 ? 20 + out * out / 100 : Math.max(-5, 29 - (out - 30) / 4);
        return x > 90 && Math.abs(y - 130) < 3 ? Math.min(height, 27) : height;
    });

    private static final Layer LAKE = Layers.of(LayerKinds.LAKE, 1, 80, 120);

    private static boolean isWet(Terrain terrain, double x, double z) {
        return terrain.settings().waterLevelAt(x, z) > terrain.heights().heightAt(x, z);
    }

    @Test
    void aClickFillsItsHollowUpToTheNotch() {
        Terrain terrain = Layers.over(CRATER, LAKE).terrain();
        assertEquals(26.7, terrain.settings().waterLevelAt(90, 130), 1e-5);
        for (int i = 0; i < 300 * 260; i++) {
            double out = Math.hypot(i % 300 - 90, i / 300 - 130);
            assertEquals(out < Math.sqrt(670), isWet(terrain, i % 300, i / 300), "at " + i % 300 + ", " + i / 300);
        }
    }

    @Test
    void aLakeSinksWhenItsRimIsCutAndSaysWhereThereIsNoHollow() {
        Composition full = Layers.over(CRATER, LAKE);
        Composition cut = full.withSource(Worksite.of(full)
                .sculpt(ground -> Fields.of(
                        300,
                        260,
                        GridScale.UNIT,
                        (x, y) -> Math.min(ground.get((int) x, (int) y), x == 90 && y < 130 ? 23 : 99))));
        assertEquals(22.7, cut.terrain().settings().waterLevelAt(90, 130), 1e-5);
        assertEquals("", cut.noteOf("lake"));

        Composition outside =
                Layers.over(HeightField.flat(99, 99, GridScale.UNIT, 0), Layers.of(LayerKinds.LAKE, 1, 40, 40));
        assertEquals(List.of(), outside.terrain().landmarks().sheets());
        assertTrue(outside.noteOf("lake").startsWith("Water runs off here"));
    }

    @Test
    void anOutlineIsDugOutBelowItsLowestShore() {
        HeightField slope = Fields.of(200, 200, GridScale.UNIT, (x, y) -> x / 20);
        Layer lake = Layers.of(LayerKinds.LAKE, 1, 60, 60, 140, 60, 140, 140, 60, 140)
                .with(Drawing.STRAIGHT, true);
        Terrain terrain = Layers.over(slope, lake).terrain();
        assertEquals(2.7, terrain.settings().waterLevelAt(100, 100), 1e-5);
        assertEquals(2.7 - 4, terrain.heights().get(100, 100), 1e-5);
        for (int x = 0; x < 200; x++) {
            assertEquals(
                    x > 60 && x < 140,
                    terrain.settings().waterLevelAt(x, 100) > terrain.heights().get(x, 100) + 1e-4,
                    "at " + x);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void aRiverRunsDownhillInABedThatHoldsIt(int seed) {
        Random random = new Random(seed);
        HeightField ground = Fields.of(
                300,
                200,
                GridScale.UNIT,
                (x, y) -> (seed % 2 == 0 ? x : -x) / 12 + 5 * Math.sin(x / 25 + seed) * Math.cos(y / 30));
        double[] places = IntStream.range(0, 10)
                .mapToDouble(i -> i % 2 == 0 ? 30 + 30 * i : random.nextInt(70, 130))
                .toArray();
        Terrain terrain =
                Layers.over(ground, Layers.of(LayerKinds.RIVER, 8, places)).terrain();
        Course river = terrain.landmarks().routes().get(0).course();

        assertEquals(seed % 2 == 0 ? 270 : 30, river.at(0).x(), "it starts at the higher end");
        river.segments()
                .forEach(piece -> assertTrue(piece.to().y() <= piece.from().y()));
        for (SplinePoint at : river.stations()) {
            assertEquals(at.y(), terrain.settings().waterLevelAt(at.x(), at.z()), 1e-3);
            assertEquals(at.y() - 1.5, terrain.heights().heightAt(at.x(), at.z()), 0.15);
        }
        // No water hangs in the air: wherever the sheet ends, it is under the ground.
        for (double x = 1; x < 299; x += 0.25) {
            for (double z = 1; z < 199; z += 0.25) {
                if (isWet(terrain, x, z)) {
                    for (double[] step : new double[][] {{0.25, 0}, {-0.25, 0}, {0, 0.25}, {0, -0.25}}) {
                        assertTrue(
                                Double.isFinite(terrain.settings().waterLevelAt(x + step[0], z + step[1])),
                                "at " + x + ", " + z);
                    }
                }
            }
        }
    }

    @Test
    void aRiverLeavesALakeAndMeetsTheSeaWithoutAStep() {
        TerrainSource source = Layers.over(CRATER, LAKE, Layers.of(LayerKinds.RIVER, 6, 100, 130, 180, 130, 280, 130))
                .source();
        Terrain terrain = Composition.of(
                        source.withWaters(List.of(Water.covering(CRATER, 0).asSea())))
                .terrain();
        double last = 26.7;
        for (double x = 90; x < 299; x += 0.25) {
            double level = terrain.settings().waterLevelAt(x, 130);
            assertTrue(isWet(terrain, x, 130), "dry at " + x);
            assertTrue(level <= last + 1e-4 && level > last - 0.25, "from " + last + " to " + level + " at " + x);
            last = level;
        }
        assertEquals(0, last);
    }

    @Test
    void aFlattenedFileKeepsItsLakesRiversAndRoads(@TempDir Path folder) throws IOException {
        Layer road = Layers.of(LayerKinds.ROAD, 6, 200, 20, 250, 240).with(RoadKind.STRIP, 1);
        Terrain terrain = Layers.over(CRATER, LAKE, Layers.of(LayerKinds.RIVER, 6, 100, 130, 280, 130), road)
                .terrain();
        TerrainFile.write(folder.resolve("flat.terrain"), terrain, Progress.NONE);
        Composition read = TerrainFile.readWithLayers(folder.resolve("flat.terrain"), Progress.NONE);

        assertEquals(
                List.of("sculpt", "paint", "fixed"),
                read.source().layers().stream().map(Layer::id).toList());
        assertEquals(terrain.landmarks(), read.terrain().landmarks());
        assertArrayEquals(
                Fields.all(terrain.heights()), Fields.all(read.terrain().heights()));
    }
}
