package org.diorama.scene.actor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.diorama.assets.Material;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Shape;
import org.diorama.base.Progress;
import org.diorama.base.Vec3;
import org.diorama.graph.MeshObject;
import org.diorama.graph.Picker;
import org.diorama.graph.Ray;
import org.diorama.graph.SceneGraph;
import org.diorama.model.Scenes;
import org.diorama.model.scene.ActorClip;
import org.diorama.model.scene.ActorMaterial;
import org.diorama.model.scene.FileMesh;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.export.ExportOptions;
import org.diorama.scene.export.ExportSource;
import org.diorama.scene.export.GlbExport;
import org.diorama.scene.export.SceneExport;
import org.diorama.scene.query.EditingAids;
import org.diorama.scene.query.Lanes;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A triangle on one joint, whose takes are simple enough to follow by hand. */
class ClipsTest {
    /** "Rise" goes from y = 0 to 2 in 2 s, and "Hop" steps from 10 to 20 after 1 s. */
    private static final String RIGGED =
            """
            {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0, 1]}],
             "nodes": [{"mesh": 0, "skin": 0, "translation": [0, 99, 0]}, {"translation": [0, -1, 0]}],
             "skins": [{"joints": [1]}],
             "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 2}}]}],
             "animations": [
              {"name": "Rise", "samplers": [{"input": 3, "output": 4}], "channels": [CHANNEL]},
              {"name": "Hop", "samplers": [{"input": 5, "output": 6, "interpolation": "STEP"}], "channels": [CHANNEL]}],
             "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
              {"componentType": 5121, "count": 3, "type": "VEC4"}, {"componentType": 5126, "count": 3, "type": "VEC4"},
              {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 2, "type": "SCALAR"},
              {"bufferView": 0, "byteOffset": 44, "componentType": 5126, "count": 2, "type": "VEC3"},
              {"bufferView": 0, "byteOffset": 68, "componentType": 5126, "count": 2, "type": "SCALAR"},
              {"bufferView": 0, "byteOffset": 76, "componentType": 5126, "count": 2, "type": "VEC3"}],
             "bufferViews": [{"buffer": 0, "byteLength": 100}], "buffers": [{"uri": "a.bin", "byteLength": 100}]}
            """.replace("CHANNEL", "{\"sampler\": 0, \"target\": {\"node\": 1, \"path\": \"translation\"}}");

    @TempDir
    Path folder;

    private final Scene scene = SceneParts.newScene();
    private final MeshNode actor = Scenes.named(SceneFactory.eINSTANCE.createMeshNode(), "Actor");

    @BeforeEach
    void addTheActor() throws IOException {
        ByteBuffer data = ByteBuffer.allocate(100).order(ByteOrder.LITTLE_ENDIAN);
        data.asFloatBuffer()
                .put(new float[] {0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0, 0, 1, 0, 10, 0, 0, 20, 0});
        Files.write(folder.resolve("a.bin"), data.array());
        Files.writeString(folder.resolve("a.gltf"), RIGGED);
        FileMesh mesh = Scenes.named(SceneFactory.eINSTANCE.createFileMesh(), "Mesh");
        mesh.setFile("a.gltf");
        scene.getMeshes().add(mesh);
        actor.setMesh(mesh);
        scene.getNodes().add(actor);
    }

    @Test
    void withoutAClipItRestsOnItsJointAndIgnoresItsOwnNode() {
        assertHeights(Map.of(0.0, -1.0, 5.0, -1.0));
    }

    @Test
    void aClipHasAnOffsetASpeedAndALoopAndHoldsOutsideItself() {
        ActorClip clip = clip("Rise", 1, 3);
        clip.setOffset(0.5);
        clip.setSpeed(2);
        assertHeights(Map.of(0.0, 0.5, 1.5, 1.5, 2.0, 0.5, 3.9, 0.3, 9.0, 0.5));
        assertEquals(4, compile().duration());
        assertTrue(compile().runtime().isSameAt(4, 9) && !compile().runtime().isSameAt(1.1, 1.2));
        clip.setSpeed(-1);
        assertHeights(Map.of(1.25, 0.25, 2.0, 1.5));
        clip.setSpeed(1);
        clip.setLoop(false);
        assertHeights(Map.of(2.0, 1.5, 3.5, 2.0));
    }

    @Test
    void aLaterClipFadesInWhileTheEarlierGoesOn() {
        clip("Hop", 1, 3).setFade(0.8);
        actor.getClips().get(0).setLoop(false);
        clip("", 0, 1);
        assertHeights(Map.of(0.9, 0.9, 1.0, 1.0, 1.4, (1.4 + 10) / 2, 1.8, 10.0, 2.1, 20.0));
    }

    @Test
    void mutedClipsNeverPlayAndThoseBesideASoloOnePlayOnlyInOutputs() {
        ActorClip rise = clip("Rise", 0, 2);
        ActorClip hop = clip("Hop", 1, 2);
        hop.setMuted(true);
        assertHeights(Map.of(1.5, 1.5));
        hop.setMuted(false);
        hop.setSolo(true);
        assertFalse(Lanes.playing(scene.getConductor()).test(rise));
        var edited = SceneDescription.of(scene, folder.resolve("a.diorama"), new EditingAids(Set.of(), true, ""));
        assertEquals(
                10,
                new SceneCompiler()
                        .compile(edited, Map.of())
                        .runtime()
                        .at(0.5)
                        .bounds()
                        .minY(),
                1e-5);
        assertHeights(Map.of(0.5, 0.5));
    }

    @Test
    void anotherMeshUnderTheActorsIdIsNotPosed() {
        clip("Rise", 0, 2);
        var box =
                new MeshObject(actor.getId(), new Matrix4d(), MeshAsset.of(Shape.BOX.mesh(Vec3.ONE), Material.DEFAULT));
        assertEquals(List.of(box), compile().runtime().with(List.of(box)).at(1).objects());
    }

    @Test
    void theRayHitsThePoseAndTheExportHoldsIt() throws IOException {
        clip("Rise", 0, 2).setLoop(false);
        Ray down = new Ray(new Vector3d(0.2, 5, 0.2), new Vector3d(0, -1, 0));
        assertEquals(
                3.5, Picker.pick(compile().runtime(), 1.5, down).orElseThrow().distance(), 1e-6);

        Path file = folder.resolve("out.glb");
        new GlbExport(
                        new SceneExport(ExportSource.of(scene, folder.resolve("a.diorama")), Map.of()),
                        ExportOptions.DEFAULT)
                .write(file, Progress.NONE);
        ((FileMesh) actor.getMesh()).setFile("out.glb");
        actor.getClips().get(0).setAction("");
        assertHeights(Map.of(0.0, 0.0, 1.5, 1.5, 3.0, 2.0));
    }

    @Test
    void aMissingAnimationOrSecondUvSetIsMarkedAndADamagedSkinRefused() throws IOException {
        clip("Swim", 0, 1);
        ActorMaterial material = Scenes.named(SceneFactory.eINSTANCE.createActorMaterial(), "Outfit");
        scene.getMaterials().add(material);
        actor.setMaterial(material);
        assertEquals(
                List.of(
                        Problem.warning(material.getId(), "'Outfit' needs a second UV set, and a.gltf has none"),
                        Problem.warning(actor.getId(), "The mesh of 'Actor' has no animation 'Swim' for its clip")),
                compile().problems());
        material.setPlain(true);
        assertEquals(1, compile().problems().size());

        Map<String, String> faults = Map.of(
                RIGGED.replace("\"joints\": [1]", "\"joints\": [7]"), "joint 7",
                RIGGED.replace("\"input\": 3, \"output\": 4", "\"input\": 3, \"output\": 0"), "'Rise' are damaged");
        for (String json : faults.keySet()) {
            Files.writeString(folder.resolve("a.gltf"), json);
            assertTrue(
                    compile().problems().get(0).message().contains(faults.get(json)),
                    compile().problems().toString());
        }
    }

    private ActorClip clip(String action, double start, double length) {
        ActorClip clip = SceneFactory.eINSTANCE.createActorClip();
        clip.setAction(action);
        clip.setStart(start);
        clip.setLength(length);
        actor.getClips().add(clip);
        return clip;
    }

    private CompiledScene compile() {
        return new SceneCompiler().compile(SceneDescription.of(scene, folder.resolve("a.diorama")), Map.of());
    }

    private void assertHeights(Map<Double, Double> byTime) {
        SceneGraph runtime = compile().runtime();
        byTime.forEach(
                (time, height) -> assertEquals(height, runtime.at(time).bounds().minY(), 1e-5, "at " + time));
    }
}
