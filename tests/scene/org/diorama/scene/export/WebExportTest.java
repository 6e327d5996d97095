package org.diorama.scene.export;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.diorama.base.Progress;
import org.diorama.base.output.ExportedFolder;
import org.diorama.graph.AnimatedObject;
import org.diorama.model.SceneFile;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Camera;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.runtime.motion.Transforms;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.export.presets.ExportPresets;
import org.joml.Matrix4d;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WebExportTest {
    @TempDir
    static Path folder;

    private static Path page;

    @BeforeAll
    static void exportTheFixture() throws IOException {
        page = export(Exports.FIXTURE, folder.resolve("page"));
    }

    static Path export(Path scene, Path target) throws IOException {
        FolderExport.run(
                SceneExport.read(scene, Map.of(), Progress.NONE),
                ExportPresets.find("web").orElseThrow(),
                target,
                Progress.NONE);
        return target;
    }

    private static JsonNode json(Path exported) throws IOException {
        return new ObjectMapper().readTree(exported.resolve("scene.json").toFile());
    }

    @Test
    void theTexturesPlayAsTheGuideSays() throws IOException {
        for (AnimatedObject animator :
                SceneCompiler.compile(Exports.FIXTURE).runtime().animators()) {
            TexelPlayer player = TexelPlayer.read(page.resolve("instances/" + animator.id() + ".bin"));
            Transforms pose = new Transforms(animator.motion().count());
            Transforms justAfter = new Transforms(pose.count());
            int hidden = 0;
            for (int frame = 0; frame < 300; frame++) {
                animator.pose(frame / 60.0, pose);
                // Rounding decides the side of a jump that falls on a frame.
                animator.pose(frame / 60.0 + 1e-6, justAfter);
                for (int i = 0; i < pose.count(); i++) {
                    Matrix4d ours = pose.matrix(i, new Matrix4d());
                    Matrix4d played = player.pose(i, (float) (frame / 60.0));
                    assertTrue(
                            ours.equals(played, 1e-3)
                                    || justAfter.matrix(i, new Matrix4d()).equals(played, 1e-3),
                            animator.name() + "." + i + " in frame " + frame + "\n" + ours + played);
                    hidden += ours.determinant3x3() == 0 ? 1 : 0;
                }
            }
            assertTrue(hidden > 0);
        }
    }

    @Test
    void piecesOfAContinuousTextureKeepTheirAnchors() throws IOException {
        AnimatedObject floor = (AnimatedObject)
                SceneCompiler.compile(Exports.FIXTURE).runtime().find("floor").orElseThrow();
        TexelPlayer player = TexelPlayer.read(page.resolve("instances/floor.bin"));
        for (int i = 0; i < floor.motion().count(); i++) {
            assertTrue(
                    floor.motion().anchors().places().matrix(i, new Matrix4d()).equals(player.anchor(i), 1e-6));
        }
        assertEquals(
                "{\"offset\":[0.1,0.2,0.3],\"repeats\":2.0,\"scale\":[1.0,2.0,4.0]}",
                json(page).findValue("continuous").toString());
    }

    @Test
    void thePageOffersNoCameraThatItsGlbLacks() throws IOException {
        Scene scene = Scenes.empty();
        for (String name : List.of("Excluded", "Included")) {
            Camera camera = Scenes.named(SceneFactory.eINSTANCE.createCamera(), name);
            camera.setVisible(name.equals("Included"));
            scene.getNodes().add(camera);
        }
        Path file = folder.resolve("cameras.diorama");
        SceneFile.write(file, scene);
        JsonNode cameras = json(export(file, folder.resolve("cameras"))).get("cameras");
        assertEquals(List.of("Included"), cameras.findValuesAsText("name"));
    }

    @Test
    void aKeyedSunHasATrackAndAStillValueOneKey() throws IOException {
        JsonNode tracks = json(page).get("tracks");
        JsonNode directions = tracks.get("sky sunDirection").get("values");
        assertEquals(Math.sqrt(0.5), directions.get(0).get(1).asDouble(), 1e-6);
        assertEquals(
                -Math.sqrt(0.5), directions.get(directions.size() - 1).get(0).asDouble(), 1e-6);
        assertEquals("[[60.0]]", tracks.get("#camera fieldOfView").get("values").toString());
    }

    @Test
    void thePageFindsEveryModuleAndItsLocalCopyInTheFolder() throws IOException {
        String html = Files.readString(page.resolve("index.html"));
        assertFalse(html.contains("//"));
        assertTrue(Files.readString(page.resolve("three/LICENSE")).contains("MIT License"));
        List<String> modules = List.of(Files.readString(page.resolve("player/start.js"))
                .replaceFirst("(?s).*const modules = '([^']*).*", "$1")
                .split(" "));
        List<String> imported = new ArrayList<>();
        for (String module : modules) {
            Pattern.compile("(?m)^(?:import ?\\{[^}]*\\}|import \\* as \\w+) ?from ?['\"]([^'\"]+)")
                    .matcher(Files.readString(page.resolve(module)))
                    .results()
                    .forEach(found -> imported.add(found.group(1)));
        }
        assertTrue(imported.contains("three/three.core.min.js"));
        assertEquals(
                List.of(),
                imported.stream()
                        .filter(name -> !name.equals("three") && !modules.contains(name))
                        .toList());

        String local = Files.readString(page.resolve("local.js"));
        JsonNode copies = new ObjectMapper().readTree(local.substring(local.indexOf('{'), local.lastIndexOf(';')));
        for (String path : ExportedFolder.filesIn(page)) {
            if (!path.matches("\\..*|index.html|local.js|three/LICENSE|player/(page.css|start.js)")) {
                var copy = new GZIPInputStream(
                        new ByteArrayInputStream(copies.get(path).binaryValue()));
                assertArrayEquals(Files.readAllBytes(page.resolve(path)), copy.readAllBytes(), path);
            }
        }
    }

    @Test
    void namesStayTextAndUserPropertiesStayHome() throws IOException {
        Path scene = Exports.scene(folder, "Tom & Jerry {modules}", """
                <nodes xsi:type="diorama:Camera" id="c" name="&lt;/script>&lt;b>">
                  <userProperties key="note" value="private"/></nodes>""");
        Path named = export(scene, folder.resolve("named"));
        assertTrue(Files.readString(named.resolve("index.html")).contains("<title>Tom &amp; Jerry {modules}</title>"));
        assertEquals("</script><b>", json(named).at("/cameras/0/name").asText());
        assertFalse(Files.readString(named.resolve("local.js")).contains("<"));
        assertFalse(Files.readString(named.resolve("scene.glb"), StandardCharsets.ISO_8859_1)
                .contains("private"));
    }

    @Test
    void anInstanceThatDoesNotMoveTakesFourTexels() throws IOException {
        Path scene = Exports.scene(folder, "still", """
                <meshes xsi:type="diorama:ShapeMesh" id="m" name="Box"/>
                <nodes xsi:type="diorama:Animator" id="a" name="Boxes" mesh="m" start="g">
                  <children xsi:type="diorama:Generator" id="g">
                    <settings key="columns" value="100"/><settings key="rows" value="10"/></children>
                  <legs target="g" duration="60"/>
                </nodes>""");
        long texels = Files.size(export(scene, folder.resolve("still")).resolve("instances/boxes.bin")) / 16;
        assertEquals(4000, texels, 200);
    }
}
