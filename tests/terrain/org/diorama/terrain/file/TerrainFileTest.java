package org.diorama.terrain.file;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.Rgb;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.ImageSource;
import org.diorama.runtime.terrain.OcclusionMap;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TextureMap;
import org.diorama.runtime.terrain.Water;
import org.diorama.runtime.terrain.file.TemplateLibrary;
import org.diorama.runtime.terrain.file.TerrainFile;
import org.diorama.terrain.Fields;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TerrainFileTest {
    private static final Path FIXTURES = TestData.checkout().resolve("tests/terrain/fixtures");

    @TempDir
    Path folder;

    /** What the fixture of version 1 holds. */
    static Terrain sample(Path folder) {
        HeightField heights = Fields.of(131, 7, new GridScale(66.3, 92.6, 3), (x, y) -> (x - 60) * y / 7.0);
        ImageSource image = new ImageSource.File(folder.resolve("images/gr\u00fcn moss.png"));
        return new Terrain(
                heights,
                TextureMap.of(heights.tiling(), 3, (x, y) -> x % 2),
                OcclusionMap.of(heights.tiling(), 70, (x, y) -> x < 128 ? x * 0x01020304 + y : -1)
                        .withStale(BitSet.valueOf(new long[] {2})),
                List.of(Template.ROCK, new Template("Moss = \\ #1", image, ImageSource.NONE, Rgb.of(0x80ff40), 2.5, 1)),
                false,
                List.of(new Water(12.5, -3, 4, 100, 200, Rgb.of(0x102030), 2)),
                Map.of("other/data.xml", new byte[] {1, 2, 3}));
    }

    private static void assertHolds(Terrain expected, Path file) throws IOException {
        Terrain actual = TerrainFile.read(file, Progress.NONE);
        assertArrayEquals(Fields.all(expected.heights()), Fields.all(actual.heights()));
        assertEquals(expected.bounds(), actual.bounds());
        assertArrayEquals(Fields.all(expected.textures()), Fields.all(actual.textures()));
        assertArrayEquals(Fields.all(expected.occlusion()), Fields.all(actual.occlusion()));
        assertEquals(expected.occlusion().staleTiles(), actual.occlusion().staleTiles());
        assertEquals(expected.occlusion().inclination(), actual.occlusion().inclination());
        assertEquals(expected.templates(), actual.templates());
        assertEquals(expected.doubleSampling(), actual.doubleSampling());
        assertEquals(expected.waters(), actual.waters());
        assertEquals(expected.attachments().keySet(), actual.attachments().keySet());
        expected.attachments()
                .forEach((name, bytes) ->
                        assertArrayEquals(bytes, actual.attachments().get(name)));
    }

    private Path saved(Terrain terrain) throws IOException {
        Path file = folder.resolve("a.terrain");
        TerrainFile.write(file, terrain, Progress.NONE);
        return file;
    }

    private String refusalAfterReplacing(String from, String to) throws IOException {
        Path file = saved(sample(folder));
        try (FileSystem zip = FileSystems.newFileSystem(file)) {
            Path settings = zip.getPath("terrain.properties");
            Files.writeString(settings, Files.readString(settings).replace(from, to));
        }
        return assertThrows(InputException.class, () -> TerrainFile.read(file, Progress.NONE))
                .reason();
    }

    @Test
    void keepsEverythingAndSavesTheSameBytesAgain() throws IOException {
        Path file = saved(sample(folder));
        assertHolds(sample(folder), file);
        byte[] first = Files.readAllBytes(file);
        assertArrayEquals(first, Files.readAllBytes(saved(TerrainFile.read(file, Progress.NONE))));
    }

    @Test
    void readsVersionOne() throws IOException {
        assertHolds(sample(FIXTURES), FIXTURES.resolve("version1.terrain"));
        assertEquals(sample(FIXTURES).templates(), TemplateLibrary.read(FIXTURES.resolve("version1.templates")));
    }

    @Test
    void savingOverAChangedOrDamagedFileTrustsNoneOfIt() throws IOException {
        Terrain hills = Terrain.of(Fields.hills(300, 200, GridScale.UNIT));
        Path file = saved(hills);
        byte[] bytes = Files.readAllBytes(file);
        bytes[bytes.length / 2] ^= 1;
        Files.write(file, bytes);
        assertHolds(hills, saved(hills));
        saved(Terrain.of(HeightField.flat(300, 200, GridScale.UNIT, 1)));
        assertHolds(hills, saved(hills));
    }

    @Test
    void aLevelTerrainStaysSmallInMemory() throws IOException {
        Path file = saved(Terrain.of(HeightField.flat(1025, 1025, GridScale.UNIT, 5)));
        HeightField heights = TerrainFile.read(file, Progress.NONE).heights();
        assertSame(heights.tile(2), heights.tile(3));
    }

    @Test
    void namesWhatIsWrong() throws IOException {
        assertTrue(refusalAfterReplacing("version = 1", "version = 2").contains("format version 2"));
        assertTrue(refusalAfterReplacing("width = 131", "width = 50000").contains("50000 samples a side"));
        assertTrue(refusalAfterReplacing("width = 131", "width = 132").contains("heights/1_0 is damaged"));
        assertTrue(refusalAfterReplacing("stretch = 3", "stretch = 0").contains("stretch of 0 is out of range"));
        assertTrue(refusalAfterReplacing("level = 12.5", "level = high").contains("water.0.level"));
    }

    @Test
    void damageIsRefusedOrHarmless() throws IOException {
        Terrain terrain = sample(folder).withAttachments(Map.of());
        Path file = saved(terrain);
        byte[] sound = Files.readAllBytes(file);
        Random random = new Random(9);
        int refused = 0;
        for (int run = 0; run < 200; run++) {
            byte[] bytes = Arrays.copyOf(sound, run % 5 == 0 ? random.nextInt(1, sound.length) : sound.length);
            bytes[random.nextInt(bytes.length)] ^= (byte) random.nextInt(1, 256);
            Path damaged = Files.write(folder.resolve(run + ".terrain"), bytes);
            try {
                assertHolds(terrain, damaged);
            } catch (InputException e) {
                refused++;
            }
        }
        assertTrue(refused > 100);
    }

    @Test
    void aLibraryReadsTheSameAsTextEditorsSaveIt() throws IOException {
        Path file = folder.resolve("a.templates");
        List<Template> templates = sample(folder).templates();
        TemplateLibrary.write(file, templates);
        String text = Files.readString(file).replace("\n", " \r\n").replace("2.5", "2,5");
        for (byte[] bytes : List.of(
                ("\ufeff" + text).getBytes(StandardCharsets.UTF_8),
                ("\ufeff" + text).getBytes(StandardCharsets.UTF_16LE),
                text.replaceAll("(?m)^(\\S+) = ", "\u00a0$1\u00a0=\u00a0").getBytes(StandardCharsets.UTF_8),
                text.getBytes(StandardCharsets.ISO_8859_1))) {
            assertEquals(templates, TemplateLibrary.read(Files.write(file, bytes)));
        }
    }
}
