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
import org.diorama.graph.SceneGraph;
import org.diorama.model.SceneFile;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Scene;
import org.diorama.runtime.motion.Transforms;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.edit.LegEdits;
import org.diorama.scene.edit.Retiming;
import org.diorama.testing.TestData;
import org.joml.Matrix4d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RetimedFallTest {
    @TempDir
    Path folder;

    @Test
    void aFasterSceneHasTheSameHeapSoMuchEarlierAndKeepsItsBake() throws IOException {
        Drop.Fallen before = new Drop(folder)
                .grid(3, 2, 3, 0.05, "position='0 2 0' rotation='10 0 20'")
                .fall("duration='4' releaseOrder='bottomUp' releaseTime='1' blast='2'")
                .simulate();
        Scene scene = SceneFile.read(folder.resolve("a.diorama"));
        new Retiming(scene, List.of(scene)).scale(0, 1 / 1.2);
        CompiledScene faster =
                new SceneCompiler().compile(SceneDescription.of(scene, folder.resolve("a.diorama")), Map.of());
        assertEquals(List.of(), faster.stale());
        assertTrue(before.travel(0, 4) > 2);
        for (double time = 0; time <= 4; time += 0.13) {
            List<Matrix4d> expected = before.at(time);
            List<Matrix4d> found = new Drop.Fallen(faster).at(time / 1.2);
            assertTrue(IntStream.range(0, 18).allMatch(i -> expected.get(i).equals(found.get(i), 1e-4)), "at " + time);
        }
    }

    @Test
    void theTitleMadeFasterHasEachPoseAndViewSoMuchEarlier() throws IOException {
        Path file = Files.copy(TestData.checkout().resolve("examples/title.diorama"), folder.resolve("title.diorama"));
        Files.copy(TestData.checkout().resolve("examples/title.wav"), folder.resolve("title.wav"));
        Scene scene = SceneFile.read(file);
        SceneCompiler compiler = new SceneCompiler();
        SceneGraph before = compiler.simulate(SceneDescription.of(scene, file), Map.of(), Progress.NONE)
                .runtime();
        new Retiming(scene, List.of(scene)).scale(0, 1 / 1.2);
        CompiledScene faster = compiler.compile(SceneDescription.of(scene, file), Map.of());
        assertEquals(List.of(), faster.stale());
        SceneGraph after = faster.runtime();
        assertEquals(before.duration() / 1.2, after.duration(), 1e-5);
        Transforms expected = before.animators().get(0).motion().blankPose();
        Transforms found = after.animators().get(0).motion().blankPose();
        for (double time = 0.01; time < before.duration(); time += 0.23) {
            before.animators().get(0).pose(time, expected);
            after.animators().get(0).pose(time / 1.2, found);
            for (int i = 0; i < expected.count(); i++) {
                Matrix4d piece = found.matrix(i, new Matrix4d());
                assertTrue(expected.matrix(i, new Matrix4d()).equals(piece, 0.002), "piece " + i + " at " + time);
            }
            Vector3dc eye = before.cameraAt(time).orElseThrow().viewpoint().position();
            assertEquals(
                    0,
                    eye.distance(
                            after.cameraAt(time / 1.2).orElseThrow().viewpoint().position()),
                    0.001);
        }
    }

    @Test
    void aSplitFallGoesOnAtItsSpeed() throws IOException {
        new Drop(folder).fall("duration='2' floor='false' pace='0.5'").compile();
        Scene scene = SceneFile.read(folder.resolve("a.diorama"));
        LegEdits.split(Scenes.all(scene, Animator.class).get(0).getLegs().get(0), 1.2);
        Drop.Fallen fallen = new Drop.Fallen(new SceneCompiler()
                .simulate(SceneDescription.of(scene, folder.resolve("a.diorama")), Map.of(), Progress.NONE));
        assertEquals(Drop.G / 2, fallen.travel(0, 2), 0.1);
    }
}
