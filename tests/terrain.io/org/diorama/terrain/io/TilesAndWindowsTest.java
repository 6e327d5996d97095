package org.diorama.terrain.io;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.Georeference;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.Tiling;
import org.diorama.terrain.io.grid.ImportedTerrain;
import org.diorama.terrain.io.grid.ReadOptions;
import org.diorama.terrain.io.grid.Windows;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TilesAndWindowsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "int16-lzw-strips.tif",
                "int32-bigtiff-tiles.tif",
                "float64-two-bands.tif",
                "lerc-tiles.tif",
                "float-zip-tiles.exr",
                "half-piz.exr",
                "elevation/internal-mask.tif",
                "elevation/alpha.png",
                "elevation/terrain-rgb.png",
                "elevation/terrain-rgb.webp",
                "elevation/envi.raw",
                "elevation/esri-bil.bil",
                "elevation/dted.dt0",
                "elevation/usgs.dem",
                "elevation/points.xyz",
                "elevation/zipped-asc.zip",
                "elevation/N46E008.hgt.gz"
            })
    void aWindowHoldsThatPartOfTheWhole(String name) throws IOException {
        Terrain whole = Fixtures.read(Fixtures.file(name)).terrain();
        Terrain part = Fixtures.read(Fixtures.file(name), window("7,3,38x12")).terrain();
        assertEquals(new Tiling(38, 12), part.heights().tiling());
        assertArrayEquals(
                whole.voids().read(new Region(7, 3, 45, 15)), part.voids().read(new Region(0, 0, 38, 12)));
        Fixtures.assertMetres(
                (x, y) -> part.voids().isVoid(x, y)
                        ? part.heights().get(x, y)
                        : whole.heights().get(x + 7, y + 3),
                part.heights(),
                0);
        assertEquals(
                whole.settings().place().isPresent(), part.settings().place().isPresent());
        whole.settings()
                .place()
                .ifPresent(place -> assertTrue(place.toMap()
                        .translate(7, 3)
                        .equals(part.settings().place().orElseThrow().toMap(), 1e-8)));
    }

    /** The file is sparse, so it takes no room on the disk. As floats its samples would take 6.4 GB. */
    @Test
    void aRasterBeyondTheLimitIsRefusedWithAWindowThatWorks() throws IOException {
        Path file = folder.resolve("huge.bil");
        Files.writeString(
                folder.resolve("huge.hdr"), "ncols 40000\nnrows 40000\nnbits 8\nxdim 2\nulxmap 1001\nulymap 90001");
        try (var bytes = FileChannel.open(
                file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE, StandardOpenOption.SPARSE)) {
            bytes.write(ByteBuffer.wrap(new byte[] {7, 9}), 40_000L * 40_000 - 2);
        }
        Fixtures.assertRefused(file, "--window 17951,17951,4097x4097");
        Fixtures.assertRefused(file, window("0,0,20000x2"), "the window has 20,000 by 2 samples");
        Fixtures.assertRefused(file, window("40000,0,5x5"), "outside its 40000x40000 samples");
        Terrain corner = Fixtures.read(file, window("39998,39998,50x50")).terrain();
        assertArrayEquals(
                new float[] {0, 0, 7, 9},
                corner.heights().read(corner.heights().tiling().all()));
        assertEquals(
                new Georeference("", 1001 + 2 * 39_998, 90_001 - 2 * 39_998, 2, 0, 0, -2),
                corner.settings().place().orElseThrow());
    }

    @Test
    void tilesThatShareAnEdgeJoinInEitherOrder() throws IOException {
        Path west = TestData.checkout().resolve("tests/scene/fixtures/props/tile-west.tif");
        Path east = west.resolveSibling("tile-east.tif");
        HeightField left = Fixtures.heights(west);
        HeightField right = Fixtures.heights(east);
        for (List<Path> tiles : List.of(List.of(west, east), List.of(east, west))) {
            ImportedTerrain joined = join(ReadOptions.DEFAULT, tiles);
            assertEquals(new Tiling(65, 33), joined.terrain().heights().tiling());
            assertArrayEquals(new double[] {93.25, 971.23}, new double[] {joined.min(), joined.max()}, 0.005);
            Fixtures.assertMetres(
                    (x, y) -> x < 32 ? left.get(x, y) : right.get(x - 32, y),
                    joined.terrain().heights(),
                    0);
            assertEquals(
                    Fixtures.read(west).terrain().settings().place(),
                    joined.terrain().settings().place());
        }
    }

    @Test
    void tilesOfOtherCellsAndUnitsMeetOnOnePlaneAndLeaveVoidsBetween() throws IOException {
        Path feet = plane("feet", 1100, 2000, 10, 10, 0.3048);
        Files.writeString(
                folder.resolve("feet.asc.aux.xml"),
                "<PAMDataset><PAMRasterBand band='1'><UnitType>ft</UnitType></PAMRasterBand></PAMDataset>");
        List<Path> tiles = List.of(plane("coarse", 1000, 2100, 30, 4, 1), plane("fine", 1000, 2000, 10, 10, 1), feet);
        Terrain joined = join(ReadOptions.DEFAULT, tiles).terrain();
        assertEquals(new Tiling(20, 20), joined.heights().tiling());
        assertEquals(
                new Georeference("", 1000, 2190, 10, 0, 0, -10),
                joined.settings().place().orElseThrow());
        // The coarse tile's cells reach one fine sample beyond its last, and the rest of the north-east is empty.
        assertEquals(9 * 10, joined.voids().count());
        Fixtures.assertMetres(
                (x, y) -> x >= 10 && y < 10 ? joined.heights().get(x, y) : height(1000 + 10 * x, 2190 - 10 * y),
                joined.heights(),
                1e-3);

        Terrain part = join(window("8,12,5x3"), tiles).terrain();
        Fixtures.assertMetres((x, y) -> height(1080 + 10 * x, 2070 - 10 * y), part.heights(), 1e-3);
    }

    @Test
    void tilesThatDoNotBelongTogetherAreRefusedByName() throws IOException {
        Path first = plane("first", 500_000, 2000, 10, 4, 1);
        Path second = plane("second", 500_040, 2000, 10, 4, 1);
        Files.writeString(folder.resolve("first.prj"), "EPSG:32632");
        Files.writeString(folder.resolve("second.prj"), "+proj=utm +zone=32 +datum=WGS84");
        assertEquals(
                8,
                join(ReadOptions.DEFAULT, List.of(first, second))
                        .terrain()
                        .heights()
                        .width());
        Files.writeString(folder.resolve("second.prj"), "EPSG:32633");
        assertRefused("second.asc has another coordinate system than first.asc", first, second);
        assertRefused("alpha.png has no coordinates", first, Fixtures.file("elevation/alpha.png"));
        assertRefused("covers the same ground", first, plane("again", 500_000, 2000, 10, 4, 1));
        assertRefused(
                "joined with the other tiles, it has 20,004 by 4 samples",
                first,
                plane("far", 700_000, 2000, 10, 4, 1));
    }

    private static void assertRefused(String cause, Path... tiles) {
        String message = assertThrows(InputException.class, () -> join(ReadOptions.DEFAULT, List.of(tiles)))
                .getMessage();
        assertTrue(message.contains(cause), message);
    }

    private static double height(double east, double north) {
        return east % 1000 / 4 + (north - 2000) / 2;
    }

    /** Writes a square tile of one plane, by the place of its south-western sample. */
    private Path plane(String name, int west, int south, int cell, int side, double unit) throws IOException {
        String heights = IntStream.range(0, side * side)
                .mapToObj(i -> height(west + i % side * cell, south + (side - 1 - i / side) * cell) / unit + " ")
                .collect(Collectors.joining());
        return Files.writeString(
                folder.resolve(name + ".asc"),
                "ncols %s nrows %s xllcenter %s yllcenter %s cellsize %s\n%s"
                        .formatted(side, side, west, south, cell, heights));
    }

    private static ImportedTerrain join(ReadOptions options, List<Path> tiles) throws InputException {
        return TerrainImport.read(tiles, options, Progress.NONE);
    }

    private static ReadOptions window(String text) {
        return ReadOptions.DEFAULT.withWindow(Windows.parse(text));
    }
}
