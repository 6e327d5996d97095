package org.diorama.scene.keys;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.List;
import java.util.stream.Stream;
import org.diorama.graph.Picker;
import org.diorama.graph.Ray;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.keys.Visibility;
import org.diorama.model.Property;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Extrapolation;
import org.diorama.model.scene.Interpolation;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.Track;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The rig, which holds a box, a camera and a lamp, is keyed to be visible from 1 s until 2 s. */
class VisibilityTest {
    private final KeyedScenes made = new KeyedScenes();
    private final Property<Object> visible = Property.of(made.rig, ScenePackage.Literals.NODE__DISPLAYED);

    @BeforeEach
    void key() {
        made.rig.getChildren().add(Scenes.named(SceneFactory.eINSTANCE.createLamp(), "Lamp"));
        KeyTracks.setKey(visible, 0, false);
        KeyTracks.setKey(visible, 1, true);
        KeyTracks.setKey(visible, 2, false);
    }

    @Test
    void childrenVanishFromPicturesAndPickingButCamerasStay() {
        SceneGraph scene = made.compile().runtime();
        Ray ray = new Ray(new Vector3d(0.1, 9, 0.1), new Vector3d(0, -1, 0));
        // Each state is asked for the next, as drawing does.
        SceneGraph now = scene;
        for (double time : List.of(0.0, 0.99, 1.0, 1.99, 2.0, 1.5)) {
            now = now.at(time);
            int count = time >= 1 && time < 2 ? 1 : 0;
            assertEquals(
                    List.of(count, count, 1),
                    List.of(
                            now.objects().size(),
                            now.illumination().lamps().size(),
                            now.cameras().size()),
                    "at " + time);
            assertEquals(count == 1, Picker.pick(scene, time, ray).isPresent());
        }
        assertFalse(scene.isSameAt(0.5, 1.5));
    }

    @Test
    void itStepsWhateverItsKeysSayAndCanRepeat() {
        Track track = KeyTracks.of(visible).get(0);
        track.getKeys().forEach(key -> key.setInterpolation(Interpolation.LINEAR));
        track.setAfter(Extrapolation.REPEAT);
        SceneGraph scene = made.compile().runtime();
        assertEquals(
                List.of(0, 1, 0, 1),
                Stream.of(0.9, 1.9, 2.9, 3.9)
                        .map(time -> scene.at(time).objects().size())
                        .toList());
        assertArrayEquals(
                new double[] {0, 1, 2, 3, 4},
                scene
                        .node(made.rig.getId())
                        .flatMap(node -> node.driver(Visibility.class))
                        .orElseThrow()
                        .flips(4.5)
                        .stream()
                        .mapToDouble(time -> time)
                        .toArray(),
                1e-4);
    }

    @Test
    void switchingItAtThePlayheadSetsAKeyAndWithoutKeysHoldsThroughout() {
        KeyedEdit.run(made.scene, 3, false, () -> made.rig.setDisplayed(true));
        assertEquals(
                List.of("0.0: 0", "1.0: 1", "2.0: 0", "3.0: 1"),
                KeyedScenes.keys(made.rig, ScenePackage.Literals.NODE__DISPLAYED));
        made.box.setDisplayed(false);
        assertEquals(List.of(), made.compile().runtime().at(3).objects());
    }
}
