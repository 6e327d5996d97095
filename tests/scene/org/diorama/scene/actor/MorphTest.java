package org.diorama.scene.actor;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.diorama.base.Progress;
import org.diorama.model.Property;
import org.diorama.model.SceneFile;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Drawn;
import org.diorama.model.scene.FileMesh;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.edit.TimeEdits;
import org.diorama.scene.edit.Unpacking;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.keys.KeyedEdit;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The square of morph-clip.gltf has one morph target, which raises its top from 2 to 4. Its clip does that in a second.
 */
class MorphTest {
    private static final String MORPH = "Morph 1";

    @TempDir
    Path folder;

    private final Scene scene = Scenes.empty();
    private final MeshNode node = Scenes.named(SceneFactory.eINSTANCE.createMeshNode(), "Square");
    private final Property<Object> weight = Property.morph(node, MORPH);

    @BeforeEach
    void showTheSquare() throws IOException {
        Files.copy(TestData.checkout().resolve("tests/gltf/fixtures/morph-clip.gltf"), folder.resolve("a.gltf"));
        FileMesh mesh = Scenes.named(SceneFactory.eINSTANCE.createFileMesh(), "File");
        mesh.setFile("a.gltf");
        node.setMesh(mesh);
        scene.getMeshes().add(mesh);
        scene.getNodes().add(node);
    }

    @Test
    void aClipRaisesTheTopAndAWeightAddsToIt() throws IOException {
        TimeEdits.appendClip(node, "Grow", 1);
        node.getClips().get(0).setLoop(false);
        assertEquals(List.of(2.0, 2.5, 4.0), tops(0, 0.25, 1));
        weight.set(-0.5);
        assertEquals(List.of(1.0, 1.5, 3.0), tops(0, 0.25, 1));
    }

    @Test
    void autoKeyKeysAWeightThatWasNeverSet() throws IOException {
        KeyedEdit.run(scene, 2, true, () -> weight.set(1.0));
        assertEquals(0.0, weight.get());
        assertEquals(List.of(2.0, 3.0, 4.0), tops(0, 1, 2));
    }

    @Test
    void unpackingKeepsTheWeightAndItsKeys() throws IOException {
        String json = Files.readString(folder.resolve("a.gltf")).replaceAll("\\s", "");
        Files.writeString(
                folder.resolve("a.gltf"),
                json.replace("\"nodes\":[0]", "\"nodes\":[0,1]").replace("{\"mesh\":0}", "{\"mesh\":0},{\"mesh\":0}"));
        KeyTracks.setKey(weight, 0, 0.25);
        KeyTracks.setKey(weight, 1, 0.75);
        new Unpacking(folder.resolve("a.gltf"), "", Progress.NONE).apply(scene, node, folder);
        assertEquals(2, scene.getConductor().getTracks().size());
        assertEquals(List.of(2.5, 3.5), tops(0, 1));
    }

    @Test
    void aWeightOfATargetThatTheFileHasLostIsKeptAndNamed() throws IOException {
        Property.morph(node, "smile").set(0.5);
        assertEquals(
                "The mesh of 'Square' has no morph target 'smile'",
                compile().problems().get(0).message());
        assertEquals(
                0.5,
                Property.morph(
                                (Drawn) SceneFile.read(folder.resolve("a.diorama"))
                                        .getNodes()
                                        .get(0),
                                "smile")
                        .get());
    }

    private List<Double> tops(double... times) throws IOException {
        CompiledScene compiled = compile();
        assertEquals(List.of(), compiled.problems());
        return Arrays.stream(times)
                .mapToObj(time ->
                        Math.rint(1e5 * compiled.runtime().at(time).bounds().maxY()) / 1e5)
                .toList();
    }

    private CompiledScene compile() throws IOException {
        SceneFile.write(folder.resolve("a.diorama"), scene);
        return SceneCompiler.compile(folder.resolve("a.diorama"));
    }
}
