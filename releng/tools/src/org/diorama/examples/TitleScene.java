package org.diorama.examples;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.diorama.animation.effector.Appearances;
import org.diorama.animation.effector.BuiltInEffector;
import org.diorama.animation.effector.Displacements;
import org.diorama.animation.formation.SilhouetteGenerator;
import org.diorama.animation.formation.VolumeGenerator;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.graph.SceneGraph;
import org.diorama.model.Features;
import org.diorama.model.Property;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.ColourSource;
import org.diorama.model.scene.Effector;
import org.diorama.model.scene.Environment;
import org.diorama.model.scene.EnvironmentSource;
import org.diorama.model.scene.FieldForm;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Interpolation;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.MeshSource;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.PairBy;
import org.diorama.model.scene.Pattern;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.ShapeKind;
import org.diorama.model.scene.Spread;
import org.diorama.model.scene.StandardMaterial;
import org.diorama.scene.edit.PieceEdits;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.keys.KeyTracks;
import org.joml.Vector3d;

/** A word that gathers from mixed pieces, ripples, parts for a passing ball, and falls into a heap. */
final class TitleScene {
    private static final SceneFactory MAKE = SceneFactory.eINSTANCE;
    private static final int PIECES = 2000;
    private static final Vec3 PIECE = new Vec3(0.125, 0.125, 0.125);

    /** The height of the word's middle. */
    private static final double MIDDLE = 2.1;

    private final SceneSketch sketch = new SceneSketch();
    private final Scene scene = sketch.scene();

    Scene create() {
        light();
        sketch.camera("Camera", new Vector3d(-2, 6.4, 14.6), new Vector3d(-0.2, 1.15, 0), 30);
        Animator word = word();
        Effector ripple = effector(word, "Ripple", BuiltInEffector.WAVE);
        Property.of(ripple, Displacements.SWING).set(new Vec3(0, 0.28, 0.3));
        Property.of(ripple, Displacements.FREQUENCY).set(1.0);
        Property<Object> strength = Property.of(ripple, ScenePackage.Literals.INFLUENCE__STRENGTH);
        new TreeMap<>(Map.of(3.4, 0.0, 4.2, 1.0, 5.2, 1.0, 6.2, 0.0))
                .forEach((time, weight) -> KeyTracks.setKey(strength, time, weight));
        ball(word);
        Leg fall = PieceEdits.letGo(scene, word);
        fall.setDuration(7.5);
        fall.setFloor(false);
        fall.setFriction(0.9);
        return scene;
    }

    private void light() {
        sketch.sun().setTimeOfDay(10.2);
        sketch.sun().setInclination(42);
        sketch.sun().setIntensity(1.3);
        sketch.sun().setSize(3);
        Environment studio = Scenes.named(MAKE.createEnvironment(), "Studio");
        studio.setSource(EnvironmentSource.COLOUR);
        studio.setColour(Rgb.of(0x7d88a6));
        scene.getNodes().add(studio);
        MeshSource floor = SceneParts.addShape(scene, "Floor", ShapeKind.PLANE, new Vec3(600, 1, 600));
        sketch.prop(floor, sketch.material("Slate", 0x262c3e, Pattern.NONE, 1), Vec3.ZERO);
    }

    private Animator word() {
        Generator cloud = SceneSketch.generator("Cloud", VolumeGenerator.ID, PIECES, new Vec3(0, 3, -1));
        SceneParts.set(cloud, VolumeGenerator.EXTENT, new Vec3(22, 5.6, 14));
        SceneParts.set(cloud, VolumeGenerator.ROUND, true);
        cloud.setTurnJitter(new Vec3(180, 180, 180));
        Generator text = SceneSketch.generator("Text", "text", PIECES, new Vec3(0, MIDDLE - 0.9, 0));
        text.setText("DIORAMA");
        SceneParts.set(
                text,
                SilhouetteGenerator.FILLS,
                SilhouetteGenerator.FILLS.type().parse("VOLUME"));
        SceneParts.set(text, SilhouetteGenerator.HEIGHT, 1.8);
        SceneParts.set(text, SilhouetteGenerator.DEPTH, 0.52);
        StandardMaterial glaze = sketch.material("Glaze", 0xffffff, Pattern.NONE, 1);
        glaze.setRoughness(0.35);
        Leg gather = sketch.animate(
                "Word", SceneParts.addShape(scene, "Cube", ShapeKind.BOX, PIECE), glaze, cloud, text, 0, 3.5);
        gather.setPairing(PairBy.DISTANCE);
        gather.setLateStartBy(Spread.WIDTH);
        gather.setLateStartTo(0.45);
        gather.setArcScatter(1);
        gather.setColourBy(ColourSource.GRADIENT);
        gather.setColourSpread(Spread.WIDTH);

        Animator word = (Animator) gather.eContainer();
        word.setColourBy(ColourSource.PALETTE);
        word.setColours(6);
        word.setWeight(4);
        for (ShapeKind shape : List.of(ShapeKind.SPHERE, ShapeKind.CYLINDER)) {
            PieceEdits.mixIn(
                    word,
                    SceneParts.addShape(scene, Features.capitalised(shape.getLiteral()), shape, PIECE),
                    SceneGraph.EMPTY);
        }
        PieceEdits.keepPlaces(word).setDuration(6.5);
        return word;
    }

    private void ball(Animator word) {
        StandardMaterial pearl = sketch.material("Pearl", 0xffffff, Pattern.NONE, 1);
        pearl.setEmissive(Rgb.of(0xfff1dc));
        pearl.setEmissiveStrength(1.5);
        sketch.prop(SceneParts.addShape(scene, "Ball", ShapeKind.SPHERE, Vec3.ONE), pearl, new Vec3(-11, MIDDLE, 0.1));
        Node ball = scene.getNodes().get(scene.getNodes().size() - 1);
        Property<Object> position = Property.of(ball, ScenePackage.Literals.NODE__POSITION);
        KeyTracks.setKey(position, 5.6, ball.getPosition()).forEach(key -> key.setInterpolation(Interpolation.LINEAR));
        KeyTracks.setKey(position, 10, new Vec3(12, MIDDLE, 0.1));

        Effector push = effector(ball, "Push", BuiltInEffector.PUSH);
        Property.of(push, Displacements.DISTANCE).set(0.8);
        Effector glow = effector(ball, "Glow", BuiltInEffector.COLOUR);
        Property.of(glow, Appearances.COVER).set(0.0);
        Property.of(glow, Appearances.GLOW).set(1.2);
        for (Effector riding : List.of(push, glow)) {
            riding.setActsOn(word);
            riding.setShape(FieldForm.SPHERE);
            riding.setScale(new Vec3(3.8, 3.8, 3.8));
            riding.setFalloff(0.8);
        }
    }

    private static Effector effector(Node parent, String name, BuiltInEffector kind) {
        Effector effector = Scenes.named(MAKE.createEffector(), name);
        effector.setKind(kind.id());
        effector.setShape(FieldForm.EVERYWHERE);
        parent.getChildren().add(effector);
        return effector;
    }
}
