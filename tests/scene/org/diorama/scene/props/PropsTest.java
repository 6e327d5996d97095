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
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.base.Vec3;
import org.diorama.graph.AnimatedObject;
import org.diorama.model.SceneFile;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Prop;
import org.diorama.model.scene.PropLayer;
import org.diorama.model.scene.PropPatch;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ShapeKind;
import org.diorama.model.scene.TerrainNode;
import org.diorama.runtime.motion.Transforms;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.edit.SceneParts;
import org.joml.Matrix4d;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PropsTest {
    private static final GridScale METRES = new GridScale(1, 1, 1);
    /** It rises by half a metre for each metre along X. */
    private static final HeightField RAMP = field((x, z) -> x / 2);

    private final Scene scene = SceneParts.newScene();
    private final TerrainNode ground = Scenes.named(SceneFactory.eINSTANCE.createTerrainNode(), "Ground");
    private final PropLayer layer = Props.addLayer(ground, "Layer");
    private final Prop post =
            Props.addProp(layer, SceneParts.addShape(scene, "Post", ShapeKind.BOX, new Vec3(1, 4, 1)));
    private final Prop ball = Props.addProp(layer, SceneParts.addShape(scene, "Ball", ShapeKind.SPHERE, Vec3.ONE));
    private final SceneCompiler compiler = new SceneCompiler();

    @TempDir
    Path folder;

    @BeforeEach
    void addGround() {
        ground.setFile("ground.terrain");
        scene.getNodes().add(ground);
        layer.setSpacing(1);
    }

    @Test
    void strokesKeepTheSpacingTheCircleAndTheWeights() {
        post.setWeight(3);
        for (int seed = 0; seed < 3; seed++) {
            stroke(RAMP, seed).paint(50, 50, 25);
        }
        List<Vector2d> all =
                Stream.of(post, ball).flatMap(prop -> places(prop).stream()).toList();
        for (Vector2d place : all) {
            assertTrue(place.distance(50, 50) <= 25.01);
            assertEquals(
                    1,
                    all.stream().filter(other -> other.distance(place) < 0.9999).count());
        }
        // Discs dropped at random jam at 54.7% of the area.
        assertTrue(all.size() * 0.25 / (25 * 25) > 0.4, all.size() + " props");
        assertEquals(0.75, (double) PropPlaces.count(post) / all.size(), 0.04);
    }

    @Test
    void theBrushLeavesSteepGroundAndTheVoidBare() {
        layer.setSteepest(30);
        stroke(field((x, z) -> Math.max(0, x - 10)), 1).paint(5, 5, 20);
        assertTrue(places(post).size() > 20);
        places(post).forEach(place -> assertTrue(place.x >= 0 && place.y >= 0 && place.x < 10.2, place::toString));
    }

    @Test
    void propsStandOnTheGroundAndFollowItsSculpting() {
        post.setSink(0.25);
        post.setAlignment(1);
        ball.setWeight(0);
        stroke(RAMP, 1).paint(50, 50, 10);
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
        for (int x = 10; x < 100; x += 20) {
            stroke(RAMP, x).paint(x, 50, 9);
        }
        List<Vector2d> kept = places(post).stream()
                .filter(place -> place.distance(30, 50) > 4)
                .toList();
        List<Matrix4d> before = matrices(compile(RAMP));
        List<String> lines = lines();
        stroke(RAMP, 0).erase(30, 50, 4);
        assertEquals(kept, places(post));
        assertTrue(before.containsAll(matrices(compile(RAMP))), "the others keep their turn and scale");
        assertTrue(kept.size() < before.size()
                && lines().stream().filter(line -> !lines.contains(line)).count() <= 3);

        Path file = folder.resolve("a.diorama");
        SceneFile.write(file, scene);
        assertTrue(Files.size(file) < 1000 + 14L * kept.size());
        assertEquals(kept, places(Scenes.all(SceneFile.read(file), Prop.class).get(0)));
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
        stroke(RAMP, 0).erase(0, 0, 1000);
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

    private PropStroke stroke(HeightField heights, long seed) {
        return new PropStroke(layer, List.of(post, ball), heights, seed);
    }

    private CompiledScene compiled(HeightField heights) {
        return compiler.compile(
                SceneDescription.of(scene, folder.resolve("a.diorama")),
                Map.of(folder.resolve("ground.terrain"), Terrain.of(heights)));
    }

    private AnimatedObject compile(HeightField heights) {
        return (AnimatedObject) compiled(heights).runtime().find(post.getId()).orElseThrow();
    }

    static List<Matrix4d> matrices(AnimatedObject object) {
        Transforms pose = new Transforms(object.motion().count());
        object.pose(0, pose);
        return IntStream.range(0, pose.count())
                .mapToObj(i -> pose.matrix(i, new Matrix4d()))
                .toList();
    }

    private static List<Vector2d> places(Prop prop) {
        return prop.getPatches().stream()
                .flatMap(patch -> Stream.of(patch.getPlaces().split(", ")))
                .map(pair -> new Vector2d(Stream.of(pair.split(" "))
                        .mapToDouble(Double::parseDouble)
                        .toArray()))
                .toList();
    }

    private static HeightField field(DoubleBinaryOperator height) {
        float[] heights = new float[101 * 101];
        for (int i = 0; i < heights.length; i++) {
            heights[i] = (float) height.applyAsDouble(i % 101, i / 101);
        }
        return HeightField.of(101, 101, METRES, heights);
    }
}
