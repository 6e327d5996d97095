package org.diorama.scene.keys;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.diorama.assets.Pixels;
import org.diorama.assets.image.ImageFiles;
import org.diorama.graph.SceneGraph;
import org.diorama.render.GraphicsException;
import org.diorama.render.Snapshots;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.PoseTable;
import org.diorama.scene.SceneCompiler;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.Test;

/** The table and the picture were made by the last Diorama that played the keys of format version 1 unmigrated. */
class Version1KeysTest {
    private static final Path FIXTURES = TestData.checkout().resolve("tests/scene/fixtures");

    @Test
    void instancesUnderEveryKindOfKeyHaveTheirOldPoses() throws IOException {
        CompiledScene scene = SceneCompiler.compile(FIXTURES.resolve("keys-1.diorama"));
        StringWriter table = new StringWriter();
        for (double time : new double[] {0.3, 1.2, 1.7, 2.2, 2.8, 3.6}) {
            PoseTable.write(scene, time, false, table);
        }
        assertEquals(Files.readString(FIXTURES.resolve("keys-1.csv")), table.toString());
    }

    @Test
    void keyedColoursLightsAndLensesGiveTheOldPicture() throws IOException, GraphicsException {
        SceneGraph scene =
                SceneCompiler.compile(FIXTURES.resolve("keys-1.diorama")).runtime();
        Pixels old = ImageFiles.read(FIXTURES.resolve("keys-1.png"));
        byte[] now = Snapshots.render(
                        scene, scene.cameraAt(1.7).orElseThrow().viewpoint(), 1.7, old.width(), old.height())
                .rgba();
        // Drivers differ in a few pixels along edges. The two cubes cover about 200.
        long differing = IntStream.range(0, now.length)
                .filter(i -> Math.abs((now[i] & 255) - (old.rgba()[i] & 255)) > 8)
                .map(i -> i / 4)
                .distinct()
                .count();
        assertTrue(differing < 60, differing + " pixels differ");
    }
}
