package org.diorama.scene.props;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.SplittableRandom;
import org.diorama.graph.AnimatedObject;
import org.diorama.model.SceneFile;
import org.diorama.model.Scenes;
import org.diorama.model.scene.PropLayer;
import org.diorama.model.scene.PropPatch;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.StrokeEffect;
import org.diorama.scene.compile.Problem;
import org.joml.Matrix4d;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class SinglePropsTest extends PlantFixture {
    @Test
    void propsStandOnTheGroundAndFollowItsSculpting() {
        post.setSink(0.25);
        post.setAlignment(1);
        ball.setWeight(0);
        stroke(StrokeEffect.PLANT, 11).dab(50, 50);
        Vector3d normal = new Vector3d(-0.5, 1, 0).normalize();
        AnimatedObject first = compile(RAMP);
        DoubleSummaryStatistics scales = new DoubleSummaryStatistics();
        DoubleSummaryStatistics turns = new DoubleSummaryStatistics();
        for (Matrix4d matrix : matrices(first)) {
            Vector3d foot = matrix.transformPosition(new Vector3d(0, -1, 0));
            assertEquals(foot.x / 2, foot.y, 1e-4);
            Vector3d up = matrix.transformDirection(new Vector3d(0, 1, 0));
            assertEquals(0, up.angle(normal), 1e-3);
            scales.accept(up.length());
            turns.accept(matrix.m22() / up.length());
        }
        assertArrayEquals(
                new double[] {0.8, 1.2, -1, 1},
                new double[] {scales.getMin(), scales.getMax(), turns.getMin(), turns.getMax()},
                0.02);
        assertSame(first, compile(RAMP));

        for (Matrix4d matrix : matrices(compile(field((x, z) -> 7)))) {
            assertEquals(7, matrix.transformPosition(new Vector3d(0, -1, 0)).y, 1e-4);
        }
        assertEquals(matrices(first), matrices(compile(RAMP)));
    }

    @Test
    void erasingTakesTheCircleAndChangesOnlyItsLines() throws IOException {
        ball.setWeight(0);
        for (int i = 0; i < 1000; i++) {
            SinglePlant.plant(post, 10.37 + i / 20 * 1.5, 40.11 + i % 20);
        }
        List<Vector2d> kept = places(post, RAMP).stream()
                .filter(place -> place.distance(30, 50) > 4)
                .toList();
        List<Matrix4d> before = matrices(compile(RAMP));
        List<String> lines = lines();
        stroke(StrokeEffect.ERASE, 4).dab(30, 50);
        assertEquals(kept, places(post, RAMP));
        assertTrue(before.containsAll(matrices(compile(RAMP))), "the others keep their turn and scale");
        assertTrue(kept.size() < before.size()
                && lines().stream().filter(line -> !lines.contains(line)).count() <= 4);

        Path file = folder.resolve("a.diorama");
        SceneFile.write(file, scene);
        assertTrue(Files.size(file) < 1000 + 14L * kept.size());
        assertEquals(
                Planting.of(layer),
                Planting.of(Scenes.all(SceneFile.read(file), PropLayer.class).get(0)));
    }

    /** The seed is X and Z in centimetres, and the JDK's generator is SplitMix64 too. */
    @Test
    void theTurnAndScaleOfAPlaceArePartOfTheFormat() {
        patch("10 20");
        Matrix4d matrix = matrices(compile(RAMP)).get(0);
        SplittableRandom random = new SplittableRandom(0x000003E8000007D0L);
        assertEquals(0.8 + 0.4 * random.nextDouble(), matrix.m11(), 1e-6);
        assertEquals(2 * Math.PI * (random.nextDouble() - 0.5), Math.atan2(matrix.m20(), matrix.m22()), 1e-5);
    }

    @Test
    void unreadablePlacesAreNamedAndKept() {
        patch("1 2, 3 four");
        patch("5 5, 500 5, -1 5");
        assertEquals(1, compile(RAMP).motion().count());
        stroke(StrokeEffect.ERASE, 1000).dab(0, 0);
        assertEquals("1 2, 3 four", post.getPatches().get(0).getPlaces());
        assertEquals(
                List.of("Some places of 'Post' cannot be read: 'four' is not a number"),
                compiled(RAMP).problems().stream().map(Problem::message).toList());
        scene.getNodes().add(layer);
        assertTrue(compiled(RAMP).problems().get(0).message().startsWith("'Post' has no terrain"));
    }

    private void patch(String places) {
        PropPatch patch = SceneFactory.eINSTANCE.createPropPatch();
        patch.setPlaces(places);
        post.getPatches().add(patch);
    }

    private List<String> lines() {
        return new String(SceneFile.toBytes(scene), StandardCharsets.UTF_8)
                .lines()
                .toList();
    }
}
