package org.diorama.scene.prefab;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.model.Property;
import org.diorama.model.SceneFile;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.PrefabInstance;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.ShapeKind;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.keys.KeyTracks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Editing and unpacking an instance that plays late or fast. */
class PrefabsInTimeTest {
    private static final SceneFactory MAKE = SceneFactory.eINSTANCE;

    private final Scene level = Scenes.empty();

    @TempDir
    Path folder;

    @Test
    void aTimeThatIsGivenToAPartStaysAsItWasGiven() throws IOException {
        Scene street = Scenes.empty();
        street.getNodes().add(instanceOf(Scenes.empty(), "house.diorama"));
        PrefabInstance instance = instanceOf(street, "street.diorama");
        level.getNodes().add(instance);
        instance.setDelay(2);
        instance.setSpeed(2);
        InstanceParts parts = new InstanceParts(instance, prefabOf(instance));
        assertTrue(parts.edit(() -> ((PrefabInstance) parts.scene().getNodes().get(0)).setDelay(1)));
        PrefabInstance again = (PrefabInstance) new InstanceParts(instance, prefabOf(instance))
                .scene()
                .getNodes()
                .get(0);
        assertEquals(List.of(1.0, 1.0), List.of(again.getDelay(), again.getSpeed()));
    }

    @Test
    void unpackedInstancesShareAKeyedMaterialOnlyIfItsKeysAgree() throws IOException {
        Scene house = Scenes.empty();
        MeshNode wall = Scenes.named(MAKE.createMeshNode(), "Wall");
        wall.setMesh(SceneParts.addShape(house, "Box", ShapeKind.BOX, Vec3.ONE));
        wall.setMaterial(SceneParts.addMaterial(house, "Paint", Rgb.WHITE));
        house.getNodes().add(wall);
        KeyTracks.setKey(Property.of(wall.getMaterial(), ScenePackage.Literals.STANDARD_MATERIAL__METALLIC), 1, 0.5);
        for (double delay : new double[] {0, 3, 3}) {
            PrefabInstance instance = instanceOf(house, "house.diorama");
            instance.setDelay(delay);
            level.getNodes().add(instance);
            PrefabEdits.unpack(level, folder.resolve("level.diorama"), instance, prefabOf(instance));
        }
        assertEquals(2, level.getMaterials().size());
        assertEquals(
                List.of(1.0, 4.0),
                Scenes.all(level, Key.class).stream().map(Key::getTime).toList());
    }

    private PrefabInstance instanceOf(Scene prefab, String name) throws IOException {
        SceneFile.write(folder.resolve(name), prefab);
        return PrefabEdits.instanceOf(folder.resolve("level.diorama"), folder.resolve(name));
    }

    private Prefab prefabOf(PrefabInstance instance) {
        return new SceneCompiler()
                .compile(SceneDescription.of(level, folder.resolve("level.diorama")), Map.of())
                .prefabs()
                .get(instance.getId());
    }
}
