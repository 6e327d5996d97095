package org.diorama.terrain.io;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.image.Raster;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.OcclusionMap;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.Texel;
import org.diorama.runtime.terrain.TextureMap;
import org.diorama.terrain.io.grid.GridSize;
import org.diorama.terrain.io.grid.HeightRange;
import org.diorama.terrain.io.grid.ReadOptions;
import org.diorama.terrain.io.grid.SampleType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExportTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"png", "r16", "tif", "asc", "FrameOfReferenceMap", "terrain"})
    void everyFormatKeepsTheFourCornersAndAllBetween(String extension) throws IOException {
        Path file = folder.resolve("corners." + extension);
        Fixtures.export(Fixtures.terrain(6, 9, SampleMap::level), file).write(Progress.NONE);
        HeightField read = Fixtures.read(file, new ReadOptions(new GridSize(6, 9), null, null, null, false))
                .terrain()
                .heights();
        assertEquals(List.of(6, 9), List.of(read.width(), read.depth()));
        Fixtures.assertMetres(SampleMap::level, read, 0);
    }

    @ParameterizedTest
    @CsvSource({"png, 0.003", "tif, 0", "asc, 0"})
    void fractionsAndUnequalSpacingComeBack(String extension, double tolerance) throws IOException {
        HeightField heights =
                Fixtures.terrain(7, 5, (x, y) -> 13.37 * x - 9.01 * y * y).heights();
        Path file = folder.resolve("fine." + extension);
        Fixtures.export(Terrain.of(heights.withScale(new GridScale(66.3, 92.6, 0.5))), file)
                .write(Progress.NONE);
        HeightField read = Fixtures.heights(file);
        Fixtures.assertMetres((x, y) -> heights.get(x, y) / 2, read, tolerance);
        assertEquals(new GridScale(66.3, 92.6, 1), read.scale());
    }

    @Test
    void otherReadersSeeTheStatedRangeAndTheFloats() throws IOException {
        Terrain terrain = Fixtures.terrain(3, 2, (x, y) -> -10 + 15 * x + 0.5 * y);
        TerrainExport png = Fixtures.export(terrain, folder.resolve("a.png"));
        assertTrue(
                png.notes().get(1).startsWith("Height range -10:20.5"),
                png.notes().toString());
        assertArrayEquals(
                new int[] {0, 32230, 64461, 1074, 33305, 65535},
                raster(png, 0).getSamples(0, 0, 3, 2, 0, (int[]) null));
        assertEquals(
                20.5,
                raster(Fixtures.export(terrain, folder.resolve("a.tif")), 0).getSampleFloat(2, 1, 0));
    }

    @Test
    void aNarrowRangeCutsOffAndSaysSo() throws IOException {
        WriteOptions options = new WriteOptions(Engine.ANY, SampleType.U8, new HeightRange(0, 10), 0, 1);
        Path file = folder.resolve("cut.raw");
        var export = new TerrainExport(
                Fixtures.terrain(2, 2, (x, y) -> 12 * x - 4 * y), file, ExportFormat.RAW, options, Progress.NONE);
        export.write(Progress.NONE);
        assertArrayEquals(new byte[] {0, -1, 0, (byte) 204}, Files.readAllBytes(file));
        assertTrue(export.notes().contains("Heights outside that range are cut off."));
    }

    @ParameterizedTest
    @CsvSource({
        "UNITY, 257, 257, 65535, 'size to X 299, Y 512, Z 128 and its position to Y 100'",
        "UNREAL, 253, 127, 0, 'Z 100 and the location to Z 35600'",
        "GODOT, 256, 110, 0, 'R16 size to 256 by 110, the R16 range to 100 and 612'"
    })
    void presetsGiveTheEnginesSizeRowOrderAndSettings(Engine engine, int width, int depth, int first, String settings)
            throws IOException {
        Path file = folder.resolve("engine.raw");
        Terrain risingSouth = Fixtures.terrain(300, 129, (x, y) -> 100 + 4 * y);
        new TerrainExport(risingSouth, file, ExportFormat.RAW, options(engine), Progress.NONE).write(Progress.NONE);
        CharBuffer samples = ByteBuffer.wrap(Files.readAllBytes(file))
                .order(ByteOrder.LITTLE_ENDIAN)
                .asCharBuffer();
        assertEquals(width * depth, samples.limit());
        assertEquals(first, samples.get(width - 1));
        assertEquals(65535 - first, samples.get(width * (depth - 1)));
        String text = Files.readString(folder.resolve("engine.raw.txt"));
        assertTrue(text.contains(settings), text);
    }

    @Test
    void splatMapsHoldFourTemplatesEachAndAddUp() throws IOException {
        Terrain plain = Fixtures.terrain(2, 2, (x, y) -> 0);
        int blend = Texel.of(new float[] {0, 0.6f, 0, 0.2f, 0.2f});
        Terrain terrain =
                plain.withTextures(TextureMap.of(plain.heights().tiling(), 1, (x, y) -> x == 0 ? blend : 31 * y));
        var export = new TerrainExport(
                terrain, folder.resolve("s.png"), ExportFormat.SPLAT_MAPS, options(Engine.ANY), Progress.NONE);
        assertEquals(List.of(folder.resolve("s.png"), folder.resolve("s-2.png")), export.files());
        assertArrayEquals(new int[] {0, 153, 0, 51}, pixel(raster(export, 0), 0, 0));
        assertArrayEquals(new int[] {51, 0, 0, 0}, pixel(raster(export, 1), 0, 0));
        assertArrayEquals(new int[] {255, 0, 0, 0}, pixel(raster(export, 0), 1, 1));
    }

    @ParameterizedTest
    @CsvSource({"ANY, 213", "UNREAL, 42"})
    void normalsFaceDownhill(Engine engine, int green) throws IOException {
        // Rising to the east and south, so that the normal is (-1, 2, -2) / 3.
        Terrain terrain = Fixtures.terrain(127, 127, (x, y) -> 0.5 * x + y + 1e-4 * y);
        var export = new TerrainExport(
                terrain, folder.resolve("n.png"), ExportFormat.NORMAL_MAP, options(engine), Progress.NONE);
        assertArrayEquals(new int[] {85, green, 212}, pixel(raster(export, 0), 0, 0));
    }

    @Test
    void shadowsAreInOmegaEnginesChannelOrder() throws IOException {
        Terrain plain = Fixtures.terrain(3, 2, (x, y) -> x / 2);
        Terrain terrain =
                plain.withOcclusion(OcclusionMap.unbaked(plain.heights().tiling(), 90));
        var export = new TerrainExport(
                terrain, folder.resolve("o.png"), ExportFormat.SHADOW_MAP, options(Engine.ANY), Progress.NONE);
        assertArrayEquals(new int[] {255, 255, 38, 255}, pixel(raster(export, 0), 0, 0));
    }

    @Test
    void cancellingKeepsTheOldFile() throws IOException {
        Path file = Files.writeString(folder.resolve("old.png"), "old");
        TerrainExport export = Fixtures.export(Fixtures.terrain(4, 4, Fixtures::height), file);
        assertThrows(CancellationException.class, () -> export.write(Fixtures.CANCELLED));
        assertEquals("old", Files.readString(file));
        assertArrayEquals(new String[] {"old.png"}, folder.toFile().list());
    }

    private static WriteOptions options(Engine engine) {
        return new WriteOptions(engine, SampleType.U16LE, null, 0, 1);
    }

    private static Raster raster(TerrainExport export, int file) throws IOException {
        export.write(Progress.NONE);
        return ImageIO.read(export.files().get(file).toFile()).getRaster();
    }

    private static int[] pixel(Raster raster, int x, int y) {
        return raster.getPixel(x, y, (int[]) null);
    }

    @ParameterizedTest
    @CsvSource({
        "UNITY, h.png, 1, 1, only from raw files",
        "GODOT, h.png, 1, 1, at 8 bits",
        "UNITY, h.raw, 100001, 1, at most 100000 m",
        "UNITY, h.raw, 1, 10001, at most 10000 m",
        "GODOT, h.r16, 409501, 1, at most 409500 m",
        "GODOT, h.r16, 0.2, 1, at least 0.25 m"
    })
    void whatAnEngineCannotTakeIsRefused(Engine engine, String name, double width, float height, String cause) {
        Terrain terrain =
                Terrain.of(HeightField.of(2, 2, new GridScale(width, width, 1), new float[] {0, 0, 0, height}));
        Path file = folder.resolve(name);
        var refusal = assertThrows(
                InputException.class,
                () -> new TerrainExport(
                        terrain, file, ExportFormat.of(file).orElseThrow(), options(engine), Progress.NONE));
        assertTrue(refusal.reason().contains(cause), refusal.reason());
    }

    @ParameterizedTest
    @CsvSource({"5000, 1", "1025, 0.02", "300, 250", "9, 0.5"})
    void terrain3dGetsASizeAndSpacingThatItTakesAndTheTrueExtent(int samples, double spacing) throws IOException {
        Terrain strip = Terrain.of(HeightField.flat(samples, 4, new GridScale(spacing, spacing, 1), 0));
        var export = new TerrainExport(
                strip, folder.resolve("h.r16"), ExportFormat.RAW, options(Engine.GODOT), Progress.NONE);
        Matcher figures = Pattern.compile("size to (\\d+) by .* spacing to ([\\d.]+)\\.")
                .matcher(export.notes().toString());
        assertTrue(figures.find());
        int side = Integer.parseInt(figures.group(1));
        double stated = Double.parseDouble(figures.group(2));
        assertTrue(side <= 4096 && stated >= 0.25 && stated <= 100, figures.group());
        assertEquals(1, (side - 1) * stated / ((samples - 1) * spacing), 1e-3);
    }

    @Test
    void unrealGetsAGreyImageForEachLayerAndASidecarForARawFile() throws IOException {
        Terrain plain = Fixtures.terrain(127, 253, (x, y) -> 0);
        int blend = Texel.of(new float[] {0, 0.6f, 0, 0.2f, 0.2f});
        Terrain terrain = plain.withTextures(TextureMap.of(plain.heights().tiling(), 1, (x, y) -> blend));
        var export = new TerrainExport(
                terrain, folder.resolve("s.png"), ExportFormat.SPLAT_MAPS, options(Engine.UNREAL), Progress.NONE);
        int[] weights = {0, 153, 0, 51, 51};
        for (int layer = 0; layer < weights.length; layer++) {
            assertArrayEquals(new int[] {weights[layer]}, pixel(raster(export, layer), 126, 252));
        }
        new TerrainExport(terrain, folder.resolve("h.raw"), ExportFormat.RAW, options(Engine.UNREAL), Progress.NONE)
                .write(Progress.NONE);
        assertEquals(
                Map.of("width", 127, "height", 253, "bbp", 16, "bpp", 16),
                new ObjectMapper().readValue(folder.resolve("h.json").toFile(), Map.class));
    }

    @Test
    void whatAFormatLacksIsListed() throws IOException {
        Terrain terrain = Fixtures.terrain(2, 2, (x, y) -> 0);
        assertEquals(
                Optional.of("Left out: tiling images, normal maps, roughness, baked shadows."),
                Fixtures.export(terrain, folder.resolve("a.glb")).losses());
        assertEquals(
                Optional.empty(),
                Fixtures.export(terrain, folder.resolve("a.terrain")).losses());
    }

    @ParameterizedTest
    @CsvSource({
        "in.png, Everything is kept.",
        "in.terrain, 'Everything is kept but the layers, which are "
                + "merged. Roads, rivers and lakes stay, and can no longer be moved.'"
    })
    void aTerrainFileSaysWhetherItsInputLosesLayers(String input, String note) throws IOException {
        Terrain terrain = Fixtures.terrain(3, 2, (x, y) -> x);
        var export = new TerrainExport(
                terrain,
                List.of(folder.resolve(input)),
                folder.resolve("out.terrain"),
                ExportFormat.DIORAMA,
                options(Engine.ANY),
                Progress.NONE);
        assertEquals(List.of(note), export.notes());
    }
}
