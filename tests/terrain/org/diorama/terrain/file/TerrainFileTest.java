package org.diorama.terrain.file;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import java.util.zip.ZipFile;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.Rgb;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.ImageSource;
import org.diorama.runtime.terrain.Landmarks;
import org.diorama.runtime.terrain.OcclusionMap;
import org.diorama.runtime.terrain.Overlay;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TerrainGrid;
import org.diorama.runtime.terrain.TerrainSettings;
import org.diorama.runtime.terrain.TextureMap;
import org.diorama.runtime.terrain.Water;
import org.diorama.runtime.terrain.file.TerrainArchive;
import org.diorama.terrain.Fields;
import org.diorama.terrain.source.Composition;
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
        TerrainSettings settings = new TerrainSettings(
                new TerrainGrid(heights.tiling(), heights.scale(), 3),
                70,
                List.of(Template.ROCK, new Template("Moss = \\ #1", image, ImageSource.NONE, Rgb.of(0x80ff40), 2.5, 1)),
                false,
                List.of(new Water(12.5, -3, 4, 100, 200, Rgb.of(0x102030), 2)),
                Map.of("other/data.xml", new byte[] {1, 2, 3}),
                Optional.empty(),
                Overlay.NONE,
                Landmarks.NONE);
        return new Terrain(
                settings,
                List.of(
                        heights,
                        TextureMap.of(heights.tiling(), 3, (x, y) -> x % 2),
                        OcclusionMap.of(heights.tiling(), 70, (x, y) -> x < 128 ? x * 0x01020304 + y : -1)
                                .withStale(BitSet.valueOf(new long[] {2})),
                        Channel.VOIDS.blank(settings.grid()),
                        Channel.HOLES.blank(settings.grid()),
                        Channel.TINTS.blank(settings.grid())));
    }

    private static void assertHolds(Terrain expected, Path file) throws IOException {
        assertEqual(expected, TerrainArchive.read(file, Progress.NONE));
        assertEqual(expected, TerrainFile.readWithLayers(file, Progress.NONE).terrain());
    }

    private static void assertEqual(Terrain expected, Terrain actual) {
        assertArrayEquals(Fields.all(expected.heights()), Fields.all(actual.heights()));
        assertEquals(expected.bounds(), actual.bounds());
        assertArrayEquals(Fields.all(expected.textures()), Fields.all(actual.textures()));
        assertArrayEquals(Fields.all(expected.occlusion()), Fields.all(actual.occlusion()));
        assertEquals(expected.occlusion().staleTiles(), actual.occlusion().staleTiles());
        assertEquals(expected.occlusion().inclination(), actual.occlusion().inclination());
        assertEquals(expected.templates(), actual.templates());
        assertEquals(expected.settings().doubleSampling(), actual.settings().doubleSampling());
        assertEquals(expected.waters(), actual.waters());
        assertEquals(
                expected.settings().attachments().keySet(),
                actual.settings().attachments().keySet());
        expected.settings()
                .attachments()
                .forEach((name, bytes) ->
                        assertArrayEquals(bytes, actual.settings().attachments().get(name)));
    }

    private Path saved(Terrain terrain) throws IOException {
        Path file = folder.resolve("a.terrain");
        TerrainFile.write(file, terrain, Progress.NONE);
        return file;
    }

    private static void replaceInProperties(Path file, String from, String to) throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(file)) {
            Path settings = zip.getPath("terrain.properties");
            Files.writeString(settings, Files.readString(settings).replace(from, to));
        }
    }

    private String refusalAfterReplacing(String from, String to) throws IOException {
        Path file = saved(sample(folder));
        replaceInProperties(file, from, to);
        return assertThrows(InputException.class, () -> TerrainFile.readWithLayers(file, Progress.NONE))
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

    /** The checksums are those of the values, row by row, as a script decoded them from the format's description. */
    @Test
    void theValleyOfVersionOneKeepsItsValuesWhenItIsOpenedAndSavedAgain() throws IOException {
        Path old = FIXTURES.resolve("version1-valley.terrain");
        Composition opened = TerrainFile.readWithLayers(old, Progress.NONE);
        Path file = Files.copy(old, folder.resolve("valley.terrain"));
        TerrainFile.saveEdited(file, opened, Progress.NONE);
        for (Terrain valley : List.of(
                TerrainArchive.read(old, Progress.NONE), opened.terrain(), TerrainArchive.read(file, Progress.NONE))) {
            assertEquals(0xad9e0442L, checksum(bytes -> bytes.asFloatBuffer().put(Fields.all(valley.heights()))));
            assertEquals(0x1c83dba0L, checksum(bytes -> bytes.asIntBuffer().put(Fields.all(valley.textures()))));
            assertEquals(0xbba38e3aL, checksum(bytes -> bytes.asIntBuffer().put(Fields.all(valley.occlusion()))));
            assertTrue(valley.occlusion().isFresh());
            assertEquals(opened.terrain().settings(), valley.settings());
        }
        assertEquals(
                List.of("sculpt", "paint"),
                opened.source().layers().stream()
                        .map(layer -> layer.kind().id())
                        .toList());
    }

    private static long checksum(Consumer<ByteBuffer> fill) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * 513 * 513);
        fill.accept(bytes);
        CRC32 crc = new CRC32();
        crc.update(bytes);
        return crc.getValue();
    }

    @Test
    void sculptedHeightsAndPaintedTexturesAreStoredAndHeldOnce() throws IOException {
        Path file = saved(Terrain.of(Fields.hills(300, 200, GridScale.UNIT)));
        Composition opened = TerrainFile.readWithLayers(file, Progress.NONE);
        assertSame(Fields.sculpted(opened.source()), opened.terrain().heights());
        assertSame(Fields.painted(opened.source()), opened.terrain().textures());
        try (ZipFile zip = new ZipFile(file.toFile())) {
            assertEquals(1 + 3 * 6, zip.size());
        }
    }

    @Test
    void aChannelThatAFileDoesNotListIsBlank() throws IOException {
        Path file = saved(sample(folder));
        replaceInProperties(file, "heights textures shadows", "heights");
        Terrain terrain = TerrainArchive.read(file, Progress.NONE);
        assertEquals(0, terrain.textures().get(1, 0));
        assertEquals(2, terrain.occlusion().staleTiles().cardinality());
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
    void aNameWithTheReplacementCharacterStillOpens() throws IOException {
        Terrain terrain = sample(folder).withTemplates(List.of(Template.ROCK.named("Gr\ufffdn")));
        assertHolds(terrain, saved(terrain));
    }

    @Test
    void aLevelTerrainStaysSmallInMemory() throws IOException {
        Path file = saved(Terrain.of(HeightField.flat(1025, 1025, GridScale.UNIT, 5)));
        HeightField heights = TerrainFile.read(file, Progress.NONE).heights();
        assertSame(heights.tile(2), heights.tile(3));
    }

    @Test
    void namesWhatIsWrong() throws IOException {
        assertTrue(refusalAfterReplacing("version = 2", "version = 3").contains("format version 3"));
        assertTrue(refusalAfterReplacing("kind = paint", "kind = lava").contains("unknown kind 'lava'"));
        assertTrue(refusalAfterReplacing("id = paint", "id = sculpt").contains("same id"));
        assertTrue(refusalAfterReplacing("id = paint", "id = ../a").contains("a layer's id"));
        assertTrue(refusalAfterReplacing("0.tiles = 0", "0.tiles = 1").contains("layer Sculpted heights are damaged"));
        assertTrue(refusalAfterReplacing("layer.", "other.").contains("no layers"));
        assertTrue(refusalAfterReplacing("channels = heights", "channels =").contains("do not include the heights"));
        assertTrue(refusalAfterReplacing("\nwidth", "\n<<<<<<< ours\nwidth").contains("line 11 starts a merge"));
        assertTrue(refusalAfterReplacing("width = 131", "width = 50000").contains("50000 samples a side"));
        assertTrue(refusalAfterReplacing("width = 131", "width = 132").contains("heights/1_0 is damaged"));
        assertTrue(refusalAfterReplacing("stretch = 3", "stretch = 0").contains("stretch of 0 is out of range"));
        assertTrue(refusalAfterReplacing("level = 12.5", "level = high").contains("water.0.level"));
    }

    @Test
    void damageIsRefusedOrHarmless() throws IOException {
        Terrain terrain = new Terrain(
                sample(folder).settings().withAttachments(Map.of()),
                sample(folder).maps());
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
                text.replaceAll("(?m)^(\\S+) = ", "\u00a0$1\u00a0=\u00a0").getBytes(StandardCharsets.UTF_8),
                text.replace("images/", "images\\").getBytes(StandardCharsets.UTF_8))) {
            assertEquals(templates, TemplateLibrary.read(Files.write(file, bytes)));
        }
        for (byte[] bytes : List.of(
                ("\ufeff" + text).getBytes(StandardCharsets.UTF_16LE), text.getBytes(StandardCharsets.ISO_8859_1))) {
            Files.write(file, bytes);
            String reason = assertThrows(InputException.class, () -> TemplateLibrary.read(file))
                    .reason();
            assertTrue(reason.contains("not UTF-8"), reason);
        }
    }
}
