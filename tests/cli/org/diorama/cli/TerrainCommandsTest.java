package org.diorama.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.diorama.assets.Pixels;
import org.diorama.assets.image.ImageFiles;
import org.diorama.base.FileStamp;
import org.diorama.base.Progress;
import org.diorama.base.Rgb;
import org.diorama.gltf.MeshFiles;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.ImageSource;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.Layers;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.terrain.layer.LayerKinds;
import org.diorama.terrain.layer.PadKind;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.Layer;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TerrainCommandsTest {
    private static final byte[] BIG_ENDIAN = {0, 0, 0, 0, -1, -1, 0, 0, 0, 0, -1, -1};

    @TempDir
    Path folder;

    @BeforeEach
    void writeInputs() throws IOException {
        Files.write(folder.resolve("in.raw"), BIG_ENDIAN);
        Files.writeString(folder.resolve("in.asc"), "ncols 3\nnrows 2\ncellsize 1\n0 0 1\n0 0 1\n");
    }

    /** The expected picture was rendered from the same file before terrains had layers. */
    @Test
    void aTerrainOfVersionOneKeepsItsPictureAlsoOnceItIsConverted() throws IOException {
        Path tests = TestData.checkout().resolve("tests");
        Path old = tests.resolve("terrain/fixtures/version1-valley.terrain");
        Path converted = folder.resolve("valley.terrain");
        assertEquals(0, Call.of("convert", old, converted).code());
        Pixels expected = ImageFiles.read(tests.resolve("cli/fixtures/version1-valley.png"));
        for (Path terrain : List.of(old, converted)) {
            Path picture = folder.resolve("valley.png");
            assertEquals(
                    0, Call.of("render", terrain, picture, "--size", "320x180").code());
            byte[] actual = ImageFiles.read(picture).rgba();
            double meanError = IntStream.range(0, actual.length)
                    .map(i -> Math.abs((actual[i] & 255) - (expected.rgba()[i] & 255)))
                    .average()
                    .orElseThrow();
            assertEquals(0, meanError, 0.5);
        }
    }

    @Test
    void infoListsTheLayersAndConvertWritesTheirResult() throws IOException {
        Layer pad =
                Layers.of(LayerKinds.PAD, 40, 1, 1).with(PadKind.HEIGHT, 2.5).named("Yard \"A\"");
        TerrainFile.write(
                folder.resolve("a.terrain"),
                Layers.over(HeightField.flat(3, 2, GridScale.UNIT, 1), pad),
                Progress.NONE);
        JsonNode top = new ObjectMapper()
                .readTree(run("info @a.terrain --json").out())
                .path("layers")
                .path(2);
        assertEquals(
                List.of("Yard \"A\"", "pad"),
                List.of(top.path("name").asText(), top.path("kind").asText()));
        run("convert @a.terrain @out.asc");
        assertTrue(Files.readString(folder.resolve("out.asc")).endsWith("3.5 3.5 3.5\n3.5 3.5 3.5\n"));
    }

    @Test
    void convertsRawSamplesToMetresInAnyLanguage() throws IOException {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr"));
        try {
            assertEquals(
                    0,
                    run("convert @in.raw @out.asc --size 3x2 --type u16be --range -2:28.5 --spacing 0.5")
                            .code());
        } finally {
            Locale.setDefault(before);
        }
        assertTrue(Files.readString(folder.resolve("out.asc"))
                .endsWith("cellsize 0.5\nNODATA_value -9999\n-2 -2 28.5\n-2 -2 28.5\n"));
    }

    @Test
    void writesRawSamplesOfTheGivenTypeAndStatesTheRange() throws IOException {
        Call outcome = run("convert @in.asc @out.raw --type u16be --range 0:1");
        assertArrayEquals(BIG_ENDIAN, Files.readAllBytes(folder.resolve("out.raw")));
        assertTrue(outcome.out().contains("Height range 0:1"), outcome.out());
        run("convert @in.asc @out.r8 --size 5x2 --range 0:2.55");
        assertArrayEquals(
                new byte[] {0, 0, 0, 50, 100, 0, 0, 0, 50, 100}, Files.readAllBytes(folder.resolve("out.r8")));
    }

    @ParameterizedTest
    @CsvSource({"bake @a.diorama", "render @a.diorama @a.png --size 16x16"})
    void theShadowsOfATurnedTerrainAreBakedOnceIntoTheCache(String command) throws IOException {
        assertEquals(0, run("convert @in.asc @a.terrain").code());
        Files.writeString(folder.resolve("a.diorama"), """
                <diorama:Scene xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                    xmlns:diorama="urn:diorama:scene" formatVersion="1">
                  <nodes xsi:type="diorama:TerrainNode" id="t" name="Ground" file="a.terrain" rotation="0 70 0"/>
                </diorama:Scene>""");
        FileStamp terrain = FileStamp.of(folder.resolve("a.terrain"));
        assertEquals(0, run(command).code());
        Path cached;
        try (Stream<Path> files = Files.list(folder.resolve(".bakes"))) {
            cached = files.filter(file -> file.toString().endsWith(".shadow"))
                    .findFirst()
                    .orElseThrow();
        }
        FileStamp first = FileStamp.of(cached);
        assertEquals(0, run(command).code());
        assertEquals(first, FileStamp.of(cached));
        assertEquals(terrain, FileStamp.of(folder.resolve("a.terrain")));
    }

    @Test
    void aTemplatesImageThatIsMissingOrNoImageIsAnError() throws IOException {
        Path image = folder.resolve("art/moss.png");
        Template moss = new Template("Moss", ImageSource.NONE, new ImageSource.File(image), Rgb.WHITE, 4, 1);
        TerrainFile.write(
                folder.resolve("a.terrain"),
                Terrain.of(HeightField.flat(3, 3, GridScale.UNIT, 0)).withTemplates(List.of(moss)),
                Progress.NONE);
        Files.writeString(folder.resolve("a.diorama"), """
                <diorama:Scene xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                    xmlns:diorama="urn:diorama:scene" formatVersion="1">
                  <nodes xsi:type="diorama:TerrainNode" id="t" file="a.terrain"/>
                </diorama:Scene>""");

        for (String cause : List.of("its folder does not exist", "it is not a PNG")) {
            for (String call : List.of("check @a.terrain", "check @a.diorama")) {
                Call outcome = run(call);
                assertEquals(1, outcome.code());
                assertTrue(outcome.err().contains("art/moss.png, an image of 'Moss': " + cause), outcome.err());
            }
            assertEquals(0, run("info @a.terrain").code());
            Files.createDirectories(image.getParent());
            Files.writeString(image, "version 1 of a pointer to a large file");
        }
        ImageFiles.writePng(Pixels.WHITE, image);
        assertEquals(0, run("check @a.diorama").code());
    }

    @Test
    void convertsAgainOnlyUntilTheTerrainHasBeenEdited() throws IOException {
        Path file = folder.resolve("a.terrain");
        assertEquals(0, run("convert @in.asc @a.terrain").code());
        assertEquals(0, run("convert @in.asc @a.terrain").code());
        Terrain level = Terrain.of(HeightField.flat(3, 2, GridScale.UNIT, 7));
        TerrainFile.saveEdited(file, Composition.flattened(level), Progress.NONE);

        Call refused = run("convert @in.asc @a.terrain");
        assertEquals(1, refused.code());
        assertTrue(refused.err().contains("a.terrain: it holds work from the terrain editor"), refused.err());
        assertEquals(7, TerrainFile.read(file, Progress.NONE).heights().get(0, 0));
    }

    @Test
    void bakesShadows() throws IOException {
        assertEquals(0, run("shadows @in.asc @out.png --inclination 90").code());
        int[] argb = ImageIO.read(folder.resolve("out.png").toFile()).getRGB(0, 0, 3, 1, null, 0, 3);
        assertArrayEquals(new int[] {0xffffff00 | 38, 0xffffff00 | 64, 0xffffff00}, argb);
    }

    @Test
    void exportsAMeshAndStatesItsError() throws IOException {
        Call outcome = run("export @in.asc @out.glb --error 0 --texture-size 8");
        assertEquals("4 of 4 triangles, within 0 m of every sample.\n", outcome.out());
        assertEquals(
                12,
                MeshFiles.read(folder.resolve("out.glb")).parts().get(0).mesh().indices().length);
    }

    @ParameterizedTest
    @CsvSource({
        "convert @in.raw @out.png, 1, Give the size",
        "convert @absent.hgt @out.png, 1, does not exist",
        "convert @in.asc @no/out.png, 1, folder does not exist",
        "convert @in.asc @out.png --size 1x99999, 1, samples",
        "convert @in.asc @out.jpg, 2, must end in",
        "convert @in.raw @out.png --size 3, 2, --size",
        "convert @in.raw @out.png --range 5:5, 2, --range",
        "convert @in.asc @out.png --type u8, 2, --type",
        "convert @in.asc @out.tif --engine unity, 2, --engine",
        "render @in.asc @out.png --gpu nothing-of-the-kind, 2, --gpu must name one of these",
        "shadows @in.asc @out.png --inclination 200, 2, --inclination",
        "export @in.asc @out.png, 2, .glb"
    })
    void aFailureNamesItsCauseAndWritesNothing(String call, int code, String cause) {
        Call outcome = run(call);
        assertEquals(code, outcome.code(), outcome.err());
        assertTrue(outcome.err().lines().findFirst().orElseThrow().contains(cause), outcome.err());
        assertFalse(outcome.err().contains("\tat "));
        assertEquals(2, folder.toFile().list().length);
    }

    /** A word that starts with @ names a file in the folder. */
    private Call run(String call) {
        String[] words = Arrays.stream(call.split(" "))
                .map(word ->
                        word.startsWith("@") ? folder.resolve(word.substring(1)).toString() : word)
                .toArray(String[]::new);
        return Call.of((Object[]) words);
    }
}
