package org.diorama.render;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialBuilder;
import org.diorama.assets.MaterialColour;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MaterialMap;
import org.diorama.assets.MaterialMap.Slot;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Pixels;
import org.diorama.assets.Shape;
import org.diorama.base.Bounds;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.graph.LightRole;
import org.diorama.graph.MeshObject;
import org.diorama.graph.Quality;
import org.diorama.graph.Viewpoint;
import org.diorama.testing.Measured;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds specular, clear coat, sheen and transmission to the formulas of Khronos's extensions, in linear floats. */
class LayeredMaterialTest {
    private static final Vector3dc UP = new Vector3d(0, 1, 0);
    private static final Vec3 TINT = new Vec3(1, 0.5, 0.25);
    private static final Viewpoint ABOVE = Scenes.above(0, 20, 0);

    @ParameterizedTest
    @CsvSource({"1.5, 1, 20", "1.5, 0.5, 60", "1.2, 1, 40", "2.42, 0.8, 20", "2.42, 1, 45"})
    void theIndexAndTheSpecularColourSetFresnelsTerm(double ior, double amount, double degrees)
            throws GraphicsException {
        Material black = Stage.material(Vec3.ZERO, 0, 0.4).toBuilder()
                .set(MaterialFactor.IOR, ior)
                .set(MaterialFactor.SPECULAR, amount)
                .set(MaterialColour.SPECULAR, TINT)
                .build();
        Vector3d toEye = leaning(degrees);
        Vector3d toLight = leaning(-degrees);
        Vec3 seen = lit(black, toEye, toLight);
        for (int i = 0; i < 3; i++) {
            double fresnel = amount * schlick(Math.pow((ior - 1) / (ior + 1), 2) * TINT.get(i), toEye.y);
            double expected = Math.PI * fresnel * Microfacets.mirrored(UP, toEye, toLight, 0.4);
            Measured.atMost(0.04, seen.get(i) / expected - 1, "specular at " + degrees);
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 20, -20", "0.5, 60, -60", "1, 70, 10"})
    void aClearCoatIsMixedInByFresnelsTerm(double amount, double eye, double light) throws GraphicsException {
        Material base = Stage.material(TINT, 0, 1).toBuilder()
                .emissive(new Vec3(0, 0, 0.5))
                .build();
        Material coated = base.toBuilder()
                .set(MaterialFactor.CLEARCOAT, amount)
                .set(MaterialFactor.CLEARCOAT_ROUGHNESS, 0.3)
                .build();
        Vector3d toEye = leaning(eye);
        Vector3d toLight = leaning(light);
        Vec3 below = lit(base, toEye, toLight);
        Vec3 seen = lit(coated, toEye, toLight);
        double share = amount * schlick(0.04, toEye.y);
        for (int i = 0; i < 3; i++) {
            double expected =
                    (1 - share) * below.get(i) + share * Math.PI * Microfacets.mirrored(UP, toEye, toLight, 0.3);
            Measured.atMost(0.02, seen.get(i) / expected - 1, "clear coat at " + eye);
        }
    }

    @ParameterizedTest
    @CsvSource({"0.3, 70, 60", "0.6, 60, 30", "1, 20, -40", "0.5, 75, -20"})
    void sheenIsAddedAndTakesItsAlbedoFromTheBase(double roughness, double eye, double light) throws GraphicsException {
        Material base = Stage.matt(0.3, 0.3, 0.3);
        Material cloth = base.toBuilder()
                .set(MaterialColour.SHEEN, TINT)
                .set(MaterialFactor.SHEEN_ROUGHNESS, roughness)
                .build();
        Vector3d toEye = leaning(eye);
        Vector3d toLight = leaning(light);
        Vec3 below = lit(base, toEye, toLight);
        Vec3 seen = lit(cloth, toEye, toLight);
        double left = 1 - Math.max(sheenAlbedo(toEye, roughness), sheenAlbedo(toLight, roughness));
        for (int i = 0; i < 3; i++) {
            double expected = left * below.get(i) + Math.PI * TINT.get(i) * sheen(toEye, toLight, roughness);
            Measured.atMost(0.05, seen.get(i) / expected - 1, "sheen at " + eye);
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 0, 0, 1", "0.5, 0, 0, 1", "1, 0.4, 0, 1", "1, 0, 0.2, 1", "1, 0, 0.2, 3"})
    void glassTintsWhatIsBehindItByBeersLaw(double amount, double roughness, double thickness, double scale)
            throws GraphicsException {
        Vec3 inner = new Vec3(0.5, 0.9, 0.8);
        Material glass = glass(roughness)
                .baseColour(TINT)
                .set(MaterialFactor.TRANSMISSION, amount)
                .set(MaterialFactor.THICKNESS, thickness)
                .set(MaterialFactor.ATTENUATION_DISTANCE, 0.1)
                .set(MaterialColour.ATTENUATION, inner)
                .build();
        Vec3 seen = overGlow().add(pane(glass, 1, scale)).shoot(ABOVE).at(0, 1, 0);
        for (int i = 0; i < 3; i++) {
            double expected = amount * 0.96 * TINT.get(i) * Math.pow(inner.get(i), scale * thickness / 0.1);
            Measured.atMost(0.015, seen.get(i) / expected - 1, "transmission");
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.1})
    void glassShowsOtherGlassBehindIt(double thickness) throws GraphicsException {
        Material glass = glass(0).baseColour(TINT)
                .set(MaterialFactor.THICKNESS, thickness)
                .build();
        Vec3 seen = overGlow()
                .add(pane(glass, 2, 1))
                .add(pane(glass, 1, 1))
                .shoot(ABOVE)
                .at(0, 1, 0);
        assertEquals(Math.pow(0.96 * 0.5, 2), seen.y(), 0.003);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 1.33, 2})
    void aSlabShiftsAnEdgeBySnellsLaw(double ior) throws GraphicsException {
        Stage stage = new Stage().box(new Bounds(-9, -0.001, -9, 0, 0, 9), Scenes.glowing(1, 1, 1));
        stage.side = 256;
        stage.add(pane(
                glass(0).set(MaterialFactor.THICKNESS, 1)
                        .set(MaterialFactor.IOR, ior)
                        .build(),
                1,
                1));
        Vector3d eye = new Vector3d(8, 9, 0);
        Stage.Shot shot = stage.shoot(Scenes.looking(eye.x, eye.y, eye.z, 0, 1, 0));
        double found = DoubleStream.iterate(-1, x -> x < 2, x -> x + 0.005)
                .filter(x -> shot.at(x, 1, 0).y() < 0.4)
                .findFirst()
                .orElseThrow();
        // The ray goes on for the thickness, and what the camera sees at its end shows.
        double bent = Math.asin(Math.sin(Math.atan2(eye.x - found, eye.y - 1)) / ior);
        Vector3d exit = new Vector3d(found - Math.sin(bent), 1 - Math.cos(bent), 0);
        assertEquals(0, exit.x + (exit.x - eye.x) * exit.y / (eye.y - exit.y), 0.06);
    }

    @Test
    void roughnessBlursAnEdge() throws GraphicsException {
        for (double roughness : new double[] {0, 0.6}) {
            Stage stage = new Stage().box(new Bounds(-9, -0.001, -9, 0, 0, 9), Scenes.glowing(1, 1, 1));
            double beside = stage.add(pane(glass(roughness).build(), 1, 1))
                    .shoot(ABOVE)
                    .at(0.6, 1, 0)
                    .y();
            assertEquals(roughness > 0, beside > 0.15, "beside the edge: " + beside);
        }
    }

    @Test
    void glassCastsNoShadowUnlessItIsMetal() throws GraphicsException {
        double[] light = new double[3];
        for (int i = 0; i < light.length; i++) {
            Stage stage = new Stage().box(new Bounds(-9, -1, -9, 9, 0, 9), Scenes.GREY);
            stage.sun = Scenes.sunAt(9);
            if (i > 0) {
                stage.box(
                        new Bounds(2, 2, -1, 4, 4, 1),
                        glass(0).set(MaterialFactor.METALLIC, i - 1).build());
            }
            light[i] = stage.shoot(ABOVE).at(0, 0, 0).y();
        }
        assertArrayEquals(new double[] {light[0], light[0], 0}, light, 0.02 * light[0]);
    }

    /** Each channel of the image has another value, so that reading the wrong one shows. */
    @ParameterizedTest
    @CsvSource({
        "TRANSMISSION, 0.2",
        "THICKNESS, 0.4",
        "SPECULAR, 0.8",
        "CLEARCOAT, 0.2",
        "CLEARCOAT_ROUGHNESS, 0.4",
        "SHEEN_ROUGHNESS, 0.8"
    })
    void aMapMultipliesItsFactorByItsOwnChannel(String name, double share) throws GraphicsException {
        MaterialMap map = MaterialMap.of(new Pixels(1, 1, new byte[] {51, 102, (byte) 153, (byte) 204}));
        MaterialFactor factor = MaterialFactor.valueOf(name);
        Material whole = everyLayer().build();
        Vec3 mapped =
                overGlowAndLit(whole.toBuilder().map(Slot.valueOf(name), map).build());
        Vec3 expected = overGlowAndLit(
                whole.toBuilder().set(factor, share * whole.get(factor)).build());
        assertArrayEquals(expected.toArray(), mapped.toArray(), 0.003);
        assertTrue(Math.abs(overGlowAndLit(whole).y() - expected.y()) > 0.006);
    }

    @Test
    void everyMapAtOnceIsDrawnInEveryKindOfLightOrElseNamed() throws Throwable {
        MaterialBuilder material = everyLayer().blended(true);
        Stream.of(Slot.values()).forEach(slot -> material.map(slot, MaterialMap.of(Pixels.WHITE)));
        Stage stage = overGlow()
                .add(pane(material.build(), 1, 1))
                .add(pane(
                        material.blended(false)
                                .set(MaterialFactor.TRANSMISSION, 0)
                                .build(),
                        0.5,
                        0.5));
        stage.sun = Scenes.sunAt(10);
        stage.environment = Stage.even(Rgb.WHITE);
        stage.lamps.add(Stage.lamp(0, 3, 0, 0.01, LightRole.BOTH));
        Stage.withOpenGl41(
                () -> assertTrue(stage.frame(ABOVE).warnings().toString().contains("7 of them are not drawn")));
        Stage.assumeOpenGl43();
        assertEquals(
                List.of(),
                stage.volume(new Bounds(-3, -1, -3, 3, 3, 3), Quality.LOW, 1)
                        .frame(ABOVE)
                        .warnings());
    }

    private static MaterialBuilder everyLayer() {
        return glass(0.4)
                .baseColour(new Vec3(0.6, 0.6, 0.6))
                .set(MaterialFactor.TRANSMISSION, 0.7)
                .set(MaterialFactor.THICKNESS, 0.2)
                .set(MaterialFactor.ATTENUATION_DISTANCE, 0.2)
                .set(MaterialColour.ATTENUATION, TINT)
                .set(MaterialFactor.CLEARCOAT, 1)
                .set(MaterialFactor.CLEARCOAT_ROUGHNESS, 0.5)
                .set(MaterialColour.SHEEN, Vec3.ONE)
                .set(MaterialFactor.SHEEN_ROUGHNESS, 1);
    }

    private static MaterialBuilder glass(double roughness) {
        return Stage.material(Vec3.ONE, 0, roughness).toBuilder().set(MaterialFactor.TRANSMISSION, 1);
    }

    private static MeshObject pane(Material material, double height, double scale) {
        return new MeshObject(
                "pane " + height,
                new Matrix4d().translation(0, height, 0).scale(scale),
                MeshAsset.of(Shape.PLANE.mesh(new Vec3(5, 1, 5)), material));
    }

    private static Stage overGlow() {
        return new Stage().box(new Bounds(-50, -1.1, -50, 50, -1, 50), Scenes.glowing(1, 1, 1));
    }

    private static Vec3 overGlowAndLit(Material material) throws GraphicsException {
        return lit(overGlow(), material, leaning(40), leaning(-40));
    }

    private static Vec3 lit(Material material, Vector3dc toEye, Vector3dc toLight) throws GraphicsException {
        return lit(new Stage(), material, toEye, toLight);
    }

    /** Returns the light from the middle of a plane, under a distant lamp that makes white 1 head on. */
    private static Vec3 lit(Stage stage, Material material, Vector3dc toEye, Vector3dc toLight)
            throws GraphicsException {
        stage.side = 97;
        stage.lamps.add(
                Stage.shining(Stage.lamp(10 * toLight.x(), 10 * toLight.y(), 0, 0.01, LightRole.BOTH), 100, 1000));
        return stage.add(pane(material, 0, 1))
                .shoot(Scenes.looking(4 * toEye.x(), 4 * toEye.y(), 0, 0, 0, 0))
                .at(0, 0, 0);
    }

    private static Vector3d leaning(double degrees) {
        return new Vector3d(Math.sin(Math.toRadians(degrees)), Math.cos(Math.toRadians(degrees)), 0);
    }

    private static double schlick(double headOn, double cosine) {
        return headOn + (1 - headOn) * Math.pow(1 - cosine, 5);
    }

    /** Returns the BRDF of KHR_materials_sheen for white, times the cosine of the light's angle. */
    private static double sheen(Vector3dc toEye, Vector3dc toLight, double roughness) {
        double alpha = roughness * roughness;
        double cosine = new Vector3d(toEye).add(toLight).normalize().y;
        double density = (2 + 1 / alpha) * Math.pow(1 - cosine * cosine, 0.5 / alpha) / (2 * Math.PI);
        return density / ((1 + masking(toEye.y(), alpha) + masking(toLight.y(), alpha)) * 4 * toEye.y());
    }

    private static double masking(double cosine, double alpha) {
        double t = (1 - alpha) * (1 - alpha);
        DoubleUnaryOperator fit =
                x -> (21.5473 + 3.7772 * t) / (1 + (3.82987 - 0.50552 * t) * Math.pow(x, 0.19823 - 0.03022 * t))
                        + (0.70367 * t - 1.97760) * x
                        - 4.32054
                        - 0.53913 * t;
        return Math.exp(
                cosine < 0.5 ? fit.applyAsDouble(cosine) : 2 * fit.applyAsDouble(0.5) - fit.applyAsDouble(1 - cosine));
    }

    private static double sheenAlbedo(Vector3dc from, double roughness) {
        int steps = 100;
        return IntStream.range(0, steps * steps)
                .mapToDouble(i -> {
                    double up = (i / steps + 0.5) / steps;
                    double round = 2 * Math.PI * (i % steps + 0.5) / steps;
                    double out = Math.sqrt(1 - up * up);
                    return 2
                            * Math.PI
                            * sheen(from, new Vector3d(out * Math.cos(round), up, out * Math.sin(round)), roughness);
                })
                .average()
                .orElseThrow();
    }
}
