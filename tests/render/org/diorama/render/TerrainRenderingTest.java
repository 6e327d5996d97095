package org.diorama.render;

import static org.diorama.render.Scenes.DARK;
import static org.diorama.render.Scenes.GREY;
import static org.diorama.render.Scenes.SIZE;
import static org.diorama.render.Scenes.above;
import static org.diorama.render.Scenes.glowing;
import static org.diorama.render.Scenes.light;
import static org.diorama.render.Scenes.lightAt;
import static org.diorama.render.Scenes.looking;
import static org.diorama.render.Scenes.render;
import static org.diorama.render.Scenes.scene;
import static org.diorama.render.Scenes.shape;
import static org.diorama.render.Scenes.sunAt;
import static org.diorama.render.Terrains.field;
import static org.diorama.render.Terrains.placed;
import static org.diorama.render.Terrains.plain;
import static org.diorama.render.Terrains.tinted;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.diorama.assets.Pixels;
import org.diorama.assets.Shape;
import org.diorama.assets.image.ImageFiles;
import org.diorama.base.Rgb;
import org.diorama.base.SeededRandom;
import org.diorama.base.Vec3;
import org.diorama.graph.Ray;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.TerrainObject;
import org.diorama.graph.Viewpoint;
import org.diorama.render.frame.DepthImage;
import org.diorama.render.frame.Frame;
import org.diorama.render.frame.View;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.ImageFrame;
import org.diorama.runtime.terrain.ImageSource;
import org.diorama.runtime.terrain.OcclusionMap;
import org.diorama.runtime.terrain.Overlay;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TextureMap;
import org.diorama.runtime.terrain.Water;
import org.diorama.testing.Measured;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TerrainRenderingTest {
    @TempDir
    Path folder;

    @Test
    void noLightLeaksThroughJaggedGroundBetweenLevels() throws GraphicsException {
        HeightField jagged = field(1001, 779, (x, y) -> 10 + 25 * SeededRandom.unit(x, y));
        SceneGraph scene =
                scene(DARK, placed(plain(jagged)), shape(Shape.PLANE, 770, glowing(0.5, 0.5, 0.5), 500, 9, 389));
        try (ViewRenderer renderer = new ViewRenderer()) {
            for (int i = 0; i < 6; i++) {
                Viewpoint view = looking(97.3 * i, 40 + 31.7 * i, 700 - 113.1 * i, 500, -100, 389);
                Pixels pixels = renderer.render(
                                View.of(scene, view, 0, 480, 270).asDraft(1))
                        .pixels();
                assertEquals(0, brightPixels(pixels), "view " + i);
            }
        }
        assertTrue(brightPixels(render(scene, above(500, 9.5, 389))) > 0, "the lamp shines");
    }

    @Test
    void groundThatAComputeShaderShadesLooksAsItDoesWithoutOne() throws Throwable {
        HeightField hills = field(400, 300, (x, y) -> 20 * Math.sin(x / 30.0) * Math.cos(y / 25.0));
        Terrain striped = Terrain.of(hills)
                .withTextures(TextureMap.of(hills.tiling(), 1, (x, y) -> (x / 20 + y / 30) % Template.DEFAULTS.size()));
        var turned =
                new Matrix4d().translate(150, 12, 60).rotateXYZ(0.1, 0.7, 0).scale(0.4, 0.8, -0.6);
        SceneGraph scene = scene(
                sunAt(10),
                placed(striped),
                new TerrainObject("turned", turned, striped),
                shape(Shape.SPHERE, 40, Scenes.GREY, 120, 20, 120));
        View view = View.of(scene, looking(40, 70, 230, 200, 0, 80), 0, 240, 160);
        byte[][] pictures = new byte[2][];
        try (ViewRenderer renderer = new ViewRenderer()) {
            pictures[0] = renderer.render(view).pixels().rgba();
        }
        Stage.withOpenGl41(() -> {
            try (ViewRenderer renderer = new ViewRenderer()) {
                pictures[1] = renderer.render(view).pixels().rgba();
            }
        });
        int[] differences = IntStream.range(0, pictures[0].length)
                .map(i -> Math.abs((pictures[0][i] & 255) - (pictures[1][i] & 255)))
                .sorted()
                .toArray();
        Measured.atMost(1 / 255.0, IntStream.of(differences).average().orElseThrow() / 255, "mean difference");
        Measured.atMost(12 / 255.0, differences[differences.length * 99 / 100] / 255.0, "99th percentile");
    }

    @Test
    void theDrawnSurfaceIsTheOneThatRaysHit() throws GraphicsException {
        HeightField hills = field(1500, 900, (x, y) -> 20 * Math.sin(x / 70.0) * Math.cos(y / 45.0))
                .withScale(new GridScale(66, 92, 30));
        Viewpoint view = looking(20_000, 3000, 70_000, 40_000, -9000, 50_000);
        DepthImage depths;
        try (ViewRenderer renderer = new ViewRenderer()) {
            depths = renderer.render(View.of(scene(DARK, placed(plain(hills))), view, 0, 256, 256)
                            .asDraft(1))
                    .depths();
        }
        double[] errors = IntStream.range(0, 32 * 32)
                .mapToDouble(i -> {
                    double x = i % 32 * 8 + 0.5;
                    double y = i / 32 * 8 + 0.5;
                    Ray ray = view.ray(x, y, 256, 256);
                    Vector3d drawn =
                            ray.at(depths.at(x / 256, y / 256) / ray.direction().dot(view.forward()));
                    boolean hits = Double.isFinite(hills.intersect(ray.origin(), ray.direction()));
                    Vector3d real = new Vector3d(drawn.x, hills.heightAt(drawn.x, drawn.z), drawn.z);
                    return hits ? Math.abs(view.project(real, 256, 256).y - y) : -1;
                })
                .filter(error -> error != -1)
                .sorted()
                .toArray();
        assertTrue(errors.length > 700);
        assertEquals(0, errors[errors.length - 1], 0.5, "in pixels");
    }

    @Test
    void fromAboveItLooksLikeItsMapWithAnyOfThirtyTwoTemplates() throws GraphicsException {
        HeightField flat = HeightField.flat(6, 9, GridScale.UNIT, 0);
        List<Template> templates = IntStream.range(0, 32)
                .mapToObj(i -> tinted(i == 1 ? 0x800000 : i == 17 ? 0x008000 : i == 31 ? 0x000080 : 0))
                .toList();
        Viewpoint view = above(2.5, 12, 4);
        for (int block : new int[] {1, 3}) {
            TextureMap map = TextureMap.of(
                    flat.tiling(), block, (x, y) -> y * block < 3 ? x * block < 3 ? 1 : 17 : x * block < 3 ? 31 : 0);
            Pixels pixels = render(
                    scene(sunAt(12), placed(plain(flat).withTemplates(templates).withTextures(map))), view);
            assertEquals("red", hue(lightAt(pixels, view, 0.2, 0, 0.2)));
            assertEquals("green", hue(lightAt(pixels, view, 4.8, 0, 0.2)));
            assertEquals("blue", hue(lightAt(pixels, view, 0.2, 0, 7.8)));
            assertEquals("", hue(lightAt(pixels, view, 4.8, 0, 7.8)));
            assertEquals("redgreen", hue(lightAt(pixels, view, 2.5, 0, 0.5)), "they blend where they meet");
        }
    }

    @Test
    void bakedShadowsFollowTheTimeOfDay() throws GraphicsException {
        HeightField flat = HeightField.flat(9, 9, GridScale.UNIT, 0);
        int intervals = 40 | 90 << 8 | 150 << 16 | 200 << 24;
        Terrain terrain = plain(flat)
                .withOcclusion(
                        OcclusionMap.of(flat.tiling(), 90, (x, y) -> x < 4 ? intervals : OcclusionMap.ALWAYS_LIT));
        Viewpoint view = above(4, 10, 4);
        for (int angle : new int[] {36, 40, 44, 86, 94, 146, 154, 196, 204}) {
            Pixels pixels = render(scene(sunAt(6 + 12 * angle / 255.0), placed(terrain)), view);
            double share = lightAt(pixels, view, 3, 0, 2).y()
                    / lightAt(pixels, view, 4.3, 0, 2).y();
            boolean lit = angle > 40 && angle < 90 || angle > 150 && angle < 200;
            assertEquals(angle == 40 ? 0.5 : lit ? 1 : 0, share, 0.12, "at " + angle);
        }
    }

    @Test
    void objectsShadowTheGroundAndTheGroundShadowsThem() throws GraphicsException {
        // With the sun at 45 degrees, a cliff 20 m high at x = 60 hides it for 20 m to the west.
        Terrain cliff = plain(field(81, 41, (x, y) -> x >= 60 ? 20 : 0));
        Viewpoint view = above(35, 60, 20);
        Pixels pixels = render(
                scene(
                        sunAt(9),
                        placed(cliff),
                        shape(Shape.PLANE, 4, GREY, 50, 2, 20),
                        shape(Shape.PLANE, 4, GREY, 30, 8, 20)),
                view);
        double lit = lightAt(pixels, view, 22, 0, 30).y();
        assertEquals(0, lightAt(pixels, view, 22, 0, 20).y(), 0.05 * lit);
        assertEquals(lit, lightAt(pixels, view, 30, 8, 20).y(), 0.1 * lit);
        assertEquals(0, lightAt(pixels, view, 50, 2, 20).y(), 0.05 * lit);
    }

    @Test
    void anImageKeepsItsSizeOnACliffUnlessDoubleSampled() throws GraphicsException, IOException {
        byte[] rgba = new byte[4 * 3 * 12];
        Arrays.fill(rgba, 0, rgba.length / 2, (byte) 160);
        Path file = folder.resolve("stripes.png");
        ImageFiles.writePng(new Pixels(3, 12, rgba), file);
        Template stripes = new Template("", new ImageSource.File(file), ImageSource.NONE, Rgb.WHITE, 4, 1);
        Terrain terrain = plain(field(41, 41, (x, y) -> 400 - 10 * x)).withTemplates(List.of(stripes));
        Viewpoint view = looking(120, 200, 20, 20, 200, 20);
        int[] changes = new int[2];
        for (int on = 0; on < 2; on++) {
            Pixels pixels =
                    Snapshots.render(scene(sunAt(8), placed(terrain.withDoubleSampling(on == 1))), view, 0, 64, 512);
            for (int y = 181; y < 220; y += 2) {
                double here = lightAt(pixels, view, 40 - y / 10.0, y, 20).y();
                double next = lightAt(pixels, view, 39.8 - y / 10.0, y + 2, 20).y();
                changes[on] += Math.max(here, next) > 10 * Math.min(here, next) ? 1 : 0;
            }
        }
        assertEquals(20, changes[0], "a change every 2 m of height");
        assertTrue(changes[1] < 15);
    }

    @Test
    void waterAbsorbsExponentiallyAndMirrorsWhatStandsOverIt() throws GraphicsException {
        Terrain bed = plain(HeightField.flat(41, 41, GridScale.UNIT, 0));
        double[] seen = new double[3];
        for (int i = 0; i < 3; i++) {
            Water black = new Water(1 + i, 0, 0, 40, 40, Rgb.BLACK, 12);
            seen[i] = light(render(scene(sunAt(9), placed(bed.withWaters(List.of(black)))), above(20, 9, 20)), 64, 64)
                    .y();
        }
        assertTrue(seen[1] < 0.8 * seen[0]);
        assertEquals(seen[1] / seen[0], seen[2] / seen[1], 0.04);

        Viewpoint view = looking(20, 3, 39, 20, 1, 10);
        Terrain lake = bed.withWaters(List.of(Water.covering(bed.heights(), 1)));
        Pixels pixels = render(scene(DARK, placed(lake), shape(Shape.BOX, 3, glowing(0.6, 0, 0), 24, 5, 10)), view);
        assertEquals("red", hue(lightAt(pixels, view, 24, 1 - 4, 10)));
        assertEquals("", hue(lightAt(pixels, view, 16, 1 - 4, 10)));
    }

    @Test
    void aMissingImageIsAWarningUntilItAppears() throws GraphicsException, IOException {
        Path file = folder.resolve("late.png");
        Template late = new Template("", new ImageSource.File(file), ImageSource.NONE, Rgb.WHITE, 4, 1);
        Terrain terrain = plain(HeightField.flat(2, 2, GridScale.UNIT, 0)).withTemplates(List.of(late));
        View view = View.of(scene(sunAt(12), placed(terrain)), above(0.5, 1, 0.5), 0, SIZE, SIZE);
        try (ViewRenderer renderer = new ViewRenderer()) {
            assertEquals(
                    List.of(file + ": the file does not exist"),
                    renderer.render(view).warnings());
            ImageFiles.writePng(new Pixels(1, 1, new byte[] {0, 127, 0, -1}), file);
            Frame frame = renderer.render(view);
            assertEquals(List.of(), frame.warnings());
            assertEquals("green", hue(light(frame.pixels(), 64, 64)));
        }
    }

    static String hue(Vec3 light) {
        return (light.x() > 0.06 ? "red" : "") + (light.y() > 0.06 ? "green" : "") + (light.z() > 0.06 ? "blue" : "");
    }

    private static long brightPixels(Pixels pixels) {
        return IntStream.range(0, pixels.width() * pixels.height())
                .filter(i -> (pixels.rgba()[4 * i] & 255) > 20)
                .count();
    }

    @Test
    void anOverlayColoursTheGroundInItsFrameAsATemplateOfThatColourWould() throws Exception {
        Path file = folder.resolve("aerial.png");
        byte[] rgba = new byte[4 * 8];
        IntStream.range(0, 4).forEach(x -> System.arraycopy(new byte[] {-56, 40, 20, -1}, 0, rgba, 4 * x, 4));
        ImageFiles.writePng(new Pixels(8, 1, rgba), file);
        Terrain ground = plain(field(101, 101, (x, y) -> 0));
        Overlay overlay = new Overlay(new ImageSource.File(file), new ImageFrame(50, 20, 60, 30, 90), 1);
        Viewpoint view = looking(50, 150, 51, 50, 0, 50);
        Pixels bare = render(scene(sunAt(12), placed(ground)), view);
        Pixels red = render(scene(sunAt(12), placed(ground.withTemplates(List.of(Terrains.tinted(0xc82814))))), view);
        Pixels covered = render(
                scene(sunAt(12), placed(ground.withSettings(ground.settings().withOverlay(overlay)))), view);
        // After a quarter turn, the image's opaque half covers x from 20 to 50 and z from 20 to 50.
        for (int[] spot : new int[][] {{35, 35}, {35, 68}, {65, 35}}) {
            Vec3 expected = Scenes.lightAt(spot[0] == spot[1] ? red : bare, view, spot[0], 0, spot[1]);
            Vec3 drawn = Scenes.lightAt(covered, view, spot[0], 0, spot[1]);
            for (int channel = 0; channel < 3; channel++) {
                assertEquals(expected.get(channel), drawn.get(channel), 0.02, spot[0] + ", " + spot[1]);
            }
        }
    }
}
