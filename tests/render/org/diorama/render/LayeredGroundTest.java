package org.diorama.render;

import static org.diorama.render.Scenes.above;
import static org.diorama.render.Scenes.glowing;
import static org.diorama.render.Scenes.light;
import static org.diorama.render.Scenes.lightAt;
import static org.diorama.render.Scenes.looking;
import static org.diorama.render.Scenes.render;
import static org.diorama.render.Scenes.scene;
import static org.diorama.render.Scenes.shape;
import static org.diorama.render.Scenes.sunAt;
import static org.diorama.render.TerrainRenderingTest.hue;
import static org.diorama.render.Terrains.field;
import static org.diorama.render.Terrains.placed;
import static org.diorama.render.Terrains.plain;
import static org.diorama.render.Terrains.tinted;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.assets.Pixels;
import org.diorama.assets.Shape;
import org.diorama.assets.image.ImageFiles;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.graph.LightRole;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Sunlight;
import org.diorama.graph.Viewpoint;
import org.diorama.render.frame.View;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.ImageSource;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.Texel;
import org.diorama.runtime.terrain.TextureMap;
import org.diorama.runtime.terrain.Water;
import org.diorama.terrain.Layers;
import org.diorama.terrain.layer.LayerKinds;
import org.diorama.terrain.layer.RoadKind;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.Layer;
import org.diorama.terrain.source.TerrainSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How holes, strips, height maps and water look. */
class LayeredGroundTest {
    private static final HeightField FLAT = HeightField.flat(41, 41, GridScale.UNIT, 0);

    @TempDir
    Path folder;

    private static Terrain layered(Terrain terrain, Layer... layers) {
        return Composition.of(Layers.onTop(TerrainSource.flattened(terrain), layers))
                .terrain();
    }

    @Test
    void aHoleLetsTheViewAndTheSunThrough() throws GraphicsException {
        Terrain roof = layered(plain(FLAT), Layers.of(LayerKinds.CUT_OUT, 10, 20, 20));
        Viewpoint view = above(20, 30, 20);
        Pixels pixels =
                render(scene(sunAt(12), placed(roof), shape(Shape.PLANE, 36, glowing(0.5, 0, 0), 20, -0.2, 20)), view);
        assertEquals("red", hue(lightAt(pixels, view, 23, 0, 20)));
        assertEquals("redgreenblue", hue(lightAt(pixels, view, 27, 0, 20)));

        // With the sun at 45 degrees in the east, its light falls 3 m to the west on a floor 3 m below.
        SceneGraph cellar = scene(sunAt(9), placed(roof), shape(Shape.PLANE, 36, Scenes.GREY, 20, -3, 20));
        pixels = render(cellar, view);
        assertEquals(
                lightAt(pixels, view, 30, 0, 20).y(),
                lightAt(pixels, view, 18, -3, 20).y(),
                0.02);
        assertEquals(0, lightAt(pixels, view, 24, -3, 20).y(), 0.01);
    }

    @Test
    void aStripHasTheRoadsWidthOnAGridThatIsFarCoarser() throws GraphicsException {
        Terrain coarse = plain(FLAT.withScale(new GridScale(30, 30, 1)))
                .withTemplates(List.of(tinted(0x008000), tinted(0x800000)));
        Layer road = Layers.of(LayerKinds.ROAD, 4, 611, 100, 611, 1100).with(RoadKind.STRIP, 1);
        Viewpoint view = above(611, 8, 600);
        Pixels pixels = render(scene(sunAt(12), placed(layered(coarse, road))), view);
        assertEquals(
                List.of("green", "red", "red", "green"),
                Stream.of(-2.2, -1.8, 1.8, 2.2)
                        .map(x -> hue(lightAt(pixels, view, 611 + x, 0, 600)))
                        .toList());
    }

    @Test
    void whereTwoTemplatesWeighTheSameTheHigherOneShows() throws GraphicsException, IOException {
        byte[] rgba = new byte[4 * 16];
        Arrays.fill(rgba, 0, 32, (byte) 255);
        IntStream.range(8, 16).forEach(x -> rgba[4 * x + 3] = -1);
        Path file = folder.resolve("heights.png");
        ImageFiles.writePng(new Pixels(16, 1, rgba), file);
        Template stones = new Template(
                "",
                ImageSource.NONE,
                ImageSource.NONE,
                Rgb.of(0x800000),
                4,
                1,
                new ImageSource.File(file),
                ImageSource.NONE);
        Terrain terrain = plain(FLAT)
                .withTemplates(List.of(tinted(0x008000), stones))
                .withTextures(TextureMap.of(FLAT.tiling(), 1, (x, y) -> Texel.of(new float[] {1, 1})));
        Viewpoint view = above(22, 6, 20);
        Pixels pixels = render(scene(sunAt(12), placed(terrain)), view);
        assertEquals(
                List.of("red", "green"),
                Stream.of(21, 23).map(x -> hue(lightAt(pixels, view, x, 0, 20))).toList());
    }

    @Test
    void onlyASeaReachesTheHorizon() throws GraphicsException {
        Water red = new Water(3, 0, 0, 40, 40, Rgb.of(0xff0000), 0.1);
        Viewpoint view = looking(20, 3000, 20, 5000, 3, 20);
        Vec3 sea = light(render(scene(sunAt(12), placed(plain(FLAT).withWaters(List.of(red.asSea())))), view), 64, 64);
        Vec3 pond = light(render(scene(sunAt(12), placed(plain(FLAT).withWaters(List.of(red)))), view), 64, 64);
        assertEquals(List.of("red", ""), List.of(hue(sea), hue(pond)));
    }

    @Test
    void aCameraUnderWaterSeesItsColour() throws GraphicsException {
        Water red = new Water(6, 0, 0, 40, 40, Rgb.of(0xff0000), 1);
        SceneGraph pond = scene(sunAt(12), placed(plain(FLAT).withWaters(List.of(red))));
        assertEquals("red", hue(light(render(pond, looking(5, 3, 20, 30, 0, 20)), 64, 64)));
        assertEquals("red", hue(light(render(pond, looking(5, 3, 20, 30, 4, 20)), 64, 64)));
        assertEquals("", hue(light(render(pond, looking(5, 7, 20, 30, 8, 20)), 64, 64)));
    }

    @Test
    void aRiverLooksTheSameAtOneTimeAndDifferentAtAnother() throws GraphicsException {
        SceneGraph scene = scene(
                Sunlight.DEFAULT,
                placed(layered(
                        plain(field(41, 41, (x, y) -> -x / 5.0)), Layers.of(LayerKinds.RIVER, 10, 2, 20, 38, 20))));
        List<byte[]> frames = new ArrayList<>();
        try (ViewRenderer renderer = new ViewRenderer()) {
            for (double time : new double[] {1, 1.4, 1}) {
                frames.add(renderer.render(View.of(scene, above(20, 4, 20), time, 64, 64))
                        .pixels()
                        .rgba());
            }
        }
        assertArrayEquals(frames.get(0), frames.get(2));
        double change = IntStream.range(0, 4 * 64 * 64)
                .map(i -> Math.abs((frames.get(0)[i] & 255) - (frames.get(1)[i] & 255)))
                .average()
                .orElseThrow();
        assertTrue(change > 1, "the mean change is " + change);
    }

    @Test
    void theSunsHeadingTurnsTheShadowsClockwise() throws GraphicsException {
        // At nine the sun stands 45 degrees high: in the east, and after a quarter turn in the south.
        Sunlight turned = new Sunlight("", 9, 90, Rgb.WHITE, 1, 0, 0.53, LightRole.BOTH, 90, false);
        Viewpoint view = above(20, 40, 20);
        Pixels pixels = render(scene(turned, placed(plain(FLAT)), shape(Shape.PLANE, 4, Scenes.GREY, 20, 8, 20)), view);
        assertEquals(0, lightAt(pixels, view, 20, 0, 12).y(), 0.01);
        assertTrue(lightAt(pixels, view, 12, 0, 20).y() > 0.1);
    }
}
