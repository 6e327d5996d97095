package org.diorama.render;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.diorama.assets.Material;
import org.diorama.assets.Shape;
import org.diorama.base.Bounds;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.graph.LightOptions.Shadows;
import org.diorama.graph.LightRole;
import org.diorama.graph.MeshObject;
import org.diorama.graph.Quality;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Sunlight;
import org.diorama.graph.Viewpoint;
import org.diorama.render.PathTracer.Box;
import org.diorama.render.Stage.Shot;
import org.diorama.render.frame.View;
import org.diorama.render.frame.ViewMode;
import org.diorama.testing.Measured;
import org.diorama.testing.TestData;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class VoxelLightTest {
    private static final Vec3 WHITE = new Vec3(0.73, 0.73, 0.73);
    private static final Bounds ROOM = new Bounds(-1, 0, -1, 1, 2, 1);
    private static final Viewpoint FRONT = Scenes.looking(0, 1, 3.3, 0, 1, 0);
    private static final List<String> WALLS = List.of("left", "right", "floor", "ceiling", "back");
    private static final Quality QUALITY = TestData.isLongRun() ? Quality.MEDIUM : Quality.LOW;

    @BeforeEach
    void needVoxels() {
        Stage.assumeOpenGl43();
    }

    @Test
    void aCornellBoxUnderAGlowingPanelMatchesAPathTracer() throws GraphicsException {
        List<Box> boxes = cornell();
        boxes.add(new Box(new Bounds(-0.4, 1.98, -0.4, 0.4, 2, 0.4), Vec3.ZERO, new Vec3(5, 5, 5)));
        compare("panel", staged(boxes), new PathTracer(boxes, List.of(), 0));
    }

    @ParameterizedTest
    @EnumSource(names = {"MAPS", "FIELDS"})
    void aCornellBoxWithALampMatchesAPathTracer(Shadows shadows) throws GraphicsException {
        Stage stage = staged(cornell());
        stage.shadows = shadows;
        stage.lamps.add(Stage.lamp(0.1, 1.5, 0.3, 0, LightRole.BOTH));
        compare("lamp, " + shadows, stage, new PathTracer(cornell(), List.of(new Vector3d(0.1, 1.5, 0.3)), 0));
    }

    @Test
    void aCornellBoxLitThroughItsOpeningMatchesAPathTracer() throws GraphicsException {
        Stage stage = staged(cornell());
        stage.environment = Stage.even(Rgb.WHITE);
        compare("environment", stage, new PathTracer(cornell(), List.of(), 1));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.5})
    void aSealedRoomWithWallsThinnerThanAVoxelStaysDark(double turn) throws GraphicsException {
        Stage stage = new Stage().volume(new Bounds(-4, -1, -4, 4, 4, 4), QUALITY, 4);
        stage.sun = new Sunlight(10, 60, Rgb.WHITE, 1, 1);
        stage.add(Scenes.shape(Shape.PLANE, 30, Stage.matt(0.8, 0.8, 0.8), 0, 0, 0));
        for (Bounds wall : List.of(
                new Bounds(-2.05, 0, -2, -2, 2.5, 2),
                new Bounds(2, 0, -2, 2.05, 2.5, 2),
                new Bounds(-2.05, 0, -2.05, 2.05, 2.5, -2),
                new Bounds(-2.05, 0, 2, 2.05, 2.5, 2.05),
                new Bounds(-2.05, 2.5, -2.05, 2.05, 2.55, 2.05))) {
            MeshObject box = (MeshObject)
                    new Stage().box(wall, Stage.matt(0.8, 0.8, 0.8)).objects.get(0);
            stage.add(new MeshObject(
                    wall.toString(), new Matrix4d().rotationY(turn).mul(box.transform()), box.mesh()));
        }
        double outside = stage.shoot(Scenes.above(3.5, 1, 3.5)).mean();
        for (double side : new double[] {-1, 1}) {
            Shot inside = stage.shoot(Viewpoint.lookingAt(new Vector3d(side, 1.2, side), new Vector3d(0, 1.2, 0), 100));
            Measured.atMost(0.02, inside.mean() / outside, "sealed room, of the light outside");
        }
    }

    @Test
    void inTheOpenNoLightCountsTwice() throws GraphicsException {
        Stage stage = new Stage().volume(new Bounds(-2, -1, -2, 2, 2, 2), QUALITY, 8);
        stage.environment = Stage.even(Rgb.WHITE);
        stage.box(new Bounds(-1.5, -0.3, -1.5, 1.5, 0, 1.5), Stage.matt(1, 1, 1));
        stage.add(Scenes.shape(Shape.SPHERE, 1, Stage.matt(1, 1, 1), 0, 1, 0));
        Measured.atMost(0.02, stage.shoot(Scenes.looking(1, 2, 2, 0, 0.5, 0)).mean() - 1, "white furnace in a volume");
    }

    @Test
    void stackedCopiesBounceAsOneAndHiddenOnesNotAtAll() throws GraphicsException {
        double one = glowOnFloor(1, 1, 0, 0);
        assertTrue(one > 0.02, "a glowing box lights the floor by " + one);
        Measured.atMost(1e-4, glowOnFloor(15, 1, 0, 0) / one - 1, "15 stacked copies against one");
        assertEquals(0, glowOnFloor(15, 0, 0, 0), 1e-5);
    }

    @Test
    void theLightFollowsAMovingInstance() throws GraphicsException {
        assertEquals(1, glowOnFloor(1, 1, 1, 1.5) / glowOnFloor(1, 1, 0, 0), 0.25);
        assertTrue(glowOnFloor(1, 1, 1, 0) < 0.3 * glowOnFloor(1, 1, 0, 0));
    }

    @Test
    void aMirrorShowsAGlowingBoxWhereItShouldAndAsBright() throws GraphicsException {
        Stage stage = new Stage().volume(new Bounds(-2, -0.5, -2, 2, 2.5, 2), QUALITY, 1);
        stage.add(Scenes.shape(Shape.PLANE, 9, Stage.material(Vec3.ONE, 1, 0.05), 0, 0, 0));
        stage.box(new Bounds(-0.5, 0.5, -1.5, 0.5, 1.5, -1), Scenes.glowing(0.8, 0, 0));
        Shot shot = stage.shoot(Scenes.looking(0, 2, 3, 0, 0, 0));
        Measured.atMost(0.05, shot.at(0, -1, -1).x() / 0.8 - 1, "mirror image of a glowing box");
        assertEquals(0, shot.at(1.1, -1, -1).x(), 0.01);
        stage.mode = ViewMode.VOXELS;
        assertEquals(
                0.7, stage.shoot(Scenes.looking(0, 2, 3, 0, 0, 0)).at(0, 1, -1).x(), 0.25);
    }

    @Test
    void eachLightGivesOnlyWhatItIsAskedFor() throws GraphicsException {
        Map<LightRole, Double> means = new EnumMap<>(LightRole.class);
        Stage stage = staged(cornell());
        for (LightRole role : LightRole.values()) {
            stage.lamps.clear();
            stage.lamps.add(Stage.lamp(0, 1.5, 0.3, 0, role));
            means.put(role, stage.shoot(FRONT).mean());
        }
        assertEquals(means.get(LightRole.BOTH), means.get(LightRole.DIRECT) + means.get(LightRole.INDIRECT), 1e-3);
        stage.lamps.set(0, Stage.lamp(0, 1.5, 0.3, 0, LightRole.BOTH));
        stage.mode = ViewMode.DIRECT_LIGHT;
        assertEquals(means.get(LightRole.DIRECT), stage.shoot(FRONT).mean(), 1e-3);
        stage.mode = ViewMode.INDIRECT_LIGHT;
        assertEquals(means.get(LightRole.INDIRECT), stage.shoot(FRONT).mean(), 1e-3);
        assertTrue(Collections.min(means.values()) > 0.05, means.toString());
    }

    @Test
    void aFrameAtRestDoesNotDependOnTheFramesBeforeIt() throws GraphicsException {
        Stage stage = glowingBoxes(3, 1);
        stage.sun = Sunlight.DEFAULT;
        stage.shadows = Shadows.FIELDS;
        stage.lamps.add(Stage.lamp(1, 2, 1, 0.1, LightRole.BOTH));
        SceneGraph scene = stage.scene();
        try (ViewRenderer renderer = new ViewRenderer()) {
            renderer.render(View.of(scene, FRONT, 0, 64, 64));
            renderer.render(View.of(scene, FRONT, 0.5, 64, 64).asDraft(0.5));
            renderer.render(View.of(scene, Scenes.above(9, 4, 0), 0.5, 64, 64));
            renderer.render(View.of(scene, FRONT, 0.5, 64, 64).asDraft(0.5));
            assertArrayEquals(
                    Snapshots.render(scene, FRONT, 0.5, 64, 64).rgba(),
                    renderer.render(View.of(scene, FRONT, 0.5, 64, 64)).pixels().rgba());
        }
    }

    @Test
    void withoutOpenGl43TheSceneHasImageBasedLightAndSaysWhy() throws Throwable {
        Stage.withOpenGl41(() -> {
            Stage stage = staged(cornell());
            stage.environment = Stage.even(Rgb.WHITE);
            assertTrue(stage.frame(FRONT).warnings().get(0).contains("OpenGL 4.3"));
            assertEquals(0.73, stage.shoot(FRONT).at(0.5, 1.5, -1).x(), 0.03);
        });
    }

    /** The mean on a patch of floor, beside boxes that move 1.5 m along X in a second. */
    private static double glowOnFloor(int copies, float scale, double time, double x) throws GraphicsException {
        return glowingBoxes(copies, scale)
                .shoot(Scenes.above(x, 0.4, 0.9), time)
                .mean();
    }

    private static Stage glowingBoxes(int copies, float scale) {
        return new Stage()
                .volume(new Bounds(-1, 0, -1, 2.5, 1.5, 1.5), QUALITY, 2)
                .add(Scenes.shape(Shape.PLANE, 9, Stage.matt(0.8, 0.8, 0.8), 0, 0, 0))
                .add(Scenes.instances(Shape.BOX, Scenes.glowing(1, 1, 1), copies, (time, pose) -> {
                    for (int i = 0; i < copies; i++) {
                        pose.set(i, new Vector3d(1.5 * time, 0.7, 0), new Quaterniond(), new Vector3d(scale));
                    }
                }));
    }

    /** The walls in the order of their names, then two blocks. */
    private static List<Box> cornell() {
        return new ArrayList<>(List.of(
                new Box(new Bounds(-1.1, 0, -1, -1, 2, 1), new Vec3(0.65, 0.05, 0.05), Vec3.ZERO),
                new Box(new Bounds(1, 0, -1, 1.1, 2, 1), new Vec3(0.12, 0.45, 0.15), Vec3.ZERO),
                new Box(new Bounds(-1.1, -0.1, -1.1, 1.1, 0, 1), WHITE, Vec3.ZERO),
                new Box(new Bounds(-1.1, 2, -1.1, 1.1, 2.1, 1), WHITE, Vec3.ZERO),
                new Box(new Bounds(-1.1, 0, -1.1, 1.1, 2, -1), WHITE, Vec3.ZERO),
                new Box(new Bounds(-0.65, 0, -0.6, -0.05, 1.2, 0), WHITE, Vec3.ZERO),
                new Box(new Bounds(0.1, 0, 0.1, 0.7, 0.6, 0.7), WHITE, Vec3.ZERO)));
    }

    private static Stage staged(List<Box> boxes) {
        Stage stage = new Stage().volume(ROOM, QUALITY, 5);
        boxes.forEach(box -> stage.box(
                box.bounds(),
                Material.BLANK.toBuilder()
                        .baseColour(box.colour())
                        .emissive(box.emissive())
                        .build()));
        return stage;
    }

    private static void compare(String light, Stage stage, PathTracer tracer) throws GraphicsException {
        Shot shot = stage.shoot(FRONT);
        Random random = new Random(1);
        int paths = TestData.isLongRun() ? 200 : 24;
        double[] ours = new double[3 * WALLS.size()];
        double[] reference = new double[ours.length];
        for (int pixel = 0; pixel < stage.side * stage.side; pixel++) {
            int x = pixel % stage.side;
            int y = pixel / stage.side;
            int wall = wallAt(shot, tracer, x, y);
            // A pixel on an edge also shows what lies beside it.
            boolean whole = IntStream.range(0, 4)
                    .allMatch(corner -> wallAt(shot, tracer, x + (corner & 1) * 2 - 1, y + (corner & 2) - 1) == wall);
            for (int path = 0; path < paths && whole && wall >= 0 && wall < WALLS.size(); path++) {
                Vector3d traced = tracer.light(FRONT.position(), shot.ray(x, y).direction(), random);
                for (int channel = 0; channel < 3; channel++) {
                    ours[3 * wall + channel] += shot.image().at(x, y).get(channel);
                    reference[3 * wall + channel] += traced.get(channel);
                }
            }
        }
        assertAll(IntStream.range(0, WALLS.size()).mapToObj(wall -> () -> {
            // The error of each channel, over the wall's brightest.
            double peak = Arrays.stream(reference, 3 * wall, 3 * wall + 3).max().orElseThrow();
            double worst = IntStream.range(3 * wall, 3 * wall + 3)
                    .mapToObj(i -> (ours[i] - reference[i]) / peak)
                    .max(Comparator.comparingDouble(Math::abs))
                    .orElseThrow();
            Measured.atMost(0.2, worst, "Cornell box, " + light + ", " + WALLS.get(wall));
        }));
    }

    private static int wallAt(Shot shot, PathTracer tracer, int x, int y) {
        PathTracer.Meeting met = tracer.first(FRONT.position(), shot.ray(x, y).direction());
        return met == null ? -1 : tracer.boxes().indexOf(met.box());
    }
}
