package org.diorama.scene.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.diorama.assets.Pixels;
import org.diorama.graph.SceneGraph;
import org.diorama.render.Snapshots;
import org.diorama.scene.SceneCompiler;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Mesh files look right in a picture, and again after an export. Each holds a square that reaches from x = -1 to 1. */
class MeshColoursTest {
    static final Path FIXTURES = TestData.checkout().resolve("tests/gltf/fixtures");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"unlit-vertex-colours.gltf, 16", "spec-gloss-used.gltf, 8", "spec-gloss-required.gltf, 8"})
    void oneChannelOutshinesTheOthers(String name, int shift) throws Exception {
        for (Path scene : beforeAndAfterExport(name)) {
            int pixel = picture(scene).argb(60, 60);
            int own = pixel >> shift & 255;
            int other = Math.max(pixel & 255, pixel >> 24 - shift & 255);
            assertTrue(own > 100 && own > 1.8 * other, scene + ": " + Integer.toHexString(pixel));
        }
    }

    @Test
    void anOpacityMapCutsTheRightHalfAway() throws Exception {
        Pixels empty = picture(Exports.scene(folder, "empty", camera()));
        for (Path scene : beforeAndAfterExport("map-d-own-file.obj")) {
            Pixels picture = picture(scene);
            assertEquals(empty.argb(120, 30), picture.argb(120, 30));
            assertTrue(empty.argb(40, 30) != picture.argb(40, 30));
        }
    }

    @Test
    void whatIsLeftOutIsAProblemOfTheScene() throws IOException {
        String json = Files.readString(FIXTURES.resolve("glass.gltf")).replace("_transmission", "_iridescence");
        assertTrue(
                SceneCompiler.compile(showing(folder, Files.writeString(folder.resolve("a.gltf"), json)))
                        .problems()
                        .stream()
                        .anyMatch(problem ->
                                !problem.isError() && problem.message().contains("KHR_materials_iridescence")));
    }

    @Test
    void aRedSquareIsSeenThroughGlass() throws Exception {
        for (Path scene : beforeAndAfterExport("glass.gltf")) {
            int pixel = picture(scene).argb(80, 30);
            assertTrue((pixel >> 16 & 255) > 2 * (pixel >> 8 & 255), scene + ": " + Integer.toHexString(pixel));
        }
    }

    static Path showing(Path folder, Path mesh) throws IOException {
        return Exports.scene(folder, "of-" + mesh.getFileName(), camera() + """
                <meshes xsi:type="diorama:FileMesh" id="m" file="%s"/>
                <nodes xsi:type="diorama:MeshNode" id="n" mesh="m"/>""".formatted(folder.relativize(mesh)));
    }

    static Pixels picture(Path file) throws Exception {
        SceneGraph scene = SceneCompiler.compile(file).runtime();
        return Snapshots.render(scene, scene.cameras().get(0).viewpoint(), 0, 160, 120);
    }

    private static String camera() {
        return "<nodes xsi:type=\"diorama:Camera\" id=\"c\" name=\"Camera\" position=\"0 0.5 1.5\"/>";
    }

    private List<Path> beforeAndAfterExport(String name) throws IOException {
        Path scene = showing(folder, FIXTURES.resolve(name));
        return List.of(scene, showing(folder, Exports.export(scene, folder)));
    }
}
