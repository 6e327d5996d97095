package org.diorama.terrain.io;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.Georeference;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.ImageSource;
import org.diorama.runtime.terrain.Overlay;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.Tiling;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.terrain.io.grid.ImportedTerrain;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The formats in which surveys are published. The expected figures are those that gdalinfo gives. */
class SurveyFormatsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "cog-zstd.tif, 0, EPSG:32632", "cog-lerc.tif, 0, EPSG:32632", "esri-bil.bil, 0.5, ''",
                "usgs.dem, 0.5, EPSG:4269",
        "points.xyz, 0, ''", "grid-as-text.txt, 0, ''", "zipped-asc.zip, 0, EPSG:32632", "terrain-rgb.webp, 0.051,"
    })
    void readsTheUsualHill(String name, double tolerance, String system) throws IOException {
        HeightField hill = Fixtures.heights(file("world-file.tif"));
        Terrain read = Fixtures.read(file(name)).terrain();
        assertEquals(new Tiling(48, 32), read.heights().tiling());
        Fixtures.assertMetres((x, y) -> hill.get(x, y), read.heights(), tolerance);
        assertEquals(Optional.ofNullable(system), read.settings().place().map(Georeference::system));
    }

    @ParameterizedTest
    @CsvSource({
        "dted.dt0, 121, 121, 160, 1094, 8, 47",
        "N46E008.hgt.gz, 1201, 1201, 400, 700, 8, 47",
        "envi.raw, 64, 16, 370, 1026.75, 500005, 5199995",
        "esri-bil.bil, 48, 32, 338, 985, 500005, 5199995",
        "points.xyz, 48, 32, 338, 984.75, 500005, 5199995",
        "usgs.dem, 48, 32, 338, 985, -105.999583333, 39.999583333"
    })
    void findsSizeHeightsAndFirstSample(String name, int width, int depth, double min, double max, double x, double y)
            throws IOException {
        ImportedTerrain read = Fixtures.read(file(name));
        assertEquals(new Tiling(width, depth), read.terrain().heights().tiling());
        assertEquals(List.of(min, max), List.of(read.min(), read.max()));
        Georeference place = read.terrain().settings().place().orElseThrow();
        assertArrayEquals(new double[] {x, y}, new double[] {place.x(), place.y()}, 1e-8);
    }

    @ParameterizedTest
    @CsvSource({
        "a.nc, gdal_translate",
        "a.h5, gdal_translate",
        "a.jp2, gdal_translate",
        "a.gpkg, gdal_translate",
        "hdr.adf, gdal_translate",
        "a.laz, pdal translate"
    })
    void aForeignFormatGetsTheCommandThatConvertsIt(String name, String command) throws IOException {
        Fixtures.assertRefused(Files.writeString(folder.resolve(name), "x"), command + " \"" + name + "\" \"");
        Fixtures.assertRefused(
                SampleMap.zip(folder.resolve("a.zip"), Map.of(name, new byte[1], "preview.png", new byte[1])), command);
    }

    @Test
    void anImgFileIsErdasUnlessItHasAnEnviHeader() throws IOException {
        Fixtures.assertRefused(file("erdas.img"), "gdal_translate \"erdas.img\" \"erdas.tif\"");
        Files.copy(file("envi.hdr"), folder.resolve("a.img.hdr"));
        assertEquals(
                370,
                Fixtures.read(Files.copy(file("envi.raw"), folder.resolve("a.img")))
                        .min());
    }

    @Test
    void aFloatGridHasItsCornerAndItsVoids() throws IOException {
        Path header = Files.writeString(folder.resolve("A.HDR"), """
                ncols 3\r
                nrows 2\r
                xllcorner 1000\r
                yllcorner 2000,5\r
                cellsize 5\r
                NODATA_value -1\r
                byteorder MSBFIRST\r
                """);
        ByteBuffer floats = ByteBuffer.allocate(24);
        floats.asFloatBuffer().put(new float[] {1.5f, 2, 3, 4, -1, 6});
        Path file = Files.write(folder.resolve("a.flt"), floats.array());
        Terrain read = Fixtures.read(file).terrain();
        assertEquals(1.5, read.heights().get(0, 0));
        assertTrue(read.voids().isVoid(1, 1));
        assertEquals(
                Optional.of(new Georeference("", 1002.5, 2008, 5, 0, 0, -5)),
                read.settings().place());

        Files.write(file, new byte[20]);
        Fixtures.assertRefused(file, "it has 20 bytes, and the 3x2 samples of its header need 24");
        Files.writeString(header, "ncols 3");
        Fixtures.assertRefused(file, "A.HDR beside it cannot be read: it has no nrows");
        Files.delete(header);
        Fixtures.assertRefused(file, "its header a.hdr is missing");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "10 25 1.5~20 25 2~30 25 3~10 20 4~30 20 6",
                "30,20,6~10,20,4~20,20,~30,25,3~20,25,2~10,25,1.5",
                "Survey of May~~X;Y;Z~10;25;1,5~20;25;2~30;25;3~;;~10;20;4~20;20;NaN~30;20;6",
                "10\t25\t1,5~20\t25\t2~30\t25\t3~10\t20\t4~30\t20\t6",
                "\ufeffid, Northing, Easting, Height (m)~a, 25, 10, 1.5~b, 25, 20, 2~c,25,30,3~d,20,10,4~e,20,30,6",
                "\"10\",\"25\",\"1,5\"~20,25,2~30,25,3~10,20,4~30,20,6"
            })
    void pointsComeInAnyOrderAndSpelling(String rows) throws IOException {
        Terrain read = Fixtures.read(Files.writeString(folder.resolve("a.xyz"), rows.replace("~", "\r\n")))
                .terrain();
        assertArrayEquals(
                new float[] {1.5f, 2, 3, 4}, Arrays.copyOf(read.heights().read(new Region(0, 0, 3, 2)), 4));
        assertEquals(new GridScale(10, 5, 1), read.heights().scale());
        assertEquals(1, read.voids().count());
        assertTrue(read.voids().isVoid(1, 1));
    }

    @Test
    void pointsWithRoundedDegreesKeepTheirStep() throws IOException {
        String rows = IntStream.range(0, 2 * 3601)
                .mapToObj(i -> String.format(Locale.ROOT, "%.6f %.6f %d\n", 8 + i / 2 / 3600.0, 46 + i % 2 / 3600.0, i))
                .collect(Collectors.joining());
        Files.writeString(folder.resolve("a.prj"), "EPSG:4326");
        Fixtures.assertMetres(
                (x, y) -> 2 * x + 1 - y, Fixtures.heights(Files.writeString(folder.resolve("a.xyz"), rows)), 0);
    }

    @Test
    void faultsAmongPointsAreNamed() throws IOException {
        Path file = folder.resolve("a.xyz");
        Fixtures.assertRefused(Files.writeString(file, "0 0 1\n1 0 1\n0 1 x1\n"), "line 3 has 'x1' where a number");
        Fixtures.assertRefused(Files.writeString(file, "0 0 1\n1 0 1\n0 1\n"), "line 3 has '0 1' where a row");
        Fixtures.assertRefused(Files.writeString(file, "0 0 1\n1 1 1\n0 0 2\n"), "line 3 has '2' where the height 1.0");
        Fixtures.assertRefused(
                Files.writeString(file, "X,Y,Z\nn/a,0,1\n1,0,1\n0,1,1\n"), "line 2 has 'n/a' where a number");
        Random random = new Random(1);
        String cloud = IntStream.range(0, 500)
                .mapToObj(i -> random.nextInt(9999) / 100.0 + " " + random.nextInt(9999) / 100.0 + " 5\n")
                .collect(Collectors.joining());
        Fixtures.assertRefused(Files.writeString(file, cloud), "gdal_grid");
    }

    @Test
    void aChangedHeightInADtedCellIsNoticed() throws IOException {
        byte[] bytes = Files.readAllBytes(file("dted.dt0"));
        bytes[3428 + 254 + 20]++;
        Fixtures.assertRefused(Files.write(folder.resolve("a.dt0"), bytes), "its column 2 is damaged");
    }

    @Test
    void anArchiveIsReadPastItsPreviewsAndNotes() throws IOException {
        Path zip = SampleMap.zip(
                folder.resolve("download.zip"),
                Map.of(
                        "dem/Hill.BIL",
                        Files.readAllBytes(file("esri-bil.bil")),
                        "dem/hill.hdr",
                        Files.readAllBytes(file("esri-bil.hdr")),
                        "dem/hill.prj",
                        "EPSG:25832".getBytes(StandardCharsets.UTF_8),
                        "__MACOSX/dem/._Hill.BIL",
                        new byte[9],
                        "preview.png",
                        new byte[9],
                        "readme.txt",
                        new byte[9]));
        ImportedTerrain read = Fixtures.read(zip);
        assertEquals(985, read.max());
        assertEquals(
                "EPSG:25832", read.terrain().settings().place().orElseThrow().system());
        Fixtures.assertRefused(
                SampleMap.zip(zip, Map.of("a.bil", new byte[9])), "a.bil in it cannot be read: its header a.hdr");
    }

    @Test
    void aGzipFileTakesTheSideFilesOfItsContent() throws IOException {
        Path side = Files.copy(file("world-file.tfw"), folder.resolve("a.tfw"));
        ImportedTerrain read = Fixtures.read(gzip("a.tif.gz", Files.readAllBytes(file("world-file.tif"))));
        assertEquals(10, read.terrain().heights().scale().spacingX());
        assertEquals(List.of(side), read.sideFiles());
        Fixtures.assertRefused(gzip("bomb.r16.gz", new byte[65 << 20]), "damaged or a bomb");
    }

    @Test
    void aPackedTerrainFindsItsImagesBesideTheArchive() throws IOException {
        Terrain terrain = Fixtures.terrain(3, 3, Fixtures::height);
        Overlay overlay = Overlay.NONE.withImage(new ImageSource.File(folder.resolve("images/a.png")));
        TerrainFile.write(
                folder.resolve("a.terrain"),
                terrain.withSettings(terrain.settings().withOverlay(overlay)),
                Progress.NONE);
        Terrain read = Fixtures.read(gzip("a.terrain.gz", Files.readAllBytes(folder.resolve("a.terrain"))))
                .terrain();
        assertEquals(overlay, read.settings().overlay());
    }

    /** GDAL writes sheets and cells with voids and heights below the sea, and notes what it reads back. */
    @Test
    void agreesWithGdalOnSheetsAndCells() throws Exception {
        assumeTrue(TestData.isLongRun(), "It needs GDAL.");
        List<String> names =
                GdalTest.run("gdal_surveys.py", folder.toString()).lines().toList();
        assertEquals(8, names.size(), names.toString());
        for (String name : names) {
            Terrain read = Fixtures.read(folder.resolve(name)).terrain();
            Terrain expected = Fixtures.read(folder.resolve(name + ".tif")).terrain();
            assertEquals(expected.heights().tiling(), read.heights().tiling(), name);
            assertEquals(expected.voids().count(), read.voids().count(), name);
            Fixtures.assertMetres((x, y) -> expected.heights().get(x, y), read.heights(), 1e-3);
            Georeference place = expected.settings().place().orElseThrow();
            assertTrue(
                    place.toMap().equals(read.settings().place().orElseThrow().toMap(), 1e-8), name);
            assertEquals(place.system(), read.settings().place().orElseThrow().system(), name);
        }
    }

    private Path gzip(String name, byte[] content) throws IOException {
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(folder.resolve(name)))) {
            out.write(content);
        }
        return folder.resolve(name);
    }

    private static Path file(String name) {
        return Fixtures.file("elevation/" + name);
    }
}
