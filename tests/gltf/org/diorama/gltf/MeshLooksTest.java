package org.diorama.gltf;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MaterialMap;
import org.diorama.assets.MaterialMap.Slot;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Pixels;
import org.diorama.assets.image.ImageFiles;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.Vec3;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What changes a mesh file's look is read, or is named. Most files hold a square of 2 by 2 m. */
class MeshLooksTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "blender-with-lamp.glb, 12, 24, ''",
        "two-corner-face.obj, 1, 0.5, fewer than three corners",
        "morph-default.gltf, 2, 8, ''",
        "morph-clip.gltf, 2, 4, ''",
        "glass.gltf, 4, -1, ''",
        "webp.glb, 2, 4, ''",
        "draco.glb, 2, 4, ''",
        "gltfpack-meshopt.glb, 2, 4, ''",
        "cube.stl, 12, 24, ''",
        "cube.ply, 12, 24, ''",
        "spec-gloss-required.gltf, 2, 4, ''",
        "utm.obj, 800, 1, '(512350, 0, 5412350) became the origin'"
    })
    void givesItsTrianglesAndNamesItsLoss(String name, int triangles, double area, String loss) throws IOException {
        MeshFiles.Loaded loaded = MeshFiles.load(fixture(name), Progress.NONE);
        assertEquals(triangles, loaded.asset().triangles());
        assertTrue(
                area < 0 || Math.abs(area - loaded.asset().area()) < 1e-3,
                "area " + loaded.asset().area());
        assertNames(loss, loaded);
    }

    @ParameterizedTest
    @CsvSource({"min-version.gltf, needs glTF 2.1", "old.gltf, is glTF 1.0"})
    void isRefusedByName(String name, String cause) {
        String message = assertThrows(InputException.class, () -> MeshFiles.read(fixture(name)))
                .getMessage();
        assertTrue(message.contains(cause), message);
    }

    @Test
    void surveyedTrianglesKeepTheirSize() throws IOException {
        for (MeshAsset.Part part : List.of(
                part(fixture("utm.obj")),
                MeshFiles.readTree(fixture("utm.obj"), Progress.NONE)
                        .parts()
                        .values()
                        .iterator()
                        .next()
                        .parts()
                        .get(0))) {
            for (int i = 0; i < 2400; i += 3) {
                int[] corners = Arrays.copyOfRange(part.mesh().indices(), i, i + 3);
                assertEquals(
                        0.00125,
                        part.mesh().gathered(corners, new int[] {0, 1, 2}).area(),
                        1e-6);
            }
        }
        String far = "\"mesh\":0,\"scale\":[0.05,0.05,0.05],\"translation\":[500000,5400000,0]}]";
        for (String rest : List.of("", ",\"skins\":[{\"joints\":[0]}]")) {
            Path file = edited("spec-gloss-used.gltf", "\"mesh\":0}]", far + rest);
            assertEquals(0.01, MeshFiles.read(file).area(), 1e-6);
        }
    }

    @Test
    void aVertexOfNoTriangleDoesNotCount() throws IOException {
        MeshAsset asset = MeshFiles.read(fixture("unused-vertex.gltf"));
        assertEquals(0, asset.bounds().minY());
        assertEquals(4, asset.area());
    }

    @Test
    void eachNodeMayWeighItsMorphTargets() throws IOException {
        Path file = edited(
                "morph-default.gltf",
                "[0]}],\"nodes\":[{\"mesh\":0}",
                "[0,1]}],\"nodes\":[{\"mesh\":0},{\"mesh\":0,\"weights\":[0.5]}");
        assertEquals(8 + 6, MeshFiles.read(file).area());
        assertEquals(
                6, MeshFiles.readTree(file, Progress.NONE).parts().get("0.0@1").area());
    }

    @ParameterizedTest
    @ValueSource(strings = {"spec-gloss-used.gltf", "spec-gloss-required.gltf"})
    void aDiffuseColourBecomesTheBaseColour(String name) throws IOException {
        Material material = part(fixture(name)).material();
        assertEquals(new Vec3(0, 0.6, 0), material.baseColour());
        assertEquals(
                List.of(0.0, 1.0),
                List.of(material.get(MaterialFactor.METALLIC), material.get(MaterialFactor.ROUGHNESS)));
    }

    @Test
    void aSpecularColourWithoutDiffuseIsAMetal() throws IOException {
        ImageFiles.writePng(new Pixels(2, 1, new byte[] {-1, -56, 80, -52, 0, 0, 0, 0}), folder.resolve("gold.png"));
        Material material = part(edited(
                        "spec-gloss-used.gltf",
                        "[0,0.6,0,1],\"specularFactor\":[0,0,0],\"glossinessFactor\":0}}}]",
                        "[0,0,0,1],\"specularGlossinessTexture\":{\"index\":0}}}}],\"textures\":[{\"source\":0}],"
                                + "\"images\":[{\"uri\":\"gold.png\"}]"))
                .material();
        assertEquals(0xffffc850, material.baseTexture().argb(0, 0));
        Pixels finish = material.maps().get(Slot.METALLIC_ROUGHNESS).pixels();
        assertEquals(List.of(0x33ff, 0xff00), List.of(finish.argb(0, 0) & 0xffff, finish.argb(1, 0) & 0xffff));
    }

    @Test
    void aColourProfileIsIgnored() throws IOException {
        Files.copy(fixture("normal-with-profile.jpg"), folder.resolve("n.jpg"));
        Path file = edited(
                "morph-default.gltf",
                "\"materials\":[{",
                "\"textures\":[{\"source\":0}],\"images\":[{\"uri\":\"n.jpg\"}],"
                        + "\"materials\":[{\"normalTexture\":{\"index\":0},");
        assertEquals(
                0xff807ffe,
                part(file).material().maps().get(Slot.NORMAL).pixels().argb(9, 9));
    }

    @Test
    void aValueThatGltfDoesNotAllowIsNamed() throws IOException {
        Path file = edited("morph-default.gltf", "\"metallicFactor\":0", "\"metallicFactor\":3");
        assertNames("metallicFactor", MeshFiles.load(file, Progress.NONE));
    }

    @Test
    void anOpacityMapCutsHolesAndKeepsTheColours() throws IOException {
        Material material = part(fixture("map-d-own-file.obj")).material();
        MaterialMap base = material.maps().get(Slot.BASE);
        MaterialMap colours = MaterialMap.of(ImageFiles.read(fixture("two.png")));
        assertEquals(0.5, material.get(MaterialFactor.ALPHA_CUTOFF));
        assertEquals(colours.argb(0.25, 0.25), base.argb(0.25, 0.25));
        assertEquals(0, base.argb(0.75, 0.25) >>> 24);
    }

    @Test
    void transparencyIsTheOppositeOfDissolve() throws IOException {
        Material material = part(fixture("tr-half.obj")).material();
        assertTrue(material.blended());
        assertEquals(0.3, material.get(MaterialFactor.OPACITY), 1e-9);
        assertEquals(
                0.9, withMtl("d 0.9\nTr 0.9").asset().parts().get(0).material().get(MaterialFactor.OPACITY));
    }

    @ParameterizedTest
    @CsvSource({
        "'Ka 1 1 1~Ks 0.5 0.5 0.5~Ni 1.45~illum 2~Tf 1 1 1~Pc 0~map_Kd -mm 0 1 two.png', ''",
        "Ks 1 0.5 0, statement Ks",
        "Kd spectral red.rfl, 'statement Kd is left out: in line 2'",
        "Tf 1 0 0, statement Tf",
        "Pc 0.5, statement Pc",
        "map_Pr two.png, statement map_Pr",
        "disp two.png, statement disp",
        "map_Kd -mm 0.2 0.5 two.png, option -mm of map_Kd",
        "bump -imfchan g two.png, option -imfchan of bump",
        "map_Kd two.png~map_d -s 2 2 two.png, map_d is laid as map_Kd"
    })
    void whatIsNotReadOfAnMtlFileIsNamed(String statements, String loss) throws IOException {
        assertNames(loss, withMtl(statements.replace('~', '\n')));
    }

    @Test
    void blendersExportsAreRead() throws Exception {
        assumeTrue(TestData.isLongRun(), "It needs Blender.");
        Path script = TestData.checkout().resolve("tests/gltf/peers/blender_exports.py");
        Process blender = new ProcessBuilder(
                        "blender", "-b", "--python-exit-code", "1", "-P", script.toString(), "--", folder.toString())
                .redirectErrorStream(true)
                .start();
        String output = new String(blender.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(0, blender.waitFor(), output);
        for (String name : List.of("plain.glb", "all.glb", "all.gltf", "plain.obj", "all.obj")) {
            int triangles = MeshFiles.read(folder.resolve(name)).triangles();
            assertTrue(output.contains("TRIANGLES " + triangles + "\n"), name + " has " + triangles);
        }
    }

    /** With an empty text, nothing may be named. */
    private static void assertNames(String loss, MeshFiles.Loaded loaded) {
        String all = String.join("\n", loaded.warnings());
        assertTrue(loss.isEmpty() ? all.isEmpty() : all.contains(loss), all);
    }

    private MeshFiles.Loaded withMtl(String statements) throws IOException {
        Files.copy(fixture("two.png"), folder.resolve("two.png"));
        Files.writeString(folder.resolve("tr-half.mtl"), "newmtl m\n" + statements);
        return MeshFiles.load(Files.copy(fixture("tr-half.obj"), folder.resolve("a.obj")), Progress.NONE);
    }

    /** The text is matched without its white space. */
    private Path edited(String name, String old, String replacement) throws IOException {
        String text = Files.readString(fixture(name)).replaceAll("\\s", "");
        assertTrue(text.contains(old), old);
        return Files.writeString(folder.resolve(name), text.replace(old, replacement));
    }

    private static MeshAsset.Part part(Path file) throws IOException {
        return MeshFiles.read(file).parts().get(0);
    }

    static Path fixture(String name) {
        return TestData.checkout().resolve("tests/gltf/fixtures").resolve(name);
    }
}
