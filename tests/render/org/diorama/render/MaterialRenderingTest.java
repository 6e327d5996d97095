package org.diorama.render;

import static org.diorama.render.Scenes.DARK;
import static org.diorama.render.Scenes.GREY;
import static org.diorama.render.Scenes.SIZE;
import static org.diorama.render.Scenes.above;
import static org.diorama.render.Scenes.glowing;
import static org.diorama.render.Scenes.instances;
import static org.diorama.render.Scenes.light;
import static org.diorama.render.Scenes.lightAt;
import static org.diorama.render.Scenes.render;
import static org.diorama.render.Scenes.scene;
import static org.diorama.render.Scenes.shape;
import static org.diorama.render.Scenes.sunAt;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.diorama.assets.Attribute;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MaterialMap;
import org.diorama.assets.MaterialMap.Slot;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Pixels;
import org.diorama.assets.Sampling;
import org.diorama.assets.Shape;
import org.diorama.assets.Technique;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.MeshObject;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Sunlight;
import org.diorama.graph.Viewpoint;
import org.diorama.render.frame.Frame;
import org.diorama.render.frame.Overlays;
import org.diorama.render.frame.View;
import org.diorama.render.frame.ViewMode;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MaterialRenderingTest {
    private static final Viewpoint VIEW = above(0, 2, 0);
    private static final TriangleMesh PLANE = Shape.PLANE.mesh(Vec3.ONE);

    @Test
    void vertexColoursAndMapsMultiplyAsTheirFactorsWould() throws GraphicsException {
        Sunlight day = new Sunlight(11, 80, Rgb.WHITE, 0.3, 0.5);
        float[] tints = new float[16];
        for (int i = 0; i < tints.length; i++) {
            tints[i] = new float[] {0.5f, 0.25f, 1, 1}[i % 4];
        }
        Material mapped = Material.BLANK.toBuilder()
                .set(MaterialFactor.METALLIC, 1)
                .emissive(Vec3.ONE)
                .set(MaterialFactor.EMISSIVE_STRENGTH, 0.5)
                .map(Slot.METALLIC_ROUGHNESS, MaterialMap.of(pixels(0xff00cc33)))
                .map(Slot.EMISSIVE, MaterialMap.of(pixels(0xff008000)))
                .build();
        Material plain = Material.BLANK.toBuilder()
                .baseColour(new Vec3(0.5, 0.25, 1))
                .set(MaterialFactor.METALLIC, 0.2)
                .set(MaterialFactor.ROUGHNESS, 0.8)
                .emissive(new Vec3(0, 0.108, 0))
                .build();
        assertColour(middle(day, PLANE, plain), middle(day, PLANE.with(Attribute.COLOUR, tints), mapped));
    }

    @Test
    void occlusionOnTheSecondUvSetDarkensTheSkysLightButNotTheSuns() throws GraphicsException {
        TriangleMesh mesh = PLANE.with(Attribute.SECOND_UV, new float[] {0.75f, 0, 0.75f, 0, 0.75f, 0, 0.75f, 0});
        var map = new MaterialMap(
                pixels(0xffffffff, 0xff000000), Sampling.BEST, Attribute.SECOND_UV, MaterialMap.Placement.NONE);
        Material occluded = GREY.toBuilder()
                .map(Slot.OCCLUSION, map)
                .set(MaterialFactor.OCCLUSION_STRENGTH, 0.75)
                .set(MaterialFactor.TEXTURE_SCALE, 7)
                .build();
        Sunlight overcast = new Sunlight(12, 90, Rgb.WHITE, 0, 2);
        assertEquals(
                0.25,
                middle(overcast, mesh, occluded).z()
                        / middle(overcast, mesh, GREY).z(),
                0.03);
        assertColour(middle(sunAt(12), mesh, GREY), middle(sunAt(12), mesh, occluded));
    }

    @ParameterizedTest
    @EnumSource
    void edgesRepeatMirrorOrClamp(Sampling.Wrap wrap) throws GraphicsException {
        var map = new MaterialMap(
                pixels(0xff000000, 0xffffffff),
                new Sampling(false, false, false, wrap, wrap),
                Attribute.UV,
                MaterialMap.Placement.NONE);
        Material striped = glowing(0.5, 0.5, 0.5).toBuilder()
                .map(Slot.EMISSIVE, map)
                .set(MaterialFactor.TEXTURE_SCALE, 2)
                .build();
        Pixels picture = render(scene(DARK, shape(Shape.PLANE, 1, striped, 0, 0, 0)), VIEW);
        String stripes = Map.of(Sampling.Wrap.REPEAT, "0101", Sampling.Wrap.MIRROR, "0110", Sampling.Wrap.CLAMP, "0111")
                .get(wrap);
        for (int i = 0; i < 4; i++) {
            assertEquals(
                    0.5 * (stripes.charAt(i) - '0'),
                    lightAt(picture, VIEW, i / 4.0 - 0.45, 0, 0).y(),
                    0.01);
        }
    }

    @Test
    void seeThroughInstancesBlendFromFarToNearAmongOtherObjects() throws GraphicsException {
        // From the top: red, green, red, and solid blue. The reds are instances, numbered from near to far.
        AnimatedObject reds = instances(Shape.PLANE, veil(0.5, 0, 0), 2, (time, pose) -> {
            pose.plane(1)[0] = 0.6f;
            pose.plane(1)[1] = 0.2f;
        });
        MeshObject green = shape(Shape.PLANE, 1, veil(0, 0.5, 0), 0.01, 0.4, 0);
        MeshObject blue = shape(Shape.PLANE, 1, glowing(0, 0, 0.5), 0, 0, 0);
        for (SceneGraph scene : List.of(scene(DARK, reds, green, blue), scene(DARK, blue, green, reds))) {
            assertColour(new Vec3(0.25 + 0.0625, 0.125, 0.0625), light(render(scene, VIEW), 64, 64));
        }
    }

    @Test
    void whatIsMostlyClearCastsNoShadow() throws GraphicsException {
        MeshObject floor = shape(Shape.PLANE, 9, GREY, 0, 0, 0);
        double lit = light(render(scene(sunAt(9), floor), VIEW), 64, 64).y();
        for (double opacity : new double[] {0.3, 0.9}) {
            MeshObject pane = shape(
                    Shape.BOX,
                    1,
                    veil(0, 0, 0).toBuilder()
                            .set(MaterialFactor.OPACITY, opacity)
                            .build(),
                    3,
                    3,
                    0);
            assertEquals(
                    opacity < 0.5 ? lit : 0,
                    light(render(scene(sunAt(9), floor, pane), VIEW), 64, 64).y(),
                    0.1 * lit);
        }
    }

    @Test
    void aBrokenShaderGivesAWarningAndTheRestStillDraws() throws GraphicsException {
        record Broken(String label, String shader) implements Technique {
            @Override
            public void bind(Uniforms uniforms) {}
        }
        // On its own, this part of the terrain's shader lacks its declarations.
        Material broken = GREY.toBuilder()
                .technique(new Broken("Broken", "terrain_occlusion.glsl"))
                .build();
        SceneGraph scene = scene(
                DARK,
                shape(Shape.PLANE, 0.5, broken, -0.4, 0, 0),
                shape(Shape.PLANE, 0.5, glowing(0, 0.5, 0), 0.4, 0, 0));
        Frame frame = frame(scene, VIEW, ViewMode.SHADED);
        assertTrue(
                frame.warnings()
                        .get(0)
                        .matches("(?s)The shader terrain_occlusion.glsl does not compile:.*\\.glsl:\\d+.*"),
                frame.warnings().toString());
        assertColour(new Vec3(0, 0.5, 0), lightAt(frame.pixels(), VIEW, 0.4, 0, 0));
        Vec3 standIn = lightAt(frame.pixels(), VIEW, -0.4, 0, 0);
        assertTrue(standIn.x() > 0.3 && standIn.z() > 0.2 && standIn.y() < 0.1, "pink: " + standIn);
    }

    @Test
    void debugViewsShowNormalsTangentsAndBothUvSets() throws GraphicsException {
        TriangleMesh mesh =
                PLANE.with(Attribute.SECOND_UV, new float[] {0.3f, 0.8f, 0.3f, 0.8f, 0.3f, 0.8f, 0.3f, 0.8f});
        SceneGraph scene = scene(
                DARK, new MeshObject("plane", new Matrix4d().rotationZ(Math.asin(0.6)), MeshAsset.of(mesh, GREY)));
        Map<ViewMode, Vec3> expected = Map.of(
                ViewMode.NORMALS, new Vec3(0.2, 0.9, 0.5),
                ViewMode.TANGENTS, new Vec3(0.9, 0.8, 0.5),
                ViewMode.FIRST_UV, new Vec3(0.508, 0.506, 0),
                ViewMode.SECOND_UV, new Vec3(0.3, 0.8, 0));
        for (ViewMode mode : expected.keySet()) {
            assertColour(expected.get(mode), stored(frame(scene, VIEW, mode).pixels(), 64, 64));
        }
    }

    @Test
    void theWireframeShowsEdgesAndHidesThoseBehind() throws GraphicsException {
        SceneGraph scene =
                scene(DARK, shape(Shape.PLANE, 1, GREY, 0, 0, 0), shape(Shape.BOX, 0.4, GREY, 0.01, -1, 0.3));
        Pixels picture = frame(scene, VIEW, ViewMode.WIREFRAME).pixels();
        Vector3d corner = VIEW.project(new Vector3d(-0.5, 0, -0.5), SIZE, SIZE);
        for (int y = (int) corner.y + 3; y < SIZE - corner.y - 3; y++) {
            for (int x = (int) corner.x + 3; x < SIZE - corner.x - 3; x++) {
                int fromDiagonal = Math.abs(x + y - (SIZE - 1));
                if (fromDiagonal != 1) {
                    assertEquals(fromDiagonal == 0, stored(picture, x, y).y() > 0.5, x + ", " + y);
                }
            }
        }
    }

    static Frame frame(SceneGraph scene, Viewpoint viewpoint, ViewMode mode) throws GraphicsException {
        try (ViewRenderer renderer = new ViewRenderer()) {
            return renderer.render(new View(scene, viewpoint, 0, SIZE, SIZE, Overlays.NONE, 1, false, mode));
        }
    }

    /** A pixel's channels as they are, from 0 to 1. */
    static Vec3 stored(Pixels pixels, int x, int y) {
        Rgb colour = Rgb.of(pixels.argb(x, y));
        return new Vec3(colour.red() / 255.0, colour.green() / 255.0, colour.blue() / 255.0);
    }

    static void assertColour(Vec3 expected, Vec3 seen) {
        assertEquals(
                0,
                Vector3d.distance(expected.x(), expected.y(), expected.z(), seen.x(), seen.y(), seen.z()),
                0.012,
                expected + " and " + seen);
    }

    private static Material veil(double red, double green, double blue) {
        return glowing(red, green, blue).toBuilder()
                .blended(true)
                .set(MaterialFactor.OPACITY, 0.5)
                .build();
    }

    private static Vec3 middle(Sunlight sun, TriangleMesh mesh, Material material) throws GraphicsException {
        return light(
                render(scene(sun, new MeshObject("plane", new Matrix4d(), MeshAsset.of(mesh, material))), VIEW),
                64,
                64);
    }

    private static Pixels pixels(int... argb) {
        ByteBuffer rgba = ByteBuffer.allocate(4 * argb.length);
        Arrays.stream(argb).forEach(pixel -> rgba.putInt(Integer.rotateLeft(pixel, 8)));
        return new Pixels(argb.length, 1, rgba.array());
    }
}
