package org.diorama.render;

import static org.diorama.render.Scenes.GREY;
import static org.diorama.render.Scenes.light;
import static org.diorama.render.Scenes.looking;
import static org.diorama.render.Scenes.sunAt;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.diorama.assets.Assortment;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Pixels;
import org.diorama.assets.Shape;
import org.diorama.assets.TriangleMesh;
import org.diorama.assets.detail.LevelBaker;
import org.diorama.assets.detail.LevelShape;
import org.diorama.assets.plant.Plant;
import org.diorama.base.Progress;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.base.tick.EditorTicker;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.GroundCover;
import org.diorama.graph.LightOptions;
import org.diorama.graph.Liveliness;
import org.diorama.graph.MeshObject;
import org.diorama.graph.Picker;
import org.diorama.graph.Quality;
import org.diorama.graph.Ray;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Sunlight;
import org.diorama.graph.Viewpoint;
import org.diorama.render.frame.Frame;
import org.diorama.render.frame.Overlays;
import org.diorama.render.frame.View;
import org.diorama.render.frame.ViewMode;
import org.diorama.runtime.motion.Motion;
import org.diorama.runtime.motion.Transforms;
import org.diorama.testing.Measured;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Cells, levels of detail, impostors and joined nodes must give the picture that drawing everything gives, for less
 * work.
 */
class CrowdRenderingTest {
    private static final int WIDTH = 320;
    private static final int HEIGHT = 180;
    private static final Sunlight DAY = new Sunlight(10, 60, Rgb.WHITE, 1, 1);
    private static final LightOptions FULL_DETAIL =
            new LightOptions("", 0, 0.15, true, LightOptions.Shadows.MAPS, Quality.MEDIUM, 1e6);

    private final ViewRenderer renderer = new ViewRenderer();

    @AfterEach
    void close() {
        renderer.close();
    }

    /** Nodes whose materials differ in their names are not joined, so each is drawn by itself. */
    @Test
    void equalNodesLookAsSeparateOnesDoAndAreOutlinedOneByOne() throws GraphicsException {
        TriangleMesh box = Shape.BOX.mesh(Vec3.ONE);
        Function<Boolean, SceneGraph> boxes = areEqual -> SceneGraph.of(IntStream.range(0, 400)
                        .mapToObj(i -> new MeshObject(
                                "box " + i,
                                new Matrix4d()
                                        .translation(5000 + 2 * (i % 20), i % 3, 2 * (i / 20))
                                        .scale(1, i % 50 == 0 ? 2 : 1, 1)
                                        .rotateXYZ(i, 2 * i, 0)
                                        .scale(i % 7 == 0 ? -1 : 1, 0.6, 1.2),
                                MeshAsset.of(
                                        box,
                                        GREY.toBuilder()
                                                .name(areEqual ? "" : "own " + i)
                                                .build())))
                        .toList())
                .with(List.of(DAY));
        Viewpoint eye = looking(5020, 14, 55, 5020, 0, 24);
        Overlays selected = new Overlays(Set.of("box 391", "box 350"), false, null);
        Frame joined = renderer.render(
                View.of(boxes.apply(true), eye, 0, WIDTH, HEIGHT).withOverlays(selected));
        Frame apart = renderer.render(
                View.of(boxes.apply(false), eye, 0, WIDTH, HEIGHT).withOverlays(selected));
        assertTrue(
                joined.work().uploadedBytes() > 0 && apart.work().uploadedBytes() == 0,
                "only the equal ones are instances");
        Measured.atMost(0.004, difference(joined.pixels(), apart.pixels()), "joined nodes");
    }

    @Test
    void cellsOutOfViewAreNotDrawnAndNoneInViewIsLost() throws GraphicsException {
        MeshAsset post = MeshAsset.of(Shape.BOX.mesh(new Vec3(1, 6, 1)), GREY);
        AnimatedObject still = field(post, 60, 5, Liveliness.NONE);
        // Instances that move have no cells.
        AnimatedObject all = Scenes.instances(Shape.BOX, GREY, 3600, (time, pose) -> still.pose(0, pose))
                .withMesh(own -> post);
        LightOptions unshadowed = new LightOptions("", 0, 0, false, LightOptions.Shadows.NONE, Quality.MEDIUM, 1);
        for (Viewpoint eye : List.of(
                looking(150, 9, 150, 170, 3, 100), looking(40, 60, 40, 41, 0, 41), looking(-20, 2, 150, 0, 2, 150.5))) {
            Frame culled = draw(SceneGraph.of(still, DAY, unshadowed), eye, 0);
            Frame whole = draw(SceneGraph.of(all.withTransform(new Matrix4d()), DAY, unshadowed), eye, 0);
            Measured.atMost(0.0002, difference(culled.pixels(), whole.pixels()), "culled cells");
            assertTrue(culled.work().triangles() < 0.8 * whole.work().triangles());
        }
    }

    @Test
    void aClickFindsATreeButTheFloorLiesUnderIt() {
        SceneGraph scene = SceneGraph.of(field(Plant.BROADLEAF.grow(1), 2, 3, Liveliness.NONE), floor());
        Ray down = new Ray(new Vector3d(1.5, 50, 1.5), new Vector3d(0, -1, 0));
        assertTrue(Picker.pick(scene, 0, down).orElseThrow().point().y() > 3);
        assertEquals(0, Picker.pickFloor(scene, 0, down).orElseThrow().point().y(), 1e-6);
    }

    @ParameterizedTest
    @ValueSource(doubles = {8, 16})
    void aWoodLooksAsAtFullDetailInAnyLightWithATenthOfTheTriangles(double hour) throws GraphicsException {
        SceneGraph wood = SceneGraph.of(
                field(withLevels(Plant.BROADLEAF.grow(1)), 16, 9, Liveliness.NONE),
                floor(),
                new Sunlight(hour, 60, Rgb.WHITE, 1, 1));
        Viewpoint eye = looking(70, 35, 190, 70, 0, 90);
        draw(wood, looking(0, 9, 0, 1, 9, 0), 0);
        Frame simple = draw(wood, eye, 0);
        Frame full = draw(wood.with(List.of(FULL_DETAIL)), eye, 0);
        assertTrue(simple.work().triangles() < full.work().triangles() / 10);
        Measured.atMost(0.03, difference(simple.pixels(), full.pixels()), "a wood at " + hour);
        Measured.atMost(0.06, green(simple.pixels()) / green(full.pixels()) - 1, "its brightness");
        assertArrayEquals(
                simple.pixels().rgba(),
                Snapshots.render(wood, eye, 0, WIDTH, HEIGHT).rgba(),
                "no frame depends on an earlier one");
    }

    /** A level of another colour makes the change plain to see. Without the fade, one step would take all of it. */
    @Test
    void aLevelFadesInOverManySteps() throws GraphicsException {
        TriangleMesh wall = Shape.BOX.mesh(new Vec3(200, 200, 1));
        MeshAsset mesh = MeshAsset.of(wall, Scenes.glowing(0.5, 0, 0))
                .withLevels(List.of(new MeshAsset.Level(
                        MeshAsset.of(wall, Scenes.glowing(0, 0.5, 0)).parts(), 1)));
        SceneGraph scene = Scenes.scene(Scenes.DARK, new MeshObject("wall", new Matrix4d(), mesh));
        double before = 0;
        for (int distance = 340; distance <= 420; distance += 4) {
            Pixels picture = draw(scene, looking(0, 0, distance, 0, 0, 0), 0).pixels();
            Vector3d sum = new Vector3d();
            IntStream.range(0, 1600)
                    .mapToObj(i -> light(picture, 140 + i % 40, 70 + i / 40))
                    .forEach(each -> sum.add(each.x(), each.y(), 0));
            double share = sum.y / (sum.x + sum.y);
            assertTrue(share > before - 0.02 && share < before + 0.2, "at " + distance + " m it has " + share);
            assertEquals(0.48, (sum.x + sum.y) / 1600, 0.04, "the two levels leave no holes");
            before = share;
        }
        assertEquals(1, before, 0.02);
    }

    @Test
    void lightFromBehindShinesThroughALeafByItsTranslucency() throws GraphicsException {
        Function<Double, SceneGraph> leaf = share -> Scenes.scene(
                sunAt(12),
                Scenes.shape(
                        Shape.PLANE,
                        4,
                        GREY.toBuilder()
                                .doubleSided(true)
                                .set(MaterialFactor.SPECULAR, 0)
                                .set(MaterialFactor.TRANSLUCENCY, share)
                                .build(),
                        0,
                        0,
                        0));
        ToDoubleBiFunction<Double, Integer> seen = (share, side) -> {
            try {
                return renderer.renderLinear(new View(
                                leaf.apply(share),
                                looking(0, 3 * side, 0.1, 0, 0, 0),
                                0,
                                32,
                                32,
                                Overlays.NONE,
                                1,
                                false,
                                ViewMode.DIRECT_LIGHT))
                        .at(16, 16)
                        .y();
            } catch (GraphicsException e) {
                throw new AssertionError(e);
            }
        };
        double opaque = seen.applyAsDouble(0.0, 1);
        assertEquals(0, seen.applyAsDouble(0.0, -1), 1e-5);
        assertEquals(0.3, seen.applyAsDouble(0.3, -1) / opaque, 0.01);
        assertEquals(0.7, seen.applyAsDouble(0.3, 1) / opaque, 0.01);
    }

    @Test
    void windBendsTheTopDownwindAsAFunctionOfTheTime() throws GraphicsException {
        MeshAsset pole = MeshAsset.of(Shape.BOX.mesh(new Vec3(0.1, 4, 0.1)), Scenes.glowing(1, 1, 1));
        SceneGraph scene = SceneGraph.of(field(pole, 1, 1, new Liveliness(0.2, 0, 0)), Scenes.DARK);
        Viewpoint eye = looking(0, 0, 6, 0, 0, 0);
        double pixelsPerMetre = HEIGHT / eye.heightAt(6);
        DoubleSummaryStatistics tops = new DoubleSummaryStatistics();
        for (double time = 0; time < 8; time += 0.7) {
            Pixels picture = draw(scene, eye, time).pixels();
            assertEquals(0, (middleOfRow(picture, 161) - WIDTH / 2.0) / pixelsPerMetre, 0.04);
            tops.accept((middleOfRow(picture, 20) - WIDTH / 2.0) / pixelsPerMetre);
        }
        assertTrue(
                tops.getAverage() > 0.2 && tops.getMax() < 0.8 && tops.getMax() - tops.getMin() > 0.3, tops.toString());
        assertArrayEquals(
                draw(scene, eye, 2).pixels().rgba(),
                Snapshots.render(scene, eye, 2, WIDTH, HEIGHT).rgba());
    }

    @Test
    void groundCoverIsMadeOnlyAroundTheCameraAndKeptWhileItStays() throws GraphicsException {
        List<Vector2d> sown = Collections.synchronizedList(new ArrayList<>());
        MeshAsset tile = MeshAsset.of(Shape.PLANE.mesh(Vec3.ONE), Scenes.glowing(1, 1, 1));
        GroundCover.Sower sower = new GroundCover.Sower() {
            @Override
            public double cellSide() {
                return 8;
            }

            @Override
            public double heightAt(double x, double z) {
                return 0;
            }

            @Override
            public Transforms sow(int column, int row) {
                sown.add(new Vector2d(8 * column + 4, 8 * row + 4));
                Transforms places = new Transforms(64);
                IntStream.range(0, 64)
                        .forEach(i -> places.set(
                                i,
                                new Vector3d(8 * column + i % 8, 0, 8 * row + i / 8),
                                new Quaterniond(),
                                new Vector3d(1)));
                return places;
            }
        };
        SceneGraph scene =
                SceneGraph.of(new GroundCover("cover", new Matrix4d(), tile, Liveliness.NONE, 30, sower), Scenes.DARK);
        Viewpoint eye = looking(900, 2, 900, 900, 0, 892);
        Pixels picture = draw(scene, eye, 0).pixels();
        assertTrue(Scenes.lightAt(picture, eye, 900, 0, 896).y() > 0.5
                && Scenes.lightAt(picture, eye, 900, 0, 865).y() < 0.02);
        assertTrue(sown.stream().allMatch(middle -> middle.distance(900, 900) < 38));
        int first = sown.size();
        draw(scene, looking(901, 2, 900, 900, 0, 892), 0);
        assertTrue(sown.size() < first + 8);
    }

    private static double middleOfRow(Pixels picture, int row) {
        return IntStream.range(0, WIDTH)
                        .filter(x -> light(picture, x, row).y() > 0.3)
                        .average()
                        .orElseThrow()
                + 0.5;
    }

    private Frame draw(SceneGraph scene, Viewpoint eye, double time) throws GraphicsException {
        Frame frame = renderer.render(View.of(scene, eye, time, WIDTH, HEIGHT));
        assertEquals(List.of(), frame.warnings());
        return frame;
    }

    private static MeshObject floor() {
        return Scenes.shape(Shape.PLANE, 900, GREY, 0, 0, 0);
    }

    private static AnimatedObject field(MeshAsset mesh, int side, double spacing, Liveliness life) {
        Transforms places = new Transforms(side * side);
        for (int i = 0; i < places.count(); i++) {
            places.set(
                    i,
                    new Vector3d(i % side, 0, i / side).mul(spacing),
                    new Quaterniond().rotationY(i),
                    new Vector3d(1 + 0.1 * (i % 4)));
        }
        return new AnimatedObject(
                "field",
                "",
                new Matrix4d(),
                mesh,
                Motion.still(places),
                0,
                places.bounds(mesh.bounds()),
                true,
                life,
                Assortment.SINGLE);
    }

    private static MeshAsset withLevels(MeshAsset mesh) {
        return EditorTicker.await(
                        ticker -> new LevelBaker(LevelShape.of(mesh).orElseThrow()).start(ticker, Progress.NONE),
                        Progress.NONE)
                .addTo(mesh);
    }

    private static double difference(Pixels one, Pixels other) {
        return IntStream.range(0, one.rgba().length)
                        .filter(i -> i % 4 < 3)
                        .map(i -> Math.abs((one.rgba()[i] & 255) - (other.rgba()[i] & 255)))
                        .average()
                        .orElseThrow()
                / 255;
    }

    private static double green(Pixels picture) {
        return IntStream.range(0, WIDTH * HEIGHT)
                .mapToDouble(i -> light(picture, i % WIDTH, i / WIDTH).y())
                .average()
                .orElseThrow();
    }
}
