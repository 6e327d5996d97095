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
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneNode;
import org.diorama.model.SceneFile;
import org.diorama.runtime.motion.Transforms;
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
    void theWordPartsForTheBallAndComesToRestOnTheFloorsMesh(@TempDir Path folder) throws IOException {
        Path file = Files.copy(TestData.checkout().resolve("examples/title.diorama"), folder.resolve("title.diorama"));
        SceneGraph scene = new SceneCompiler()
                .simulate(SceneDescription.of(SceneFile.read(file), file), Map.of(), Progress.NONE)
                .runtime();
        AnimatedObject word = scene.animators().get(0);
        SceneNode ball = scene.nodes().stream()
                .filter(node -> node.name().equals("Ball"))
                .findFirst()
                .orElseThrow();
        Vector3d middle = scene.worldAt(ball, 7.5).getTranslation(new Vector3d());
        assertTrue(positions(word, 3.5).stream().anyMatch(piece -> piece.distance(middle) < 0.5));
        assertTrue(positions(word, 7.5).stream().allMatch(piece -> piece.distance(middle) > 0.6));

        List<Vector3d> heap = positions(word, word.end());
        List<Vector3d> before = positions(word, word.end() - 0.5);
        assertTrue(heap.stream().allMatch(piece -> piece.y > 0 && piece.y < 1));
        // Another processor gives another heap, in which a last ball may still roll.
        assertEquals(
                0,
                IntStream.range(0, heap.size())
                        .filter(i -> heap.get(i).distance(before.get(i)) > 0.002)
                        .count(),
                20);
    }
}
