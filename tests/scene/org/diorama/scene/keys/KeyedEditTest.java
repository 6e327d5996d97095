package org.diorama.scene.keys;

import static org.diorama.scene.keys.KeyedScenes.POSITION;
import static org.diorama.scene.keys.KeyedScenes.ROTATION;
import static org.diorama.scene.keys.KeyedScenes.keys;
import static org.diorama.scene.keys.KeyedScenes.ramp;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.diorama.base.Vec3;
import org.diorama.model.Property;
import org.diorama.model.SceneFile;
import org.diorama.model.Scenes;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.Track;
import org.diorama.scene.edit.SceneEdits;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.query.NodeSpace;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;

class KeyedEditTest {
    private final KeyedScenes made = new KeyedScenes();
    private final Scene scene = made.scene;
    private final MeshNode box = made.box;

    @Test
    void anEditOfAKeyedPropertyStartsFromThePlayheadAndSetsAKey() {
        ramp(box, POSITION, Vec3.ZERO, new Vec3(4, 0, 0));
        KeyedEdit.run(scene, 1, false, () -> {
            box.setPosition(box.getPosition().with(1, 7));
            box.setRotation(new Vec3(0, 30, 0));
        });
        assertEquals(List.of("0.0: 0 0 0", "1.0: 2 7 0", "2.0: 4 0 0"), keys(box, POSITION));
        assertEquals(Vec3.ZERO, box.getPosition());
        assertEquals(List.of(), keys(box, ROTATION));
        assertEquals(30, box.getRotation().y());
    }

    @Test
    void autoKeyKeysOnlyWhatChangedAndKeepsTheStart() {
        for (double x : new double[] {1, 3}) {
            KeyedEdit.run(scene, 2, true, () -> NodeSpace.place(box, new Matrix4d().translation(x, 0, 0)));
        }
        assertEquals(List.of("0.0: 0 0 0", "2.0: 3 0 0"), keys(box, POSITION));
        assertEquals(
                KeyTracks.of(Property.of(box, POSITION)), scene.getConductor().getTracks());
    }

    @Test
    void autoKeyLeavesOutNewNodesAndThoseThatGetAnotherParent() {
        Node group = Scenes.named(SceneFactory.eINSTANCE.createGroup(), "Group");
        KeyedEdit.run(scene, 2, true, () -> {
            scene.getNodes().add(group);
            group.setPosition(new Vec3(5, 0, 0));
            SceneEdits.reparent(scene, List.of(box), group);
        });
        assertEquals(new Vec3(-5, 0, 0), box.getPosition());
        assertEquals(List.of(), scene.getConductor().getTracks());
    }

    @Test
    void anEditThatChangesNothingLeavesTheFileAsItWas() {
        ramp(box, POSITION, Vec3.ONE, new Vec3(4, 0, 0));
        byte[] before = SceneFile.toBytes(scene);
        KeyedEdit.run(scene, 0.7, true, () -> NodeSpace.place(box, NodeSpace.UNKEYED.toWorld(box)));
        assertArrayEquals(before, SceneFile.toBytes(scene));
    }

    @Test
    void aPropertyStaysWhereItsLastKeyLeftIt() {
        KeyTracks.setKey(Property.of(box, POSITION), 1, Vec3.ONE);
        KeyedEdit.run(
                scene,
                1,
                true,
                () -> KeyTracks.keysAt(Property.of(box, POSITION), 1).forEach(KeyTracks::remove));
        assertEquals(List.of(), scene.getConductor().getTracks());
        assertEquals(Vec3.ONE, box.getPosition());
    }

    @Test
    void aMutedTrackLeavesItsPropertyToBeEdited() {
        ramp(box, POSITION, Vec3.ZERO, new Vec3(4, 0, 0)).forEach(track -> track.setMuted(true));
        KeyedEdit.run(scene, 1, true, () -> box.setPosition(Vec3.ONE));
        assertEquals(Vec3.ONE, SceneKeys.of(box).value(Property.of(box, POSITION), 1));
        assertEquals(2, keys(box, POSITION).size());
    }

    @Test
    void aNodeKeepsItsPathAndItsWholeTurnsUnderAnotherParent() {
        made.rig.setPosition(new Vec3(5, 1, 0));
        made.rig.setRotation(new Vec3(0, 130, 0));
        made.rig.setScale(new Vec3(2, 2, 2));
        ramp(box, POSITION, Vec3.ZERO, new Vec3(4, 0, 0));
        ramp(box, ROTATION, Vec3.ZERO, new Vec3(0, 720, 0));
        Matrix4d before = SceneKeys.of(box).spaceAt(0.3).toWorld(box);
        KeyedEdit.run(scene, 1, true, () -> SceneEdits.reparent(scene, List.of(box), null));
        assertTrue(before.equals(SceneKeys.of(box).spaceAt(0.3).toWorld(box), 1e-5));
        assertEquals(6, scene.getConductor().getTracks().size());
    }

    @Test
    void aNodeWithKeysForOneComponentKeepsItsPathUnderAnotherParent() {
        made.rig.setPosition(new Vec3(5, 1, 0));
        made.rig.setRotation(new Vec3(0, 90, 0));
        box.setPosition(new Vec3(0, 2, 3));
        Track alongX = ramp(box, POSITION, Vec3.ZERO, new Vec3(4, 0, 0)).get(0);
        scene.getConductor().getTracks().retainAll(List.of(alongX));
        KeyedEdit.run(scene, 1, false, () -> SceneEdits.reparent(scene, List.of(box), null));
        assertEquals(List.of("0.0: 8 3 0", "2.0: 8 3 -4"), keys(box, POSITION));
    }

    @Test
    void copiedKeysGoToTheSelectionOrBackToTheirOwner() {
        KeyClipboard copied = new KeyClipboard(ramp(box, POSITION, Vec3.ZERO, Vec3.ONE).stream()
                .flatMap(track -> track.getKeys().stream())
                .toList());
        copied.paste(scene, List.of(made.camera), 1);
        copied.paste(scene, List.of(), 2);
        assertEquals(List.of("1.0: 0 0 0", "3.0: 1 1 1"), keys(made.camera, POSITION));
        assertEquals(List.of("0.0: 0 0 0", "2.0: 0 0 0", "4.0: 1 1 1"), keys(box, POSITION));
        assertEquals(
                new Vec3(0.25, 0.25, 0.25), SceneKeys.of(made.camera).value(Property.of(made.camera, POSITION), 1.5));
    }

    @Test
    void formationsAndIgnoredFeaturesAreNotKeyable() {
        assertFalse(Property.of(SceneParts.grid("Grid", 1, 1, 1), POSITION).isKeyable());
        assertFalse(Property.of(scene.getNodes().get(0), POSITION).isKeyable());
        assertTrue(Property.of(made.rig, POSITION).isKeyable());
    }
}
