package org.diorama.scene.edit;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.diorama.assets.Material;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Shape;
import org.diorama.base.Progress;
import org.diorama.base.RelativePaths;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.gltf.MeshFiles;
import org.diorama.gltf.tree.GltfMesh;
import org.diorama.gltf.tree.GltfNode;
import org.diorama.gltf.tree.GltfTree;
import org.diorama.gltf.write.GlbWriter;
import org.diorama.graph.LampLight;
import org.diorama.graph.Ray;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Viewpoint;
import org.diorama.model.Property;
import org.diorama.model.SceneFile;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Drawn;
import org.diorama.model.scene.FileMesh;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.StandardMaterial;
import org.diorama.render.Snapshots;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.testing.TestData;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An unpacked file must show what the whole one does. */
class UnpackingTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "NegativeScaleTest.glb",
                "SimpleInstancing.glb",
                "MultiUVTest.glb",
                "Fox.glb",
                "AnimatedMorphCube.glb",
                "GlassVaseFlowers.glb",
                "ClearcoatWicker.glb",
                "GlamVelvetSofa.glb",
                "NormalTangentMirrorTest.glb",
                "couch_pillows.obj"
            })
    void looksTheSame(String name) throws Exception {
        Optional<Path> source = TestData.find("meshes/" + name);
        Assumptions.assumeTrue(source.isPresent());
        Path file = name.endsWith(".glb") ? Files.copy(source.get(), folder.resolve(name)) : source.get();
        Scene scene = SceneParts.newScene();
        MeshNode node = add(scene, file);
        SceneGraph whole = compile(scene);
        new Unpacking(file, "", Progress.NONE).apply(scene, node, folder);
        SceneGraph parts = compile(scene);
        assertTrue(Scenes.all(scene, MeshNode.class).stream().allMatch(part -> part.getMaterial() != null));
        Viewpoint view = Viewpoint.framing(whole.bounds(), 1);
        byte[] before = Snapshots.render(whole, view, 0, 96, 96).rgba();
        byte[] after = Snapshots.render(parts, view, 0, 96, 96).rgba();
        assertEquals(
                0,
                IntStream.range(0, before.length)
                        .map(i -> Math.abs((before[i] & 255) - (after[i] & 255)))
                        .average()
                        .orElseThrow(),
                0.3);
    }

    @Test
    void anObjFileBecomesAGroupThatKeepsTheNodesKeys() throws IOException {
        Path file = Files.writeString(
                folder.resolve("a.obj"),
                "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 5 0 0\nv 6 0 0\nv 5 1 0\no Near\nf 1 2 3\no Far\nf 4 5 6\n");
        Scene scene = Scenes.empty();
        MeshNode node = add(scene, file);
        node.setRotation(Vec3.ZERO);
        KeyTracks.setKeys(List.of(Property.of(node, ScenePackage.Literals.NODE__SCALE)), 1);
        Unpacking unpacking = new Unpacking(file, "", Progress.NONE);
        Node group = unpacking.apply(scene, node, folder);
        assertEquals(
                List.of("Near", "Far"),
                group.getChildren().stream().map(Node::getName).toList());
        assertSame(group, scene.getConductor().getTracks().get(0).getTarget());
        assertEquals(
                "Far",
                unpacking
                        .partOn(new Ray(new Vector3d(6.2, 2.2, 9), new Vector3d(0, 0, -1)))
                        .orElseThrow()
                        .getName());
        assertEquals(
                7,
                compile(scene)
                        .find(group.getChildren().get(1).getId())
                        .orElseThrow()
                        .bounds()
                        .maxX());
    }

    @Test
    void aFilesLightsAndCamerasComeInItsUnitsAndWithItsExtras() throws IOException {
        String json = Files.readString(TestData.checkout().resolve("tests/gltf/fixtures/credit.gltf"))
                .replaceAll("\\s", "")
                .replace("\"nodes\":[0]", "\"nodes\":[0,1,2,3]")
                .replace("true}}]", """
                        true, "a\\u0001": [1, "\\u0002"]}},
                        {"name": "Spot", "translation": [0, 1, 2], "extensions": {"KHR_lights_punctual": {"light": 0}}},
                        {"rotation": [-0.6, 0, 0, 0.8], "extensions": {"KHR_lights_punctual": {"light": 1}}},
                        {"name": "Eye\\u0000", "camera": 0, "translation": [0, 0, 5]}],
                        "cameras": [{"type": "perspective", "perspective": {"yfov": 0.5, "znear": 1}}],
                        "extensions": {"KHR_lights_punctual": {"lights": [
                          {"type": "spot", "intensity": SPOT, "range": 7,
                           "spot": {"innerConeAngle": 0.3, "outerConeAngle": 0.4}},
                          {"type": "directional", "intensity": SUN, "color": [1, 0, 0]}]}}""");
        for (double unit : new double[] {Math.PI, 683 * Math.PI}) {
            Path file = Files.writeString(
                    folder.resolve("lit.gltf"),
                    json.replace("SPOT", "" + 5 * unit).replace("SUN", "" + 2 * unit));
            Scene scene = Scenes.empty();
            Node group = new Unpacking(file, "", Progress.NONE).apply(scene, add(scene, file), folder);
            SceneGraph graph = compile(scene);
            Matrix4d placed = new Matrix4d().translation(1, 2, 3).rotateY(Math.toRadians(20));
            LampLight lamp = graph.illumination().lamps().get(0);
            assertArrayEquals(
                    new double[] {5, 7, Math.toDegrees(0.8), 0.25, 2},
                    new double[] {
                        lamp.intensity(),
                        lamp.range(),
                        lamp.angle(),
                        lamp.softness(),
                        graph.sun().intensity()
                    },
                    1e-4);
            assertEquals(
                    0, graph.sun().direction().distance(placed.transformDirection(new Vector3d(0, 0.96, 0.28))), 1e-4);
            Viewpoint eye = graph.cameras().get(0).viewpoint();
            assertEquals(Math.toDegrees(0.5), eye.fieldOfView(), 1e-4);
            assertEquals(0, eye.position().distance(placed.transformPosition(new Vector3d(0, 0, 5))), 1e-4);
            assertEquals(
                    "true",
                    graph.node(group.getChildren().get(0).getId())
                            .orElseThrow()
                            .properties()
                            .get("locked"));
        }
    }

    @Test
    void aNamedPartIsStillFoundAfterAMeshIsAddedToItsFile() throws IOException {
        Path file = Files.copy(
                TestData.checkout().resolve("tests/gltf/fixtures/blender-with-lamp.glb"), folder.resolve("a.glb"));
        Scene scene = Scenes.empty();
        new Unpacking(file, "", Progress.NONE).apply(scene, add(scene, file), folder);
        List<GltfNode> roots =
                new ArrayList<>(MeshFiles.readTree(file, Progress.NONE).roots());
        roots.addAll(
                0,
                GltfTree.of(GltfMesh.of(
                                "Ball",
                                MeshAsset.of(Shape.SPHERE.mesh(Vec3.ONE), Material.DEFAULT)
                                        .parts()))
                        .roots());
        GlbWriter.write(new GltfTree(roots, List.of()), file, Progress.NONE);
        assertEquals(12, compile(scene).objects().get(0).asset().orElseThrow().triangles());
    }

    @Test
    void theChosenVariantBecomesTheMaterial() throws IOException {
        Path file = Files.copy(TestData.file("meshes/GlamVelvetSofa.glb"), folder.resolve("sofa.glb"));
        Scene scene = Scenes.empty();
        Node group = new Unpacking(file, "Champagne", Progress.NONE).apply(scene, add(scene, file), folder);
        StandardMaterial fabric =
                (StandardMaterial) ((Drawn) group.getChildren().get(1)).getMaterial();
        assertEquals(Rgb.ofLinear(new Vec3(0.9, 0.7, 0.6)), fabric.getSheenColour());
    }

    private MeshNode add(Scene scene, Path file) {
        FileMesh mesh = Scenes.named(SceneFactory.eINSTANCE.createFileMesh(), "File");
        mesh.setFile(RelativePaths.from(folder, file));
        MeshNode node = Scenes.named(SceneFactory.eINSTANCE.createMeshNode(), "Node");
        node.setMesh(mesh);
        node.setPosition(new Vec3(1, 2, 3));
        node.setRotation(new Vec3(0, 20, 0));
        scene.getMeshes().add(mesh);
        scene.getNodes().add(node);
        return node;
    }

    private SceneGraph compile(Scene scene) throws IOException {
        SceneFile.write(folder.resolve("a.diorama"), scene);
        CompiledScene compiled = SceneCompiler.compile(folder.resolve("a.diorama"));
        assertEquals(List.of(), compiled.problems());
        return compiled.runtime();
    }
}
