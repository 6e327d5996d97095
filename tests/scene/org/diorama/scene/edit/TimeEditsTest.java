package org.diorama.scene.edit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.diorama.base.Vec3;
import org.diorama.graph.Viewpoint;
import org.diorama.model.Property;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Camera;
import org.diorama.model.scene.Clip;
import org.diorama.model.scene.Conductor;
import org.diorama.model.scene.Group;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.ShapeKind;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.keys.PlayRange;
import org.diorama.scene.query.NodeSpace;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The scene has a clip from 1 to 7 s, whose last 2 s are a hold, and a group with keys at 2 and 5 s. */
class TimeEditsTest {
    private final Scene scene = SceneParts.newScene();
    private final Conductor conductor = scene.getConductor();
    private final Animator cubes =
            SceneParts.animator("Cubes", SceneParts.addShape(scene, "Cube", ShapeKind.BOX, Vec3.ONE));
    private final Group rig = Scenes.named(SceneFactory.eINSTANCE.createGroup(), "Rig");
    private Clip clip;

    @BeforeEach
    void build() {
        scene.getNodes().addAll(List.of(cubes, rig));
        Scenes.complete(scene);
        clip = conductor.getClips().get(0);
        clip.setDelay(1);
        cubes.getLegs().get(0).setHold(2);
        KeyTracks.setKey(Property.of(rig, ScenePackage.Literals.NODE__POSITION), 2, Vec3.ZERO);
        KeyTracks.setKey(Property.of(rig, ScenePackage.Literals.NODE__POSITION), 5, Vec3.ONE);
    }

    @Test
    void theLoopRangeKeepsItsEndsInOrder() {
        TimeEdits.setLoop(conductor, 2, 5);
        TimeEdits.shiftLoop(conductor, new PlayRange(2, 5), Retiming.Grip.WHOLE, -9);
        assertEquals(List.of(0.0, 3.0), loop());
        TimeEdits.shiftLoop(conductor, new PlayRange(0, 3), Retiming.Grip.START, 9);
        assertEquals(3 - 1.0 / conductor.getFrameRate(), conductor.getLoopStart(), 1e-6);
        TimeEdits.startLoopAt(conductor, 4);
        assertEquals(List.of(4.0, 0.0), loop());
        TimeEdits.endLoopAt(conductor, 1);
        assertEquals(List.of(0.0, 1.0), loop());
    }

    @Test
    void keyingTakesTheTransformOrElseTheFirstKeyableProperty() {
        TimeEdits.key(List.of(scene.getNodes().get(0), rig), 3);
        assertEquals(
                Set.of("Rig position", "Rig rotation", "Rig scale", "Sun timeOfDay"),
                conductor.getTracks().stream()
                        .filter(track -> track.getKeys().stream().anyMatch(key -> key.getTime() == 3))
                        .map(track -> track.getTarget().getName() + " " + track.getProperty())
                        .collect(Collectors.toSet()));
    }

    @Test
    void keyingAViewAddsACameraOnlyOnce() {
        Viewpoint view = new Viewpoint(new Vector3d(1, 2, 3), new Quaterniond(), 40);
        Camera camera = TimeEdits.keyCamera(scene, Optional.empty(), view, NodeSpace.UNKEYED, 0);
        assertSame(camera, TimeEdits.keyCamera(scene, Optional.of(camera), view, NodeSpace.UNKEYED, 1));
        assertEquals(List.of(camera), Scenes.all(scene, Camera.class));
        assertEquals(new Vec3(1, 2, 3), camera.getPosition());
    }

    @Test
    void aCancelledGestureLeavesTheStepBeforeIt() {
        SceneHistory history = new SceneHistory(scene);
        EditGesture gesture = new EditGesture(history);
        gesture.edit("Move", () -> clip.setDelay(2));
        gesture.end();
        gesture.edit("Move", () -> clip.setDelay(2));
        gesture.edit("Move", () -> clip.setDelay(3));
        gesture.edit("Move", () -> clip.setDelay(4));
        gesture.cancel();
        gesture.cancel();
        assertEquals(2, clip.getDelay());
    }

    @Test
    void anAnimatorWithoutLegsKeepsItsInstances(@TempDir Path folder) {
        SceneCompiler compiler = new SceneCompiler();
        Path file = folder.resolve("a.diorama");
        SceneEdits.delete(scene, List.copyOf(cubes.getLegs()));
        CompiledScene still = compiler.compile(SceneDescription.of(scene, file), Map.of());
        assertEquals(2000, still.instances());
        assertEquals(0, still.animators().get(0).object().motion().duration());
    }

    private List<Double> loop() {
        return List.of(conductor.getLoopStart(), conductor.getLoopEnd());
    }
}
