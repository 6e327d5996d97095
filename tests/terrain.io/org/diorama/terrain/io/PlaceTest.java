package org.diorama.terrain.io;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.Georeference;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.ImageFrame;
import org.diorama.runtime.terrain.ImageSource;
import org.diorama.runtime.terrain.Overlay;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TerrainParameters;
import org.diorama.runtime.terrain.VoidMap;
import org.diorama.terrain.brush.Brush;
import org.diorama.terrain.brush.Tools;
import org.diorama.terrain.edit.TerrainDocument;
import org.diorama.terrain.file.TerrainDraft;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.terrain.io.geo.Coordinates;
import org.diorama.terrain.io.grid.SampleType;
import org.diorama.terrain.operation.Crop;
import org.diorama.terrain.operation.Operations;
import org.diorama.terrain.operation.Resampling;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.TerrainSource;
import org.diorama.terrain.source.Worksite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A terrain keeps its place on the globe, its voids and its overlay through edits, files and exports. */
class PlaceTest {
    @TempDir
    Path folder;

    @Test
    void cropAndResizeKeepAllThreeAndUndoBringsThemBack() throws Exception {
        Composition start = Composition.flattened(survey());
        TerrainDocument document = new TerrainDocument(start, Runnable::run, failure -> {});
        document.apply(
                "Crop",
                source -> Operations.CROP.apply(
                        Worksite.of(Composition.of(source)),
                        size(11, 6).with(Crop.LEFT, 4).with(Crop.TOP, 2),
                        Progress.NONE));
        document.apply(
                "Resize",
                source -> Operations.RESIZE.apply(Worksite.of(Composition.of(source)), size(31, 16), Progress.NONE));
        Path file = folder.resolve("a.terrain");
        TerrainFile.saveEdited(file, document.settled().get().composition(), Progress.NONE);
        Terrain edited = TerrainFile.readWithLayers(file, Progress.NONE).terrain();

        assertEquals(
                new Georeference("EPSG:32632", 500_120, 5_199_940, 10, 0, 0, -10),
                edited.settings().place().orElseThrow());
        assertEquals(
                new ImageFrame(-20, -10, 300, 200, 15),
                edited.settings().overlay().frame());
        // The void at column 6 and row 4 has become the three by three samples around column 6 and row 6.
        assertEquals(9, edited.voids().count());
        assertTrue(edited.voids().isVoid(5, 5) && edited.voids().isVoid(7, 7));

        for (String name : List.of("a.tif", "a.asc")) {
            Fixtures.export(edited, folder.resolve(name)).write(Progress.NONE);
            Terrain back = Fixtures.read(folder.resolve(name)).terrain();
            assertEquals(edited.settings().place(), back.settings().place());
            assertArrayEquals(
                    edited.voids().read(edited.voids().tiling().all()),
                    back.voids().read(back.voids().tiling().all()));
        }

        document.undo();
        document.undo();
        Terrain undone = document.settled().get().terrain();
        assertEquals(start.terrain().settings(), undone.settings());
        assertTrue(undone.voids().count() == 1 && undone.voids().isVoid(6, 4));
        document.close();
    }

    @Test
    void filledVoidsComeBackByUndoAndSurviveADraft() throws Exception {
        Composition start = Composition.flattened(survey());
        TerrainDocument document = new TerrainDocument(start, Runnable::run, failure -> {});
        document.apply("Fill", source -> source.withVoids(Channel.VOIDS.blank(source.grid())));
        TerrainSource filled = document.settled().get().source();
        assertFalse(document.settled().get().terrain().hasVoids());
        document.undo();
        new TerrainDraft().write(folder, document.settled().get().source(), folder.resolve("none"), Progress.NONE);
        Terrain drafted =
                Composition.of(TerrainDraft.read(folder, filled, Progress.NONE)).terrain();
        assertTrue(drafted.voids().isVoid(6, 4));
        assertEquals(start.terrain().settings(), drafted.settings());
        document.close();
    }

    @Test
    void aVoidThatIsSculptedBecomesGroundUntilThatIsUndone() throws Exception {
        TerrainDocument document = new TerrainDocument(Composition.flattened(survey()), Runnable::run, failure -> {});
        Values small = Values.DEFAULTS.with(Brush.SIZE, 150.0);
        for (int column : new int[] {15, 6}) {
            document.beginStroke(new Brush(Tools.RAISE, small, 0), 30 * column, 120);
            document.continueStroke(30 * column, 121, 0.1);
            document.endStroke();
            assertEquals(column != 6, document.settled().get().terrain().voids().isVoid(6, 4));
        }
        document.undo();
        assertTrue(document.settled().get().terrain().voids().isVoid(6, 4));
        document.close();
    }

    @Test
    void aHeightMapWithoutAPlaceLeavesTheTerrainsOwn() {
        TerrainSource source = TerrainSource.flattened(survey());
        Terrain eroded = Composition.of(Resampling.withHeightsOf(source, Fixtures.terrain(20, 10, (x, y) -> 5)))
                .terrain();
        assertEquals(source.settings().place(), eroded.settings().place());
        assertEquals(1, eroded.voids().count());
    }

    @Test
    void anExportSaysWhatItLeavesOut() throws IOException {
        assertTrue(Fixtures.export(survey(), folder.resolve("a.png"))
                .losses()
                .orElseThrow()
                .endsWith("overlay image, place on the globe, marks of voids."));
        assertTrue(Fixtures.export(survey(), folder.resolve("a.tif"))
                .losses()
                .orElseThrow()
                .endsWith("overlay image."));
        WriteOptions filling = new WriteOptions(Engine.ANY, SampleType.F32LE, null, 0, 1, false);
        new TerrainExport(survey(), folder.resolve("a.tif"), ExportFormat.TIFF, filling, Progress.NONE)
                .write(Progress.NONE);
        assertEquals(
                Fixtures.height(6, 4), Fixtures.heights(folder.resolve("a.tif")).get(6, 4));
    }

    @Test
    void somebodysOwnPrjIsKeptIfItAgreesAndRefusedIfNot() throws IOException {
        Path prj = Files.writeString(folder.resolve("a.prj"), "+proj=utm +zone=32 +datum=WGS84");
        Fixtures.export(survey(), folder.resolve("a.asc")).write(Progress.NONE);
        assertEquals("+proj=utm +zone=32 +datum=WGS84", Files.readString(prj));
        Files.writeString(prj, "EPSG:32633");
        assertThrows(
                InputException.class,
                () -> Fixtures.export(survey(), folder.resolve("a.asc")).write(Progress.NONE));
        assertEquals("EPSG:32633", Files.readString(prj));
    }

    @Test
    void coordinatesBeyondAnyMapAreRefused() throws IOException {
        String grid = "ncols 2 nrows 2 xllcorner 1e308 yllcorner 5 cellsize 5 1 2 3 4";
        Fixtures.assertRefused(Files.writeString(folder.resolve("a.asc"), grid), "its coordinates are out of range");
    }

    /** On the central meridian of zone 32, gdaltransform puts the northing 5,200,000 at 46.953529 degrees. */
    @Test
    void coordinatesAreGivenInDegreesAndOnTheMap() {
        assertEquals(
                "46.95353\u00b0 N, 9.00000\u00b0 E (E 500000, N 5200000)",
                new Coordinates(survey().settings().place().orElseThrow()).describe(0, 0));
        assertEquals(
                "33.50000\u00b0 S, 70.75000\u00b0 W",
                new Coordinates(new Georeference("EPSG:4326", -71, -33, 0.125, 0, 0, -0.125)).describe(2, 4));
    }

    private static Values size(int width, int depth) {
        return Values.DEFAULTS.with(TerrainParameters.WIDTH, width).with(TerrainParameters.DEPTH, depth);
    }

    private Terrain survey() {
        Terrain terrain =
                Terrain.of(Fixtures.terrain(20, 10, Fixtures::height).heights().withScale(new GridScale(30, 30, 1)));
        return terrain.with(Channel.VOIDS, VoidMap.of(terrain.heights().tiling(), (x, y) -> x == 6 && y == 4 ? 1 : 0))
                .withSettings(terrain.settings()
                        .withPlace(Optional.of(new Georeference("EPSG:32632", 500_000, 5_200_000, 30, 0, 0, -30)))
                        .withOverlay(new Overlay(
                                new ImageSource.File(folder.resolve("aerial.png")),
                                new ImageFrame(100, 50, 300, 200, 15),
                                0.5)));
    }
}
