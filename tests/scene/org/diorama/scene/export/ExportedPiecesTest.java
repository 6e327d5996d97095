package org.diorama.scene.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import org.diorama.base.Progress;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.base.output.ExportedFolder;
import org.diorama.gltf.MeshFiles;
import org.diorama.graph.AnimatedObject;
import org.diorama.level.Instances;
import org.diorama.level.Level;
import org.diorama.level.LevelNode;
import org.diorama.runtime.motion.Paint;
import org.diorama.runtime.motion.Transforms;
import org.diorama.scene.SceneCompiler;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Mixed meshes, shards, paint and effectors reach every export. */
class ExportedPiecesTest {
    @TempDir
    Path folder;

    private final Map<Double, Map<String, Matrix4d>> played = new HashMap<>();

    @Test
    void aGlbFileHasEachMeshAndColourInItsPlace() throws IOException {
        GlbExport export =
                new GlbExport(SceneExport.read(ShownPieces.FIXTURE, Map.of(), Progress.NONE), ExportOptions.DEFAULT);
        assertTrue(export.losses()
                .contains("The colours and the glow of these " + "instances change in steps: Word; Tiles."));
        assertTrue(export.write(folder.resolve("a.glb"), Progress.NONE)
                .get(0)
                .contains("'Word' change, they are within 8 levels"));
        GlbFile glb = new GlbFile(folder.resolve("a.glb"));
        Exports.times(ShownPieces.FIXTURE, 200).forEach(time -> played.put(time, glb.poses(time)));
        assertEquals(0, Exports.largestError(ShownPieces.FIXTURE, played), 0.001);
        Map<String, ShownPieces.Shown> nodes = new HashMap<>();
        for (JsonNode node : glb.json.get("nodes")) {
            if (node.has("mesh")) {
                nodes.put(node.get("name").asText(), shown(glb, node));
            }
        }
        ShownPieces.assertLooks(ShownPieces.FIXTURE, played, nodes, 8);

        assertEquals(glb.images().size(), Set.copyOf(glb.images()).size());
        Set<JsonNode> positions = new HashSet<>();
        nodes.keySet().stream()
                .filter(name -> name.startsWith("Word"))
                .forEach(name -> positions.add(glb.primitive(name).at("/attributes/POSITION")));
        assertEquals(3, positions.size());
        JsonNode glowing = material(glb, glb.primitive("Tiles.0.1"));
        assertEquals(glowing.at("/pbrMetallicRoughness/baseColorTexture/index"), glowing.at("/emissiveTexture/index"));
    }

    @Test
    void stillPiecesAreInstancedByMeshAndColour() throws IOException {
        Path scene = Exports.scene(folder, "still", """
                <meshes xsi:type="diorama:ShapeMesh" id="box"/>
                <meshes xsi:type="diorama:ShapeMesh" id="ball" shape="sphere"/>
                <nodes xsi:type="diorama:Animator" name="Row" mesh="box" start="g" mixing="inTurn"
                    colourBy="palette" colours="3" colourSpread="index">
                  <moreMeshes mesh="ball"/>
                  <children xsi:type="diorama:Generator" id="g">
                    <settings key="columns" value="60"/><settings key="rows" value="1"/></children>
                </nodes>""");
        var options = new ExportOptions(0.001, OptionalDouble.empty(), OptionalInt.empty(), true);
        GlbExport export = new GlbExport(SceneExport.read(scene, Map.of(), Progress.NONE), options);
        assertEquals(List.of(), export.write(folder.resolve("a.glb"), Progress.NONE));
        assertFalse(export.losses().toString().contains("Row"));
        GlbFile glb = new GlbFile(folder.resolve("a.glb"));
        assertEquals(
                List.of(6, 3),
                List.of(glb.json.get("meshes").size(), glb.json.get("materials").size()));
        Transforms places = export.scene()
                .atStart()
                .animators()
                .get(0)
                .motion()
                .restingPoses()
                .get(0);
        for (int group = 0; group < 6; group++) {
            JsonNode node = glb.named("nodes", "Row.instances." + group);
            ShownPieces.Shown shown = shown(glb, node);
            assertEquals(group % 2 == 0, shown.triangles() == 12);
            assertEquals(
                    List.of("#ff5d47", "#ffc23d", "#2fc6a4").get(group % 3),
                    Rgb.ofLinear(new Vec3(shown.colour()[0], shown.colour()[1], shown.colour()[2]))
                            .toString());
            float[] positions = glb.floats(node.at("/extensions/EXT_mesh_gpu_instancing/attributes/TRANSLATION"));
            assertEquals(30, positions.length);
            assertEquals(places.plane(0)[54 + group], positions[27], 1e-5);
        }
    }

    @Test
    void aPagesTexturesPlayAsTheGuideSays() throws IOException {
        Path page = WebExportTest.export(ShownPieces.FIXTURE, folder.resolve("page"));
        for (AnimatedObject animator :
                SceneCompiler.compile(ShownPieces.FIXTURE).runtime().animators()) {
            boolean isPainted = animator.motion().isPainted();
            TexelPlayer player =
                    TexelPlayer.read(page.resolve("instances/" + animator.id() + (isPainted ? ".packed" : ".bin")));
            Transforms pose = animator.motion().blankPose();
            for (double time : Exports.times(ShownPieces.FIXTURE, 200)) {
                animator.pose(time, pose);
                for (int i = 0; i < pose.count(); i++) {
                    assertPlace(animator, pose, i, player.pose(i, (float) time));
                    double[] paint = isPainted ? player.paint(i, (float) time) : new double[Paint.PLANES];
                    ShownPieces.assertPaint(pose, i, plane -> paint[plane]);
                }
            }
        }
    }

    @Test
    void aLevelHasEachMeshAndColourInItsPlace() throws IOException {
        Level level = level(ShownPieces.FIXTURE);
        for (AnimatedObject animator :
                SceneCompiler.compile(ShownPieces.FIXTURE).runtime().animators()) {
            LevelNode node = level.find(animator.name()).orElseThrow();
            Instances instances = node.instances().orElseThrow();
            assertEquals(animator.motion().isPainted(), instances.isPainted());
            assertEquals(node.meshes().get(0), node.mesh().orElseThrow());
            for (int i = 0; i < instances.count(); i++) {
                assertEquals(
                        animator.meshes().get(animator.assortment().meshOf(i)).bounds(),
                        MeshFiles.read(node.meshes().get(instances.meshOf(i))).bounds());
            }
            assertPlays(animator, instances, Exports.times(ShownPieces.FIXTURE, 200));
        }
        assertTrue(
                Files.size(level.find("Shards").orElseThrow().meshes().get(0)) < 20_000,
                "a shard's images lie beside it");
        assertEquals(
                2,
                ExportedFolder.filesIn(folder.resolve("level/meshes")).stream()
                        .filter(name -> name.startsWith("image"))
                        .count());
    }

    /** The legs bounce, spin, step and stack, and none of that may be smoothed between samples. */
    @Test
    void theLegsOfALevelAreWithinAMillimetreAtAnyTime() throws IOException {
        Level level = level(Exports.FIXTURE);
        List<Double> times = new Random(3).doubles(3000, 0, 5).boxed().toList();
        for (AnimatedObject animator :
                SceneCompiler.compile(Exports.FIXTURE).runtime().animators()) {
            assertPlays(
                    animator,
                    level.find(animator.name()).orElseThrow().instances().orElseThrow(),
                    times);
        }
    }

    @Test
    void aLevelWhoseInstancesLackTheirMeshesIsRefused() throws IOException {
        level(ShownPieces.FIXTURE);
        Path json = folder.resolve("level/level.json");
        Files.writeString(json, Files.readString(json).replaceFirst("(meshOf\" : \\[ )\\d", "$13"));
        String message = assertThrows(IOException.class, () -> Level.load(json)).getMessage();
        assertTrue(message.contains("must name one of the meshes for each instance"), message);
    }

    private Level level(Path scene) throws IOException {
        Path out = folder.resolve("level");
        FolderExport.run(SceneExport.read(scene, Map.of(), Progress.NONE), LevelWriter.PRESET, out, Progress.NONE);
        return Level.load(out);
    }

    private static void assertPlays(AnimatedObject animator, Instances instances, List<Double> times) {
        Transforms pose = animator.motion().blankPose();
        FloatBuffer matrices = FloatBuffer.allocate(16 * pose.count());
        FloatBuffer paint = FloatBuffer.allocate(Paint.PLANES * pose.count());
        for (double time : times) {
            animator.motion().pose(animator.localTime(time), pose);
            instances.matrices(time, matrices);
            // A copy that has all but reached a stack may show there a moment longer.
            animator.motion().forEachStacked(animator.localTime(time), i -> {
                if (new Matrix4d().set(matrices.array(), 16 * i).determinant3x3() == 0) {
                    pose.collapse(i);
                }
            });
            instances.paint(time, paint);
            for (int i = 0; i < pose.count(); i++) {
                int first = Paint.PLANES * i;
                assertPlace(animator, pose, i, new Matrix4d().set(matrices.array(), 16 * i));
                ShownPieces.assertPaint(pose, i, plane -> paint.get(first + plane));
            }
        }
    }

    private static void assertPlace(AnimatedObject animator, Transforms pose, int i, Matrix4d own) {
        Matrix4d live = pose.matrix(i, new Matrix4d()).mulLocal(animator.transform());
        assertEquals(
                0,
                Exports.distance(animator.mesh().bounds(), live, own.mulLocal(animator.transform())),
                0.001,
                animator.name() + "." + i);
    }

    private static JsonNode material(GlbFile glb, JsonNode primitive) {
        return glb.json.get("materials").get(primitive.get("material").asInt());
    }

    private static ShownPieces.Shown shown(GlbFile glb, JsonNode node) {
        JsonNode primitives =
                glb.json.get("meshes").get(node.get("mesh").asInt()).get("primitives");
        int corners = 0;
        for (JsonNode primitive : primitives) {
            corners += glb.json
                    .get("accessors")
                    .get(primitive.get("indices").asInt())
                    .get("count")
                    .asInt();
        }
        JsonNode material = material(glb, primitives.get(0));
        double strength = material.at("/extensions/KHR_materials_emissive_strength/emissiveStrength")
                .asDouble(1);
        return new ShownPieces.Shown(
                corners / 3,
                Arrays.copyOf(GlbFile.numbers(material.at("/pbrMetallicRoughness/baseColorFactor")), 3),
                Arrays.stream(GlbFile.numbers(material.path("emissiveFactor"), 0, 0, 0))
                        .map(value -> value * strength)
                        .toArray());
    }
}
