package org.diorama.scene.export;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;
import javax.imageio.ImageIO;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Rig;
import org.diorama.base.Progress;
import org.diorama.gltf.MeshFiles;
import org.diorama.testing.TestData;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What an export keeps of the mesh files in a scene. */
class ImportedFilesTest {
    @TempDir
    Path folder;

    @Test
    void creditsNamesAndExtrasAreKept() throws IOException {
        String json = Files.readString(MeshColoursTest.FIXTURES.resolve("credit.gltf"))
                .replaceAll("\\s*([:,])\\s*", "$1")
                .replace("\"locked\":true", "\"locked\":true,\"keys\":[{\"a\":null},1.5]")
                .replace("\"version\"", "\"extras\":{\"license\":\"its terms\"},\"version\"");
        GlbFile glb = export(
                Files.writeString(folder.resolve("credit.gltf"), json),
                "<nodes xsi:type='diorama:MeshNode' mesh='m' name='Gate'/>");
        assertEquals(
                "CC BY 4.0 Ann Example, its terms",
                glb.json.at("/asset/copyright").asText());
        assertEquals(
                "{\"locked\":true,\"keys\":[{\"a\":null},1.5]}",
                glb.named("nodes", "Door").get("extras").toString());
        assertEquals(
                glb.named("nodes", "Door"),
                glb.json
                        .get("nodes")
                        .get(glb.named("nodes", "Gate").at("/children/0").asInt()));
    }

    @Test
    void aSkinKeepsItsBonesAndEveryAnimationThatNothingPlaysOnce() throws IOException {
        Path file = TestData.file("meshes/Knight.glb");
        GlbFile source = new GlbFile(file);
        GlbFile glb = export(
                file,
                "<nodes xsi:type='diorama:MeshNode' mesh='m' name='A'/>"
                        + "<nodes xsi:type='diorama:MeshNode' mesh='m' name='B'/>");
        assertEquals(
                source.json.get("animations").findValuesAsText("name"),
                glb.json.get("animations").findValuesAsText("name"));
        assertTrue(glb.json
                .get("nodes")
                .findValuesAsText("name")
                .containsAll(source.json.get("nodes").findValuesAsText("name")));
        assertEquals(
                source.json.at("/skins/0/joints").size(),
                glb.json.at("/skins/0/joints").size());
        Rig before = MeshFiles.read(file).rig();
        Rig after = MeshFiles.read(folder.resolve("a.diorama.glb")).rig();
        for (String name : List.of("Walking_A", "Death_B")) {
            assertTrue(poseOf(before, name, "hand.r").equals(poseOf(after, name, "hand.r"), 1e-5), name);
        }
    }

    @Test
    void theChosenVariantIsTheUsualOneAndTheOthersStay() throws IOException {
        GlbFile glb = export(
                TestData.file("meshes/GlamVelvetSofa.glb"),
                "<nodes xsi:type='diorama:MeshNode' mesh='m' variant='Gray'/>");
        JsonNode fabric = glb.primitive("GlamVelvetSofa_fabric");
        JsonNode material = glb.json.get("materials").get(fabric.get("material").asInt());
        assertEquals("GlamVelvetSofa_fabric_gray", material.get("name").asText());
        assertEquals(
                "[0.85,0.9,1]",
                material.at("/extensions/KHR_materials_sheen/sheenColorFactor").toString());
        assertEquals(
                List.of("Champagne", "Navy", "Gray", "Black", "Pale Pink"),
                glb.json.at("/extensions/KHR_materials_variants").findValuesAsText("name"));
        assertEquals(5, fabric.at("/extensions/KHR_materials_variants/mappings").size());
    }

    @ParameterizedTest
    @ValueSource(strings = {"GlassVaseFlowers.glb", "ClearcoatWicker.glb", "GlamVelvetSofa.glb"})
    void imagesKeepTheirBytesAndAreStoredOnce(String name) throws IOException {
        Path file = TestData.file("meshes/" + name);
        Files.copy(file, folder.resolve("copy.glb"));
        GlbFile glb = export(
                file,
                "<meshes xsi:type='diorama:FileMesh' id='c' file='copy.glb'/><nodes "
                        + "xsi:type='diorama:MeshNode' mesh='m'/><nodes xsi:type='diorama:MeshNode' mesh='c'/>");
        assertEquals(Set.copyOf(new GlbFile(file).images()), Set.copyOf(glb.images()));
        assertEquals(new GlbFile(file).images().size(), glb.images().size());
    }

    @Test
    void aWebpKeepsItsBytesAndIsNotRequired() throws IOException {
        Path file = MeshColoursTest.FIXTURES.resolve("webp.glb");
        GlbFile glb = export(file, "<nodes xsi:type='diorama:MeshNode' mesh='m'/>");
        assertEquals(
                new GlbFile(file).images().get(0),
                glb.images()
                        .get(glb.json
                                .at("/textures/0/extensions/EXT_texture_webp/source")
                                .asInt()));
        assertNotNull(ImageIO.read(new ByteArrayInputStream(
                glb.images().get(glb.json.at("/textures/0/source").asInt()).array())));
        assertFalse(glb.json.has("extensionsRequired"));
    }

    @Test
    void thicknessFollowsTheScaleOfItsNodeInAndOut() throws IOException {
        String json = Files.readString(MeshColoursTest.FIXTURES.resolve("glass.gltf"))
                .replaceAll("\\s", "")
                .replace("{\"mesh\":0}", "{\"name\":\"Pane\",\"mesh\":0,\"scale\":[4,4,4]}")
                .replace(
                        "\"KHR_materials_transmission\":",
                        "\"KHR_materials_volume\":{\"thicknessFactor\":0.5},\"KHR_materials_transmission\":");
        Path file = Files.writeString(folder.resolve("thick.gltf"), json);
        assertEquals(2, MeshFiles.read(file).parts().get(0).material().get(MaterialFactor.THICKNESS), 1e-9);
        assertEquals(
                0.5,
                export(file, "<nodes xsi:type='diorama:MeshNode' mesh='m'/>")
                        .json
                        .findValue("thicknessFactor")
                        .asDouble());
    }

    @Test
    void stillCopiesBecomeOneNodeOnRequest() throws IOException {
        Path scene = Exports.scene(folder, "rows", """
                <meshes xsi:type="diorama:ShapeMesh" id="m" size="1 2 3"/>
                <nodes xsi:type="diorama:Copies" name="Rows" mesh="m" formation="g" rotation="0 30 0">
                  <children xsi:type="diorama:Generator" id="g" turnJitter="20 90 0" sizeJitter="0.3"/>
                </nodes>""");
        MeshAsset plain = MeshFiles.read(Exports.export(scene, folder));
        Path file = folder.resolve("instanced.glb");
        new GlbExport(
                        new SceneExport(ExportSource.read(scene), Map.of()),
                        new ExportOptions(0.001, OptionalDouble.empty(), OptionalInt.empty(), true))
                .write(file, Progress.NONE);
        GlbFile glb = new GlbFile(file);
        assertEquals(3, glb.json.get("nodes").size());
        assertEquals(
                "[\"EXT_mesh_gpu_instancing\"]",
                glb.json.get("extensionsRequired").toString());
        assertArrayEquals(
                plain.parts().get(0).mesh().positions(),
                MeshFiles.read(file).parts().get(0).mesh().positions(),
                1e-4f);
    }

    private static Matrix4d poseOf(Rig rig, String animation, String bone) {
        int index = rig.bones().stream().map(Rig.Bone::name).toList().indexOf(bone);
        return rig.spaces(each -> rig.animation(animation).orElseThrow().apply(each, 0.4, rig.rest(each)))
                .get(index);
    }

    private GlbFile export(Path mesh, String elements) throws IOException {
        String file = "<meshes xsi:type='diorama:FileMesh' id='m' file='" + folder.relativize(mesh) + "'/>";
        return new GlbFile(Exports.export(Exports.scene(folder, "a", file + elements), folder));
    }
}
