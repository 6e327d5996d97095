package org.diorama.terrain.file;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.diorama.base.Progress;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.OcclusionMap;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TerrainParameters;
import org.diorama.runtime.terrain.TextureMap;
import org.diorama.runtime.terrain.TiledMap;
import org.diorama.runtime.terrain.Tiling;
import org.diorama.runtime.terrain.file.TerrainArchive;
import org.diorama.terrain.Fields;
import org.diorama.terrain.PlainTerrain;
import org.diorama.terrain.brush.Brush;
import org.diorama.terrain.brush.Tool;
import org.diorama.terrain.brush.Tools;
import org.diorama.terrain.edit.TerrainDocument;
import org.diorama.terrain.operation.GridSettings;
import org.diorama.terrain.operation.Resampling;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.Layer;
import org.diorama.terrain.source.LayerKind;
import org.diorama.terrain.source.MapLayerKind;
import org.diorama.terrain.source.TerrainSource;
import org.diorama.terrain.source.TerrainValues;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the terrain that is recomputed tile by tile against one that is worked out whole, sample by sample. */
class LayersTest {
    private static final List<LayerKind> KINDS = List.of(MapLayerKind.SCULPT, MapLayerKind.PAINT, PlotKind.KIND);
    private static final TerrainSource HILLS =
            TerrainSource.flattened(Terrain.of(Fields.hills(420, 260, GridScale.UNIT)));

    @TempDir
    Path folder;

    private final List<Throwable> failures = new ArrayList<>();
    private Random random;

    static IntStream seeds() {
        return IntStream.range(0, TestData.isLongRun() ? 20 : 3);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void recomputingPartEqualsRecomputingAll(int seed) throws IOException {
        random = new Random(seed);
        Path file = folder.resolve("a.terrain");
        Path drafts = Files.createDirectory(folder.resolve("draft"));
        TerrainDraft draft = new TerrainDraft();
        TerrainDocument document = new TerrainDocument(Composition.of(HILLS), Runnable::run, failures::add);
        Map<Long, PlainTerrain> revisions = new HashMap<>(Map.of(0L, PlainTerrain.of(HILLS)));
        for (int step = 0; step < 80; step++) {
            Composition before = document.settled().join().composition();
            int choice = random.nextInt(16);
            String where = "step " + step + ", choice " + choice;
            if (choice < 3) {
                document.undo();
            } else if (choice == 3) {
                document.redo();
            } else if (choice == 4) {
                TerrainFile.saveEdited(file, before, Progress.NONE);
                assertWhole(before.source(), TerrainArchive.read(file, Progress.NONE), where);
                Composition read = TerrainFile.readWithLayers(file, KINDS, Progress.NONE);
                assertSameSource(before.source(), read.source(), where);
                document.replace("Reload", read);
            } else if (choice < 8) {
                Tool tool = List.of(Tools.RAISE, Tools.LOWER, Tools.PAINT).get(choice - 5);
                Brush brush = new Brush(tool, Values.DEFAULTS, random.nextInt(5));
                document.beginStroke(brush, random.nextInt(420), random.nextInt(260));
                document.continueStroke(random.nextInt(420), random.nextInt(260), 0.1);
                document.endStroke();
            } else {
                TerrainSource next = randomEdit(before.source(), "plot-" + step);
                document.apply("Edit", source -> next);
            }
            TerrainDocument.State state = document.settled().join();
            assertEquals(List.of(), failures, where);
            assertWhole(state.source(), state.terrain(), where);
            assertWhole(state.source(), Composition.of(state.source()).terrain(), where);
            PlainTerrain now = PlainTerrain.of(state.terrain());
            assertEquals(revisions.computeIfAbsent(state.revision(), revision -> now), now, where);
            draft.write(drafts, state.source(), file, Progress.NONE);
            if (step % 10 == 9) {
                assertSameSource(state.source(), TerrainDraft.read(drafts, HILLS, KINDS, Progress.NONE), where);
            }
        }
        document.close();
    }

    @Test
    void aLocalEditComputesOnlyItsTilesAndLeavesTheOthersTheirIdentity() {
        Composition before = Composition.of(withLayerOnTop(plot("a", 0, 0, 300)));
        PlotKind.KIND.computedTiles.set(0);
        Composition dabbed = before.withSource(new Brush(Tools.RAISE, Values.DEFAULTS, 0)
                .start(before, 200, 60)
                .moveTo(200, 60, 0));
        assertEquals(1, PlotKind.KIND.computedTiles.get());
        assertArrayEquals(
                new int[] {1},
                dabbed.terrain().heights().changedSince(before.terrain().heights()));

        List<Layer> grown = new ArrayList<>(dabbed.source().layers());
        grown.set(2, plot("a", 0, -1, 301));
        Composition wider = dabbed.withSource(dabbed.source().withLayers(grown));
        assertArrayEquals(
                new int[] {2, 6, 10},
                wider.terrain().heights().changedSince(dabbed.terrain().heights()));
        assertSame(dabbed.terrain().textures(), wider.terrain().textures());
    }

    @Test
    void aFileHoldsOfALayerOnlyTheTilesThatAreNotTheFinishedOnes() throws IOException {
        Path file = folder.resolve("a.terrain");
        TerrainFile.saveEdited(file, Composition.of(withLayerOnTop(plot("a", 130, 10, 20))), Progress.NONE);
        try (ZipFile zip = new ZipFile(file.toFile())) {
            assertEquals(
                    List.of("layers/sculpt/heights/1_0"),
                    zip.stream()
                            .map(ZipEntry::getName)
                            .filter(name -> name.matches("layers/(sculpt|paint)/.*"))
                            .toList());
        }
        Composition read = TerrainFile.readWithLayers(file, KINDS, Progress.NONE);
        assertArrayEquals(
                new int[] {1},
                read.terrain()
                        .heights()
                        .changedSince(read.source().map(HILLS.storedMaps().get(0))));
    }

    @Test
    void openingComputesAgainWhatTheFileNoLongerBearsOut() throws IOException {
        Composition stored = Composition.of(withLayerOnTop(plot("a", 130, 10, 20)));
        OcclusionMap fresh = stored.terrain().occlusion().withStale(new BitSet());
        TerrainSource moved = withLayerOnTop(plot("a", 10, 140, 20));
        Path file = folder.resolve("a.terrain");
        TerrainFile.saveEdited(file, new Composition(moved, stored.terrain().withOcclusion(fresh)), Progress.NONE);
        Terrain read = TerrainFile.readWithLayers(file, KINDS, Progress.NONE).terrain();
        assertWhole(moved, read, "after opening");
        assertTrue(read.occlusion().isStale(1) && read.occlusion().isStale(4));
    }

    private TerrainSource randomEdit(TerrainSource source, String newId) {
        List<Layer> layers = new ArrayList<>(source.layers());
        int at = random.nextInt(layers.size());
        boolean isPlot = layers.get(at).kind() == PlotKind.KIND;
        switch (random.nextInt(9)) {
            case 0, 1, 2 -> layers.add(random.nextBoolean() ? at : layers.size(), randomPlot(newId));
            case 3, 4 -> layers.set(at, isPlot ? randomPlot(layers.get(at).id()) : layers.get(at));
            case 5 ->
                layers.removeIf(layer -> isPlot && layer == source.layers().get(at));
            case 6 -> Collections.swap(layers, at, random.nextInt(layers.size()));
            case 7 -> {
                Values settings = TerrainValues.of(source.settings());
                return GridSettings.apply(
                        source,
                        settings.with(
                                TerrainParameters.COARSE_TEXTURES, source.grid().block() == 1));
            }
            default -> {
                Tiling size = new Tiling(random.nextInt(250, 450), random.nextInt(130, 270));
                return Resampling.resize(source, size, Progress.NONE);
            }
        }
        return source.withLayers(layers);
    }

    private Layer randomPlot(String id) {
        Layer plot = plot(id, random.nextInt(-50, 400), random.nextInt(-50, 250), random.nextInt(300));
        return new Layer(id, plot.name(), plot.kind(), plot.values().with(PlotKind.TEMPLATE, random.nextInt(5)));
    }

    private static Layer plot(String id, int left, int top, int side) {
        Values values = Values.DEFAULTS
                .with(PlotKind.LEFT, left)
                .with(PlotKind.TOP, top)
                .with(PlotKind.SIDE, side);
        return new Layer(id, "Plot = " + id, PlotKind.KIND, values);
    }

    private static TerrainSource withLayerOnTop(Layer layer) {
        return HILLS.withLayers(
                Stream.concat(HILLS.layers().stream(), Stream.of(layer)).toList());
    }

    private static void assertSameSource(TerrainSource expected, TerrainSource actual, String where) {
        assertEquals(expected.settings(), actual.settings(), where);
        assertEquals(expected.layers(), actual.layers(), where);
        expected.maps().forEach((key, map) -> {
            for (int i = 0; i < map.tiling().count(); i++) {
                assertArrayEquals(map.tile(i).bits(), actual.map(key).tile(i).bits(), where);
            }
        });
    }

    /** Works the layers out on whole arrays, with no tiles. */
    private static void assertWhole(TerrainSource source, Terrain actual, String where) {
        int width = source.grid().samples().width();
        int block = source.grid().block();
        int texelsAcross = (width + block - 1) / block;
        float[] heights = new float[source.grid().samples().all().area()];
        int[] texels = new int[Channel.TEXTURES.tiling(source.grid()).all().area()];
        for (Layer layer : source.layers()) {
            TiledMap<?> map = source.map(layer.storedMaps().get(0));
            if (map instanceof TextureMap painted) {
                texels = Fields.all(painted);
            } else if (layer.kind() == MapLayerKind.SCULPT) {
                heights = Fields.all((HeightField) map);
            } else {
                float[] own = Fields.all((HeightField) map);
                Region square = PlotKind.square(layer.values());
                int template = layer.values().get(PlotKind.TEMPLATE);
                for (int i = 0; i < own.length; i++) {
                    int x = i % width;
                    int y = i / width;
                    heights[i] = square.contains(x, y) ? heights[i] / 2 + own[i] : heights[i];
                    if (square.contains(x, y) && own[i] > 0 && x % block == 0 && y % block == 0) {
                        texels[y / block * texelsAcross + x / block] = template;
                    }
                }
            }
        }
        assertArrayEquals(heights, Fields.all(actual.heights()), where);
        assertArrayEquals(texels, Fields.all(actual.textures()), where);
    }
}
