package org.diorama.physics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.diorama.base.Progress;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.Cuts;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneNode;
import org.diorama.model.SceneFile;
import org.diorama.runtime.motion.Transforms;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneDescription;
import org.diorama.testing.TestData;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TitleExampleTest {
    private static List<Vector3d> positions(AnimatedObject word, double time) {
        Transforms pose = new Transforms(word.motion().count());
        word.pose(time, pose);
        return IntStream.range(0, pose.count())
                .mapToObj(i -> pose.matrix(i, new Matrix4d()).getTranslation(new Vector3d()))
                .toList();
    }

    @Test
    void theWordPartsForTheBallFallsOnTheFloorsMeshAndIsWholeAgain(@TempDir Path folder) throws IOException {
        Path file = Files.copy(TestData.checkout().resolve("examples/title.diorama"), folder.resolve("title.diorama"));
        Files.copy(TestData.checkout().resolve("examples/title.wav"), folder.resolve("title.wav"));
        SceneGraph scene = new SceneCompiler()
                .simulate(SceneDescription.of(SceneFile.read(file), file), Map.of(), Progress.NONE)
                .runtime();
        AnimatedObject word = scene.animators().get(0);
        SceneNode ball = scene.nodes().stream()
                .filter(node -> node.name().equals("Ball"))
                .findFirst()
                .orElseThrow();
        Vector3d middle = scene.worldAt(ball, 8.6).getTranslation(new Vector3d());
        assertTrue(positions(word, 6).stream().anyMatch(piece -> piece.distance(middle) < 0.5));
        assertTrue(positions(word, 8.6).stream().allMatch(piece -> piece.distance(middle) > 0.6));

        assertTrue(positions(word, 14).stream().allMatch(piece -> piece.y > 0 && piece.y < 1.5));
        List<Vector3d> whole = positions(word, 6);
        assertTrue(positions(word, 16).stream()
                .allMatch(piece -> whole.stream().anyMatch(place -> place.distance(piece) < 1e-3)));
    }

    @Test
    void itsCutsFallOnTheBeatsThatAreFoundInItsMusic() throws IOException {
        CompiledScene title = SceneCompiler.compile(TestData.checkout().resolve("examples/title.diorama"));
        List<Double> beats = title.sounds().get("title.wav").beats();
        List<Cuts.Shot> shots = title.runtime().cuts().shots();
        assertEquals(2, shots.stream().map(Cuts.Shot::cameraId).distinct().count());
        for (Cuts.Shot shot : shots) {
            assertTrue(beats.stream().anyMatch(beat -> Math.abs(beat - shot.start()) < 1 / 60.0), shot + " " + beats);
        }
    }
}
