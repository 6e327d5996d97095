package org.diorama.render;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.diorama.animation.keys.Curve;
import org.diorama.assets.Material;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Shape;
import org.diorama.assets.light.HdrImage;
import org.diorama.assets.sound.Soundtrack;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.Background;
import org.diorama.graph.Cuts;
import org.diorama.graph.Filming;
import org.diorama.graph.Filming.Effort;
import org.diorama.graph.Lens;
import org.diorama.graph.LightRole;
import org.diorama.graph.MeshObject;
import org.diorama.graph.SceneCamera;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneNode;
import org.diorama.graph.SceneObject;
import org.diorama.graph.Sunlight;
import org.diorama.graph.Viewpoint;
import org.diorama.graph.keys.Visibility;
import org.diorama.render.frame.Frame;
import org.diorama.render.frame.Take;
import org.diorama.render.frame.View;
import org.diorama.testing.Measured;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the blur of a point to the formulas of a thin lens and of a shutter, in linear floats. */
class SamplingTest {
    private static final int SIDE = 96;

    /** With a field of 90 degrees, so many pixels show a metre that is one metre away. */
    private static final double FOCAL_PIXELS = SIDE / 2.0;

    private static final Viewpoint EYE = new Viewpoint(new Vector3d(), new Quaterniond(), 90);
    private static final double POINT_PIXELS = 2;
    private static final double BRIGHTNESS = 40;

    /** The light of a picture: its sum, its centre in pixels from the middle, and its variance about that. */
    private record Spot(double energy, double x, double y, double varianceX, double varianceY) {
        static Spot of(HdrImage image) {
            double[] sums = new double[5];
            for (int i = 0; i < SIDE * SIDE; i++) {
                double x = i % SIDE + 0.5 - SIDE / 2.0;
                double y = i / SIDE + 0.5 - SIDE / 2.0;
                double[] terms = {1, x, y, x * x, y * y};
                for (int k = 0; k < sums.length; k++) {
                    sums[k] += image.rgb()[3 * i] * terms[k];
                }
            }
            double x = sums[1] / sums[0];
            double y = sums[2] / sums[0];
            return new Spot(sums[0], x, y, sums[3] / sums[0] - x * x, sums[4] / sums[0] - y * y);
        }
    }

    @ParameterizedTest
    @CsvSource({"NORMAL, 2, 5, 0.5", "NORMAL, 20, 2, 0.8", "HIGH, 1, 3, 0.4"})
    void aPointBecomesItsCircleOfConfusion(Effort quality, double depth, double focus, double radius)
            throws GraphicsException {
        Spot spot = Spot.of(shoot(scene(point(depth)), new Lens(focus, radius), filming(quality, 0), 0));
        double expected = FOCAL_PIXELS * radius * Math.abs(1 / depth - 1 / focus);
        // An even disc has a variance of a quarter of its radius squared, along any axis.
        for (double variance : List.of(spot.varianceX, spot.varianceY)) {
            Measured.atMost(0.05, 2 * Math.sqrt(variance - sharpVariance()) / expected - 1, "circle of confusion");
        }
        Measured.atMost(0.03, spot.energy / (BRIGHTNESS * POINT_PIXELS * POINT_PIXELS) - 1, "light of a blurred point");
        assertEquals(0, Math.hypot(spot.x, spot.y), 0.1);
    }

    @Test
    void thePlaneOfFocusStaysSharpAlsoOffTheAxis() throws GraphicsException {
        MeshObject aside = point(3).withTransform(new Matrix4d().translation(2, -1, -3));
        Spot spot = Spot.of(shoot(scene(aside), new Lens(3, 0.5), filming(Effort.NORMAL, 0), 0));
        assertEquals(2 * FOCAL_PIXELS / 3, spot.x, 0.05);
        assertEquals(FOCAL_PIXELS / 3, spot.y, 0.05);
        assertEquals(sharpVariance(), spot.varianceX, 0.1);
    }

    @ParameterizedTest
    @CsvSource({"NORMAL, 180", "NORMAL, 90", "HIGH, 360"})
    void aMovingPointBecomesAStreakAroundItsPlace(Effort quality, double shutter) throws GraphicsException {
        Spot spot = Spot.of(shoot(scene(racing(0.5)), Lens.PINHOLE, filming(quality, shutter), 0.5));
        // An even streak has a variance of a twelfth of its length squared.
        Measured.atMost(0.02, Math.sqrt(12 * (spot.varianceX - spot.varianceY)) / streak(shutter) - 1, "streak");
        assertEquals(0, spot.x, 0.2);
    }

    @Test
    void theShutterStaysOnOneSideOfACut() throws GraphicsException {
        SceneGraph uncut = scene(racing(0.5));
        Cuts cuts = new Cuts(List.of(new Cuts.Shot(0, "camera"), new Cuts.Shot(0.5, "camera")));
        var timebase = new SceneGraph.Timebase(10, 1, cuts, Soundtrack.SILENT);
        SceneGraph cut = new SceneGraph(uncut.nodes(), timebase, Map.of());
        for (int side : new int[] {1, -1}) {
            double time = side > 0 ? 0.5 : 0.499;
            Spot spot = Spot.of(shoot(cut, Lens.PINHOLE, filming(Effort.HIGH, 180), time));
            assertEquals(side * streak(180) / 2, spot.x, 0.3);
        }
    }

    @Test
    void whatAppearsOnAFrameIsWhollyThere() throws GraphicsException {
        Curve appearing = new Curve(List.of(new Curve.Knot(0, 0, 0, 0, true), new Curve.Knot(0.5, 1, 0, 0, true)));
        SceneGraph still = scene(point(2));
        SceneNode node = still.nodes().get(0);
        SceneGraph keyed = still.withNodes(List.of(
                node.drivenBy(new Visibility(List.of(appearing))), still.nodes().get(1)));
        Filming filming = filming(Effort.NORMAL, 360);
        assertEquals(0, Spot.of(shoot(keyed, Lens.PINHOLE, filming, 0.48)).energy, 1e-3);
        double energy = Spot.of(shoot(keyed, Lens.PINHOLE, filming, 0.5)).energy;
        assertEquals(1, energy / (BRIGHTNESS * POINT_PIXELS * POINT_PIXELS), 0.03);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void samplesFindHowMuchOfAPixelAnEdgeCovers(boolean isParallel) throws GraphicsException {
        Viewpoint eye = new Viewpoint(new Vector3d(), new Quaterniond(), 90, isParallel ? 1 : 0);
        // Four multisamples see an upright edge move in quarters of a pixel.
        for (double edge : new double[] {0.06, 0.18}) {
            MeshAsset card = MeshAsset.of(Shape.BOX.mesh(new Vec3(4, 4, 1e-4)), Scenes.glowing(0.5, 0.5, 0.5));
            Matrix4d place = new Matrix4d().translation(edge / FOCAL_PIXELS - 2, 0, -1);
            SceneGraph scene = scene(new MeshObject("card", place, card));
            try (ViewRenderer renderer = new ViewRenderer()) {
                HdrImage image = renderer.renderLinear(
                        View.of(scene, eye, 0, SIDE, SIDE).withTake(Take.of(filming(Effort.BEST, 0), scene, null, 0)));
                double covered = IntStream.range(SIDE / 2 - 3, SIDE / 2 + 3)
                        .mapToDouble(x -> image.at(x, SIDE / 2).x() / 0.5)
                        .sum();
                assertEquals(3 + edge, covered, 0.02);
            }
        }
    }

    @Test
    void theSunsSizeSetsThePenumbraOfShadowMaps() throws GraphicsException {
        Stage stage = new Stage()
                .box(new Bounds(-9, -1, -9, 9, 0, 9), Stage.matt(1, 1, 1))
                .box(new Bounds(-5, 4, -5, 0, 4.01, 5), Stage.matt(1, 1, 1));
        stage.sun = new Sunlight("", 12, 90, Rgb.WHITE, 1, 0, 10, LightRole.DIRECT, 0, false);
        SceneGraph scene = stage.scene();
        Viewpoint eye = Scenes.above(0, 2, 0);
        try (ViewRenderer renderer = new ViewRenderer()) {
            View view = View.of(scene, eye, 0, SIDE, SIDE).withTake(Take.of(filming(Effort.BEST, 0), scene, null, 0));
            Stage.Shot shot = new Stage.Shot(renderer.renderLinear(view), eye);
            for (int x = SIDE / 2 - 24; x < SIDE / 2 + 24; x += 4) {
                // An edge cuts a segment from the disc, at this share of its radius from its centre.
                double at = Numbers.clamp(shot.onFloor(x, SIDE / 2).x / (4 * Math.tan(Math.toRadians(5))), -1, 1);
                double expected = 1 - (Math.acos(at) - at * Math.sqrt(1 - at * at)) / Math.PI;
                double lit =
                        shot.image().at(x, SIDE / 2).x() / shot.at(0.5, 0, 0).x();
                Measured.atMost(0.06, lit - expected, "penumbra from samples");
            }
        }
    }

    @Test
    void onlyWhatCanChangeThePictureGetsSamples() {
        SceneGraph scene = scene(racing(0.5));
        SceneCamera pinhole = camera(Lens.PINHOLE);
        assertEquals(1, Take.of(filming(Effort.NORMAL, 0), scene, pinhole, 0.5).samples());
        assertEquals(
                1,
                Take.of(filming(Effort.DRAFT, 180), scene, camera(new Lens(1, 1)), 0.5)
                        .samples());
        assertTrue(Take.of(filming(Effort.HIGH, 180), scene, pinhole, 3).samples()
                < Take.of(filming(Effort.HIGH, 180), scene, pinhole, 0.5).samples());
    }

    @Test
    void aPictureIsTheSameInStepsAndAfterCancellingAsAtOnce() throws Exception {
        View view = view(scene(racing(0.5)), new Lens(1, 0.1), filming(Effort.HIGH, 180), 0.5);
        try (ViewRenderer once = new ViewRenderer();
                ViewRenderer stepped = new ViewRenderer()) {
            byte[] expected = once.render(view).pixels().rgba();
            assertEquals(0, once.render(view).work().triangles());
            assertFalse(Arrays.equals(
                    expected, stepped.render(view.upTo(5)).pixels().rgba()));
            CompletableFuture<Frame> given = stepped.request(view);
            while (stepped.progress() < 0.1 && !given.isDone()) {
                Thread.onSpinWait();
            }
            given.cancel(false);
            stepped.render(view.plain());
            assertArrayEquals(expected, stepped.render(view).pixels().rgba());
        }
    }

    /** The point's own width, with that of a pixel and that of the samples' shift. */
    private static double sharpVariance() {
        return (POINT_PIXELS * POINT_PIXELS + 2) / 12;
    }

    /** Returns the pixels that the racing point goes while the shutter is open. */
    private static double streak(double shutter) {
        return 20 * shutter / 360 / 10 * FOCAL_PIXELS / 2;
    }

    private static MeshObject point(double depth) {
        double side = POINT_PIXELS * depth / FOCAL_PIXELS;
        Material glow = Scenes.glowing(BRIGHTNESS, BRIGHTNESS, BRIGHTNESS);
        MeshAsset card = MeshAsset.of(Shape.BOX.mesh(new Vec3(side, side, 1e-4)), glow);
        return new MeshObject("point", new Matrix4d().translation(0, 0, -depth), card);
    }

    /** Returns a point that goes right at 20 m/s, 2 m away, and is in the middle at a time. */
    private static AnimatedObject racing(double middle) {
        Vector3d size = new Vector3d(POINT_PIXELS * 2 / FOCAL_PIXELS).setComponent(2, 1e-4);
        return Scenes.instances(
                Shape.BOX,
                Scenes.glowing(BRIGHTNESS, BRIGHTNESS, BRIGHTNESS),
                1,
                (time, places) -> places.set(0, new Vector3d(20 * (time - middle), 0, -2), new Quaterniond(), size));
    }

    private static SceneGraph scene(SceneObject object) {
        return Scenes.scene(Scenes.DARK, object);
    }

    private static Filming filming(Effort quality, double shutter) {
        return new Filming(quality, shutter, 10, Background.SURROUNDINGS);
    }

    private static SceneCamera camera(Lens lens) {
        return new SceneCamera("camera", "", EYE, lens);
    }

    private static View view(SceneGraph scene, Lens lens, Filming filming, double time) {
        return View.of(scene, EYE, time, SIDE, SIDE).withTake(Take.of(filming, scene, camera(lens), time));
    }

    private static HdrImage shoot(SceneGraph scene, Lens lens, Filming filming, double time) throws GraphicsException {
        try (ViewRenderer renderer = new ViewRenderer()) {
            return renderer.renderLinear(view(scene, lens, filming, time));
        }
    }
}
