package org.diorama.render;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.diorama.assets.Material;
import org.diorama.assets.Shape;
import org.diorama.assets.light.HdrFiles;
import org.diorama.assets.light.HdrImage;
import org.diorama.base.Bounds;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.graph.EnvironmentLight;
import org.diorama.graph.EnvironmentLight.Grade;
import org.diorama.graph.Quality;
import org.diorama.graph.Ray;
import org.diorama.graph.Sunlight;
import org.diorama.graph.Viewpoint;
import org.diorama.render.Stage.Shot;
import org.diorama.testing.Measured;
import org.diorama.testing.TestData;
import org.joml.Intersectiond;
import org.joml.Quaterniond;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EnvironmentLightTest {
    private static final Viewpoint FRONT = Scenes.looking(0, 0, 3, 0, 0, 0);
    private static final Material MIRROR = Stage.material(Vec3.ONE, 1, 0);

    @Test
    void aWhiteSphereVanishesInAWhiteFurnace() throws GraphicsException {
        double worst = 0;
        try (ViewRenderer renderer = new ViewRenderer()) {
            for (double metallic : new double[] {0, 0.5, 1}) {
                for (double roughness : new double[] {0, 0.1, 0.25, 0.5, 0.75, 1}) {
                    Stage stage = sphere(Stage.material(Vec3.ONE, metallic, roughness), Stage.even(Rgb.WHITE));
                    for (float value :
                            renderer.renderLinear(stage.view(FRONT, 0)).rgb()) {
                        worst = Math.max(worst, Math.abs(value - 1));
                    }
                }
            }
        }
        Measured.atMost(0.02, worst, "white furnace, worst pixel");
    }

    @Test
    void aSunnyPanoramaLightsAMattSphereAsTheSumOverItsPixelsDoes() throws Exception {
        HdrImage beach = HdrFiles.read(TestData.file("environments/spiaggia_di_mondello_1k.hdr"));
        Stage stage = sphere(Stage.matt(1, 1, 1), EnvironmentLight.of(new EnvironmentLight.Panorama(beach)));
        double error =
                error(stage, 24, (normal, toEye) -> Microfacets.weighted(beach, way -> Math.max(0, way.dot(normal))));
        Measured.atMost(0.05, error, "matt sphere on a beach");
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.2, 0.5, 0.8})
    void aMetalSphereMirrorsAPanoramaAsTheSumOverItsPixelsDoes(double roughness) throws GraphicsException {
        HdrImage lobes = panorama(way -> 0.2 + 3 * Math.pow(Math.max(0, way.dot(0.6, 0.48, 0.64)), 6) + 0.15 * way.y);
        Stage stage = sphere(
                Stage.material(Vec3.ONE, 1, roughness), EnvironmentLight.of(new EnvironmentLight.Panorama(lobes)));
        double error = error(
                stage,
                10,
                (normal, toEye) ->
                        Microfacets.weighted(lobes, way -> Microfacets.mirrored(normal, toEye, way, roughness)));
        Measured.atMost(0.15, error, "metal sphere of roughness " + roughness);
    }

    /** Most of what a dark non-metal shows at a grazing angle is mirrored by Fresnel's term, in a narrow lobe. */
    @Test
    void aBlackPlaneMirrorsASunnyPanoramaAsTheSumOverItsPixelsDoes() throws Exception {
        HdrImage beach = HdrFiles.read(TestData.file("environments/spiaggia_di_mondello_1k.hdr"));
        Stage stage = new Stage().box(new Bounds(-9, -1, -9, 9, 0, 9), Stage.material(Vec3.ZERO, 0, 0.6));
        stage.environment = EnvironmentLight.of(new EnvironmentLight.Panorama(beach));
        Vector3d up = new Vector3d(0, 1, 0);
        double error = 0;
        double total = 0;
        for (int turn = 0; turn < 8; turn++) {
            Vector3d toEye = new Vector3d(0, 1, 4).normalize().rotateY(turn * Math.PI / 4);
            double exact = Microfacets.integral(beach, way -> {
                double away = 1 - new Vector3d(way).add(toEye).normalize().dot(toEye);
                return Microfacets.mirrored(up, toEye, way, 0.6) * (0.04 + 0.96 * Math.pow(away, 5));
            });
            Viewpoint view = Viewpoint.lookingAt(toEye.mul(5, new Vector3d()), new Vector3d(), 10);
            error += Math.abs(stage.shoot(view).at(0, 0, 0).y() - exact);
            total += exact;
        }
        Measured.atMost(0.35, error / total, "black plane on a beach");
    }

    @Test
    void aRoughDarkMetalMirrorsTheShareThatItsFacetsGive() throws GraphicsException {
        for (double roughness : new double[] {0.4, 0.7, 1}) {
            Vector3d ahead = new Vector3d(0, 0, 1);
            double albedo = 0;
            for (int step = 0; step < 2000; step++) {
                double cosine = (step + 0.5) / 2000;
                Vector3d way = new Vector3d(Math.sqrt(1 - cosine * cosine), 0, cosine);
                albedo += Microfacets.mirrored(ahead, ahead, way, roughness) * 2 * Math.PI / 2000;
            }
            Stage stage = sphere(Stage.material(new Vec3(0.2, 0.2, 0.2), 1, roughness), Stage.even(Rgb.WHITE));
            assertEquals(1, stage.shoot(FRONT).at(0, 0, 1).y() / (0.2 * (albedo + 0.2 * (1 - albedo))), 0.04);
        }
    }

    @Test
    void sixFacesLieWhereTheirNamesSayAndAreNotMirrored() throws Throwable {
        // Red names the face, and green grows to the right.
        List<HdrImage> faces = IntStream.rangeClosed(1, 6)
                .mapToObj(face -> new HdrImage(2, 2, new float[] {face, 0, 0, face, 1, 0, face, 0, 0, face, 1, 0}))
                .toList();
        Stage stage = sphere(MIRROR, EnvironmentLight.of(new EnvironmentLight.Faces(faces)));
        org.junit.jupiter.api.function.Executable check = () -> {
            Shot shot = stage.shoot(Viewpoint.lookingAt(new Vector3d(0, 0, 12), new Vector3d(), 14));
            double[][] places = {{0.7, 0}, {-0.7, 0}, {0, 0.7}, {0, -0.7}, {1.3, 0}, {0, 0}};
            for (int face = 0; face < 6; face++) {
                assertEquals(
                        face + 1, shot.at(places[face][0], places[face][1], 0.7).x(), 0.1);
            }
            assertTrue(shot.at(1.3, 0, 0).y() > shot.at(-1.3, 0, 0).y() + 0.1);
        };
        check.execute();
        Stage.withOpenGl41(check);
    }

    @Test
    void gradingAndTurningFollowTheirFormulas() throws GraphicsException {
        var source = new EnvironmentLight.Panorama(panorama(way -> 1 + way.x));
        // A quarter turn anticlockwise from above brings -X round to +Z.
        Stage stage = sphere(MIRROR, new EnvironmentLight("", source, new Grade(3, 1, 1, 90), true, null, Quality.LOW));
        assertEquals(0, stage.shoot(FRONT).at(0, 0, 1).y(), 0.03);
        assertEquals(3, stage.shoot(FRONT).at(0, 0.6, 0.8).y(), 1.2);
        var red = new EnvironmentLight.Even(Rgb.of(0xff0000));
        stage.environment = new EnvironmentLight("", red, new Grade(2, 2, 0, 0), true, null, Quality.LOW);
        assertEquals(2 * 0.2126 * 0.2126 / 0.18, stage.shoot(FRONT).at(0, 0, 1).z(), 0.005);
    }

    @Test
    void aProbeSeesTheSceneInEveryDirectionAndLightsInstancesAlike() throws GraphicsException {
        var black = new EnvironmentLight.Even(Rgb.BLACK);
        Stage stage = sphere(MIRROR, new EnvironmentLight("", black, Grade.NONE, true, new Vector3d(), Quality.LOW));
        stage.add(Scenes.shape(Shape.BOX, 3, Scenes.glowing(2, 0, 0), 6, 0, 0));
        stage.add(Scenes.shape(Shape.BOX, 3, Scenes.glowing(0, 2, 0), 0.1, 6, 0));
        stage.add(Scenes.shape(Shape.BOX, 3, Scenes.glowing(0, 0, 2), 3, 3, 9));
        Viewpoint far = Viewpoint.lookingAt(new Vector3d(0, 0, 7), new Vector3d(), 20);
        Shot shot = stage.shoot(far);
        assertEquals(2, shot.at(0.66, 0, 0.75).x(), 0.1);
        assertEquals(2, shot.at(0, 0.66, 0.75).y(), 0.1);
        assertEquals(2, shot.at(0.14, 0.14, 0.98).z(), 0.1);
        assertEquals(0, shot.at(-0.14, 0.14, 0.98).z(), 0.01);
        stage.objects.set(
                0,
                Scenes.instances(
                        Shape.SPHERE,
                        MIRROR,
                        1,
                        (time, pose) -> pose.set(0, new Vector3d(), new Quaterniond(), new Vector3d(2))));
        assertEquals(shot.mean(), stage.shoot(far).mean(), 1e-3);
    }

    @Test
    void ambientOcclusionHalvesTheLightAtTheFootOfAWall() throws GraphicsException {
        Stage stage = new Stage().add(Scenes.shape(Shape.PLANE, 40, Stage.matt(1, 1, 1), 0, 0, 0));
        stage.add(Scenes.shape(Shape.BOX, 20, Stage.matt(0, 0, 0), 0, 10, -10));
        stage.environment = Stage.even(Rgb.WHITE);
        stage.side = 256;
        double foot =
                stage.shoot(Scenes.looking(0, 4, 6, 0, 0, 1)).at(0, 0, 0.08).y();
        Measured.atMost(0.4, foot / 0.5 - 1, "ambient occlusion at the foot of a wall");
    }

    @Test
    void theSkyAsAnEnvironmentDarkensIntoNight() throws GraphicsException {
        Stage stage = sphere(Stage.matt(1, 1, 1), EnvironmentLight.of(new EnvironmentLight.Sky()));
        stage.sun = new Sunlight(12, 60, Rgb.WHITE, 0, 1);
        Vec3 noon = stage.shoot(Scenes.above(0, 3, 0)).at(0, 1, 0);
        stage.sun = stage.sun.withTimeOfDay(23);
        Vec3 night = stage.shoot(Scenes.above(0, 3, 0)).at(0, 1, 0);
        assertTrue(noon.z() > noon.x() && night.y() < 0.15 * noon.y() && night.y() > 0.01, noon + " and " + night);
    }

    private static Stage sphere(Material material, EnvironmentLight environment) {
        Stage stage = new Stage().add(Scenes.shape(Shape.SPHERE, 2, material, 0, 0, 0));
        stage.environment = environment;
        return stage;
    }

    private static HdrImage panorama(ToDoubleFunction<Vector3d> light) {
        float[] rgb = new float[3 * 256 * 128];
        for (int i = 0; i < rgb.length; i++) {
            rgb[i] = (float) light.applyAsDouble(Microfacets.direction(i / 3 % 256, i / 3 / 256, 256, 128));
        }
        return new HdrImage(256, 128, rgb);
    }

    /** The summed absolute error over the summed reference, at pixels all over the unit sphere from two sides. */
    private static double error(Stage stage, int step, ToDoubleBiFunction<Vector3d, Vector3d> reference)
            throws GraphicsException {
        double error = 0;
        double sum = 0;
        for (Viewpoint view : List.of(FRONT, Scenes.looking(1, 1, -2.6, 0, 0, 0))) {
            Shot shot = stage.shoot(view);
            for (int y = step / 2; y < stage.side; y += step) {
                for (int x = step / 2; x < stage.side; x += step) {
                    Ray ray = shot.ray(x, y);
                    Vector2d span = new Vector2d();
                    if (Intersectiond.intersectRaySphere(ray.origin(), ray.direction(), new Vector3d(), 1, span)
                            && span.y - span.x > 0.5) {
                        Vector3d normal = new Vector3d(ray.origin()).fma(span.x, ray.direction());
                        double exact =
                                reference.applyAsDouble(normal, ray.direction().negate(new Vector3d()));
                        error += Math.abs(shot.image().at(x, y).y() - exact);
                        sum += exact;
                    }
                }
            }
        }
        return error / sum;
    }
}
