package org.diorama.gltf;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import javax.imageio.ImageIO;
import org.diorama.assets.Attribute;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MaterialMap;
import org.diorama.assets.MaterialMap.Slot;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Pixels;
import org.diorama.assets.Sampling;
import org.diorama.assets.image.ImageFiles;
import org.diorama.assets.image.NormalMaps;
import org.diorama.base.Vec3;
import org.diorama.testing.TestData;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What files say about surfaces. */
class MaterialFilesTest {
    /** A triangle whose colours are bytes without alpha, with the same data as both UV sets. */
    private static final String TRIANGLE = """
            {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
             "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "COLOR_0": 1, "TEXCOORD_1": 2},
               "material": 0}]}],
             "materials": [{"alphaMode": "BLEND", "emissiveFactor": [1, 0.5, 0],
               "extensions": {"KHR_materials_emissive_strength": {"emissiveStrength": 4}},
               "pbrMetallicRoughness": {"baseColorFactor": [1, 1, 1, 0.25], "metallicRoughnessTexture": {"index": 0},
                 "baseColorTexture": {"index": 0, "extensions": {"KHR_texture_transform":
                   {"offset": [0, 1], "rotation": 1.5707963267948966, "scale": [0.5, 0.5]}}}},
               "normalTexture": {"index": 0, "scale": 2}, "emissiveTexture": {"index": 0},
               "occlusionTexture": {"index": 1, "texCoord": 1, "strength": 0.5}}],
             "textures": [{"source": 0}, {"source": 0, "sampler": 0}], "images": [{"uri": "ramp.png"}],
             "samplers": [{"magFilter": 9728, "minFilter": 9728, "wrapS": 33071, "wrapT": 33648}],
             "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
               {"bufferView": 1, "componentType": 5121, "normalized": true, "count": 3, "type": "VEC3"},
               {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC2"}],
             "bufferViews": [{"buffer": 0, "byteLength": 36},
               {"buffer": 0, "byteOffset": 36, "byteLength": 12, "byteStride": 4}],
             "buffers": [{"uri": "data.bin", "byteLength": 48}]}
            """;

    @TempDir
    Path folder;

    @BeforeEach
    void writeARampOfSixteenBits() throws IOException {
        BufferedImage ramp = new BufferedImage(10, 10, BufferedImage.TYPE_USHORT_GRAY);
        for (int i = 0; i < 100; i++) {
            ramp.getRaster().setSample(i % 10, i / 10, 0, 30_000 + 3 * (i % 10) + 6 * (i / 10));
        }
        ImageIO.write(ramp, "png", folder.resolve("ramp.png").toFile());
    }

    @Test
    void gltfGivesColoursEveryMapAndTheirSamplers() throws IOException {
        ByteBuffer data = ByteBuffer.allocate(48).order(ByteOrder.LITTLE_ENDIAN);
        data.asFloatBuffer().put(new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0});
        Files.write(
                folder.resolve("data.bin"),
                data.put(36, new byte[] {-1, 0, 0, 0, 0, 51, 0, 0, 0, 0, -1, 0}).array());
        MeshAsset.Part part = MeshFiles.read(Files.writeString(folder.resolve("a.gltf"), TRIANGLE))
                .parts()
                .get(0);
        assertArrayEquals(
                new float[] {1, 0, 0, 1, 0, 0.2f, 0, 1, 0, 0, 1, 1}, part.mesh().values(Attribute.COLOUR));
        assertArrayEquals(new float[] {0, 0, 0, 1, 0, 0}, part.mesh().values(Attribute.SECOND_UV));

        Material material = part.material();
        assertEquals(EnumSet.range(Slot.BASE, Slot.EMISSIVE), material.maps().keySet());
        assertEquals(
                List.of(true, 0.25, 2.0, 0.5, new Vec3(4, 2, 0)),
                List.of(
                        material.blended(),
                        material.get(MaterialFactor.OPACITY),
                        material.get(MaterialFactor.NORMAL_SCALE),
                        material.get(MaterialFactor.OCCLUSION_STRENGTH),
                        material.emission()));
        MaterialMap occlusion = material.maps().get(Slot.OCCLUSION);
        assertEquals(Attribute.SECOND_UV, occlusion.uvSet());
        assertEquals(
                new Sampling(false, false, false, Sampling.Wrap.CLAMP, Sampling.Wrap.MIRROR), occlusion.sampling());
        // The extension's own example: the lower left quarter of the image, turned.
        Matrix3d placement = material.maps().get(Slot.BASE).placement().matrix();
        assertEquals(0, placement.transform(new Vector3d(1, 1, 1)).distance(0.5, 0.5, 1), 1e-6);
    }

    @Test
    void aPublicFileGlowsByItsSecondUvSet() throws IOException {
        MeshAsset.Part part =
                MeshFiles.read(TestData.file("meshes/MultiUVTest.glb")).parts().get(0);
        assertEquals(
                Attribute.SECOND_UV, part.material().maps().get(Slot.EMISSIVE).uvSet());
        assertEquals(Attribute.UV, part.material().maps().get(Slot.BASE).uvSet());
        assertFalse(Arrays.equals(part.mesh().uvs(), part.mesh().values(Attribute.SECOND_UV)));
    }

    @Test
    void objGivesColoursOpacityAndBumps() throws IOException {
        Files.writeString(
                folder.resolve("a.mtl"),
                "newmtl glass\nd 0.4\nmap_Kd -s 2 4 -clamp on ramp.png\nmap_Bump -bm 0.5 ramp.png\n");
        Path file = Files.writeString(
                folder.resolve("a.obj"),
                "mtllib a.mtl\nusemtl glass\nv 0 0 0 1 0 0\nv 1 0 0 0 0.5 0\nv 0 1 0\nf 1 2 3\n");
        MeshAsset.Part part = MeshFiles.read(file).parts().get(0);
        assertArrayEquals(
                new float[] {1, 0, 0, 1, 0, 0.214f, 0, 1, 1, 1, 1, 1},
                part.mesh().values(Attribute.COLOUR),
                0.003f);
        Material material = part.material();
        assertEquals(
                List.of(true, 0.4, 0.5),
                List.of(
                        material.blended(),
                        material.get(MaterialFactor.OPACITY),
                        material.get(MaterialFactor.NORMAL_SCALE)));
        MaterialMap base = material.maps().get(Slot.BASE);
        assertEquals(Sampling.Wrap.CLAMP, base.sampling().across());
        // The file's (0.25, 0.125) becomes the middle of the image.
        assertEquals(
                0,
                base.placement()
                        .matrix()
                        .transform(new Vector3d(0.25, 1 - 0.125, 1))
                        .distance(0.5, 0.5, 1),
                1e-9);
        assertEquals(0xff8080ff, material.maps().get(Slot.NORMAL).pixels().argb(5, 5), "an all but even grey is flat");
    }

    @Test
    void aHeightImageKeepsSlopesThatEightBitsWouldLose() throws IOException {
        // With this depth it rises by 0.3 to the right, and by 0.6 down the image.
        Pixels normals = NormalMaps.of(ImageFiles.readHeights(folder.resolve("ramp.png")), 65_535 / 100.0, false);
        Vector3d expected = new Vector3d(-0.3, 0.6, 1).normalize();
        for (int i = 0; i < 100; i++) {
            for (int axis = 0; axis < 3; axis++) {
                assertEquals(expected.get(axis), (normals.rgba()[4 * i + axis] & 255) / 127.5 - 1, 0.006);
            }
        }
    }
}
