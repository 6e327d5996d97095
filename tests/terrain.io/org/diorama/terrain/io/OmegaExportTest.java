package org.diorama.terrain.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.ZipFile;
import javax.imageio.ImageIO;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TextureMap;
import org.diorama.runtime.terrain.Water;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OmegaExportTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"Mountains", "Tutorial", "Benchmark", ""})
    void aMapKeepsEverythingOnItsWayThroughATerrainFile(String name) throws IOException {
        Path map = name.isEmpty()
                ? SampleMap.write(folder, SampleMap.entries())
                : TestData.file("omegaengine/" + name + ".FrameOfReferenceMap");
        Fixtures.export(Fixtures.read(map).terrain(), folder.resolve("between.terrain"))
                .write(Progress.NONE);
        TerrainExport export =
                export(Fixtures.read(folder.resolve("between.terrain")).terrain());
        Path saved = export.files().get(0);

        assertEquals(List.of("Nothing needs rounding."), export.notes());
        assertArrayEquals(entry(map, "data.xml"), entry(saved, "data.xml"));
        assertArrayEquals(pixels(map, "height.png", 0xff0000), pixels(saved, "height.png", 0xff0000));
        assertArrayEquals(pixels(map, "texture.png", -1), pixels(saved, "texture.png", -1));
        assertArrayEquals(pixels(map, "occlusion.png", -1), pixels(saved, "occlusion.png", -1));
        assertEquals(
                List.of((byte) 8, (byte) 4), List.of(entry(saved, "height.png")[24], entry(saved, "texture.png")[24]));
    }

    @Test
    void editsKeepUnknownNodesAndEntriesAndTheOtherHeights() throws IOException {
        Terrain map =
                Fixtures.read(SampleMap.write(folder, SampleMap.entries())).terrain();
        HeightField edited = Fixtures.terrain(6, 9, (x, y) -> SampleMap.level(x, y) + (x == 2 ? 0.7 : 0))
                .heights();
        Terrain terrain = map.withHeights(edited.withScale(map.heights().scale()))
                .withWaters(List.of(Water.covering(map.heights(), 20), Water.covering(map.heights(), 30)));
        Path saved = export(terrain).files().get(0);

        String xml = new String(entry(saved, "data.xml"), UTF_8);
        for (String kept :
                List.of("<!-- A remark -->", "Height=\"20\" Name=\"Pond\"", "X=\"7.5\"", "Extra=\"kept\"", "2.50")) {
            assertTrue(xml.contains(kept), xml);
        }
        assertEquals("print(1)", new String(entry(saved, "scripts/Start.lua"), UTF_8));
        Terrain read = Fixtures.read(saved).terrain();
        Fixtures.assertMetres((x, y) -> 2.5 * (SampleMap.level(x, y) + (x == 2 ? 1 : 0)), read.heights(), 0);
        assertEquals(
                List.of(20.0, 30.0), read.waters().stream().map(Water::level).toList());
    }

    @Test
    void saysWhatItRounds() throws IOException {
        HeightField heights =
                Fixtures.terrain(19, 4, (x, y) -> -10 + 170 * y).heights().withScale(new GridScale(5, 5, 1));
        Terrain terrain = Terrain.of(heights)
                .withTemplates(IntStream.range(0, 18)
                        .mapToObj(i -> Template.SAND.named("T" + i))
                        .toList())
                .withTextures(TextureMap.of(heights.tiling(), 1, (x, y) -> x < 3 ? 17 : 2))
                .withWaters(List.of(Water.covering(heights, 0)));
        TerrainExport export = export(terrain);

        String notes = String.join("\n", export.notes());
        for (String said : List.of(
                "steps of 2 m, counted from -10 m", "21 by 6", "3 by 3", "T2 replaces the least used, T15, T16")) {
            assertTrue(notes.contains(said), notes);
        }
        Terrain read = Fixtures.read(export.files().get(0)).terrain();
        Fixtures.assertMetres((x, y) -> 170 * Math.min(y, 3), read.heights(), 0);
        assertEquals("T17", read.template(read.textures().get(0, 0)).name());
        assertEquals(10, read.waters().get(0).level());
        assertTrue(export(terrain.withHeights(heights.withScale(new GridScale(5, 10, 1))))
                .notes()
                .get(0)
                .contains("10 by 4"));
    }

    private TerrainExport export(Terrain terrain) throws IOException {
        TerrainExport export = Fixtures.export(terrain, folder.resolve("saved.FrameOfReferenceMap"));
        export.write(Progress.NONE);
        return export;
    }

    private static byte[] entry(Path map, String name) throws IOException {
        try (ZipFile zip = new ZipFile(map.toFile())) {
            var entry = zip.stream()
                    .filter(each -> each.getName().equalsIgnoreCase(name))
                    .findFirst();
            return zip.getInputStream(entry.orElseThrow()).readAllBytes();
        }
    }

    private static int[] pixels(Path map, String name, int mask) throws IOException {
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(entry(map, name)));
        int[] argb = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        return IntStream.of(argb).map(pixel -> pixel & mask).toArray();
    }
}
