package org.diorama.render;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.DoubleSummaryStatistics;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.diorama.assets.Pixels;
import org.diorama.assets.Shape;
import org.diorama.base.Bounds;
import org.diorama.graph.LightOptions.Shadows;
import org.diorama.graph.LightRole;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Sunlight;
import org.diorama.graph.Viewpoint;
import org.diorama.render.Stage.Shot;
import org.diorama.testing.Measured;
import org.joml.Intersectiond;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class FieldShadowTest {
    private static final int DISC_SIDE = 40;

    @Test
    void theSunsPenumbraMatchesASampledDiscAsABallRises() throws GraphicsException {
        Stage stage = floor(8);
        stage.add(Scenes.instances(Shape.SPHERE, Scenes.GREY, 1, (time, pose) -> {
            pose.plane(0)[0] = (float) (1.5 + 2 * time);
            pose.plane(1)[0] = (float) (1.5 + 2 * time);
        }));
        Vector3d toSun = stage.sun.direction();
        for (double time : new double[] {0, 1}) {
            Vector3d ball = new Vector3d(1.5 + 2 * time, 1.5 + 2 * time, 0);
            compare(
                    stage,
                    time,
                    "ball under the sun",
                    point -> visible(
                            point,
                            new Vector3d(point).fma(1e4, toSun),
                            1e4 * Math.tan(Math.toRadians(4)),
                            way -> !Intersectiond.testRaySphere(point, way, ball, 0.25)));
        }
    }

    @Test
    void aLampsPenumbraMatchesASampledDiscAlsoWithOpenGl41() throws Throwable {
        Stage stage = floor(0);
        stage.sun = Scenes.DARK;
        stage.lamps.add(Stage.lamp(4, 4, 0, 0.4, LightRole.BOTH));
        Bounds box = new Bounds(1.3, 1.5, -0.3, 1.9, 1.55, 0.2);
        stage.add(Scenes.instances(
                Shape.BOX,
                Scenes.GREY,
                1,
                (time, pose) ->
                        pose.set(0, box.centre(), new Quaterniond(), box.size().mul(-1, 1, 1))));
        Vector3d min = new Vector3d(box.minX(), box.minY(), box.minZ());
        Vector3d max = new Vector3d(box.maxX(), box.maxY(), box.maxZ());
        ToDoubleFunction<Vector3d> reference = point ->
                visible(point, new Vector3d(4, 4, 0), 0.4, way -> !Intersectiond.testRayAab(point, way, min, max));
        compare(stage, 0, "plate under a lamp", reference);
        Stage.withOpenGl41(() -> compare(stage, 0, "plate, with OpenGL 4.1", reference));
    }

    @Test
    void aRoofOfThinTilesLetsNoLightThroughItsSeamsUnlessTheyAreHidden() throws GraphicsException {
        Stage stage = floor(5);
        stage.add(Scenes.instances(Shape.BOX, Scenes.GREY, 400, (time, pose) -> {
            for (int i = 0; i < 400; i++) {
                Vector3d place = new Vector3d(1 + 0.2 * (i % 20), 3, 0.2 * (i / 20) - 2);
                pose.set(i, place, new Quaterniond(), new Vector3d(0.2, 0.02, 0.2).mul(1 - time));
            }
        }));
        double open = stage.shoot(Scenes.above(0, 2, 0), 1).mean();
        Measured.atMost(0.001, stage.shoot(Scenes.above(0, 2, 0), 0).mean() / open, "light through a tiled roof");
        // Beside a crowd, the floor is lit with a colour of seven bits.
        assertEquals(floor(5).shoot(Scenes.above(0, 2, 0)).mean(), open, 2e-3);
    }

    @Test
    void aMeshDoesNotShadowItsOwnLitSide() throws GraphicsException {
        Stage stage = floor(1).add(Scenes.shape(Shape.SPHERE, 3, Scenes.GREY, 0, 1.5, 0));
        Viewpoint close = Scenes.looking(2, 4, 0, 0, 1.5, 0);
        double traced = stage.shoot(close).mean();
        stage.shadows = Shadows.NONE;
        assertEquals(1, traced / stage.shoot(close).mean(), 0.005);
    }

    @Test
    void aMeshWhoseFieldIsNotBakedYetCastsThroughAMap() throws GraphicsException {
        Stage stage = floor(1);
        SceneGraph baked = stage.scene();
        stage.add(Scenes.shape(Shape.SPHERE, 1, Scenes.GREY, 2, 2, 0));
        Pixels pixels =
                Scenes.render(stage.scene().withFields(baked.illumination().fields()), Scenes.above(0, 3, 0));
        assertEquals(0, Scenes.light(pixels, 64, 64).y(), 0.005);
        assertTrue(Scenes.light(pixels, 5, 5).y() > 0.2);
    }

    private static Stage floor(double sunSize) {
        Stage stage = new Stage().add(Scenes.shape(Shape.PLANE, 20, Scenes.GREY, 0, 0, 0));
        stage.shadows = Shadows.FIELDS;
        Sunlight sun = Scenes.sunAt(9);
        stage.sun = new Sunlight(
                "",
                9,
                sun.inclination(),
                sun.colour(),
                sun.intensity(),
                sun.skyIntensity(),
                sunSize,
                sun.gives(),
                0,
                false);
        stage.side = 160;
        return stage;
    }

    /** Over the pixels that either says are partly lit. */
    private static void compare(Stage stage, double time, String what, ToDoubleFunction<Vector3d> reference)
            throws GraphicsException {
        Viewpoint view = Scenes.above(0, 2.8, 0);
        stage.shadows = Shadows.NONE;
        Shot open = stage.shoot(view, time);
        stage.shadows = Shadows.FIELDS;
        Shot shadowed = stage.shoot(view, time);
        DoubleSummaryStatistics errors = new DoubleSummaryStatistics();
        for (int y = 2; y < stage.side - 2; y += 4) {
            for (int x = 2; x < stage.side - 2; x += 4) {
                double share =
                        shadowed.image().at(x, y).y() / open.image().at(x, y).y();
                double exact = reference.applyAsDouble(open.onFloor(x, y));
                if (Math.min(share, exact) < 0.99 && Math.max(share, exact) > 0.01) {
                    errors.accept(Math.abs(share - exact));
                }
            }
        }
        assertTrue(errors.getCount() > 100, errors.toString());
        Measured.atMost(0.035, errors.getAverage(), "penumbra of a " + what + ", mean");
        Measured.atMost(0.15, errors.getMax(), "penumbra of a " + what + ", worst");
    }

    /** The share of a grid of points on a disc that faces the point. */
    private static double visible(Vector3d point, Vector3d centre, double radius, Predicate<Vector3d> isClear) {
        Vector3d axis = new Vector3d(centre).sub(point);
        Vector3d across = new Vector3d(axis).cross(0, 0, 1).normalize(radius);
        Vector3d up = new Vector3d(axis).cross(across).normalize(radius);
        int all = 0;
        int clear = 0;
        for (int i = 0; i < DISC_SIDE * DISC_SIDE; i++) {
            double u = (i % DISC_SIDE + 0.5) / DISC_SIDE * 2 - 1;
            double v = (i / DISC_SIDE + 0.5) / DISC_SIDE * 2 - 1;
            if (u * u + v * v <= 1) {
                all++;
                clear += isClear.test(
                                new Vector3d(axis).fma(u, across).fma(v, up).normalize())
                        ? 1
                        : 0;
            }
        }
        return (double) clear / all;
    }
}
