package org.diorama.scene.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.diorama.assets.Pixels;
import org.diorama.assets.image.ImageFiles;
import org.diorama.base.Progress;
import org.diorama.graph.SceneGraph;
import org.diorama.model.SceneFile;
import org.diorama.model.scene.Scene;
import org.diorama.render.Snapshots;
import org.diorama.scene.FilmSetup;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.export.presets.ExportPresets;
import org.diorama.scene.film.Film;
import org.diorama.scene.film.FilmFormat;
import org.diorama.scene.film.FilmSource;
import org.diorama.testing.Measured;
import org.diorama.testing.TestData;
import org.diorama.testing.TestSounds;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Opens exported pages in Chromium. */
class WebPageTest {

    @TempDir
    Path folder;

    /** The ordinary run starts Chromium twice, and only on Linux, where the test script installs it. */
    @BeforeEach
    void skipMostInOrdinaryRuns(TestInfo test) {
        assumeTrue(TestData.isLongRun() || test.getTags().contains("ordinary") && OS.LINUX.isCurrentOs());
    }

    @Test
    void theHouseHasOurPosesAndOneDrawCallAnAnimator() throws Exception {
        assertPlays(TestData.checkout().resolve("examples/house.diorama"), 6);
    }

    @Test
    @Tag("ordinary")
    void spinsStepsStacksAndKeyedParentsHaveOurPoses() throws Exception {
        assertPlays(Exports.FIXTURE, 60);
    }

    /** The word has three meshes, the tiles one, and all shards together take one call for each of two materials. */
    @Test
    @Tag("ordinary")
    void mixedPaintedAndBrokenPiecesHaveOurPosesAndFewDrawCalls() throws Exception {
        assertEquals(3 + 1 + 2, play(ShownPieces.FIXTURE, 40).size());
    }

    @Test
    void mixedPaintedAndBrokenPiecesLookAsInOurPicture() throws Exception {
        assertLooksTheSame(ShownPieces.FIXTURE, "pieces", 0.01);
    }

    @Test
    void thePageFollowsTheCutsAndFiresEventsOnceARound() throws Exception {
        List<Double> times = List.copyOf(ExportedFilmTest.LENSES.keySet());
        JsonNode page = ask(ExportedFilmTest.FIXTURE, "shots(" + times + ")");
        SceneGraph scene = SceneCompiler.compile(ExportedFilmTest.FIXTURE).runtime();
        for (double time : times) {
            double[] view = GlbFile.numbers(page.get("views").get(times.indexOf(time)));
            assertEquals(
                    0, scene.cameraAt(time).orElseThrow().viewpoint().position().distance(new Vector3d(view)), 1e-3);
            assertEquals(ExportedFilmTest.LENSES.get(time), view[3], 0.1);
        }
        assertEquals(
                "[\"<boom> at 3\",\"go at 1\",\"<boom> at 3\"]",
                page.get("events").toString());
    }

    @Test
    void whatHasVanishedIsGoneAsInOurPicture() throws Exception {
        Path scene = Exports.scene(folder, "a", """
                <meshes xsi:type="diorama:ShapeMesh" id="m" size="2 3 1"/>
                <materials xsi:type="diorama:StandardMaterial" id="black" colour="#000000"/>
                <nodes xsi:type="diorama:Camera" position="0 0 6"/>
                <nodes xsi:type="diorama:Group" id="gone" position="-1.5 0 0">
                  <children xsi:type="diorama:MeshNode" mesh="m" material="black"/></nodes>
                <nodes xsi:type="diorama:MeshNode" id="come" mesh="m" material="black" position="1.5 0 0"/>
                <conductor>
                  <tracks target="gone" property="displayed"><keys value="1"/><keys time="1" value="0"/></tracks>
                  <tracks target="come" property="displayed"><keys value="0"/><keys time="1" value="1"/></tracks>
                </conductor>""");
        assertLooksTheSame(scene, "vanished meshes", 0.01);
    }

    @Test
    void aBackdropAndTheShadowsOnItsFloorAreAsInOurPicture() throws Exception {
        Path file = Exports.scene(folder, "a", """
                <meshes xsi:type="diorama:ShapeMesh" id="box" size="3 0.2 3"/>
                <meshes xsi:type="diorama:ShapeMesh" id="floor" shape="plane" size="30 1 30"/>
                <nodes xsi:type="diorama:Sun" timeOfDay="12" inclination="90"/>
                <nodes xsi:type="diorama:Camera" position="0 2 9" fieldOfView="30"/>
                <nodes xsi:type="diorama:MeshNode" mesh="box" position="0 6 0"/>
                <nodes xsi:type="diorama:MeshNode" mesh="floor" shadowsOnly="true"/>
                <render width="160" height="120" background="colour" backdrop="#2a8c9a"/>""");
        Scene model = SceneFile.read(file);
        Path picture = folder.resolve("ours.png");
        Film.of(FilmSetup.of(model.getRender(), model.getConductor(), 0), picture, FilmFormat.PNG)
                .renderStill(FilmSource.of(model, SceneCompiler.compile(file), List.of(file), ""), 0, Progress.NONE);
        JsonNode greens = ask(file, "picture(0, 160, 120)").get("greens");
        assertEquals(
                List.of(0x8c, 0x8c),
                List.of(greens.get(0).asInt(), greens.get(160 * 110 + 3).asInt()));
        int shadow = ImageFiles.read(picture).argb(80, 110) >> 8 & 255;
        assertTrue(shadow < 110);
        assertEquals(shadow, greens.get(160 * 110 + 80).asInt(), 6);
    }

    @Test
    void aSampledMotionFollowsItsFormula() throws Exception {
        Path page = folder.resolve("page");
        FolderExport.run(Swirl.export(folder), ExportPresets.find("web").orElseThrow(), page, Progress.NONE);
        List<Double> times = Swirl.times();
        JsonNode poses =
                askPage(page.resolve("index.html"), "poses(" + times + ")").get("poses");
        for (int step = 0; step < times.size(); step++) {
            for (int i = 0; i < Swirl.COUNT; i++) {
                double[] matrix = GlbFile.numbers(poses.get(step).get(Swirl.NAME + "." + i));
                Swirl.assertPose(i, times.get(step), new Matrix4d().set(matrix));
            }
        }
    }

    /** The page's sound goes into a context that draws it up in advance, and whose clock the probe stops and reads. */
    @Test
    @Tag("ordinary")
    void theSoundWaitsForAClickAndThenFollowsPlayPauseAndSeek() throws Exception {
        TestSounds.wav(folder.resolve("a.wav"), 9, 22_050, TestSounds::sweep);
        Path scene = Exports.scene(folder, "a", """
                <conductor><sounds file="a.wav" start="0.25" offset="1" length="2.75"/></conductor>""");
        JsonNode page = ask(scene, "heard()");
        assertEquals("Turn the sound on", page.get("button").asText());
        float[] levels = new ObjectMapper().convertValue(page.get("levels"), float[].class);
        assertEquals(0, TestSounds.largestError(levels, 0, 0.49, time -> 0));
        assertEquals(0, TestSounds.largestError(levels, 0.52, 0.99, time -> TestSounds.sweep(time + 0.75)), 0.03);
        assertEquals(0, TestSounds.largestError(levels, 1.01, 1.49, time -> 0));
        assertEquals(0, TestSounds.largestError(levels, 1.52, 1.99, time -> TestSounds.sweep(time + 0.25)), 0.03);
        assertEquals(0, TestSounds.largestError(levels, 2.02, 2.45, time -> TestSounds.sweep(time + 1.25)), 0.03);
        assertEquals(0, TestSounds.largestError(levels, 2.51, 4.7, time -> 0), 0.001);
        assertEquals(0, TestSounds.largestError(levels, 4.8, 4.99, time -> TestSounds.sweep(time - 3.75)), 0.03);
    }

    @Test
    void aLongSoundIsPackedAndStillOnTime() throws Exception {
        TestSounds.wav(folder.resolve("a.wav"), 15, 44_100, TestSounds::sweep);
        Path page = exportPage(Exports.scene(folder, "a", "<conductor><sounds file=\"a.wav\"/></conductor>"));
        assertTrue(Files.size(page.resolveSibling("sound.mp3")) < 400_000);
        float[] levels =
                new ObjectMapper().convertValue(askPage(page, "heard()").get("levels"), float[].class);
        assertEquals(0, TestSounds.largestError(levels, 2.02, 4.9, time -> TestSounds.sweep(time + 0.5)), 0.05);
    }

    /** Users change the page, so an export leaves an earlier version's in place. */
    @Test
    void thePageOfVersion1PlaysTodaysExport() throws Exception {
        Path page = exportPage(Exports.FIXTURE);
        Files.writeString(page, Files.readString(Exports.FIXTURE.resolveSibling("web-1.html")));
        assertEquals(
                ask(Exports.FIXTURE, "poses([1])").get("poses"),
                askPage(page, "poses([1])").get("poses"));
    }

    @Test
    void aContinuousTextureLiesAsInOurPictureAndNamesStayText() throws Exception {
        String name = "</select><img src=x onerror=alert(1)>";
        String elements = """
                <meshes xsi:type="diorama:ShapeMesh" id="m" size="0.37 0.23 0.1"/>
                <materials xsi:type="diorama:StandardMaterial" id="b" pattern="bricks" textureScale="0.6"
                    continuous="%s" continuousOffset="0.1 0.2 0"/>
                <nodes xsi:type="diorama:Camera" id="c" name="%s" position="0 0 1.5"/>
                <nodes xsi:type="diorama:Animator" id="a" name="Wall" mesh="m" material="b" start="far" anchor="wall">
                  <children xsi:type="diorama:Generator" id="far" position="0 9 0"/>
                  <children xsi:type="diorama:Generator" id="wall" position="0 -1 0">
                    <settings key="columns" value="9"/><settings key="rows" value="1"/>
                    <settings key="layers" value="16"/>
                    <settings key="padding" value="0 0 0"/>
                  </children>
                  <legs target="wall" duration="1"/>
                </nodes>""";
        Path scene = Exports.scene(folder, "<i>\"wall", elements.formatted(true, name.replace("<", "&lt;")));
        JsonNode page = ask(scene, "picture(1, 160, 120)");
        assertEquals("<i>\"wall", page.get("heading").asText());
        assertEquals(name, page.get("camera").asText());
        double[] greens = new ObjectMapper().convertValue(page.get("greens"), double[].class);
        double same = correlation(greens, scene);
        double apart = correlation(greens, Exports.scene(folder, "pieces", elements.formatted(false, "Camera")));
        System.out.println("Correlation with our picture: " + same + "; without a continuous texture: " + apart);
        assertTrue(same > 0.9 && apart < 0.5);
    }

    @Test
    void anUnlitMeshShowsItsVertexColours() throws Exception {
        String red = Files.readString(MeshColoursTest.FIXTURES.resolve("unlit-vertex-colours.gltf"));
        // Reading the colours one float earlier makes them green.
        for (String json : List.of(red, red.replaceFirst("(byteOffset\":\\s*)128", "$1124"))) {
            Path scene = MeshColoursTest.showing(folder, Files.writeString(folder.resolve("a.gltf"), json));
            int ours = MeshColoursTest.picture(scene).argb(80, 60) >> 8 & 255;
            assertEquals(json.equals(red), ours < 100);
            assertEquals(
                    ours,
                    ask(scene, "picture(0, 160, 120)")
                            .get("greens")
                            .get(60 * 160 + 80)
                            .asInt(),
                    12);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "GlassVaseFlowers.glb, 6, 0",
        "ClearcoatWicker.glb, 1.3, 0",
        "GlamVelvetSofa.glb, 1, 0",
        "AnimatedMorphCube.glb, 0.5, 0.7",
        "Knight.glb, 0.55, 0"
    })
    void publicMeshesLookAsInOurPicture(String name, double scale, double height) throws Exception {
        Files.copy(TestData.file("meshes/" + name), folder.resolve(name));
        Files.copy(TestData.file("environments/spiaggia_di_mondello_1k.hdr"), folder.resolve("beach.hdr"));
        String clips = name.matches("Knight.*|Anim.*") ? "<clips/>" : "";
        Path scene = Exports.scene(folder, "a", """
                <meshes xsi:type="diorama:FileMesh" id="m" file="%s"/>
                <nodes xsi:type="diorama:Camera" id="c" position="0.9 1.1 2.1" rotation="-12 20 0"/>
                <nodes xsi:type="diorama:MeshNode" mesh="m" scale="%s %2$s %2$s" position="0 %s 0">%s</nodes>
                <nodes xsi:type="diorama:LightSettings" bloom="0" ambientOcclusion="false"/>
                <nodes xsi:type="diorama:Environment" source="panorama" panorama="beach.hdr"/>
                """.formatted(name, scale, height, clips));
        assertLooksTheSame(scene, name, 0.02);
    }

    @Test
    void aWoodIsDrawnByCellsAndLooksAsInOurPicture() throws Exception {
        assertLooksTheSame(WoodsTest.bushes(folder, ""), "a wood", 0.06);
    }

    @Test
    void fogAndAPanoramasShadowLookAsInOurPicture() throws Exception {
        Files.copy(TestData.file("environments/spiaggia_di_mondello_1k.hdr"), folder.resolve("beach.hdr"));
        Path scene = Exports.scene(folder, "a", """
                <meshes xsi:type="diorama:ShapeMesh" id="m"/>
                <nodes xsi:type="diorama:Camera" id="c" position="0 3 6" rotation="-15 0 0"/>
                <nodes xsi:type="diorama:MeshNode" mesh="m" scale="30 1 30" position="0 -0.5 0"/>
                <nodes xsi:type="diorama:MeshNode" mesh="m" scale="2 3 2" position="0 1.5 0"/>
                <nodes xsi:type="diorama:LightSettings" bloom="0" ambientOcclusion="false" exposure="-1"
                    fogDensity="0.1" fogHeight="1" fogColour="#404040"/>
                <nodes xsi:type="diorama:Environment" source="panorama" panorama="beach.hdr"/>""");
        Files.writeString(scene, Files.readString(scene).replace("formatVersion=\"1", "formatVersion=\"2"));
        assertTrue(SceneCompiler.compile(scene).runtime().sun().isMeasured());
        assertLooksTheSame(scene, "fog and a panorama's sun", 0.015);
    }

    @Test
    void keysTurnAPlainMaterialIntoGlass() throws Exception {
        assertLooksTheSame(Exports.scene(folder, "a", """
                <meshes xsi:type="diorama:ShapeMesh" id="m"/>
                <materials xsi:type="diorama:StandardMaterial" id="g" roughness="0"/>
                <materials xsi:type="diorama:StandardMaterial" id="r" colour="#ff0000"/>
                <nodes xsi:type="diorama:Camera" id="c" position="0 0 2"/>
                <nodes xsi:type="diorama:MeshNode" mesh="m" material="g" scale="1 1 0.1"/>
                <nodes xsi:type="diorama:MeshNode" mesh="m" material="r" position="0 0 -1"/>
                <nodes xsi:type="diorama:LightSettings" bloom="0" ambientOcclusion="false"/>
                <conductor><tracks target="g" property="transmission">
                  <keys value="0"/><keys time="1" value="1"/>
                </tracks></conductor>"""), "keyed glass", 0.02);
    }

    private void assertLooksTheSame(Path file, String what, double limit) throws Exception {
        JsonNode greens = ask(file, "picture(1, 160, 120)").get("greens");
        SceneGraph scene = SceneCompiler.compile(file).runtime();
        Pixels ours = Snapshots.render(scene, scene.cameras().get(0).viewpoint(), 1, 160, 120);
        double off = IntStream.range(0, greens.size())
                .map(i -> Math.abs(greens.get(i).asInt() - (ours.rgba()[4 * i + 1] & 255)))
                .average()
                .orElseThrow();
        Measured.atMost(limit, off / 255, what + " on the page");
    }

    @ParameterizedTest
    @CsvSource({"panorama, #202020, 0, 0.6", "panorama, #c08040, 1, 0.3", "sky, #808080, 0, 1"})
    void aPlaneIsLitByItsSurroundingsAsInOurPicture(String source, String colour, int metallic, double roughness)
            throws Exception {
        Files.copy(TestData.file("environments/spiaggia_di_mondello_1k.hdr"), folder.resolve("beach.hdr"));
        String cameras = IntStream.range(0, 4)
                .mapToObj(turn -> """
                        <nodes xsi:type="diorama:Group" rotation="%d %d 0">
                          <children xsi:type="diorama:Camera" position="0 0 6" fieldOfView="5"/>
                        </nodes>""".formatted(-10 - 15 * turn, 90 * turn))
                .collect(Collectors.joining());
        String plane = """
                <meshes xsi:type="diorama:ShapeMesh" id="m" shape="plane" size="10 1 10"/>
                <materials xsi:type="diorama:StandardMaterial" id="d" colour="%s" metallic="%d" roughness="%s"/>
                <nodes xsi:type="diorama:MeshNode" mesh="m" material="d"/>
                <nodes xsi:type="diorama:Sun" intensity="0"/>
                <nodes xsi:type="diorama:LightSettings" bloom="0"/>
                <nodes xsi:type="diorama:Environment" source="%s" panorama="beach.hdr"/>""";
        Path file = Exports.scene(folder, "plane", cameras + plane.formatted(colour, metallic, roughness, source));
        JsonNode page = ask(file, "middles()");
        SceneGraph scene = SceneCompiler.compile(file).runtime();
        for (int camera = 0; camera < 4; camera++) {
            Pixels ours = Snapshots.render(scene, scene.cameras().get(camera).viewpoint(), 0, 33, 33);
            for (int channel = 0; channel < 3; channel++) {
                int level = ours.rgba()[4 * (16 * 33 + 16) + channel] & 255;
                assertEquals(level, page.get(camera).get(channel).asInt(), 3, "camera " + camera);
            }
        }
    }

    private static double correlation(double[] greens, Path file) throws Exception {
        SceneGraph scene = SceneCompiler.compile(file).runtime();
        Pixels picture = Snapshots.render(scene, scene.cameras().get(0).viewpoint(), 1, 160, 120);
        double[] ours = centred(IntStream.range(0, greens.length)
                .mapToDouble(i -> picture.rgba()[4 * i + 1] & 255)
                .toArray());
        double[] theirs = centred(greens);
        return dot(ours, theirs) / Math.sqrt(dot(ours, ours) * dot(theirs, theirs));
    }

    private static double[] centred(double[] values) {
        double mean = Arrays.stream(values).average().orElseThrow();
        return Arrays.stream(values).map(value -> value - mean).toArray();
    }

    private static double dot(double[] a, double[] b) {
        return IntStream.range(0, a.length).mapToDouble(i -> a[i] * b[i]).sum();
    }

    private void assertPlays(Path scene, int frames) throws Exception {
        assertEquals(
                SceneCompiler.compile(scene).runtime().animators().stream()
                        .map(each -> each.motion().count())
                        .sorted()
                        .toList(),
                play(scene, frames));
    }

    /** Asserts that the page has our poses, and returns the instances of each of its draw calls, in rising order. */
    private List<Integer> play(Path scene, int frames) throws Exception {
        List<Double> times = Exports.times(scene, frames);
        JsonNode page = ask(scene, "poses(" + times + ")");
        Map<Double, Map<String, Matrix4d>> played = new HashMap<>();
        for (int i = 0; i < times.size(); i++) {
            Map<String, Matrix4d> poses = new HashMap<>();
            JsonNode matrices = page.get("poses").get(i);
            matrices.fieldNames().forEachRemaining(name -> {
                double[] numbers = new double[16];
                Arrays.setAll(numbers, k -> matrices.get(name).get(k).asDouble());
                poses.put(name, new Matrix4d().set(numbers));
            });
            played.put(times.get(i), poses);
        }
        double error = Exports.largestError(scene, played);
        System.out.println(scene.getFileName() + " in Chromium is off by at most " + error + " m");
        assertTrue(error < 0.001);
        return Arrays.stream(new ObjectMapper().convertValue(page.get("instancedDraws"), int[].class))
                .sorted()
                .boxed()
                .toList();
    }

    /** Calls a function of web-probe.js in the scene's page. Anything else in the console is a failure. */
    private JsonNode ask(Path scene, String call) throws Exception {
        return askPage(exportPage(scene), call);
    }

    private Path exportPage(Path scene) throws Exception {
        return WebExportTest.export(scene, Files.createTempDirectory(folder, "page"))
                .resolve("index.html");
    }

    private JsonNode askPage(Path page, String call) throws Exception {
        String probe = Files.readString(TestData.checkout().resolve("tests/scene/peers/web-probe.js"));
        Files.writeString(
                page,
                Files.readString(page)
                        .replace("</body>", "<script>" + probe + "answer(" + call + ");</script></body>"));
        return Chromium.ask(page.toUri() + "#time=0", folder);
    }
}
