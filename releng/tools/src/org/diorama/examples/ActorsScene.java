package org.diorama.examples;

import java.util.List;
import org.diorama.base.Vec3;
import org.diorama.examples.mannequin.Mannequin;
import org.diorama.model.Presets;
import org.diorama.model.Property;
import org.diorama.model.Scenes;
import org.diorama.model.scene.ActorClip;
import org.diorama.model.scene.ActorMaterial;
import org.diorama.model.scene.Camera;
import org.diorama.model.scene.Drawn;
import org.diorama.model.scene.Group;
import org.diorama.model.scene.Interpolation;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.MeshSource;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Pattern;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.ShapeKind;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.keys.KeyTracks;
import org.joml.Vector3d;

/** One mannequin in five outfits. They walk up to the camera, stop, and wave. */
final class ActorsScene {
    private static final List<String> OUTFITS = List.of("Swimmer", "Suit", "Football", "Summer", "Casual");
    private static final double WALK = 5.5;
    private static final double FADE = 0.5;
    private static final double END = 10;

    private ActorsScene() {}

    static Scene create() {
        SceneSketch sketch = new SceneSketch();
        sketch.sun().setTimeOfDay(14.2);
        sketch.sun().setInclination(42);
        sketch.sun().setIntensity(1.2);
        double way = Mannequin.WALKING_SPEED * (WALK + FADE / 2);
        Camera camera =
                sketch.camera("Camera", new Vector3d(2.9, 1.45, 5.3 - way), new Vector3d(0.35, 0.92, -way - 0.2), 27);
        move(camera, 0, camera.getPosition());
        move(camera, WALK + FADE / 2, SceneSketch.at(2.9, 1.45, 5.3));

        MeshSource mannequin = sketch.file("Mannequin", Mannequin.STEM + ".glb");
        Group cast = SceneSketch.group("Cast", List.of());
        sketch.scene().getNodes().add(cast);
        for (String outfit : OUTFITS) {
            int place = OUTFITS.indexOf(outfit);
            MeshNode actor = Scenes.named(SceneFactory.eINSTANCE.createMeshNode(), outfit);
            actor.setMesh(mannequin);
            actor.setMaterial(dress(sketch.scene(), outfit));
            actor.setPosition(SceneSketch.at(0.95 * (place - 2), 0, -0.3 * Math.abs(place - 2)));
            play(actor, "Walk", 0, WALK, 0.23 * place);
            play(actor, place % 2 == 0 ? "Wave" : "Idle", WALK, END - WALK, 0.3 * place);
            cast.getChildren().add(actor);
        }
        move(cast, 0, SceneSketch.at(0, 0, -way));
        move(cast, WALK + FADE / 2, Vec3.ZERO);

        MeshSource ground = SceneParts.addShape(sketch.scene(), "Ground", ShapeKind.PLANE, new Vec3(400, 1, 400));
        sketch.prop(ground, sketch.material("Deck", 0xd8d0c8, Pattern.PLANKS, 0.6), Vec3.ZERO);
        return sketch.scene();
    }

    private static ActorMaterial dress(Scene scene, String outfit) {
        ActorMaterial material = Scenes.named(SceneFactory.eINSTANCE.createActorMaterial(), outfit);
        Presets.apply(material, outfit);
        material.setMaskImage(Mannequin.STEM + "-mask.png");
        material.setDiffuseImage(Mannequin.STEM + "-diffuse.png");
        material.setCavityImage(Mannequin.STEM + "-cavity.png");
        material.setAccessibilityImage(Mannequin.STEM + "-accessibility.png");
        scene.getMaterials().add(material);
        return material;
    }

    private static void play(Drawn actor, String action, double start, double length, double offset) {
        ActorClip clip = SceneFactory.eINSTANCE.createActorClip();
        clip.setAction(action);
        clip.setStart(start);
        clip.setLength(length);
        clip.setOffset(Math.round(100 * offset) / 100.0);
        clip.setFade(FADE);
        actor.getClips().add(clip);
    }

    private static void move(Node node, double time, Vec3 position) {
        KeyTracks.setKey(Property.of(node, ScenePackage.Literals.NODE__POSITION), time, position)
                .forEach(added -> added.setInterpolation(Interpolation.LINEAR));
    }
}
