package org.diorama.terrain.source;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.diorama.base.Progress;
import org.diorama.base.parameter.Values;
import org.diorama.base.spline.SplinePoint;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TerrainParameters;
import org.diorama.runtime.terrain.TiledMap;
import org.diorama.runtime.terrain.Tiling;
import org.diorama.runtime.terrain.Water;
import org.diorama.runtime.terrain.file.TerrainArchive;
import org.diorama.terrain.Fields;
import org.diorama.terrain.Layers;
import org.diorama.terrain.brush.Brush;
import org.diorama.terrain.brush.Tool;
import org.diorama.terrain.brush.Tools;
import org.diorama.terrain.edit.TerrainDocument;
import org.diorama.terrain.field.FieldKind;
import org.diorama.terrain.field.Mask;
import org.diorama.terrain.field.WeightField;
import org.diorama.terrain.file.TerrainDraft;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.terrain.layer.LayerKinds;
import org.diorama.terrain.layer.PointEdits;
import org.diorama.terrain.layer.RoadKind;
import org.diorama.terrain.operation.GridSettings;
import org.diorama.terrain.operation.Resampling;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the terrain that is recomputed piece by piece against one that is computed afresh, through random work. */
class RecomputingTest {
    private static final TerrainSource HILLS =
            TerrainSource.flattened(Terrain.of(Fields.hills(420, 270, GridScale.UNIT)));

    @TempDir
    Path folder;

    private final List<Throwable> failures = new ArrayList<>();
    private Random random;

    static IntStream seeds() {
        return IntStream.range(0, TestData.isLongRun() ? 40 : 4);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void recomputingPartEqualsRecomputingAll(int seed) throws IOException {
        random = new Random(seed);
        Path file = folder.resolve("a.terrain");
        Path drafts = Files.createDirectory(folder.resolve("draft"));
        TerrainDraft draft = new TerrainDraft();
        TerrainDocument document = new TerrainDocument(Composition.of(HILLS), Runnable::run, failures::add);
        Map<Long, Terrain> revisions = new HashMap<>();
        for (int step = 0; step < 70; step++) {
            Composition before = document.settled().join().composition();
            int choice = random.nextInt(20);
            String where = "step " + step + ", choice " + choice;
            if (choice < 3) {
                (choice < 2 ? (Runnable) document::undo : (Runnable) document::redo).run();
            } else if (choice == 3) {
                TerrainFile.saveEdited(file, before, Progress.NONE);
                assertAlike(before.terrain(), TerrainArchive.read(file, Progress.NONE), where);
                Composition read = TerrainFile.readWithLayers(file, Progress.NONE);
                assertSameSource(before.source(), read.source(), where);
                document.replace("Reload", read);
            } else if (choice < 8) {
                stroke(document, before);
            } else {
                TerrainSource next = choice < 12 ? withNewLayer(before, "new-" + step) : edited(before);
                document.apply("Edit", random.nextBoolean(), source -> next);
            }
            TerrainDocument.State state = document.settled().join();
            assertEquals(List.of(), failures, where);
            assertAlike(Composition.of(state.source()).terrain(), state.terrain(), where);
            assertAlike(
                    revisions.computeIfAbsent(state.revision(), revision -> state.terrain()), state.terrain(), where);
            draft.write(drafts, state.source(), file, Progress.NONE);
            if (step % 10 == 9) {
                assertSameSource(state.source(), TerrainDraft.read(drafts, HILLS, Progress.NONE), where);
            }
        }
        document.close();
    }

    @Test
    void movingOnePointOfALongRoadLeavesTheFarTilesTheirIdentity() {
        HeightField gentle = Fields.of(1300, 260, GridScale.UNIT, (x, y) -> 3 * Math.sin(x / 70) + y / 50);
        Layer road = Layers.of(
                        LayerKinds.ROAD,
                        6,
                        IntStream.range(0, 26)
                                .mapToDouble(i -> i % 2 == 0 ? 50 + 50 * i : 64)
                                .toArray())
                .with(RoadKind.PAINT, 3);
        Composition before = Layers.over(gentle, road);
        Terrain after = before.withSource(
                        before.source().withLayer("road", old -> PointEdits.moved(old, 1, 150, 80, before.terrain())))
                .terrain();

        for (Channel<?, ?> channel : List.of(Channel.HEIGHTS, Channel.TEXTURES)) {
            assertArrayEquals(
                    new int[] {0, 1, 2},
                    after.map(channel).changedSince(before.terrain().map(channel)));
        }
    }

    @Test
    void movingARoadWorksOutAgainOnlyTheRoadsNearIt() {
        Composition before = Layers.over(
                HeightField.flat(700, 100, GridScale.UNIT, 0),
                Layers.of(LayerKinds.ROAD, 6, 10, 50, 100, 50),
                Layers.of(LayerKinds.ROAD, 6, 50, 10, 50, 90).withId("crossing"),
                Layers.of(LayerKinds.ROAD, 6, 600, 10, 600, 90).withId("far"));
        Composition after = before.withSource(
                before.source().withLayer("road", old -> PointEdits.moved(old, 1, 100, 70, before.terrain())));
        assertNotSame(
                before.stage("crossing").orElseThrow().effect(),
                after.stage("crossing").orElseThrow().effect());
        assertSame(
                before.stage("far").orElseThrow().effect(),
                after.stage("far").orElseThrow().effect());
    }

    @Test
    void aFileHoldsOfALayerOnlyTheTilesThatAreNeitherBlankNorTheFinishedOnes() throws IOException {
        Path file = folder.resolve("a.terrain");
        Layer pad = Layers.of(LayerKinds.PAD, 20, 190, 60);
        Layer more = MapKind.SCULPT.emptyLayer().withId("more");
        Composition dabbed = Layers.dabbed(
                Worksite.of(Composition.of(Layers.onTop(
                        HILLS, pad, more, MapKind.PAINT.emptyLayer().withId("over")))),
                Tools.RAISE,
                0,
                9,
                30,
                200);
        TerrainFile.saveEdited(file, dabbed, Progress.NONE);
        try (ZipFile zip = new ZipFile(file.toFile())) {
            assertEquals(
                    List.of("layers/sculpt/heights/1_0", "layers/sculpt/heights/0_1", "layers/more/heights/0_1"),
                    zip.stream()
                            .map(ZipEntry::getName)
                            .filter(name -> name.startsWith("layers/"))
                            .toList());
        }
    }

    @Test
    void openingComputesAgainWhatTheFileNoLongerBearsOut() throws IOException {
        Path file = folder.resolve("a.terrain");
        Composition stored = Composition.of(Layers.onTop(HILLS, Layers.of(LayerKinds.PAD, 20, 190, 60)));
        TerrainFile.saveEdited(
                file, stored.withOcclusion(stored.terrain().occlusion().withStale(new BitSet())), Progress.NONE);
        try (FileSystem zip = FileSystems.newFileSystem(file)) {
            Path properties = zip.getPath(TerrainArchive.PROPERTIES);
            Files.writeString(properties, Files.readString(properties).replace("= 190 0 60", "= 60 0 190"));
        }

        Terrain read = TerrainFile.readWithLayers(file, Progress.NONE).terrain();
        assertAlike(
                Composition.of(Layers.onTop(HILLS, Layers.of(LayerKinds.PAD, 20, 60, 190)))
                        .terrain(),
                read,
                "after opening");
        assertTrue(read.occlusion().isStale(1) && read.occlusion().isStale(4));
    }

    private void stroke(TerrainDocument document, Composition before) {
        Tool tool = Tools.ALL.get(random.nextInt(Tools.ALL.size()));
        Brush brush = new Brush(tool, Values.DEFAULTS, random.nextInt(5), null, random.nextInt(4) == 0);
        String layer = anyLayer(before.source()).id();
        Mask filter = random.nextBoolean() ? Mask.NONE : randomMask(before.terrain());
        double x = random.nextInt(420);
        double z = random.nextInt(270);
        document.beginStroke("Stroke", now -> brush.start(new Worksite(now, layer, filter), x, z), x, z);
        document.continueStroke(x + random.nextInt(-80, 80), z + random.nextInt(-80, 80), 0.1);
        document.endStroke();
    }

    private TerrainSource withNewLayer(Composition before, String id) {
        LayerKind kind = LayerKinds.ALL.get(random.nextInt(LayerKinds.ALL.size()));
        return LayerKinds.add(before, kind, id).withLayer(id, blank -> {
            Layer layer = kind == LayerKinds.STAMP && random.nextBoolean()
                    ? blank.withPicture(Optional.of(new StampImage(Fields.hills(140, 30, GridScale.UNIT))))
                    : blank;
            for (int left = kind.drawing() == Drawing.NONE ? 0 : random.nextInt(1, 6); left > 0; left--) {
                layer = PointEdits.inserted(
                        layer, 0, random.nextInt(-20, 440), random.nextInt(-20, 290), before.terrain());
            }
            return layer;
        });
    }

    private TerrainSource edited(Composition before) {
        TerrainSource source = before.source();
        Layer layer = anyLayer(source);
        int point = random.nextInt(Math.max(1, layer.points().size()));
        Values settings = TerrainValues.of(source.settings());
        return switch (random.nextInt(16)) {
            case 0, 1, 2 ->
                source.withLayer(
                        layer.id(),
                        old -> PointEdits.moved(
                                old, point, random.nextInt(420), random.nextInt(270), before.terrain()));
            case 3 ->
                source.withLayer(
                        layer.id(),
                        old -> PointEdits.changed(
                                old,
                                point,
                                at -> new SplinePoint(
                                        at.x(),
                                        random.nextInt(-3, 4),
                                        at.z(),
                                        random.nextInt(2, 30),
                                        random.nextInt(-9, 9),
                                        random.nextBoolean())));
            case 4, 5 ->
                source.withLayer(
                        layer.id(),
                        old -> old.withMask(random.nextInt(4) == 0 ? Mask.NONE : randomMask(before.terrain())));
            case 6 -> source.withLayer(layer.id(), old -> old.with(Layer.OPACITY, random.nextInt(5) / 4.0));
            case 7 -> source.withLayer(layer.id(), old -> old.with(Layer.SHOWN, !old.isShown()));
            case 8, 9 -> source.raising(layer, random.nextInt(-4, 5));
            case 10 -> source.layers().size() > 1 ? source.without(layer) : source;
            case 11 ->
                Merging.objection(before, layer.id()).isPresent()
                        ? source
                        : Merging.down(before, layer.id(), Progress.NONE);
            case 12 ->
                source.withWaters(
                        random.nextBoolean()
                                ? List.of()
                                : List.of(Water.covering(before.terrain().heights(), random.nextInt(-18, 0))
                                        .asSea()));
            case 13 ->
                GridSettings.apply(
                        source,
                        settings.with(
                                TerrainParameters.COARSE_TEXTURES, source.grid().block() == 1));
            case 14 -> GridSettings.apply(source, settings.with(TerrainParameters.STRETCH, random.nextInt(2, 7) / 4.0));
            default ->
                Resampling.resize(
                        source, new Tiling(random.nextInt(250, 450), random.nextInt(130, 270)), Progress.NONE);
        };
    }

    private Layer anyLayer(TerrainSource source) {
        return source.layers().get(random.nextInt(source.layers().size()));
    }

    private Mask randomMask(Terrain terrain) {
        return new Mask(Stream.generate(() -> FieldKind.values()[random.nextInt(FieldKind.values().length)])
                .limit(random.nextInt(1, 3))
                .map(kind -> new WeightField(
                        kind,
                        kind.suggestedValues(terrain.bounds())
                                .with(WeightField.INVERTED, random.nextBoolean())
                                .with(WeightField.ADDS, random.nextBoolean())))
                .toList());
    }

    private static void assertSameSource(TerrainSource expected, TerrainSource actual, String where) {
        assertEquals(expected.settings(), actual.settings(), where);
        assertEquals(expected.layers(), actual.layers(), where);
        expected.maps().forEach((key, map) -> assertAlike(map, actual.map(key), where + ", " + key));
    }

    private static void assertAlike(Terrain expected, Terrain actual, String where) {
        assertEquals(expected.settings(), actual.settings(), where);
        Channel.ALL.stream()
                .filter(channel -> channel != Channel.SHADOWS)
                .forEach(channel -> assertAlike(expected.map(channel), actual.map(channel), where + ", " + channel));
    }

    private static void assertAlike(TiledMap<?> expected, TiledMap<?> actual, String where) {
        assertEquals(expected.tiling(), actual.tiling(), where);
        for (int i = 0; i < expected.tiling().count(); i++) {
            assertArrayEquals(expected.tile(i).bits(), actual.tile(i).bits(), where + ", tile " + i);
        }
    }
}
