package org.diorama.scene.edit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.diorama.base.Vec3;
import org.diorama.model.SceneFile;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.TerrainNode;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SceneHistoryTest {
    private final Scene scene = SceneParts.newScene();
    private final Node sun = scene.getNodes().get(0);
    private final SceneHistory history = new SceneHistory(scene);

    @Test
    void aDragIsOneStep() {
        for (int x = 1; x <= 3; x++) {
            Vec3 position = new Vec3(x, 0, 0);
            history.edit("Move", x > 1, () -> sun.setPosition(position));
        }
        history.undo();
        assertEquals(Vec3.ZERO, sun.getPosition());
        assertFalse(history.isDirty());
        history.redo();
        assertEquals(new Vec3(3, 0, 0), sun.getPosition());
    }

    @Test
    void anEditThatChangesNothingOrFailsLeavesNoStep() {
        history.edit("Rename", () -> sun.setName("Sun"));
        assertThrows(
                IllegalStateException.class,
                () -> history.edit("Rename", () -> {
                    sun.setName("Moon");
                    throw new IllegalStateException();
                }));
        assertEquals("Sun", sun.getName());
        assertEquals(Optional.empty(), history.undoLabel());
    }

    @Test
    void computedValuesAreHeldToWhatAFileMayHave(@TempDir Path folder) throws IOException {
        Node added = SceneParts.newScene().getNodes().get(0);
        added.setScale(new Vec3(-9e9, 2, 3));
        added.setPosition(new Vec3(1, Double.NaN, 1));
        history.edit("Add", () -> {
            sun.setScale(new Vec3(1, 2, Double.POSITIVE_INFINITY));
            scene.getNodes().add(added);
        });
        SceneFile.write(folder.resolve("a.diorama"), scene);
        var read = SceneFile.read(folder.resolve("a.diorama")).getNodes();
        assertEquals(new Vec3(1, 2, 1e6), read.get(0).getScale());
        assertEquals(new Vec3(-1e6, 2, 3), read.get(1).getScale());
        assertEquals(Vec3.ZERO, read.get(1).getPosition());
        history.undo();
        assertEquals(Vec3.ONE, sun.getScale());
    }

    @Test
    void aSceneThatWasNeverSavedStaysTheRootOfItsNodes() {
        history.edit(
                "Add",
                () -> scene.getNodes().add(SceneParts.newScene().getNodes().get(0)));
        assertSame(scene, EcoreUtil.getRootContainer(sun));
    }

    @Test
    void undoAndRedoMeanTheSameFilesAfterAChangeOfFolder(@TempDir Path folder) {
        TerrainNode hills = Scenes.named(SceneFactory.eINSTANCE.createTerrainNode(), "Hills");
        TerrainNode lake = Scenes.named(SceneFactory.eINSTANCE.createTerrainNode(), "Lake");
        hills.setFile("first.terrain");
        lake.setFile("lake.terrain");
        history.edit("Add", () -> scene.getNodes().addAll(List.of(hills, lake)));
        history.edit("Set File", () -> hills.setFile("second.terrain"));
        history.edit("Delete", () -> scene.getNodes().remove(lake));
        history.edit("Set File", () -> hills.setFile("third.terrain"));
        history.undo();
        history.markSaved(history.state());

        history.changeFolder(folder, folder.resolve("copies"));
        assertFalse(history.isDirty());
        assertEquals("../second.terrain", hills.getFile());
        history.redo();
        assertEquals("../third.terrain", hills.getFile());
        history.undo();
        history.undo();
        history.undo();
        assertEquals(List.of(sun, hills, lake), scene.getNodes());
        assertEquals(List.of("../first.terrain", "../lake.terrain"), List.of(hills.getFile(), lake.getFile()));
    }

    @Test
    void onlyTheSavedStateIsClean() {
        history.edit("Rename", () -> sun.setName("A"));
        history.markSaved(history.state());
        history.undo();
        assertTrue(history.isDirty());
        history.edit("Rename", () -> sun.setName("B"));
        assertTrue(history.isDirty());
    }
}
