package org.diorama.gltf;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.testing.TestData;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GltfTest {
    /** A unit square as a strip, with its normals between its positions. */
    private static final String SQUARE = """
            {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
             "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "NORMAL": 1}, "mode": 5, "material": 0}]}],
             "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
             "textures": [{"source": 0}], "images": [{"uri": "skin.png"}],
             "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
                           {"bufferView": 0, "byteOffset": 12, "componentType": 5126, "count": 4, "type": "VEC3"}],
             "bufferViews": [{"buffer": 0, "byteLength": 96, "byteStride": 24}],
             "buffers": [{"uri": "my%20square.bin", "byteLength": 96}]}
            """;

    @TempDir
    Path folder;

    @Test
    void publicFilesMatchOtherPrograms() throws IOException {
        assertFigures("NormalTangentMirrorTest.glb", 5240, 4.1262);
        assertFigures("NegativeScaleTest.glb", 7724, 225.9039);
        assertFigures("MultiUVTest.glb", 12, 24);
        assertFigures("RiggedFigure.glb", 256, 1.8322);
        assertFigures("Fox.glb", 576, 15070.78);
        assertFigures("InterpolationTest.glb", 110, 222.164);
        assertFigures("SimpleSparseAccessor.gltf", 12, 12);
        assertFigures("chair_A.gltf", 308, 4.2249);
        assertFigures("couch_pillows.gltf", 808, 34.1832);
        assertFigures("AnimatedMorphCube.glb", 12, 24);
        assertFigures("GlassVaseFlowers.glb", 14036, 0.1354);
        assertFigures("ClearcoatWicker.glb", 3072, 3.0856);
        assertFigures("GlamVelvetSofa.glb", 4196, 5.5499);
        assertFigures("Knight.glb", 6952, 28.8453);
        assertFigures("../village/draco-tree.gltf", 9436, 8.3957);
        assertEquals(
                125 * 12,
                MeshFiles.read(TestData.file("meshes/SimpleInstancing.glb")).triangles());
    }

    @Test
    void texturesAreReadFromInsideAndOutside() throws IOException {
        for (String name : List.of("Fox.glb", "chair_A.gltf")) {
            MeshFiles.Loaded loaded = MeshFiles.load(TestData.file("meshes/" + name), Progress.NONE);
            assertNotNull(loaded.asset().parts().get(0).material().baseTexture(), name);
            assertEquals(List.of(), loaded.warnings());
        }
    }

    @Test
    void stripsFaceOneWayWhenMirroredAndWithoutNormals() throws IOException {
        String mirrored = SQUARE.replace("{\"mesh\": 0}", "{\"mesh\": 0, \"scale\": [-2, 1, 1]}");
        for (String json : List.of(mirrored, mirrored.replace(", \"NORMAL\": 1", ""), "\ufeff" + mirrored)) {
            TriangleMesh mesh = MeshFiles.read(write(json)).parts().get(0).mesh();
            assertEquals(2, mesh.area(), 1e-6);
            assertEquals(-2, mesh.bounds().minX());
            assertEquals(1, mesh.normals()[2], 1e-6);
            assertFacesItsNormals(mesh);
        }
    }

    @Test
    void fansShareTheirFirstCorner() throws IOException {
        TriangleMesh mesh = MeshFiles.read(write(SQUARE.replace("\"mode\": 5", "\"mode\": 6")))
                .parts()
                .get(0)
                .mesh();
        assertEquals("[0, 1, 2, 0, 2, 3]", Arrays.toString(mesh.indices()));
    }

    @Test
    void aMissingTextureIsAWarningAndStillADependency() throws IOException {
        Path file = write(SQUARE);
        MeshFiles.Loaded loaded = MeshFiles.load(file, Progress.NONE);
        assertNull(loaded.asset().parts().get(0).material().baseTexture());
        assertEquals(List.of(file, folder.resolve("my square.bin"), folder.resolve("skin.png")), loaded.files());
        assertTrue(loaded.warnings().get(0).contains("skin.png"));
    }

    @Test
    void aMeshWithOnlyKtx2ImagesOpensAndSaysHowToConvertThem() throws IOException {
        String json = SQUARE.replace("{\"source\": 0}", "{\"extensions\": {\"KHR_texture_basisu\": {\"source\": 0}}}")
                .replace("\"scenes\"", "\"extensionsRequired\": [\"KHR_texture_basisu\"], \"scenes\"");
        MeshFiles.Loaded loaded = MeshFiles.load(write(json), Progress.NONE);
        assertEquals(2, loaded.asset().triangles());
        assertEquals(1, loaded.warnings().size());
        assertTrue(loaded.warnings().get(0).contains("gltf-transform ktxdecompress"));
    }

    @Test
    void damagedCompressedDataIsRefused() throws IOException {
        for (String name : List.of("draco.glb", "gltfpack-meshopt.glb")) {
            byte[] bytes = Files.readAllBytes(MeshLooksTest.fixture(name));
            int binary =
                    28 + ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(12);
            Arrays.fill(bytes, binary + 8, bytes.length, (byte) 0x7f);
            Path file = Files.write(folder.resolve(name), bytes);
            assertEquals(
                    "its compressed data is damaged",
                    assertThrows(InputException.class, () -> MeshFiles.read(file))
                            .reason());
        }
    }

    @Test
    void badFilesAreRefusedWithTheirCause() throws IOException {
        assertRefused(
                SQUARE.replace("\"scenes\"", "\"extensionsRequired\": [\"EXT_unheard_of\"], \"scenes\""),
                "EXT_unheard_of");
        assertRefused(SQUARE.replace("my%20square.bin", "other:square.bin"), "only local files");
        assertRefused(SQUARE.replace("my%20square.bin", "gone.bin"), "gone.bin");
        assertRefused(SQUARE.replace("\"count\": 4", "\"count\": 5"), "past the end");
        assertRefused(SQUARE.replace("\"count\": 4", "\"count\": 2000000000"), "limit");
        assertRefused(SQUARE.replace("{\"mesh\": 0}", "{\"mesh\": 0, \"children\": [0]}"), "contains itself");
        assertRefused(SQUARE.replace("{\"mesh\": 0}", "{\"mesh\": 7}"), "mesh 7");
        assertRefused(SQUARE.replace("\"mode\": 5", "\"mode\": 1"), "no triangles");
        assertRefused(SQUARE.replace("2.0", "1.0"), "version 1.0");
        assertRefused(SQUARE.substring(0, 200), "not valid glTF");
        assertRefused("", "empty");
    }

    @Test
    void aValueThatCannotBeParsedIsRefusedWithItsLine() throws IOException {
        for (String member : List.of("\"scale\": [NaN, 1, 1]", "\"scale\": [\"n/a\", 1, 1]", "\"extensions\": []")) {
            assertRefused(SQUARE.replace("{\"mesh\": 0}", "{\"mesh\": 0,\n" + member + "}"), "damaged at line 2,");
        }
    }

    @Test
    void aValueOutOfRangeIsSkipped() throws IOException {
        String json = SQUARE.replace("\"baseColorT", "\"roughnessFactor\": 7, \"metallicFactor\": 0.25, \"baseColorT");
        Material material = MeshFiles.read(write(json)).parts().get(0).material();
        assertEquals(
                List.of(1.0, 0.25),
                List.of(material.get(MaterialFactor.ROUGHNESS), material.get(MaterialFactor.METALLIC)));
    }

    @Test
    void aBinaryFileCutAnywhereIsRefused() throws IOException {
        byte[] whole = Files.readAllBytes(TestData.file("meshes/SimpleInstancing.glb"));
        for (int length = 0; length < whole.length; length += 97) {
            Path file = Files.write(folder.resolve("cut.glb"), Arrays.copyOf(whole, length));
            assertThrows(InputException.class, () -> MeshFiles.read(file));
        }
    }

    static void assertFacesItsNormals(TriangleMesh mesh) {
        int[] indices = mesh.indices();
        for (int i = 0; i < indices.length; i += 3) {
            Vector3d first = mesh.position(indices[i], new Vector3d());
            Vector3d face = mesh.position(indices[i + 1], new Vector3d())
                    .sub(first)
                    .cross(mesh.position(indices[i + 2], new Vector3d()).sub(first));
            assertTrue(face.dot(mesh.normal(indices[i], new Vector3d())) > 0, "triangle " + i / 3);
        }
    }

    static void assertFigures(String name, int triangles, double area) throws IOException {
        MeshAsset asset = MeshFiles.read(TestData.file("meshes/" + name));
        assertEquals(triangles, asset.triangles(), name);
        assertEquals(area, asset.area(), Math.max(1e-4, area * 1e-4), name);
    }

    private void assertRefused(String json, String cause) throws IOException {
        Path file = write(json);
        String message =
                assertThrows(InputException.class, () -> MeshFiles.read(file)).getMessage();
        assertTrue(message.contains("square.gltf") && message.contains(cause), message);
    }

    private Path write(String json) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(96).order(ByteOrder.LITTLE_ENDIAN);
        for (int corner = 0; corner < 4; corner++) {
            bytes.putFloat(corner % 2).putFloat(corner / 2).putFloat(0);
            bytes.putFloat(0).putFloat(0).putFloat(1);
        }
        Files.write(folder.resolve("my square.bin"), bytes.array());
        return Files.writeString(folder.resolve("square.gltf"), json);
    }
}
