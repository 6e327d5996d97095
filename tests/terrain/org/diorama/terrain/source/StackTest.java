package org.diorama.terrain.source;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.base.Progress;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Landmarks;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Route;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TerrainParameters;
import org.diorama.runtime.terrain.Texel;
import org.diorama.runtime.terrain.TextureMap;
import org.diorama.terrain.Fields;
import org.diorama.terrain.Layers;
import org.diorama.terrain.brush.Brush;
import org.diorama.terrain.brush.Tools;
import org.diorama.terrain.field.FieldKind;
import org.diorama.terrain.field.GradientNoise;
import org.diorama.terrain.field.GroundParameters;
import org.diorama.terrain.field.Mask;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.terrain.layer.LayerKinds;
import org.diorama.terrain.layer.NoiseKind;
import org.diorama.terrain.layer.RoadKind;
import org.diorama.terrain.operation.Crop;
import org.diorama.terrain.operation.GridSettings;
import org.diorama.terrain.operation.Landscape;
import org.diorama.terrain.operation.Operations;
import org.diorama.terrain.operation.Remap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Layers, masks and the brushes that work through them, against sums that are worked out sample by sample. */
class StackTest {
    private static final int ROCK = 1;
    private static final int SAND = 2;
    private static final HeightField LEVEL = HeightField.flat(200, 150, GridScale.UNIT, 5);
    private static final HeightField HILLS = Fields.hills(200, 150, new GridScale(1, 2, 1.5));
    private static final Layer CLIFFS =
            Layers.of(LayerKinds.RULE, 0).withMask(Layers.between(FieldKind.SLOPE, FieldKind.SLOPES, 40, 90));
    private static final Layer OVER = MapKind.PAINT.emptyLayer().withId("over");
    private static final Layer NOISE =
            Layers.of(LayerKinds.NOISE, 0).with(NoiseKind.FEATURE_SIZE, 40.0).with(NoiseKind.HEIGHT, 12.0);

    @Test
    void aLayerAddsItsShareWhereItsMaskAllows() {
        Layer masked =
                NOISE.with(Layer.OPACITY, 0.25).withMask(Layers.between(FieldKind.HEIGHT, FieldKind.HEIGHTS, 3, 1000));
        HeightField result = Layers.over(HILLS, masked, NOISE.withId("hidden").with(Layer.SHOWN, false))
                .terrain()
                .heights();
        for (int i = 0; i < 200 * 150; i++) {
            int x = i % 200;
            int y = i / 200;
            double below = 1.5 * HILLS.get(x, y);
            double noise = 12 * new GradientNoise(1).fractal(x / 40.0, 2 * y / 40.0, 7, 0.45);
            assertEquals(below + (below >= 3 ? noise / 4 : 0), 1.5 * result.get(x, y), 1e-4);
        }
    }

    @Test
    void aRuleFollowsTheFinishedSlope() {
        Terrain terrain = Layers.over(HILLS, CLIFFS, NOISE).terrain();
        HeightField ground = terrain.heights();
        int rocks = 0;
        for (int i = 0; i < 200 * 150; i++) {
            double slope = Math.toDegrees(
                    Math.atan(1.5 * Math.hypot(ground.riseX(i % 200, i / 200, 1), ground.riseZ(i % 200, i / 200, 1))));
            if (Math.abs(slope - 40) > 0.01) {
                assertEquals(slope > 40 ? ROCK : 0, terrain.textures().get(i % 200, i / 200));
                rocks += slope > 40 ? 1 : 0;
            }
        }
        assertTrue(rocks > 3000 && rocks < 27_000, rocks + " rocks");
    }

    @Test
    void aNewCliffTurnsToRockUnderPaintThatSurvives() {
        Composition sanded =
                Layers.dabbed(Worksite.of(Layers.over(LEVEL, CLIFFS, OVER)), Tools.PAINT, SAND, 10, 130, 70);
        Composition grassed = Layers.dabbed(Worksite.of(sanded), Tools.PAINT, 0, 10, 100, 100);
        Composition raised = Layers.dabbed(Worksite.of(grassed), Tools.RAISE, 0, 60, 100, 70);
        Terrain terrain = raised.terrain();
        assertEquals(
                List.of(ROCK, SAND, 0, 0),
                List.of(
                        terrain.templateAt(70, 70),
                        terrain.templateAt(130, 70),
                        terrain.templateAt(100, 100),
                        terrain.templateAt(100, 70)));

        Composition erased = Layers.dabbed(Worksite.of(raised), Tools.ERASE, SAND, 20, 130, 70);
        assertEquals(ROCK, erased.terrain().templateAt(130, 70), "erasing uncovers the rule");
        assertEquals(
                0,
                Layers.dabbed(Worksite.of(erased), Tools.ERASE, ROCK, 20, 130, 70)
                        .terrain()
                        .templateAt(130, 70));
    }

    @Test
    void faintPaintOverARuleBlendsAsOnPlainGround() {
        Brush soft = new Brush(Tools.PAINT, Values.DEFAULTS, SAND);
        Composition layered = Layers.over(HILLS, CLIFFS, OVER);
        List<TextureMap> results = Stream.of(layered, Composition.flattened(layered.terrain()))
                .map(before -> before.withSource(
                                soft.start(Worksite.of(before), 60, 90).moveTo(140, 150, 0))
                        .terrain()
                        .textures())
                .toList();
        for (int i = 0; i < 200 * 150; i++) {
            for (int template = 0; template <= SAND; template++) {
                assertEquals(
                        Texel.share(results.get(1).get(i % 200, i / 200), template),
                        Texel.share(results.get(0).get(i % 200, i / 200), template),
                        2.1 / 255);
            }
        }
    }

    @Test
    void flattenLevelsWhatIsSeenThroughNoise() {
        Composition before = Layers.over(HILLS, NOISE);
        HeightField after = Layers.dabbed(Worksite.of(before), Tools.FLATTEN, 0, 40, 100, 140)
                .terrain()
                .heights();
        for (int x = 85; x < 115; x++) {
            assertEquals(before.terrain().heights().heightAt(100, 140), after.heightAt(x, 140), 1e-4);
        }
    }

    @Test
    void aFilterLimitsBrushesAndOperations() {
        Worksite high =
                new Worksite(Layers.over(HILLS), "", Layers.between(FieldKind.HEIGHT, FieldKind.HEIGHTS, 0, 1000));
        HeightField lowered =
                Layers.dabbed(high, Tools.LOWER, 0, 2000, 100, 150).terrain().heights();
        Values toSeven = Values.DEFAULTS.with(Remap.LOWEST, 7.5).with(Remap.HIGHEST, 7.5);
        HeightField remapped = Fields.sculpted(Operations.REMAP.apply(high, toSeven, Progress.NONE));
        for (int i = 0; i < 200 * 150; i++) {
            float old = HILLS.get(i % 200, i / 200);
            assertEquals(old >= 0 ? old - 0.08 * 1000 / 1.5 : old, lowered.get(i % 200, i / 200), 1e-4);
            assertEquals(old >= 0 ? 5 : old, remapped.get(i % 200, i / 200), 1e-4);
        }
    }

    @Test
    void curvatureAndFlowFindAValleyAndItsRidges() {
        Composition valley = Layers.over(Fields.of(
                120, 120, GridScale.UNIT, (x, y) -> 10 - 10 * Math.cos((x - 60) * Math.PI / 40) - y / 4));
        float[] ridges = valley.weightsOf(Mask.of(FieldKind.CURVATURE, Values.DEFAULTS.with(FieldKind.SIZE, 20.0)), 0);
        float[] streams = valley.weightsOf(Mask.of(FieldKind.FLOW, Values.DEFAULTS), 0);
        int row = 120 * 80;
        assertArrayEquals(new float[] {1, 0, 1}, new float[] {ridges[row + 20], ridges[row + 60], ridges[row + 100]});
        assertArrayEquals(
                new float[] {0, 0, 1, 0},
                new float[] {streams[row + 20], streams[row + 40], streams[row + 60], streams[row + 80]});
    }

    @Test
    void theMaskBrushHidesOnlyTheSelectedLayer() {
        Composition before = Layers.over(LEVEL, NOISE);
        HeightField after = Layers.dabbed(new Worksite(before, "noise", Mask.NONE), Tools.MASK, 0, 30, 50, 50)
                .terrain()
                .heights();
        assertEquals(5, after.get(55, 45));
        assertEquals(before.terrain().heights().get(90, 50), after.get(90, 50), 1e-5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"noise", "rule", "over", "river", "pad", "road", "side"})
    void mergingDownKeepsTheTerrain(String id) {
        Layer road = Layers.of(LayerKinds.ROAD, 8, 10, 20, 100, 200, 190, 100).with(RoadKind.PAINT, 3);
        Composition before = Layers.dabbed(
                Worksite.of(Layers.over(
                        HILLS,
                        NOISE,
                        CLIFFS,
                        OVER,
                        Layers.of(LayerKinds.RIVER, 8, 20, 150, 180, 170),
                        Layers.of(LayerKinds.PAD, 20, 70, 100),
                        road,
                        Layers.of(LayerKinds.ROAD, 5, 100, 200, 20, 220).withId("side"))),
                Tools.PAINT,
                SAND,
                50,
                90,
                190);
        Composition after = Composition.of(Merging.down(before, id, Progress.NONE));

        List<Layer> layers = before.source().layers();
        int index = layers.indexOf(before.source().layer(id).orElseThrow());
        List<Layer> gone = layers.stream()
                .filter(layer -> !after.source().layers().contains(layer))
                .toList();
        assertTrue(
                gone.contains(layers.get(index))
                        && layers.subList(index - 1, index + 1).containsAll(gone),
                gone::toString);
        assertEquals(
                before.terrain().landmarks().routes().stream().map(Route::id).toList(),
                after.terrain().landmarks().routes().stream().map(Route::id).toList());
        assertArrayEquals(
                Fields.all(before.terrain().heights()),
                Fields.all(after.terrain().heights()),
                1e-4f);
        int[] expected = Fields.all(before.terrain().textures());
        int[] merged = Fields.all(after.terrain().textures());
        for (int i = 0; i < 4 * expected.length; i++) {
            assertEquals(Texel.share(expected[i / 4], i % 4), Texel.share(merged[i / 4], i % 4), 3.0 / 255);
        }
    }

    @Test
    void whatRemainsOfAMergedRiverIsALayerThatCanBeHiddenSavedAndDeleted(@TempDir Path folder) throws IOException {
        Composition before = Layers.over(HILLS, Layers.of(LayerKinds.RIVER, 8, 20, 150, 180, 170));
        TerrainSource merged = Merging.down(before, "river", Progress.NONE);
        Path file = folder.resolve("a.terrain");
        TerrainFile.write(
                file,
                Composition.of(merged.withLayer("river", layer -> layer.with(Layer.SHOWN, false))),
                Progress.NONE);
        Composition read = TerrainFile.readWithLayers(file, Progress.NONE);
        assertEquals(Landmarks.NONE, read.terrain().landmarks());
        assertEquals(
                before.terrain().landmarks(),
                read.withSource(read.source().withLayer("river", layer -> layer.with(Layer.SHOWN, true)))
                        .terrain()
                        .landmarks());
        assertEquals(
                Landmarks.NONE,
                Composition.of(merged.without(merged.layer("river").orElseThrow()))
                        .terrain()
                        .landmarks());
    }

    @Test
    void layersStayOnTheirGroundThroughACropAndAStretch() {
        Composition before = Layers.over(
                HILLS,
                NOISE,
                Layers.of(LayerKinds.STAMP, 60, 110, 150),
                Layers.of(LayerKinds.PAD, 0, 90, 100, 120, 100, 100, 130));
        Values cut =
                TerrainValues.of(before.source().settings()).with(Crop.LEFT, 30).with(Crop.TOP, 20);
        TerrainSource cropped = Operations.CROP.apply(Worksite.of(before), cut, Progress.NONE);
        assertArrayEquals(
                before.terrain().heights().read(new Region(30, 20, 200, 150)),
                Fields.all(Composition.of(cropped).terrain().heights()),
                1e-3f);

        TerrainSource stamped = Layers.over(HILLS, NOISE, Layers.of(LayerKinds.STAMP, 60, 110, 150))
                .source();
        TerrainSource taller =
                GridSettings.apply(stamped, TerrainValues.of(stamped.settings()).with(TerrainParameters.STRETCH, 3.0));
        assertArrayEquals(
                Fields.all(Composition.of(stamped).terrain().heights()),
                Fields.all(Composition.of(taller).terrain().heights()),
                1e-4f);
    }

    @Test
    void removingATemplateRenumbersTheLayersThatNameOthers() {
        Composition before = Layers.over(LEVEL, Layers.of(LayerKinds.RULE, 0).with(GroundParameters.TEMPLATE, SAND));
        Terrain after =
                Composition.of(Painting.withoutTemplate(before.source(), ROCK)).terrain();
        assertEquals("Sand", after.template(after.templateAt(9, 9)).name());
    }

    @Test
    void aNewIslandHasASeaAllRoundAndABeach() {
        Terrain island = Landscape.ISLAND.create(Values.DEFAULTS, Progress.NONE).terrain();
        for (int i = 0; i <= 512; i++) {
            assertTrue(Stream.of(new int[] {i, 0}, new int[] {i, 512}, new int[] {0, i}, new int[] {512, i})
                    .allMatch(at -> island.heights().get(at[0], at[1]) < -5));
        }
        int shore = IntStream.range(0, 256)
                .filter(x -> island.heights().get(x, 256) > 0)
                .findFirst()
                .orElseThrow();
        assertEquals(
                List.of(SAND, 0.0),
                List.of(island.templateAt(shore - 3, 256), island.settings().waterLevelAt(-1e6, 1e6)));
    }
}
