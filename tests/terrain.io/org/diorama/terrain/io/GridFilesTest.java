package org.diorama.terrain.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import javax.imageio.ImageIO;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.terrain.io.grid.GridSize;
import org.diorama.terrain.io.grid.HeightRange;
import org.diorama.terrain.io.grid.ImportedTerrain;
import org.diorama.terrain.io.grid.ReadOptions;
import org.diorama.terrain.io.grid.SampleType;
import org.diorama.terrain.operation.Resampling;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GridFilesTest {
    private static final String GRID =
            "ncols 3\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 2.5\nNODATA_value -1\n1.5 2 3\n4 -5.25 6e1\n";
    private static final double[] GRID_HEIGHTS = {1.5, 2, 3, 4, -5.25, 60};

    @TempDir
    Path folder;

    @Test
    void sixteenBitLevelsSurviveReadingAndEnlarging() throws IOException {
        BufferedImage image = new BufferedImage(9, 2, BufferedImage.TYPE_USHORT_GRAY);
        for (int i = 0; i < 18; i++) {
            image.getRaster().setSample(i % 9, i / 9, 0, 1000 + i % 9);
        }
        HeightField heights = Fixtures.heights(png(image));
        Fixtures.assertMetres((x, y) -> 1000 + x, heights, 0);
        Fixtures.assertMetres((x, y) -> 1000 + x / 2.0, Resampling.resize(heights, 17, 3, Progress.NONE), 0);
    }

    @Test
    void aColourImageGivesItsRedChannelAndSaysSo() throws IOException {
        BufferedImage image = new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB);
        image.setRGB(1, 0, 0x801020);
        ImportedTerrain read = Fixtures.read(png(image));
        Fixtures.assertMetres(
                (x, y) -> x == 1 && y == 0 ? 128 : 0, read.terrain().heights(), 0);
        assertTrue(read.notes().get(0).contains("red channel"));
    }

    @Test
    void aTransparentShadeOfFewBitsKeepsItsLevel() throws IOException {
        String fourBitsWithShadeThreeTransparent = "89504e470d0a1a0a0000000d4948445200000002000000020400000000922dbff9"
                + "0000000274524e530003ef9a9c820000000c49444154789c63"
                + "6066a80700008c00833e1f78b20000000049454e44ae426082";
        Path file = write("shade.png", HexFormat.of().parseHex(fourBitsWithShadeThreeTransparent));
        Fixtures.assertMetres((x, y) -> new int[] {0, 3, 7, 15}[2 * y + x], Fixtures.heights(file), 0);
    }

    @Test
    void aHugePngIsRefusedByItsHeader() throws IOException {
        Path file = png(new BufferedImage(2, 2, BufferedImage.TYPE_BYTE_GRAY));
        Files.write(
                file,
                ByteBuffer.wrap(Files.readAllBytes(file))
                        .putInt(16, 50_000)
                        .putInt(20, 50_000)
                        .array());
        Fixtures.assertRefused(file, "50,000 by 50,000 samples");
    }

    @ParameterizedTest
    @CsvSource({"1000, 1, 0", "0, 60, 1980", "0, 2047, 0", "300, 0, 777", "0, 1, 33"})
    void detectsARampsByteOrderAndSaysWhich(int base, int across, int down) throws IOException {
        IntUnaryOperator level = i -> base + i % 33 * across + i / 33 * down;
        for (ByteOrder order : new ByteOrder[] {ByteOrder.LITTLE_ENDIAN, ByteOrder.BIG_ENDIAN}) {
            ByteBuffer shorts = ByteBuffer.allocate(2 * 33 * 33).order(order);
            ByteBuffer floats = ByteBuffer.allocate(4 * 33 * 33).order(order);
            for (int i = 0; i < 33 * 33; i++) {
                shorts.putChar((char) level.applyAsInt(i));
                floats.putFloat(level.applyAsInt(i));
            }
            for (Path file : new Path[] {write("ramp.raw", shorts.array()), write("ramp.r32", floats.array())}) {
                ImportedTerrain read = Fixtures.read(file);
                Fixtures.assertMetres(
                        (x, y) -> level.applyAsInt(33 * y + x), read.terrain().heights(), 0);
                assertTrue(
                        read.notes().get(0).contains(order == ByteOrder.BIG_ENDIAN ? "big-endian" : "little-endian"));
            }
        }
    }

    @Test
    void aRangeIsMetExactly() throws IOException {
        Path file = write("ends.r16", new byte[] {0, 0, -1, -1, -1, -1, 0, 0});
        ImportedTerrain read = Fixtures.read(file, ranged(0, 28));
        Fixtures.assertMetres((x, y) -> x.equals(y) ? 0 : 28, read.terrain().heights(), 0);
    }

    @Test
    void anUnclearRawLayoutIsAskedFor() throws IOException {
        Path ambiguous = write("a.raw", new byte[64 * 64]);
        Fixtures.assertRefused(ambiguous, "64x64 of u8 or 32x32 of f32le");
        assertEquals(
                64,
                Fixtures.read(ambiguous, raw(null, SampleType.U8))
                        .terrain()
                        .heights()
                        .width());
        Path oblong = write("b.raw", new byte[2 * 6 * 9]);
        Fixtures.assertRefused(oblong, "Give the size");
        Fixtures.assertRefused(
                oblong, raw(new GridSize(7, 9), null), "do not fit the size 7x9, which needs 126 as u16le");
        assertEquals(
                9,
                Fixtures.read(oblong, raw(new GridSize(6, 9), null))
                        .terrain()
                        .heights()
                        .depth());
    }

    @Test
    void floatsFromZeroToOneAskForARange() throws IOException {
        ByteBuffer floats = ByteBuffer.allocate(16)
                .putFloat(0)
                .putFloat(0.25f)
                .putFloat(0.5f)
                .putFloat(0.75f);
        Path file = write("unit.r32", floats.array());
        assertTrue(Fixtures.read(file).source().needsRange());
        assertEquals(85, Fixtures.read(file, ranged(10, 110)).max());
        assertFalse(Fixtures.read(write("metres.r32", floats.putFloat(0, 300).array()))
                .source()
                .needsRange());
    }

    @Test
    void aVoidInASlopeIsFilledWithThatSlope() throws IOException {
        ByteBuffer tile = ByteBuffer.allocate(2 * 61 * 61);
        for (int i = 0; i < 61 * 61; i++) {
            boolean hole = Math.hypot(i % 61 - 30, i / 61 - 28) < 15;
            tile.putShort((short) (hole ? -32768 : 500 + 10 * (i % 61)));
        }
        Path zip = SampleMap.zip(
                folder.resolve("tile.zip"),
                Map.of("a/S61W001.HGT", tile.array(), "__MACOSX/._S61W001.hgt", new byte[3]));
        ImportedTerrain read = Fixtures.read(zip);
        assertEquals(697, read.voids());
        assertTrue(read.notes().stream().anyMatch(note -> note.contains("may be cut short")));
        Fixtures.assertMetres((x, y) -> 500 + 10 * x, read.terrain().heights(), 5);
        // A minute of arc at 60.5 degrees, from a table of the lengths of a degree.
        assertEquals(54_955 / 60.0, read.terrain().heights().scale().spacingX(), 0.5);
        assertEquals(111_421 / 60.0, read.terrain().heights().scale().spacingZ(), 0.5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"plain", "upper", "crlf", "cr", "bom", "center", "tabs", "commas", "wrapped", "dos"})
    void anEsriGridReadsTheSameHoweverItWasSaved(String variant) throws IOException {
        String text =
                switch (variant) {
                    case "upper" -> GRID.toUpperCase(Locale.ROOT);
                    case "crlf" -> GRID.replace("\n", "\r\n");
                    case "cr" -> GRID.replace("\n", "\r");
                    case "bom" -> "\ufeff" + GRID;
                    case "center" -> GRID.replace("corner", "center");
                    case "tabs" -> GRID.replace(" ", "\t");
                    case "commas" -> GRID.replace(".", ",");
                    case "wrapped" -> GRID.replace("2 3\n4", "2\n\n  3 4").strip();
                    case "dos" -> GRID + "\u001a";
                    default -> GRID;
                };
        HeightField heights = Fixtures.heights(write("grid.ASC", text.getBytes(StandardCharsets.UTF_8)));
        Fixtures.assertMetres((x, y) -> GRID_HEIGHTS[3 * y + x], heights, 0);
        assertEquals(2.5, heights.scale().spacingZ());
    }

    @Test
    void aGridOrSideFileInUtf16IsRefusedWithTheCure() throws IOException {
        String advice = "it is not UTF-8 text. Save it in that encoding";
        Fixtures.assertRefused(write("wide.asc", GRID.getBytes(StandardCharsets.UTF_16)), advice);
        write("plain.prj", "\ufeffEPSG:4326".getBytes(StandardCharsets.UTF_16LE));
        Fixtures.assertRefused(write("plain.asc", GRID.getBytes(StandardCharsets.UTF_8)), advice);
    }

    @ParameterizedTest
    @CsvSource({
        "' 6e1', '', ends after 5 of its 3x2 heights",
        "6e1, 6 7, line 8 has '7' where the end",
        "-5.25, 5.2.5, line 8 has '5.2.5' where a number is expected",
        "cellsize 2.5, '', no cellsize",
        "cellsize, celsize, line 5 has 'celsize'",
        "ncols 3, ncols 99999, '99,999 by 2 samples'",
        "ncols 3, ncols 9999, too short",
        "cellsize 2.5, cellsize x, line 5 has 'x'"
    })
    void aFaultyEsriGridIsRefusedWithItsCause(String old, String replacement, String cause) throws IOException {
        Fixtures.assertRefused(Files.writeString(folder.resolve("bad.asc"), GRID.replace(old, replacement)), cause);
    }

    @Test
    void anEsriGridInDegreesGetsMetres() throws IOException {
        Path file = Files.writeString(
                folder.resolve("deg.asc"),
                GRID.replace("yllcorner 0", "yllcorner 44").replace("2.5", "0.001"));
        assertEquals(80.2, Fixtures.heights(file).scale().spacingX(), 0.05);
        assertEquals(111.1, Fixtures.heights(file).scale().spacingZ(), 0.05);
        Files.writeString(
                folder.resolve("deg.prj"),
                "PROJCS[\"a\",GEOGCS[\"b\",UNIT[\"Degree\",0.017]],PROJECTION[\"c\"],UNIT[\"Foot\",0.3048]]");
        assertEquals(0.0003048, Fixtures.heights(file).scale().spacingX(), 1e-12);
    }

    @Test
    void aPngOfVersion1ComesBackInMetres() throws IOException {
        double[][] metres = {{-10, -8.5, -7}, {0, 10.25, 20.5}};
        HeightField heights = Fixtures.heights(Fixtures.file("version1.png"));
        Fixtures.assertMetres((x, y) -> metres[y][x], heights, 30.5 / 65_535);
        assertEquals(
                List.of(2.5, 4.0),
                List.of(heights.scale().spacingX(), heights.scale().spacingZ()));
    }

    /** The US survey foot is 1200/3937 m. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0.3048006096 | 1            | Projection STATEPLANE~Zunits NO~Units FEET~Parameters
            1            | 0.3048006096 | Projection UTM~Zunits FEET~Units METERS
            0.3048       | 1            | projection albers~units 3.280839895
            0.3048       | 1            | PROJCS["a",GEOGCS["b",UNIT["Degree",0.017]],~  UNIT ["Foot" , 0.3048]]
            1            | 1            | PROJCS["a",GEOGCS["b",UNIT["Degree",0.017]],PROJECTION["c"]]
            1            | 0.3048       | PROJCS["a",PROJECTION["c"],UNIT["Meter",1.0]],VERTCS["d",UNIT["Foot",0.3048]]
            0.3048       | 1            | PROJCRS[BASEGEOGCRS[LENGTHUNIT["metre",1]],AXIS[LENGTHUNIT["foot",0.3048]]]
            """)
    void anEsriGridTakesItsUnitsFromEachFormOfPrj(double cell, double height, String prj) throws IOException {
        Files.writeString(folder.resolve("a.prj"), prj.replace("~", "\r\n"));
        HeightField heights = Fixtures.heights(Files.writeString(folder.resolve("a.asc"), GRID));
        assertEquals(2.5 * cell, heights.scale().spacingX(), 1e-9);
        Fixtures.assertMetres((x, y) -> GRID_HEIGHTS[3 * y + x] * height, heights, 1e-5);
    }

    @Test
    void degreesAreFoundInACompoundSystem() throws IOException {
        Files.writeString(
                folder.resolve("a.prj"),
                "COMPD_CS[\"a\",GEOGCS[\"b\",UNIT[\"degree\",0.017]],VERT_CS[\"c\",UNIT[\"metre\",1]]]");
        Path file = Files.writeString(folder.resolve("a.asc"), GRID.replace("2.5", "0.1"));
        assertEquals(11_132, Fixtures.heights(file).scale().spacingX(), 1);
    }

    private static ReadOptions ranged(double min, double max) {
        return new ReadOptions(null, null, new HeightRange(min, max), null, false);
    }

    private static ReadOptions raw(GridSize size, SampleType type) {
        return new ReadOptions(size, type, null, null, false);
    }

    private Path write(String name, byte[] bytes) throws IOException {
        return Files.write(folder.resolve(name), bytes);
    }

    private Path png(BufferedImage image) throws IOException {
        Path file = folder.resolve("image.png");
        ImageIO.write(image, "png", file.toFile());
        return file;
    }
}
