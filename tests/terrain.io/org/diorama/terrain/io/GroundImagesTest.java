package org.diorama.terrain.io;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.Rgb;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.Georeference;
import org.diorama.runtime.terrain.ImageFrame;
import org.diorama.runtime.terrain.ImageSource;
import org.diorama.runtime.terrain.Overlay;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.Texel;
import org.diorama.runtime.terrain.TextureMap;
import org.diorama.terrain.Fields;
import org.diorama.terrain.io.map.ColourMap;
import org.diorama.terrain.io.map.GroundImage;
import org.diorama.terrain.io.map.MapImage;
import org.diorama.terrain.io.map.MaskImport;
import org.diorama.terrain.io.map.SplatImport;
import org.diorama.terrain.io.map.WeightImages;
import org.diorama.terrain.operation.Operation;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.Painting;
import org.diorama.terrain.source.TerrainSource;
import org.diorama.terrain.source.Worksite;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Splat maps, masks and overlays. */
class GroundImagesTest {
    private final Terrain plain = Fixtures.terrain(21, 11, (x, y) -> 0);

    @TempDir
    Path folder;

    @Test
    void exportedSplatMapsComeBackTogetherOrOneByOne() throws IOException {
        Terrain painted = plain.withTextures(
                TextureMap.of(plain.heights().tiling(), 1, (x, y) -> Painting.coat(x % 5, (x + y) % 5, y / 10f)));
        new TerrainExport(
                        painted,
                        folder.resolve("s.png"),
                        ExportFormat.SPLAT_MAPS,
                        WriteOptions.defaultsFor(painted),
                        Progress.NONE)
                .write(Progress.NONE);
        WeightImages both = new WeightImages(Worksite.of(Composition.flattened(plain)));
        both.addSplatMap(folder.resolve("s.png"), 0, 1, 2, 3);
        both.addSplatMap(folder.resolve("s-2.png"), 4, 5, 6, 7);
        Operation operation = new SplatImport(folder, plain.templates());
        TerrainSource first = operation.apply(
                Worksite.of(Composition.flattened(plain)), new Values(Map.of("image", "s.png")), Progress.NONE);
        Values second =
                new Values(Map.of("image", "s-2.png", "red", "4", "green", "none", "blue", "none", "alpha", "none"));
        for (TerrainSource read : List.of(
                both.paint(Progress.NONE),
                operation.apply(Worksite.of(Composition.of(first)), second, Progress.NONE))) {
            for (int i = 0; i < 21 * 11 * 5; i++) {
                int x = i / 5 % 21;
                int y = i / 5 / 21;
                assertEquals(
                        Texel.share(painted.textures().get(x, y), i % 5),
                        Texel.share(Fields.painted(read).get(x, y), i % 5),
                        2.01 / 255);
            }
        }
    }

    @Test
    void anOpaqueAlphaIsNoWeightAndBlackKeepsTheBase() throws IOException {
        WeightImages images = new WeightImages(Worksite.of(Composition.flattened(plain)));
        images.addSplatMap(image("rgb.png", 2, 1, (x, y) -> x == 0 ? 0xff000000 : 0xff00ff00), 1, 2, 3, 4);
        TextureMap read = Fields.painted(images.paint(Progress.NONE));
        assertEquals(List.of(0, 2), List.of(read.get(0, 5), read.get(20, 5)));
        assertEquals(0.25, Texel.share(read.get(5, 5), 2), 1 / 255.0);
    }

    @Test
    void aMaskWithCoordinatesPaintsOnlyWhereItLies() throws IOException {
        image("mask.png", 4, 2, (x, y) -> -1);
        Files.writeString(folder.resolve("mask.pgw"), "1 0 0 -1 500005 5199997");
        Values values = Values.DEFAULTS.with(SplatImport.IMAGE, "mask.png").with(Operation.TEMPLATE, 3);
        Terrain placed = placed(plain, new Georeference("", 500_000, 5_200_000, 1, 0, 0, -1));
        TextureMap read = Fields.painted(
                new MaskImport(folder).apply(Worksite.of(Composition.flattened(placed)), values, Progress.NONE));
        for (int i = 0; i < 21 * 11; i++) {
            assertEquals(new Region(5, 3, 9, 5).contains(i % 21, i / 21) ? 3 : 0, read.get(i % 21, i / 21));
        }
        Files.writeString(folder.resolve("mask.pgw"), "1 0 0 -1 600005 5199997");
        assertEquals(
                "its coordinates put it beside the terrain",
                assertThrows(
                                InputException.class,
                                () -> GroundImage.read(folder.resolve("mask.png"), placed.settings()))
                        .reason());
    }

    /** gdaltransform puts 11.01 degrees east and 46.99 north at 652,837.78 and 5,206,013.58 in zone 32. */
    @Test
    void anImageInAnotherSystemIsTurnedToFit() throws IOException {
        Files.writeString(
                folder.resolve("grid.asc"),
                "ncols 3 nrows 3 xllcenter 11 yllcenter 46.98 cellsize 0.01\n" + "1 ".repeat(9));
        Files.writeString(folder.resolve("grid.prj"), "EPSG:4326");
        Terrain terrain = Fixtures.read(folder.resolve("grid.asc")).terrain();
        Files.writeString(folder.resolve("aerial.pgw"), "100 0 0 -100 652050 5206950");
        Files.writeString(folder.resolve("aerial.prj"), "EPSG:32632");
        ImageFrame frame = GroundImage.read(image("aerial.png", 20, 20, (x, y) -> -1), terrain.settings())
                .frame();
        Vector2d middle = frame.toImage()
                .transformPosition(new Vector2d(
                        terrain.bounds().maxX() / 2, terrain.bounds().maxZ() / 2));
        assertArrayEquals(
                new double[] {652_837.78, 5_206_013.58},
                new double[] {652_000 + 2000 * middle.x, 5_207_000 - 2000 * middle.y},
                0.1);
        // Grid north lies east of true north by the difference in longitude times the sine of the latitude.
        assertEquals(2.01 * Math.sin(Math.toRadians(46.99)), frame.turn(), 0.01);

        // In Web Mercator that place is at 1,225,627.59 and 5,940,441.97, which is made the image's corner.
        Files.writeString(folder.resolve("aerial.pgw"), "2 0 0 -2 1225628.59 5940440.97");
        Files.writeString(folder.resolve("aerial.prj"), "EPSG:3857");
        frame = GroundImage.read(folder.resolve("aerial.png"), terrain.settings())
                .frame();
        assertArrayEquals(
                new double[] {terrain.bounds().maxX() / 2, terrain.bounds().maxZ() / 2, 0},
                new double[] {frame.x(), frame.z(), frame.turn()},
                0.02);
    }

    @Test
    void theExportedColoursShowTheOverlayOverThePaint() throws IOException {
        Path file = image("aerial.png", 8, 8, (x, y) -> x < 4 ? 0xffc80000 : 0);
        Template blue = new Template("Blue", ImageSource.NONE, ImageSource.NONE, Rgb.of(100), 1, 1);
        Overlay overlay = new Overlay(new ImageSource.File(file), new ImageFrame(10, 0, 10, 5, 90), 0.5);
        Terrain terrain =
                plain.withSettings(plain.settings().withTemplates(List.of(blue)).withOverlay(overlay));
        MapImage colours = ColourMap.of(terrain, 20, new ArrayList<>());
        // After a quarter turn, the image's left half covers x from 5 to 10 and z from 0 to 5.
        assertEquals(100 << 16 | 50, colours.argb().applyAsInt(7, 2));
        assertEquals(100, colours.argb().applyAsInt(7, 8));
        assertEquals(100, colours.argb().applyAsInt(12, 2));
    }

    private static Terrain placed(Terrain terrain, Georeference place) {
        return terrain.withSettings(terrain.settings().withPlace(Optional.of(place)));
    }

    private Path image(String name, int width, int height, IntBinaryOperator argb) throws IOException {
        try (OutputStream out = Files.newOutputStream(folder.resolve(name))) {
            new MapImage(width, height, true, argb).writePng(out, Progress.NONE);
        }
        return folder.resolve(name);
    }
}
