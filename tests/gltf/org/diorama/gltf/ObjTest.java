package org.diorama.gltf;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Pixels;
import org.diorama.assets.TriangleMesh;
import org.diorama.assets.image.ImageFiles;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.Vec3;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ObjTest {
    private static final String CORNER = "v 2 0 0\nv 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nv 0.0 0 0\nf 1 2 3 4 5 6\n";

    @TempDir
    Path folder;

    @Test
    void publicFilesMatchBlenderAndTheirGltfTwins() throws IOException {
        GltfTest.assertFigures("chair_A.obj", 308, 4.2249);
        GltfTest.assertFigures("couch_pillows.obj", 808, 34.1832);
        GltfTest.assertFigures("concave_polygon.obj", 64, 0.2455);
        MeshAsset.Part obj =
                MeshFiles.read(TestData.file("meshes/chair_A.obj")).parts().get(0);
        MeshAsset.Part gltf =
                MeshFiles.read(TestData.file("meshes/chair_A.gltf")).parts().get(0);
        assertArrayEquals(
                gltf.material().baseTexture().rgba(),
                obj.material().baseTexture().rgba());
        assertEquals(meanV(gltf.mesh()), meanV(obj.mesh()), 1e-3);
    }

    @Test
    void aConcaveFaceReadsTheSameHoweverItIsSaved() throws IOException {
        for (String text : List.of(
                CORNER,
                "\ufeff" + CORNER.replace("\n", "\r\n"),
                CORNER.replace("\n", "\r").replace(" ", " \t").replace(".", ","),
                CORNER.replace(" ", "\u00a0").replace("\n", "\u00a0\n\u00a0"),
                CORNER.replace("\n", " # note\n\n"),
                CORNER.replace("f 1 2 3 4 5 6\n", "f -4 -3 -2 \\\n -1 -6 -5"))) {
            TriangleMesh mesh = read(text).asset().parts().get(0).mesh();
            assertEquals(3, mesh.area(), 1e-9, text);
            GltfTest.assertFacesItsNormals(mesh);
        }
        Path wide = Files.writeString(folder.resolve("wide.OBJ"), CORNER, StandardCharsets.UTF_16);
        String message =
                assertThrows(InputException.class, () -> MeshFiles.read(wide)).getMessage();
        assertTrue(message.contains("wide.OBJ: it is not UTF-8 text"), message);
        message = assertThrows(InputException.class, () -> read("v 0 0 0\n<<<<<<< HEAD\n"))
                .getMessage();
        assertTrue(message.contains("line 2 starts a merge conflict"), message);
    }

    @Test
    void starsKeepTheirArea() throws IOException {
        Random random = new Random(1);
        for (int corners = 4; corners < 60; corners++) {
            double[] radii = random.doubles(corners, 0.1, 3).toArray();
            StringBuilder text = new StringBuilder();
            StringBuilder face = new StringBuilder("f");
            double step = 2 * Math.PI / corners;
            double area = 0;
            for (int i = 0; i < corners; i++) {
                text.append("v 1 " + radii[i] * Math.cos(i * step) + " " + radii[i] * Math.sin(i * step) + "\n");
                face.append(" " + (i + 1));
                area += radii[i] * radii[(i + 1) % corners] * Math.sin(step) / 2;
            }
            assertEquals(area, read(text.append(face).toString()).asset().area(), 1e-4);
        }
    }

    @Test
    void smoothingGroupsShareNormals() throws IOException {
        String roof = "v 0 1 0\nv 0 1 1\nv 1 0 0\nv -1 0 0\ns 1\nf 1 2 3\nf 2 1 4\n";
        assertEquals(1, read(roof).asset().parts().get(0).mesh().normals()[1], 1e-6);
        TriangleMesh flat =
                read(roof.replace("s 1", "s off")).asset().parts().get(0).mesh();
        assertEquals(Math.sqrt(0.5), flat.normals()[1], 1e-6);
    }

    @Test
    void materialsAreFoundAndTheirAbsenceIsAWarning() throws IOException {
        String text = "mtllib my look.mtl\nusemtl red one\n" + CORNER + "usemtl skin\nf 1 2 3\n";
        assertTrue(read(text).warnings().get(0).contains("my look.mtl"));
        Files.writeString(
                folder.resolve("my look.mtl"),
                "newmtl red one\nKd 1 0 0\nNs 250\nnewmtl skin\nmap_Kd -s 1 1 1 -clamp on C:\\art\\the skin.png\n");
        ImageFiles.writePng(new Pixels(1, 1, new byte[] {1, 2, 3, -1}), folder.resolve("the skin.png"));
        MeshFiles.Loaded loaded = read(text);
        assertEquals(List.of(), loaded.warnings());
        assertEquals(new Vec3(1, 0, 0), loaded.asset().parts().get(0).material().baseColour());
        assertEquals(0.5, loaded.asset().parts().get(0).material().get(MaterialFactor.ROUGHNESS), 1e-9);
        assertEquals(
                0xff010203,
                loaded.asset().parts().get(1).material().baseTexture().argb(0, 0));
        assertTrue(loaded.files().contains(folder.resolve("my look.mtl")));
    }

    @Test
    void aMaterialIsFoundHoweverItsAccentsAndSpacesAreStored() throws IOException {
        Files.writeString(folder.resolve("a.mtl"), "newmtl Gr\u00fcner Stein\nKd 0 1 0\n");
        for (String use : List.of("usemtl Gru\u0308ner Stein", "usemtl\u00a0 Gr\u00fcner\u00a0Stein")) {
            MeshFiles.Loaded loaded = read("mtllib a.mtl\n" + use + "\n" + CORNER);
            assertEquals(
                    new Vec3(0, 1, 0), loaded.asset().parts().get(0).material().baseColour(), use);
        }
    }

    @Test
    void aFileIsFoundHoweverItsAccentsAreStored() throws IOException {
        assumeTrue(Charset.forName(System.getProperty("sun.jnu.encoding"))
                .newEncoder()
                .canEncode('\u0308'));
        Files.writeString(folder.resolve("gru\u0308n.mtl"), "newmtl a\nKd 0 1 0\n");
        MeshFiles.Loaded loaded = read("mtllib Gr\u00fcn.mtl\nusemtl a\n" + CORNER);
        assertEquals(new Vec3(0, 1, 0), loaded.asset().parts().get(0).material().baseColour());
    }

    @Test
    void anEmptyLibraryIsAWarning() throws IOException {
        Files.createFile(folder.resolve("a.mtl"));
        assertEquals(
                List.of(folder.resolve("mesh.obj") + ": the material red is not defined"),
                read("mtllib a.mtl\nusemtl red\n" + CORNER).warnings());
    }

    @Test
    void faultsNameTheirLine() {
        assertRefused(CORNER.replace("5 6", "5 7"), "line 7, a face refers to vertex 7");
        assertRefused(CORNER.replace("5 6", "5 0"), "line 7");
        assertRefused(CORNER.replace("v 2 1 0", "v 2 nan 0"), "line 2, 'nan' is not a number");
        assertRefused(CORNER.replace("v 2 1 0", "v 2 1"), "line 2, a number is missing");
        assertRefused(CORNER.replace("v 2 1 0", "v 2 1 1e300"), "not a finite number");
        assertRefused("v 0 0 0", "no triangles");
    }

    private void assertRefused(String text, String cause) {
        String message = assertThrows(InputException.class, () -> read(text)).getMessage();
        assertTrue(message.contains("mesh.obj") && message.contains(cause), message);
    }

    private static double meanV(TriangleMesh mesh) {
        double sum = 0;
        for (int index : mesh.indices()) {
            sum += mesh.uvs()[2 * index + 1];
        }
        return sum / mesh.indices().length;
    }

    private MeshFiles.Loaded read(String text) throws IOException {
        return MeshFiles.load(Files.writeString(folder.resolve("mesh.obj"), text), Progress.NONE);
    }
}
