package org.diorama.render;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialBuilder;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Pixels;
import org.diorama.assets.Shape;
import org.diorama.base.Bounds;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.graph.Background;
import org.diorama.graph.Filming;
import org.diorama.graph.LightOptions;
import org.diorama.graph.LightRole;
import org.diorama.graph.MeshObject;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Sunlight;
import org.diorama.graph.Viewpoint;
import org.diorama.render.frame.DeepFrame;
import org.diorama.render.frame.Frame;
import org.diorama.render.frame.Take;
import org.diorama.render.frame.View;
import org.diorama.testing.Measured;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Clear backgrounds, backdrops, and floors that show only shadows. */
class BackgroundTest {
    private static final int SIDE = 64;
    private static final Viewpoint FRONT = new Viewpoint(new Vector3d(0, 0, 4), new Quaterniond(), 90);
    private static final Background LINEAR = new Background(Background.Kind.CLEAR_IN_LINEAR_LIGHT, Rgb.BLACK);

    private final Stage stage = new Stage();

    @ParameterizedTest
    @ValueSource(ints = {0xffffff, 0x000000, 0x00b140, 0x01fe80})
    void aBackdropIsExactAndLightsNothing(int colour) throws GraphicsException {
        stage.sun = Sunlight.DEFAULT;
        stage.exposure = 0.7;
        stage.add(Scenes.shape(Shape.SPHERE, 3, Stage.material(Vec3.ONE, 1, 0.4), 0, 0, 0));
        Pixels backed =
                draw(Background.of(Rgb.of(colour)), Filming.Effort.HIGH, FRONT).pixels();
        Pixels open = draw(Background.SURROUNDINGS, Filming.Effort.HIGH, FRONT).pixels();
        for (int i = 0; i < SIDE * SIDE; i++) {
            double away = Math.hypot(i % SIDE + 0.5 - SIDE / 2.0, i / SIDE + 0.5 - SIDE / 2.0);
            if (away > 15) {
                assertEquals(0xff000000 | colour, backed.argb(i % SIDE, i / SIDE));
            } else if (away < 11) {
                assertEquals(open.argb(i % SIDE, i / SIDE), backed.argb(i % SIDE, i / SIDE));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"NORMAL, 0.4", "NORMAL, 30", "HIGH, 0.4", "HIGH, 30"})
    void anEdgeHasItsObjectsColourAndItsCoverAsAlpha(Filming.Effort quality, double red) throws GraphicsException {
        stage.sun = Sunlight.OFF;
        Material glow = Scenes.glowing(red, 0.1, 0).toBuilder()
                .set(MaterialFactor.SPECULAR, 0)
                .build();
        MeshAsset card = MeshAsset.of(Shape.BOX.mesh(new Vec3(3, 3, 1e-4)), glow);
        stage.add(new MeshObject("card", new Matrix4d().rotationZ(0.3), card));
        Pixels picture = draw(Background.CLEAR, quality, FRONT).pixels();
        Rgb inside = Rgb.of(picture.argb(SIDE / 2, SIDE / 2));
        double area = 0;
        int edges = 0;
        for (int i = 0; i < SIDE * SIDE; i++) {
            int argb = picture.argb(i % SIDE, i / SIDE);
            area += (argb >>> 24) / 255.0;
            if (argb >>> 24 > 0) {
                edges += argb >>> 24 < 255 ? 1 : 0;
                assertEquals(inside.red(), Rgb.of(argb).red(), 2);
                assertEquals(inside.blue(), Rgb.of(argb).blue(), 2);
            }
        }
        assertTrue(edges > 50, edges + " pixels");
        Measured.atMost(0.005, area / Math.pow(3.0 / 4 * SIDE / 2, 2) - 1, "area of alpha");
    }

    @Test
    void whatIsSeeThroughLeavesItsShareOfTheBackground() throws Throwable {
        Material veil = Scenes.glowing(0.5, 0, 0).toBuilder()
                .set(MaterialFactor.OPACITY, 0.25)
                .blended(true)
                .build();
        stage.box(new Bounds(-1, -1, 0, 1, 1, 0.01), veil).box(new Bounds(0, -1, 1, 1, 1, 1.01), veil);
        Executable check = () -> {
            assertArrayEquals(new float[] {0.125f, 0, 0, 0.25f}, linearAt(FRONT, -0.5, 0, 0), 0.005f);
            float both = 1 - 0.75f * 0.75f;
            assertArrayEquals(new float[] {0.5f * both, 0, 0, both}, linearAt(FRONT, 0.5, 0, 0), 0.005f);
        };
        check.execute();
        Stage.withOpenGl41(check);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.1})
    void glassTintsABackdropAndIsAlmostClear(double thickness) throws GraphicsException {
        MaterialBuilder glass = Stage.material(Vec3.ONE, 0, 0).toBuilder()
                .set(MaterialFactor.TRANSMISSION, 1)
                .set(MaterialFactor.THICKNESS, thickness);
        stage.box(new Bounds(-2, -1, 0, 0, 1, 0.1), glass.build())
                .box(
                        new Bounds(0, -1, 0, 2, 1, 0.1),
                        glass.baseColour(new Vec3(1, 0.25, 0.25)).build());
        // Glass of index 1.5 mirrors 4%.
        assertEquals(0.04, linearAt(FRONT, -1, 0, 0)[3], 0.01);
        Pixels backed = draw(Background.of(Rgb.of(0xb0b0b0)), Filming.Effort.NORMAL, FRONT)
                .pixels();
        Vec3 tinted = Scenes.lightAt(backed, FRONT, 1, 0, 0);
        assertEquals(0.96 * Rgb.toLinear(0xb0 / 255.0), tinted.x(), 0.02);
        assertEquals(0.25, tinted.y() / tinted.x(), 0.02);
    }

    @ParameterizedTest
    @EnumSource(
            value = LightOptions.Shadows.class,
            names = {"MAPS", "FIELDS"})
    void aFloorCatchesTheShareOfItsLightThatIsShadowed(LightOptions.Shadows kind) throws GraphicsException {
        stage.shadows = kind;
        stage.environment = Stage.even(Rgb.of(0x808080));
        stage.lamps.add(Stage.shining(Stage.lamp(0, 10, 0, 0.01, LightRole.BOTH), 60, 1000));
        MeshAsset floor = MeshAsset.of(Shape.PLANE.mesh(new Vec3(40, 1, 40)), Scenes.GREY);
        stage.add(new MeshObject("floor", new Matrix4d(), floor, true))
                .box(new Bounds(-0.5, 7, -0.5, 0.5, 7.5, 0.5), Scenes.GREY)
                .box(new Bounds(2, -2, -0.5, 3, -1, 0.5), Scenes.GREY);
        Viewpoint eye = Scenes.above(0, 6.9, 0).withLens(60, 0);
        double around = Rgb.toLinear(0x80 / 255.0);
        double left = around / (around + 60 / 100.0);

        assertArrayEquals(new float[] {0, 0, 0, (float) (1 - left)}, linearAt(eye, 0, 0, 0), 0.01f);
        assertArrayEquals(new float[4], linearAt(eye, 2.6, -1, 0), "the floor hides what is under it");
        Pixels white =
                draw(Background.of(Rgb.WHITE), Filming.Effort.NORMAL, eye).pixels();
        assertEquals(left, Scenes.lightAt(white, eye, 0, 0, 0).x(), 0.01);
        assertEquals(Vec3.ONE, Scenes.lightAt(white, eye, -3, 0, 0));
        int alpha = draw(Background.CLEAR, Filming.Effort.NORMAL, eye).pixels().argb(SIDE / 2, SIDE / 2) >>> 24;
        assertEquals(255 * Rgb.encoded(left), 255 - alpha, 3, "laid over white in sRGB");
        Pixels open = draw(Background.SURROUNDINGS, Filming.Effort.NORMAL, eye).pixels();
        assertEquals(left * around, Scenes.lightAt(open, eye, 0, 0, 0).x(), 0.005);
        assertEquals(around, Scenes.lightAt(open, eye, -3, 0, 0).x(), 0.005);
    }

    @Test
    void aFloorWithoutShadowsIsNotSeenAgainstTheSky() throws GraphicsException {
        stage.sun = Sunlight.DEFAULT;
        Viewpoint eye = Scenes.looking(0, 2, 9, 0, 1, 0);
        Pixels sky = draw(Background.SURROUNDINGS, Filming.Effort.NORMAL, eye).pixels();
        MeshAsset floor = MeshAsset.of(Shape.PLANE.mesh(new Vec3(600, 1, 600)), Scenes.GREY);
        stage.add(new MeshObject("floor", new Matrix4d(), floor, true));
        Pixels floored =
                draw(Background.SURROUNDINGS, Filming.Effort.NORMAL, eye).pixels();
        Pixels clear = draw(Background.CLEAR, Filming.Effort.HIGH, eye).pixels();
        for (int i = 0; i < sky.rgba().length; i++) {
            assertEquals(sky.rgba()[i] & 255, floored.rgba()[i] & 255, 2);
            assertEquals(0, clear.rgba()[i]);
        }
    }

    private View view(Background background, Filming.Effort quality, Viewpoint eye) {
        SceneGraph scene = stage.scene();
        Take take = Take.of(new Filming(quality, 0, 30, background), scene, null, 0);
        return View.of(scene, eye, 0, SIDE, SIDE).withTake(take);
    }

    private Frame draw(Background background, Filming.Effort quality, Viewpoint eye) throws GraphicsException {
        try (ViewRenderer renderer = new ViewRenderer()) {
            return renderer.render(view(background, quality, eye));
        }
    }

    /** Returns the premultiplied light and the alpha where a point shows in front of a clear background. */
    private float[] linearAt(Viewpoint eye, double x, double y, double z) {
        try (ViewRenderer renderer = new ViewRenderer()) {
            float[] rgba = renderer.requestDeep(view(LINEAR, Filming.Effort.NORMAL, eye), DeepFrame.Encoding.LINEAR)
                    .join()
                    .rgba();
            Vector3d place = eye.project(new Vector3d(x, y, z), SIDE, SIDE);
            int first = 4 * ((int) place.y * SIDE + (int) place.x);
            return Arrays.copyOfRange(rgba, first, first + 4);
        }
    }
}
