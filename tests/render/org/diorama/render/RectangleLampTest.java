package org.diorama.render;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.function.ToDoubleFunction;
import org.diorama.assets.Material;
import org.diorama.assets.Shape;
import org.diorama.assets.light.HdrImage;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.diorama.base.Vec3;
import org.diorama.graph.Filming;
import org.diorama.graph.LampLight;
import org.diorama.graph.LightRole;
import org.diorama.graph.Viewpoint;
import org.diorama.render.Stage.Shot;
import org.diorama.render.frame.Overlays;
import org.diorama.render.frame.Take;
import org.diorama.render.frame.View;
import org.diorama.render.frame.ViewMode;
import org.diorama.testing.Measured;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RectangleLampTest {
    private static final Vector3d UP = new Vector3d(0, 1, 0);
    private static final int POINTS = 100;

    /** The second lamp is tilted and reaches into the floor, and the third is tiny. */
    @ParameterizedTest
    @CsvSource({"1, -90, 0, 3, 1", "0.3, -20, 30, 2, 1.5", "2, -70, 10, 0.01, 0.01"})
    void aMattFloorGetsTheIntegralOverTheRectangle(double height, double pitch, double roll, double wide, double high)
            throws GraphicsException {
        LampLight lamp = rectangle(
                new Matrix4d()
                        .translation(0.2, height, 0.1)
                        .rotateY(0.5)
                        .rotateX(Math.toRadians(pitch))
                        .rotateZ(Math.toRadians(roll)),
                wide,
                high);
        Shot shot = floor(Stage.matt(0.5, 0.5, 0.5), lamp).shoot(Scenes.above(0, 6, 0));
        Measured.atMost(
                0.025, error(shot, lamp, way -> 0.5 / Math.PI * Math.max(0, way.y)), "rectangle on a matt floor");
    }

    @ParameterizedTest
    @CsvSource({"0.15, 45", "0.3, 20", "0.3, 60", "0.5, 45", "0.8, 45"})
    void aMetalFloorMirrorsItAsTheIntegralOfGgxDoes(double roughness, double elevation) throws GraphicsException {
        double angle = Math.toRadians(elevation);
        LampLight lamp =
                rectangle(new Matrix4d().rotateX(angle).translate(0, 0, -3).rotateY(Math.PI), 2, 1);
        Vector3d eye = new Vector3d(0, 4 * Math.sin(angle), 4 * Math.cos(angle));
        Shot shot =
                floor(Stage.material(Vec3.ONE, 1, roughness), lamp).shoot(Viewpoint.lookingAt(eye, new Vector3d(), 35));
        double error = 0;
        double total = 0;
        for (int i = 0; i < 144; i++) {
            int x = 4 + i % 12 * 8;
            int y = 4 + i / 12 * 8;
            Vector3d point = shot.onFloor(x, y);
            Vector3d toEye = new Vector3d(eye).sub(point).normalize();
            if (point.length() < 9) {
                // The renderer gives back the light that meets several facets, so a white metal loses none.
                double exact = integral(lamp, point, way -> Microfacets.mirrored(UP, toEye, way, roughness))
                        / albedo(toEye, roughness);
                error += Math.abs(shot.image().at(x, y).y() - exact);
                total += exact;
            }
        }
        Measured.atMost(0.1, error / total, "rectangle in metal of roughness " + roughness + " at " + elevation + "°");
    }

    @Test
    void itCastsAShadowAndLightsNothingBehindIt() throws GraphicsException {
        Stage stage = floor(
                Scenes.GREY, rectangle(new Matrix4d().translation(-1, 2, 0).rotateX(-Math.PI / 2), 1, 1));
        stage.add(Scenes.shape(Shape.BOX, 0.4, Scenes.GREY, 0, 1, 0));
        Shot shot = stage.shoot(Scenes.above(0, 6, 0));
        assertEquals(0, shot.at(1, 0, 0).y(), 1e-4);
        assertTrue(shot.at(-1, 0, 2).y() > 0.02);
        stage.lamps.set(0, rectangle(new Matrix4d().translation(0, 2, 0).rotateX(Math.PI / 2), 1, 1));
        assertEquals(0, stage.shoot(Scenes.above(0, 6, 0)).mean(), 1e-6);
    }

    /** A roof at half the lamp's height covers all beyond X = 0, so the penumbra is as wide as the lamp is there. */
    @ParameterizedTest
    @CsvSource({"0, 2", "90, 1"})
    void aFinishedPictureHasItsPenumbra(double roll, double across) throws GraphicsException {
        Matrix4d place =
                new Matrix4d().translation(0, 8, 0).rotateX(-Math.PI / 2).rotateZ(Math.toRadians(roll));
        Stage stage = floor(Stage.matt(1, 1, 1), rectangle(place, 2, 1));
        Viewpoint view = Scenes.above(0, 3, 0);
        Shot open = stage.shoot(view);
        stage.box(new Bounds(0, 4, -9, 9, 4.01, 9), Scenes.GREY);
        Take take = Take.of(Filming.DEFAULT, stage.scene(), null, 0);
        double error = 0;
        try (ViewRenderer renderer = new ViewRenderer()) {
            HdrImage image = renderer.renderLinear(
                    new View(stage.scene(), view, 0, 96, 96, Overlays.NONE, 1, false, ViewMode.SHADED, take));
            for (int x = 0; x < 96; x++) {
                double seen = Numbers.clamp(0.5 - open.onFloor(x, 48).x / across, 0, 1);
                error += Math.abs(image.at(x, 48).y() / open.image().at(x, 48).y() - seen) / 96;
            }
        }
        Measured.atMost(0.04, error, "penumbra of a rectangle, mean");
    }

    private static LampLight rectangle(Matrix4d place, double wide, double high) {
        return Stage.shining(Stage.lamp(0, 0, 0, 0, LightRole.BOTH), 3, 1000)
                .asRectangle(wide, high)
                .withTransform(place);
    }

    private static Stage floor(Material material, LampLight lamp) {
        Stage stage = new Stage().add(Scenes.shape(Shape.PLANE, 20, material, 0, 0, 0));
        stage.lamps.add(lamp);
        return stage;
    }

    /** Returns the summed error over the summed reference, at pixels all over the floor. */
    private static double error(Shot shot, LampLight lamp, ToDoubleFunction<Vector3d> reflected) {
        double error = 0;
        double total = 0;
        for (int i = 0; i < 256; i++) {
            double exact = integral(lamp, shot.onFloor(i % 16 * 6, i / 16 * 6), reflected);
            error += Math.abs(shot.image().at(i % 16 * 6, i / 16 * 6).y() - exact);
            total += exact;
        }
        return error / total;
    }

    /** Sums a BRDF times its cosine over a grid of points on the lamp. */
    private static double integral(LampLight lamp, Vector3d point, ToDoubleFunction<Vector3d> reflected) {
        double sum = 0;
        for (int i = 0; i < POINTS * POINTS; i++) {
            Vector3d way = lamp.transform()
                    .transformPosition(new Vector3d(
                            lamp.width() * ((i % POINTS + 0.5) / POINTS - 0.5),
                            lamp.height() * ((i / POINTS + 0.5) / POINTS - 0.5),
                            0))
                    .sub(point);
            double squared = way.lengthSquared();
            sum += reflected.applyAsDouble(way.normalize()) * Math.max(0, -way.dot(lamp.direction())) / squared;
        }
        return Math.PI * lamp.intensity() * sum / (POINTS * POINTS);
    }

    private static double albedo(Vector3d toEye, double roughness) {
        double sum = 0;
        for (int i = 0; i < 512 * 128; i++) {
            Vector3d way = Microfacets.direction(i % 512, i / 512, 512, 256);
            sum += Microfacets.mirrored(UP, toEye, way, roughness) * Math.hypot(way.x, way.z);
        }
        return sum * 2 * Math.PI * Math.PI / (512 * 256);
    }
}
