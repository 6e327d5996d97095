package org.diorama.scene.keys;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.diorama.base.Numbers;
import org.diorama.base.Vec3;
import org.diorama.model.Property;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Camera;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Group;
import org.diorama.model.scene.Interpolation;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.ShapeKind;
import org.diorama.model.scene.Track;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.query.EditingAids;
import org.eclipse.emf.ecore.EStructuralFeature;

/** A scene with a group that holds a box and a camera. */
final class KeyedScenes {
    static final EStructuralFeature POSITION = ScenePackage.Literals.NODE__POSITION;
    static final EStructuralFeature ROTATION = ScenePackage.Literals.NODE__ROTATION;
    static final EStructuralFeature SCALE = ScenePackage.Literals.NODE__SCALE;

    final Scene scene = SceneParts.newScene();
    final Group rig = Scenes.named(SceneFactory.eINSTANCE.createGroup(), "Rig");
    final MeshNode box = Scenes.named(SceneFactory.eINSTANCE.createMeshNode(), "Box");
    final Camera camera = Scenes.named(SceneFactory.eINSTANCE.createCamera(), "Camera");

    KeyedScenes() {
        box.setMesh(SceneParts.addShape(scene, "Cube", ShapeKind.BOX, Vec3.ONE));
        rig.getChildren().addAll(List.of(box, camera));
        scene.getNodes().add(rig);
    }

    /** Keys a straight way from the time 0 to the time 2. */
    static List<Track> ramp(Element element, EStructuralFeature feature, Object from, Object to) {
        KeyTracks.setKey(Property.of(element, feature), 0, from)
                .forEach(added -> added.setInterpolation(Interpolation.LINEAR));
        KeyTracks.setKey(Property.of(element, feature), 2, to);
        return KeyTracks.of(Property.of(element, feature));
    }

    /** Returns each time that has keys, with the values of its components. */
    static List<String> keys(Element element, EStructuralFeature feature) {
        Map<Double, String> values = new TreeMap<>();
        for (Track track : KeyTracks.of(Property.of(element, feature))) {
            track.getKeys()
                    .forEach(key -> values.merge(key.getTime(), Numbers.exact(key.getValue()), (a, b) -> a + " " + b));
        }
        return values.entrySet().stream()
                .map(entry -> entry.getKey() + ": " + entry.getValue())
                .toList();
    }

    CompiledScene compile() {
        return compile(EditingAids.NONE);
    }

    CompiledScene compile(EditingAids aids) {
        return new SceneCompiler().compile(SceneDescription.of(scene, Path.of("keyed.diorama"), aids), Map.of());
    }
}
