package org.diorama.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import org.diorama.assets.Pixels;
import org.diorama.assets.image.ImageFiles;
import org.diorama.base.Progress;
import org.diorama.base.Rgb;
import org.diorama.base.output.ExportedFolder;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.ImageSource;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.file.TerrainFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No command replaces an input, another export's file or a user's work, and a refusal leaves every file as it was. */
class GuardedOutputsTest {
    private static final String GROUND = """
            <nodes xsi:type="diorama:TerrainNode" id="t" name="%s" file="%s"/>""";
    private static final String WALL = """
            <meshes xsi:type="diorama:ShapeMesh" id="box" name="Box"/>
            <materials xsi:type="diorama:StandardMaterial" id="m" name="Wall" texture="wall-0001.png"/>
            <materials xsi:type="diorama:StandardMaterial" id="u" name="Unused" texture="unused.png"/>
            <nodes xsi:type="diorama:MeshNode" id="n" name="Wall" mesh="box" material="m"/>""";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "shadows h.png h.png",
                "shadows h.png link.png",
                "shadows h.png hard.png",
                "shadows h.png sub/../h.png",
                "convert h.tif h.tif",
                "convert hill.terrain hill.terrain",
                "convert hill.terrain grass.png",
                "convert s-2.png s.png --map splat",
                "render h.png h.png",
                "render hill.terrain grass.png",
                "render wall.diorama wall-0001.png",
                "render wall.diorama wall.png --frames 0:2",
                "render wall.diorama unused.png",
                "render wall.diorama grass.png",
                "render wall.obj unused.png"
            })
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It makes links")
    void anInputIsNeverReplaced(String command) throws IOException {
        Path grass = folder.resolve("grass.png");
        for (String image : List.of("grass.png", "wall-0001.png", "unused.png")) {
            ImageFiles.writePng(Pixels.WHITE, folder.resolve(image));
        }
        Template template = new Template("Grass", new ImageSource.File(grass), ImageSource.NONE, Rgb.WHITE, 8, 1);
        TerrainFile.write(folder.resolve("hill.terrain"), hill(1).withTemplates(List.of(template)), Progress.NONE);
        for (String name : List.of("h.png", "h.tif", "s-2.png")) {
            succeeds("convert hill.terrain " + name);
        }
        Files.createDirectory(folder.resolve("sub"));
        Files.createSymbolicLink(folder.resolve("link.png"), Path.of("h.png"));
        Files.createLink(folder.resolve("hard.png"), folder.resolve("h.png"));
        scene("wall.diorama", WALL + GROUND.formatted("Hill", "hill.terrain"));
        Files.writeString(
                folder.resolve("wall.obj"), "mtllib wall.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl a\nf 1 2 3\n");
        Files.writeString(folder.resolve("wall.mtl"), "newmtl a\nmap_Kd unused.png\n");
        isRefused(command, "uses this file");
    }

    @Test
    void aNamedFileIsReplacedUnlessAnotherExportOwnsIt() throws IOException {
        terrain("hill.terrain", 1);
        Files.writeString(folder.resolve("h.png"), "old");
        succeeds("convert hill.terrain h.png");
        assertEquals(9, ImageFiles.read(folder.resolve("h.png")).width());
        succeeds("export hill.terrain game/ --preset libgdx");
        isRefused("shadows hill.terrain game/hill.png", "belongs to the export of");
        succeeds("export hill.terrain game/ --preset level");
        isRefused("convert h.png game/terrains/hill.terrain", "belongs to the export of");
    }

    @Test
    void heightsAreNotWrittenBesideAFileThatWouldMisdescribeThem() throws IOException {
        terrain("hill.terrain", 1);
        String system = "PROJCS[\"a\",GEOGCS[\"b\",DATUM[\"D_WGS_1984\",SPHEROID[\"WGS_1984\",6378137,298.257223563]],"
                + "UNIT[\"Degree\",0.0174532925199433]],PROJECTION[\"Transverse_Mercator\"],UNIT[%s]]";
        Files.writeString(folder.resolve("h.prj"), system.formatted("\"Foot\",0.3048"));
        isRefused("convert hill.terrain h.asc", "h.prj: it describes other data");
        Files.writeString(folder.resolve("h.prj"), system.formatted("\"Meter\",1"));
        succeeds("convert hill.terrain h.asc");
        assertTrue(succeeds("info h.asc").out().contains("spacing: [1, 1]"));
    }

    @Test
    void sideFilesReplaceOnlyTheirOwnAndGoWhenTheyWouldBeWrong() throws IOException {
        terrain("low.terrain", 1);
        terrain("high.terrain", 2);
        Path text = Files.writeString(folder.resolve("h.raw.txt"), "my note");
        isRefused("convert low.terrain h.raw --engine unity", "h.raw.txt: this export did not write it");
        Files.writeString(folder.resolve("s-2.png"), "mine");
        isRefused("convert low.terrain s.png --map splat", "s-2.png: this export did not write it");
        Files.delete(text);
        succeeds("convert low.terrain h.raw --engine unreal");
        succeeds("convert high.terrain h.raw --engine unity");
        assertTrue(Files.readString(text).contains("Y 16,"));
        assertFalse(Files.exists(folder.resolve("h.json")));
        Files.writeString(text, "my note", StandardOpenOption.APPEND);
        isRefused("convert low.terrain h.raw --engine unity", "changed after it was exported");
    }

    @Test
    void theFiguresThatVersion1WroteAreRecognised() throws IOException {
        terrain("hill.terrain", 2);
        Path text = Files.writeString(folder.resolve("h.raw.txt"), """
                Resampled to 33 by 33 for Unity.
                33 by 33 samples, u16le, the southern row first.
                Height range 0:8: sample 0 is 0 m and 65535 is 8 m.
                In Unity, set the terrain size to X 8, Y 8, Z 8 and its position to Y 0.
                """);
        succeeds("convert hill.terrain h.raw --engine unity");
        assertTrue(Files.readString(text).contains("Y 16,"));
    }

    @Test
    void namesKeepTheirLettersAndBothExportsSurvive() throws IOException {
        assumeTrue("UTF-8".equals(System.getProperty("sun.jnu.encoding")) || OS.WINDOWS.isCurrentOs());
        terrain("\u5c71.terrain", 1);
        terrain("\u6e56.terrain", 2);
        succeeds("export \u5c71.terrain game/ --preset jme");
        Map<String, String> first = contents();
        succeeds("export \u6e56.terrain game/ --preset jme");
        assertTrue(contents().entrySet().containsAll(first.entrySet()));
        Properties settings = new Properties();
        settings.load(new ByteArrayInputStream(Files.readAllBytes(folder.resolve("game/\u6e56.properties"))));
        assertEquals("\u6e56-heights.raw", settings.getProperty("heights"));
        assertTrue(first.containsKey("game/\u5c71-heights.raw"));
    }

    @Test
    void scenesOfOneNameAreTwoExports() throws IOException {
        terrain("hill.terrain", 1);
        scene("a/main.diorama", GROUND.formatted("North", "../hill.terrain"));
        scene("b/main.diorama", GROUND.formatted("South", "../hill.terrain"));
        for (String name : List.of("a", "b", "a")) {
            succeeds("export " + name + "/main.diorama game/ --preset libgdx");
        }
        assertTrue(contents().keySet().containsAll(List.of("game/north.g3dj", "game/south.g3dj")));
        succeeds("export a/main.diorama game/ --preset level");
        isRefused("export b/main.diorama game/ --preset level", "level.json: it belongs to the export of");
    }

    @Test
    void aCopyOfASceneIsRefusedItsOriginalsFolderAndDoesNotHoldThatUp() throws IOException {
        terrain("hill.terrain", 1);
        scene("a.diorama", GROUND.formatted("Old", "hill.terrain"));
        scene("copy.diorama", GROUND.formatted("Old", "hill.terrain"));
        succeeds("export a.diorama game/ --preset level");
        isRefused("export copy.diorama game/ --preset level", "it belongs to the export of");
        scene("a.diorama", GROUND.formatted("New", "hill.terrain"));
        succeeds("export a.diorama game/ --preset level");
        assertTrue(Files.readString(folder.resolve("game/level.json")).contains("New"));
    }

    @Test
    void anEditedPageOutlastsARenameOfItsSource() throws IOException {
        terrain("hill.terrain", 1);
        succeeds("export hill.terrain site/ --preset web");
        Path page = Files.writeString(folder.resolve("site/index.html"), "<p>Mine", StandardOpenOption.APPEND);
        Files.move(folder.resolve("hill.terrain"), folder.resolve("peak.terrain"));
        succeeds("export peak.terrain site/ --preset web");
        assertTrue(Files.readString(page).endsWith("<p>Mine"));
        assertTrue(Files.readString(folder.resolve("site/scene.json")).contains("peak"));
    }

    @Test
    void aRenamedSceneKeepsItsExport() throws IOException {
        terrain("hill.terrain", 1);
        Path old = scene("old.diorama", GROUND.formatted("Old", "hill.terrain"));
        succeeds("export old.diorama game/ --preset level");
        Files.delete(old);
        scene("new.diorama", GROUND.formatted("New", "hill.terrain"));
        succeeds("export new.diorama game/ --preset level");
        assertEquals(List.of("new.terrain"), ExportedFolder.filesIn(folder.resolve("game/terrains")));
    }

    @Test
    void aChangedFileIsKeptAndStopsOnlyAnExportThatWouldChangeItToo() throws IOException {
        terrain("hill.terrain", 1);
        succeeds("export hill.terrain site/ --preset web");
        Path page = Files.writeString(folder.resolve("site/index.html"), "<p>Mine", StandardOpenOption.APPEND);
        String before = contents().get("site/scene.glb");
        terrain("hill.terrain", 2);
        assertTrue(succeeds("export hill.terrain site/ --preset web").out().contains("index.html stays"));
        assertTrue(Files.readString(page).endsWith("<p>Mine"));
        assertNotEquals(before, contents().get("site/scene.glb"));

        Files.writeString(folder.resolve("site/scene.glb"), "mine");
        terrain("hill.terrain", 3);
        isRefused("export hill.terrain site/ --preset web", "scene.glb: it was changed after it was exported");
    }

    @Test
    void aLeftoverStaysIfItWasChangedOrIsNowAnInput() throws IOException {
        String box = """
                <meshes xsi:type="diorama:ShapeMesh" id="%1$s" name="%1$s" size="%2$s 1 1"/>
                <nodes xsi:type="diorama:MeshNode" id="n%1$s" name="N" mesh="%1$s"/>""";
        scene("a.diorama", box.formatted("changed", 1) + box.formatted("used", 2) + box.formatted("plain", 3));
        succeeds("export a.diorama game/ --preset level");
        Files.writeString(folder.resolve("game/meshes/changed.glb"), "mine");
        scene("a.diorama", """
                <meshes xsi:type="diorama:FileMesh" id="m" name="Other" file="game/meshes/used.glb"/>
                <nodes xsi:type="diorama:MeshNode" id="n" name="N" mesh="m"/>""");
        succeeds("export a.diorama game/ --preset level");
        assertEquals(
                List.of("changed.glb", "other.glb", "used.glb"), ExportedFolder.filesIn(folder.resolve("game/meshes")));
    }

    @Test
    void lineEndsThatGitChangedAreNoEdit() throws IOException {
        terrain("hill.terrain", 1);
        scene("a.diorama", GROUND.formatted("Old", "hill.terrain"));
        succeeds("export a.diorama game/ --preset level");
        for (Path text : List.of(folder.resolve("game/level.json"), folder.resolve("game/.diorama-level-a"))) {
            Files.writeString(text, Files.readString(text).replace("\n", "\r\n"));
        }
        scene("a.diorama", GROUND.formatted("New", "hill.terrain"));
        succeeds("export a.diorama game/ --preset level");
        assertTrue(Files.readString(folder.resolve("game/level.json")).contains("New"));
    }

    @Test
    void aFolderOfVersion1IsUpdatedAndKeepsEveryEdit() throws IOException {
        terrain("hill.terrain", 1);
        Path site = Files.createDirectory(folder.resolve("site"));
        Files.writeString(site.resolve(".diorama-web-hill"), "gone.js\nindex.html\nscene.json\n../hill.terrain\n");
        for (String name : List.of("gone.js", "index.html", "scene.json")) {
            Files.writeString(site.resolve(name), "mine");
        }
        assertTrue(succeeds("export hill.terrain site/ --preset web").out().contains(ExportedFolder.BACKUP));
        terrain("hill.terrain", 2);
        succeeds("export hill.terrain site/ --preset web");
        Path backup = site.resolve(ExportedFolder.BACKUP);
        assertEquals(List.of("gone.js", "scene.json"), ExportedFolder.filesIn(backup));
        assertEquals("mine", Files.readString(backup.resolve("scene.json")));
        assertEquals("mine", Files.readString(site.resolve("index.html")));
        assertTrue(Files.readString(site.resolve("scene.json")).contains("diorama-web"));
    }

    @Test
    void standardOutputThatFailsIsAnError() throws IOException {
        OutputStream full = OutputStream.nullOutputStream();
        full.close();
        StringWriter err = new StringWriter();
        String[] words = {"pose", scene("a.diorama", "").toString()};
        assertEquals(1, Diorama.run(words, new PrintWriter(full), new PrintWriter(err)));
        assertTrue(err.toString().contains("standard output cannot be written"), err.toString());
    }

    private static Terrain hill(int slope) {
        return Terrain.of(HeightField.ofRows(9, 9, GridScale.UNIT, (y, row) -> Arrays.fill(row, slope * y)));
    }

    private void terrain(String name, int slope) throws IOException {
        TerrainFile.write(folder.resolve(name), hill(slope), Progress.NONE);
    }

    private Path scene(String name, String elements) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), Call.sceneOf(elements));
    }

    /** Words with a dot or a slash are files in the test's folder. */
    private Call call(String command) {
        return Call.of(Stream.of(command.split(" "))
                .map(word -> word.matches(".*[./].*") ? folder.resolve(word) : word)
                .toArray());
    }

    private Call succeeds(String command) {
        Call call = call(command);
        assertEquals(0, call.code(), call.toString());
        return call;
    }

    private void isRefused(String command, String cause) throws IOException {
        Map<String, String> before = contents();
        Call call = call(command);
        assertTrue(call.code() == 1 && call.err().contains(cause), call.toString());
        assertEquals(before, contents());
    }

    private Map<String, String> contents() throws IOException {
        Map<String, String> contents = new TreeMap<>();
        for (String path : ExportedFolder.filesIn(folder)) {
            contents.put(
                    path,
                    UUID.nameUUIDFromBytes(Files.readAllBytes(folder.resolve(path)))
                            .toString());
        }
        return contents;
    }
}
