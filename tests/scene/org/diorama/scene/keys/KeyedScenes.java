package org.diorama.scene.keys;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.diorama.base.Vec3;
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
    static Track ramp(Element element, EStructuralFeature feature, Object from, Object to) {
        KeyTracks.setKey(element, feature, 0, from).setInterpolation(Interpolation.LINEAR);
        return (Track) KeyTracks.setKey(element, feature, 2, to).eContainer();
    }

    static List<String> keys(Element element, EStructuralFeature feature) {
        return KeyTracks.track(element, feature).stream()
                .flatMap(track -> track.getKeys().stream())
                .map(key -> key.getTime() + ": " + key.getValue())
                .toList();
    }

    CompiledScene compile() {
        return compile(EditingAids.NONE);
    }

    CompiledScene compile(EditingAids aids) {
        return new SceneCompiler().compile(SceneDescription.of(scene, Path.of("keyed.diorama"), aids), Map.of());
    }
}
