package org.diorama.terrain.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Pixels;
import org.diorama.assets.image.ImageFiles;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.Rgb;
import org.diorama.gltf.MeshFiles;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.ImageSource;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.Fields;
import org.diorama.terrain.Layers;
import org.diorama.terrain.brush.Tools;
import org.diorama.terrain.io.grid.ReadOptions;
import org.diorama.terrain.io.map.ColourMap;
import org.diorama.terrain.io.map.MapImage;
import org.diorama.terrain.io.map.TemplateFolder;
import org.diorama.terrain.layer.LayerKinds;
import org.diorama.terrain.layer.RoadKind;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.Drawing;
import org.diorama.terrain.source.Layer;
import org.diorama.terrain.source.Worksite;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What exports make of holes, tints, strips and water, and what a folder of images makes of a template. */
class LayeredExportTest {
    private static final HeightField SLOPE = Fields.of(130, 100, GridScale.UNIT, (x, y) -> x / 10);
    private static final Terrain CUT = Layers.over(
                    SLOPE,
                    Layers.of(LayerKinds.CUT_OUT, 0, 20, 30, 47, 30, 47, 41, 20, 41)
                            .with(Drawing.STRAIGHT, true))
            .terrain();

    @TempDir
    Path folder;

    private MeshAsset meshOf(Terrain terrain) throws IOException {
        write(terrain, "a.glb", ExportFormat.GLB);
        return MeshFiles.load(folder.resolve("a.glb"), Progress.NONE).asset();
    }

    private void write(Terrain terrain, String name, ExportFormat format) throws IOException {
        new TerrainExport(terrain, folder.resolve(name), format, WriteOptions.defaultsFor(terrain), Progress.NONE)
                .write(Progress.NONE);
    }

    @Test
    void aMeshLacksTheAreaOfItsHoles() throws IOException {
        assertEquals((129 * 99 - 27 * 11) * Math.sqrt(1.01), meshOf(CUT).area(), 0.01);
    }

    @Test
    void heightMapsMarkTheirHoles() throws IOException {
        write(CUT, "a.tif", ExportFormat.TIFF);
        assertEquals(
                26 * 10,
                TerrainImport.read(folder.resolve("a.tif"), ReadOptions.DEFAULT, Progress.NONE)
                        .voids());

        write(CUT, "a.png", ExportFormat.PNG);
        int[] greys =
                ImageIO.read(folder.resolve("a-holes.png").toFile()).getRaster().getPixels(0, 0, 129, 99, (int[]) null);
        for (int i = 0; i < greys.length; i++) {
            assertEquals(new Region(20, 30, 47, 41).contains(i % 129, i / 129) ? 0 : 255, greys[i]);
        }
    }

    @Test
    void aMeshHasTheRoadsStripAndTheRiver() throws IOException {
        Layer road = Layers.of(LayerKinds.ROAD, 6, 10, 20, 110, 20).with(RoadKind.STRIP, 1);
        MeshAsset mesh = meshOf(Layers.over(SLOPE, road, Layers.of(LayerKinds.RIVER, 8, 20, 70, 120, 70))
                .terrain());
        Map<String, MeshAsset> parts = mesh.parts().stream()
                .collect(Collectors.toMap(part -> part.material().name(), part -> new MeshAsset(List.of(part))));

        assertEquals(600 * Math.sqrt(1.01), parts.get("Rock").area(), 0.5);
        assertEquals(12 - 0.6, parts.get("Water").bounds().maxY(), 0.01);
        assertEquals(2 - 0.6, parts.get("Water").bounds().minY(), 0.01);
    }

    @Test
    void aTintMultipliesTheColourImage() {
        Composition white = Composition.flattened(Terrain.of(SLOPE)
                .withTemplates(
                        List.of(new Template("Grey", ImageSource.NONE, ImageSource.NONE, Rgb.of(0x808080), 1, 1))));
        MapImage image = ColourMap.of(
                Layers.dabbed(Worksite.of(white), Tools.TINT, 0, 30, 60, 50).terrain(), 129, new ArrayList<>());
        assertEquals(
                List.of(0x6c5838, 0x808080),
                List.of(image.argb().applyAsInt(60, 50), image.argb().applyAsInt(20, 50)));
    }

    @Test
    void aPublicSetOfImagesBecomesATemplate() throws IOException {
        Path set = TestData.file("ground/Grass001_1K_Color.jpg")
                .toAbsolutePath()
                .normalize()
                .getParent();
        Template grass = TemplateFolder.read(List.of(set));
        assertEquals("Grass001", grass.name());
        assertEquals(
                Stream.of("Color", "Normal", "Displacement", "Roughness")
                        .map(role -> new ImageSource.File(set.resolve("Grass001_1K_" + role + ".jpg")))
                        .toList(),
                grass.images());
    }

    @Test
    void otherLibrariesNamesAreToldApart() throws IOException {
        List<String> names = List.of(
                "rough_sand_diff_2k.png",
                "rough_sand_nor_gl_2k.png",
                "rough_sand_disp_2k.png",
                "rough_sand_rough_2k.png");
        for (String name : Stream.concat(Stream.of("rough_sand_nor_dx_2k.png", "preview.png"), names.stream())
                .toList()) {
            ImageFiles.writePng(Pixels.WHITE, folder.resolve(name));
        }
        Template sand = TemplateFolder.read(List.of(folder));
        assertEquals("rough sand", sand.name());
        assertEquals(
                names.stream()
                        .map(name -> new ImageSource.File(folder.resolve(name)))
                        .toList(),
                sand.images());

        Path empty = Files.createDirectory(folder.resolve("empty"));
        assertTrue(assertThrows(InputException.class, () -> TemplateFolder.read(List.of(empty)))
                .getMessage()
                .contains("empty"));
    }
}
