package org.diorama.render;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.IntStream;
import org.diorama.assets.Shape;
import org.diorama.base.Rgb;
import org.diorama.graph.LampLight;
import org.diorama.graph.LightOptions;
import org.diorama.graph.LightRole;
import org.diorama.graph.Viewpoint;
import org.diorama.render.Stage.Shot;
import org.diorama.testing.Measured;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class LampTest {
    private static final Viewpoint ABOVE = Scenes.above(0, 6, 0);

    @Test
    void aPointLightFallsWithTheSquareOfTheDistance() throws GraphicsException {
        Stage stage = floor();
        stage.lamps.add(Stage.shining(Stage.lamp(0.5, 2, 0, 0, LightRole.BOTH), 7, 1000));
        Shot shot = stage.shoot(ABOVE);
        double worst = 0;
        for (int i = 0; i < stage.side; i++) {
            double away = shot.onFloor(i, i).distance(0.5, 2, 0);
            worst = Math.max(worst, Math.abs(shot.image().at(i, i).y() / (0.5 * 7 * 2 / Math.pow(away, 3)) - 1));
        }
        Measured.atMost(0.02, worst, "point light on a matt floor, worst pixel");
    }

    @Test
    void aSpotLightsItsConeAndNothingBeyondItsRange() throws GraphicsException {
        Stage stage = floor();
        Matrix4d down = new Matrix4d().translation(0, 2, 0).rotateX(-Math.PI / 2);
        stage.lamps.add(new LampLight("spot", down, Rgb.of(0xff0000), 4, 100, 60, 0.2, 0, LightRole.BOTH, true));
        Shot shot = stage.shoot(ABOVE);
        assertEquals(0.5, shot.at(0, 0, 0).x(), 0.01);
        assertEquals(
                0.5 * Math.pow(Math.cos(Math.toRadians(22)), 3),
                shot.at(2 * Math.tan(Math.toRadians(22)), 0, 0).x(),
                0.02);
        assertEquals(
                0,
                shot.at(2 * Math.tan(Math.toRadians(32)), 0, 0).x()
                        + shot.at(0, 0, 0).y(),
                1e-4);
        stage.lamps.set(0, Stage.shining(stage.lamps.get(0), stage.lamps.get(0).intensity(), 1.9));
        assertEquals(0, stage.shoot(ABOVE).mean(), 1e-5);
    }

    @Test
    void aLampsMapsShadowInEveryDirection() throws GraphicsException {
        Stage stage = floor();
        stage.lamps.add(Stage.shining(Stage.lamp(9, 9, 9, 0, LightRole.BOTH), 1, 1));
        stage.lamps.add(Stage.lamp(0, 1, 0, 0, LightRole.BOTH));
        List<Vector3d> balls = List.of(
                new Vector3d(0.6, 0.7, 0.1),
                new Vector3d(-0.6, 0.7, 0.2),
                new Vector3d(0.15, 0.7, 0.6),
                new Vector3d(-0.1, 0.7, -0.6),
                new Vector3d(0.2, 0.6, -0.1),
                new Vector3d(-0.4, 0.6, -0.4));
        Shot open = stage.shoot(ABOVE);
        balls.forEach(ball -> stage.add(Scenes.shape(Shape.SPHERE, 0.15, Scenes.GREY, ball.x, ball.y, ball.z)));
        Shot shot = stage.shoot(ABOVE);
        for (Vector3d ball : balls) {
            double x = ball.x / (1 - ball.y);
            double z = ball.z / (1 - ball.y);
            assertEquals(0, shot.at(x, 0, z).y(), 1e-3, ball.toString());
        }
        assertEquals(open.at(1.5, 0, 1.5).y(), shot.at(1.5, 0, 1.5).y(), 1e-4);
    }

    @Test
    void theMappedShadowOfABallHasTheAreaOfItsCone() throws GraphicsException {
        Stage stage = floor();
        stage.lamps.add(Stage.lamp(0, 10, 0, 0, LightRole.BOTH));
        Viewpoint below = Scenes.above(0, 4, 0);
        Shot open = stage.shoot(below);
        Shot shot =
                stage.add(Scenes.shape(Shape.SPHERE, 1.4, Scenes.GREY, 0, 5, 0)).shoot(below);
        double hidden = IntStream.range(0, open.image().rgb().length)
                .mapToDouble(i -> 1 - shot.image().rgb()[i] / open.image().rgb()[i])
                .average()
                .orElseThrow();
        double area = hidden * Math.pow(8 * Math.tan(Math.PI / 8), 2);
        Measured.atMost(
                0.03, area / (Math.PI * Math.pow(10 * Math.tan(Math.asin(0.7 / 5)), 2)) - 1, "area of a mapped shadow");
    }

    @Test
    void tooManyLampsGetANotice() throws GraphicsException {
        Stage stage = floor();
        stage.shadows = LightOptions.Shadows.NONE;
        IntStream.range(0, 40).forEach(i -> stage.lamps.add(Stage.lamp(i, 1, 0, 0, LightRole.BOTH)));
        assertEquals(
                List.of("Only the first 32 of 40 lamps shine."),
                stage.frame(ABOVE).warnings());
    }

    @Test
    void eachStepOfExposureDoubles() throws GraphicsException {
        Stage stage = new Stage().add(Scenes.shape(Shape.PLANE, 20, Scenes.glowing(0.05, 0.05, 0.05), 0, 0, 0));
        stage.exposure = 3;
        assertEquals(0.4, Scenes.light(stage.frame(ABOVE).pixels(), 48, 48).y(), 0.008);
    }

    @Test
    void bloomSpreadsItsShareOfWhatExceedsOneAndNothingElse() throws GraphicsException {
        assertEquals(0, glowOnADot(1), 0.002);
        Measured.atMost(0.1, glowOnADot(4) / (0.1 * (4 - 1)) - 1, "bloom on a dot in an even glow");
    }

    /** The light on a black dot, two pixels wide, in an evenly glowing floor. */
    private static double glowOnADot(double brightness) throws GraphicsException {
        Stage stage = new Stage()
                .add(Scenes.shape(Shape.PLANE, 20, Scenes.glowing(brightness, brightness, brightness), 1, -0.01, 0))
                .add(Scenes.shape(Shape.PLANE, 0.04, Scenes.glowing(0, 0, 0), 0, 0, 0));
        stage.bloom = 0.1;
        stage.side = 256;
        return Scenes.light(stage.frame(ABOVE).pixels(), 128, 128).y();
    }

    private static Stage floor() {
        return new Stage().add(Scenes.shape(Shape.PLANE, 20, Stage.matt(0.5, 0.5, 0.5), 0, 0, 0));
    }
}
