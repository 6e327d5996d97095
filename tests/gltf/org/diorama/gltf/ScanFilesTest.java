package org.diorama.gltf;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.diorama.assets.Attribute;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.Bounds;
import org.diorama.base.InputException;
import org.diorama.base.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** STL and PLY, as text and binary. */
class ScanFilesTest {
    private static final String STL = """
            solid my part
              facet normal nan nan nan
                outer loop
                  vertex 0 0 0
                  vertex 2.0E+00 0 0
                  vertex 0 0 3
                endloop
              endfacet
            endsolid my part
            """;

    /** An L of three unit squares as one concave face, which starts at a corner that does not see all the others. */
    private static final String PLY = """
            ply
            format ascii 1.0
            comment made by hand
            element vertex 6
            property double x
            property double y
            property double z
            property uchar red
            property uchar green
            property uchar blue
            element face 1
            property list uchar int vertex_indices
            element edge 1
            property int first
            end_header
            2 1 0 255 0 0
            1 1 0 255 0 0
            1 2 0 255 0 0
            0 2 0 255 0 0
            0 0 0 255 0 0
            2 0 0 255 0 0
            6 0 1 2 3 4 5
            7
            """;

    @TempDir
    Path folder;

    @Test
    void stlStandsOnItsZ() throws IOException {
        for (String text : List.of(
                STL, STL.toUpperCase(Locale.ROOT), "\ufeff" + STL.replace("\n", "\r\n"), STL.replace("2.0", "2,0"))) {
            TriangleMesh mesh =
                    read("a.stl", text.getBytes(StandardCharsets.UTF_8)).mesh();
            assertEquals(new Bounds(0, 0, 0, 2, 3, 0), mesh.bounds());
            assertEquals(1, mesh.normals()[2]);
        }
        assertEquals(
                6,
                read("two.stl", (STL + STL).getBytes(StandardCharsets.UTF_8))
                        .mesh()
                        .area());
    }

    @ParameterizedTest
    @CsvSource({"solid, 0xfc00", "COLOR=, 0x001f"})
    void binaryStlKeepsItsColoursInEitherConvention(String header, String red) throws IOException {
        ByteBuffer file = ByteBuffer.allocate(134).order(ByteOrder.LITTLE_ENDIAN);
        file.put(header.getBytes(StandardCharsets.US_ASCII))
                .putInt(80, 1)
                .putFloat(108, 1)
                .putFloat(124, 1);
        TriangleMesh mesh = read(
                        "a.stl",
                        file.putShort(132, Integer.decode(red).shortValue()).array())
                .mesh();
        assertEquals(0.5, mesh.area());
        assertArrayEquals(new float[] {1, 0, 0, 1}, Arrays.copyOf(mesh.values(Attribute.COLOUR), 4));
    }

    @Test
    void aConcavePlyFaceKeepsItsAreaAndColourAsTextAndInBothByteOrders() throws IOException {
        for (byte[] file : List.of(
                PLY.getBytes(StandardCharsets.UTF_8), binary(ByteOrder.BIG_ENDIAN), binary(ByteOrder.LITTLE_ENDIAN))) {
            MeshAsset.Part part = read("a.ply", file);
            assertEquals(3, part.mesh().area(), 1e-6);
            GltfTest.assertFacesItsNormals(part.mesh());
            assertArrayEquals(
                    new float[] {1, 0, 0, 1}, Arrays.copyOf(part.mesh().values(Attribute.COLOUR), 4));
            assertEquals(Vec3.ONE, part.material().baseColour());
        }
    }

    @Test
    void plyTakesATextureByTheCornersOfItsFaces() throws IOException {
        Files.copy(MeshLooksTest.fixture("two.png"), folder.resolve("My Scan.png"));
        String text = PLY.replace("comment made by hand", "comment TextureFile My Scan.png")
                .replace("vertex_indices\n", "vertex_indices\nproperty list uchar float texcoord\n")
                .replace("3 4 5\n", "3 4 5 12 1 0.5 0.5 0.5 0.5 1 0 1 0 0 1 0\n");
        MeshAsset.Part part = read("a.ply", text.getBytes(StandardCharsets.UTF_8));
        assertNotNull(part.material().baseTexture());
        for (int i = 0; i < part.mesh().vertices(); i++) {
            assertEquals(part.mesh().positions()[3 * i] / 2, part.mesh().uvs()[2 * i]);
            assertEquals(1 - part.mesh().positions()[3 * i + 1] / 2, part.mesh().uvs()[2 * i + 1]);
        }
    }

    @Test
    void aSurveyKeepsItsDetail() throws IOException {
        String text = PLY.replaceAll("(?m)^(\\d) (\\d) 0 255", "512345.$1 5412345.$2 0 255");
        assertEquals(
                0.03,
                read("a.ply", text.getBytes(StandardCharsets.UTF_8)).mesh().area(),
                1e-6);
    }

    @Test
    void badFilesAreRefusedWithTheirCause() {
        assertRefused("a.stl", "", "empty");
        assertRefused("a.stl", STL.substring(0, STL.indexOf("endsolid")), "ends early");
        assertRefused("a.stl", STL.replace("vertex 0 0 3", "vertex 0 x 3"), "line 6");
        assertRefused("a.stl", STL.replace("vertex 0 0 3", ""), "2 corners");
        assertRefused("a.stl", "\0".repeat(80) + "\177\177\177\177", "ends early");
        assertRefused("a.ply", PLY.replace("3 4 5", "3 4 6"), "a vertex that the file does not have");
        assertRefused("a.ply", PLY.replace("vertex 6", "vertex 2000000000"), "ends early");
        assertRefused("a.ply", PLY.replace("face 1", "face 0"), "points and no faces");
        assertRefused("a.ply", PLY.replace("double x", "real x"), "line 5");
        assertRefused("a.ply", "<html>", "not PLY");
    }

    private static byte[] binary(ByteOrder order) {
        String format = order == ByteOrder.BIG_ENDIAN ? "binary_big_endian" : "binary_little_endian";
        String[] halves = PLY.replace("ascii", format).split("(?<=end_header\n)");
        ByteBuffer file = ByteBuffer.allocate(1000).order(order).put(halves[0].getBytes(StandardCharsets.UTF_8));
        int[] numbers =
                Stream.of(halves[1].split("\\s+")).mapToInt(Integer::parseInt).toArray();
        for (int i = 0; i < numbers.length; i++) {
            if (i > 36) {
                file.putInt(numbers[i]);
            } else if (i < 36 && i % 6 < 3) {
                file.putDouble(numbers[i]);
            } else {
                file.put((byte) numbers[i]);
            }
        }
        return Arrays.copyOf(file.array(), file.position());
    }

    private void assertRefused(String name, String text, String cause) {
        String message = assertThrows(InputException.class, () -> read(name, text.getBytes(StandardCharsets.UTF_8)))
                .getMessage();
        assertTrue(message.contains(name) && message.contains(cause), message);
    }

    private MeshAsset.Part read(String name, byte[] bytes) throws IOException {
        return MeshFiles.read(Files.write(folder.resolve(name), bytes)).parts().get(0);
    }
}
