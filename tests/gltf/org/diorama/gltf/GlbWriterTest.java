package org.diorama.gltf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.diorama.assets.FileBytes;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialBuilder;
import org.diorama.assets.MaterialColour;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MaterialMap;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Pixels;
import org.diorama.assets.Shape;
import org.diorama.assets.image.ImageFiles;
import org.diorama.base.Progress;
import org.diorama.base.Vec3;
import org.diorama.gltf.input.MeshImport;
import org.diorama.gltf.read.GltfReader;
import org.diorama.gltf.tree.GltfMesh;
import org.diorama.gltf.tree.GltfTree;
import org.diorama.gltf.write.GlbWriter;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class GlbWriterTest {
    private static final Pixels CHECKS = new Pixels(2, 1, new byte[] {-1, 0, 0, -1, 0, 0, -1, -1});

    @TempDir
    Path folder;

    /** The figures are Blender's, for the original files. */
    @ParameterizedTest
    @CsvSource({"NegativeScaleTest.glb, 7724, 225.9039", "Fox.glb, 576, 15070.78", "InterpolationTest.glb, 110, 222.164"
    })
    void aTreeThatWasReadIsWrittenWithItsNodesAndAnimations(String name, int triangles, double area)
            throws IOException {
        Path source = TestData.file("meshes/" + name);
        Path copy = written(new GltfReader(FileBytes.of(source), new MeshImport(source, false)).tree());
        MeshAsset asset = MeshFiles.read(copy);
        assertEquals(triangles, asset.triangles());
        assertEquals(area, asset.area(), area * 1e-4);
        for (String array : List.of("nodes", "animations", "skins")) {
            assertEquals(json(source).path(array).size(), json(copy).path(array).size(), array);
        }
    }

    @ParameterizedTest
    @CsvSource({"two.png, image/png", "normal-with-profile.jpg, image/jpeg"})
    void anImageKeepsTheBytesOfItsFile(String name, String mediaType) throws IOException {
        Path image = TestData.checkout().resolve("tests/gltf/fixtures").resolve(name);
        Path file = written(textured(ImageFiles.read(image)));
        assertEquals(mediaType, json(file).at("/images/0/mimeType").asText());
        assertTrue(Files.readString(file, ISO_8859_1).contains(Files.readString(image, ISO_8859_1)));
    }

    /** A browser would turn the JPEG, and no glTF reader takes a BMP. */
    @Test
    void anImageThatOthersWouldNotShowAlikeBecomesPng() throws IOException {
        BufferedImage picture = new BufferedImage(2, 1, BufferedImage.TYPE_INT_RGB);
        ByteArrayOutputStream plain = new ByteArrayOutputStream();
        ImageIO.write(picture, "jpeg", plain);
        String exif = "\377\341\0\42Exif\0\0MM\0*\0\0\0\10\0\1\1\22\0\3\0\0\0\1\0\6\0\0\0\0\0\0";
        Path turned = Files.writeString(
                folder.resolve("turned.jpg"),
                new StringBuilder(plain.toString(ISO_8859_1)).insert(20, exif),
                ISO_8859_1);
        ImageIO.write(picture, "bmp", folder.resolve("plain.bmp").toFile());
        for (Path image : List.of(turned, folder.resolve("plain.bmp"))) {
            JsonNode json = json(written(textured(ImageFiles.read(image))));
            assertEquals("image/png", json.at("/images/0/mimeType").asText(), image.toString());
        }
    }

    @Test
    void numbersAreAsShortAsKeepsThemExact() throws IOException {
        GltfTree tree = textured(CHECKS);
        tree.roots().get(0).pose.position.set(123_456.789_012, 0.1f, 2);
        assertTrue(Files.readString(written(tree), ISO_8859_1).contains("\"translation\":[123456.789012,0.1,2]"));
    }

    /** A number that the writer overlooks would be lost with no word. */
    @ParameterizedTest
    @EnumSource(MaterialFactor.class)
    void everyNumberOfAMaterialReachesTheFile(MaterialFactor factor) throws IOException {
        MaterialBuilder material = Material.BLANK.toBuilder().emissive(Vec3.ONE);
        Stream.of(MaterialMap.Slot.values()).forEach(slot -> material.map(slot, MaterialMap.of(CHECKS)));
        Stream.of(MaterialFactor.values()).forEach(each -> material.set(each, 0.5));
        String before = Files.readString(written(box(material.build())), ISO_8859_1);
        assertNotEquals(
                before,
                Files.readString(
                        written(box(material.set(factor, factor == MaterialFactor.IOR ? 2 : 0.25)
                                .build())),
                        ISO_8859_1));
    }

    @Test
    void everyColourAndMapOfAMaterialIsReadBack() throws IOException {
        MaterialBuilder material = Material.BLANK.toBuilder();
        for (MaterialColour colour : MaterialColour.values()) {
            material.set(colour, new Vec3(0.125, 0.25, colour.ordinal() / 8.0));
        }
        for (MaterialMap.Slot slot : MaterialMap.Slot.values()) {
            material.map(slot, MaterialMap.of(new Pixels(1, 1, new byte[] {0, 0, (byte) slot.ordinal(), -1})));
        }
        Material read =
                MeshFiles.read(written(box(material.build()))).parts().get(0).material();
        assertEquals(material.build().colours(), read.colours());
        for (MaterialMap.Slot slot : MaterialMap.Slot.values()) {
            assertEquals(slot.ordinal(), read.maps().get(slot).argb(0, 0) & 255);
        }
    }

    private static GltfTree textured(Pixels image) {
        return box(Material.BLANK.toBuilder()
                .map(MaterialMap.Slot.BASE, MaterialMap.of(image))
                .build());
    }

    private static GltfTree box(Material material) {
        return GltfTree.of(GltfMesh.of("Box", List.of(new MeshAsset.Part(Shape.BOX.mesh(Vec3.ONE), material))));
    }

    private Path written(GltfTree tree) throws IOException {
        GlbWriter.write(tree, folder.resolve("written.glb"), Progress.NONE);
        return folder.resolve("written.glb");
    }

    private static JsonNode json(Path glb) throws IOException {
        byte[] bytes = Files.readAllBytes(glb);
        int length = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(12);
        return new ObjectMapper().readTree(bytes, 20, length);
    }
}
