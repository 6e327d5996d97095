package org.diorama.gltf;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.diorama.assets.MaterialMap;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Pixels;
import org.diorama.assets.TriangleMesh;
import org.diorama.assets.image.ImageFiles;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Images are read in every format, and stay in their files until something needs their pixels. */
class TextureFilesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"two.tga", "two.dds", "two.webp"})
    void everyFormatGivesThePixelsOfThePng(String name) throws IOException {
        Pixels png = ImageFiles.read(MeshLooksTest.fixture("two.png"));
        Pixels other = ImageFiles.read(MeshLooksTest.fixture(name));
        // The TGA's header says that its bottom row comes first, so Blender and ffmpeg show it upside down too.
        for (int y = 0; y < 16; y += 5) {
            assertNear(png.argb(y, y), other.argb(y, name.endsWith(".tga") ? 15 - y : y));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"webp.glb", "gltfpack-meshopt.glb"})
    void aCompressedSquareKeepsItsColoursInTheirPlaces(String name) throws IOException {
        MeshAsset.Part part =
                MeshFiles.read(MeshLooksTest.fixture(name)).parts().get(0);
        MaterialMap map = part.material().maps().get(MaterialMap.Slot.BASE);
        Pixels png = ImageFiles.read(MeshLooksTest.fixture("two.png"));
        TriangleMesh mesh = part.mesh();
        double u = IntStream.range(0, 4).mapToDouble(i -> mesh.uvs()[2 * i]).sum() / 4;
        double v = IntStream.range(0, 4).mapToDouble(i -> mesh.uvs()[2 * i + 1]).sum() / 4;
        for (int corner = 0; corner < 4; corner++) {
            int expected = png.argb(0, mesh.positions()[3 * corner + 1] > 1 ? 0 : 15);
            int found = map.argb(0.2 * u + 0.8 * mesh.uvs()[2 * corner], 0.2 * v + 0.8 * mesh.uvs()[2 * corner + 1]);
            assertNear(expected, found);
        }
    }

    @Test
    void loadingDecodesNothingAndDecodingKeepsNothing() throws IOException {
        Pixels image = textureOf(
                MeshFiles.load(TestData.file("meshes/Fox.glb"), Progress.NONE).asset());
        assertEquals(4 * 1024 * 1024, image.decoded().rgba().length);
        assertFalse(image.isDecoded());
        assertNull(image.source().orElseThrow().bytes().held());
    }

    @Test
    void filesThatNameOneImageShareIt() throws IOException {
        assertEquals(
                textureOf(MeshFiles.load(TestData.file("meshes/chair_A.gltf"), Progress.NONE)
                        .asset()),
                textureOf(MeshFiles.load(TestData.file("meshes/couch_pillows.obj"), Progress.NONE)
                        .asset()));
    }

    @Test
    void aMeshThatWasReadOutlastsItsFileAndOneThatWasLoadedSaysSo() throws IOException {
        Path file = Files.copy(MeshLooksTest.fixture("webp.glb"), folder.resolve("a.glb"));
        Pixels read = textureOf(MeshFiles.read(file));
        Pixels loaded = textureOf(MeshFiles.load(file, Progress.NONE).asset());
        byte[] expected = loaded.decoded().rgba();
        Files.delete(file);
        assertArrayEquals(expected, read.decoded().rgba());
        assertTrue(assertThrows(InputException.class, loaded::decoded).reason().contains("changed or gone"));
    }

    @Test
    void aMeshThatIsReplacedWhileItIsReadComesWhole() throws IOException {
        Path file = Files.copy(MeshLooksTest.fixture("webp.glb"), folder.resolve("a.glb"));
        byte[] expected = textureOf(MeshFiles.read(file)).decoded().rgba();
        for (int round = 0; round < 100; round++) {
            Path next = Files.copy(file, folder.resolve("next.glb"));
            Files.setLastModifiedTime(next, FileTime.fromMillis(10_000L * round));
            CompletableFuture<Boolean> replacing =
                    CompletableFuture.supplyAsync(() -> next.toFile().renameTo(file.toFile()));
            do {
                assertArrayEquals(
                        expected, textureOf(MeshFiles.read(file)).decoded().rgba());
            } while (!replacing.isDone());
            assumeTrue(replacing.join(), "This system does not replace an open file.");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"two.png", "two.webp", "two.tga", "two.dds"})
    void anImageThatIsCutShortIsRefusedOnOpening(String name) throws IOException {
        byte[] whole = Files.readAllBytes(MeshLooksTest.fixture(name));
        Path file = Files.write(
                folder.resolve(name), Arrays.copyOf(whole, name.endsWith("dds") ? 128 : whole.length * 2 / 3));
        assertThrows(InputException.class, () -> ImageFiles.open(file));
    }

    @Test
    void aPngThatIsDamagedWithinIsRefusedOnOpeningUnlessItStillDecodes() throws IOException {
        byte[] png = Files.readAllBytes(MeshLooksTest.fixture("two.png"));
        png[png.length - 1]++;
        assertEquals(
                16, ImageFiles.open(Files.write(folder.resolve("a.png"), png)).width());
        Arrays.fill(png, 43, 60, (byte) -1);
        assertThrows(InputException.class, () -> ImageFiles.open(Files.write(folder.resolve("b.png"), png)));
    }

    @Test
    void aDdsKeepsTheBlocksThatItsEdgeCuts() throws IOException {
        byte[] dds = Files.readAllBytes(MeshLooksTest.fixture("two.dds"));
        dds[12] = 13;
        dds[16] = 14;
        Pixels image = ImageFiles.read(Files.write(folder.resolve("a.dds"), dds));
        assertEquals(4 * 14 * 13, image.rgba().length);
        assertNear(0xff00c800, image.argb(13, 12));
    }

    @Test
    void aKindOfDdsThatIsNotReadIsNamed() throws IOException {
        String dds = Files.readString(MeshLooksTest.fixture("two.dds"), StandardCharsets.ISO_8859_1);
        Path file =
                Files.writeString(folder.resolve("a.dds"), dds.replace("DXT1", "DX10"), StandardCharsets.ISO_8859_1);
        assertTrue(assertThrows(InputException.class, () -> ImageFiles.open(file))
                .reason()
                .contains("texconv"));
    }

    /** Allows for lossy compression. */
    private static void assertNear(int expected, int found) {
        for (int shift = 0; shift < 32; shift += 8) {
            assertEquals(expected >> shift & 255, found >> shift & 255, 4);
        }
    }

    private static Pixels textureOf(MeshAsset asset) {
        return asset.parts().get(0).material().baseTexture();
    }
}
