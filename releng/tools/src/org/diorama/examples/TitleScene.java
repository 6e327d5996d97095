package org.diorama.examples;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.diorama.animation.effector.Appearances;
import org.diorama.animation.effector.BuiltInEffector;
import org.diorama.animation.effector.Displacements;
import org.diorama.animation.formation.HelixGenerator;
import org.diorama.animation.formation.RingGenerator;
import org.diorama.animation.formation.SilhouetteGenerator;
import org.diorama.animation.formation.VolumeGenerator;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.graph.SceneGraph;
import org.diorama.model.Features;
import org.diorama.model.Property;
import org.diorama.model.Rendering;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.BackgroundKind;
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
import org.diorama.model.scene.ReleaseOrder;
import org.diorama.model.scene.RenderSettings;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.ShapeKind;
import org.diorama.model.scene.SoundClip;
import org.diorama.model.scene.Spread;
import org.diorama.model.scene.StandardMaterial;
import org.diorama.scene.edit.PieceEdits;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.keys.KeyTracks;

/**
 * Mixed pieces that dance to a beat, gather into a word, part for a passing ball, fall into a heap, and are the word
 * again on the closing hit.
 */
final class TitleScene {
    static final String MUSIC = "title.wav";
    static final double SECONDS = 18;

    private static final double BAR = 4 * BeatTrack.BEAT;
    private static final SceneFactory MAKE = SceneFactory.eINSTANCE;
    private static final int PIECES = 2000;
    private static final Vec3 PIECE = new Vec3(0.125, 0.125, 0.125);

    /** The height of the word's middle. */
    private static final double MIDDLE = 2.1;

    private final SceneSketch sketch = new SceneSketch();
    private final Scene scene = sketch.scene();

    Scene create() {
        light();
        Animator word = word();
        Effector ripple = effector(word, "Ripple", BuiltInEffector.WAVE);
        Property.of(ripple, Displacements.SWING).set(new Vec3(0, 0.28, 0.3));
        Property.of(ripple, Displacements.FREQUENCY).set(1.0);
        keyStrength(ripple, Map.of(6.0, 0.0, 6.5, 1.0, 7.25, 1.0, 8.0, 0.0));
        Effector pulse = effector(word, "Pulse", BuiltInEffector.COLOUR);
        pulse.setShape(FieldForm.SOUND);
        Property.of(pulse, Appearances.COVER).set(0.0);
        Property.of(pulse, Appearances.GLOW).set(0.3);
        ball(word);
        TitleCameras.add(scene, BeatTrack.closingHit(SECONDS));

        SoundClip music = MAKE.createSoundClip();
        music.setFile(MUSIC);
        scene.getConductor().getSounds().add(music);
        RenderSettings film = Rendering.toEdit(scene);
        film.setWidth(1920);
        film.setHeight(1080);
        film.setMotionBlur(true);
        film.setBackground(BackgroundKind.COLOUR);
        film.setBackdrop(Rgb.of(0x232a45));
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
        sketch.prop(floor, sketch.material("Slate", 0x262c3e, Pattern.NONE, 1), Vec3.ZERO)
                .setShadowsOnly(true);
    }

    private Animator word() {
        Generator cloud = SceneSketch.generator("Cloud", VolumeGenerator.ID, PIECES, new Vec3(0, 3, -1));
        SceneParts.set(cloud, VolumeGenerator.EXTENT, new Vec3(22, 5.6, 14));
        SceneParts.set(cloud, VolumeGenerator.ROUND, true);
        cloud.setTurnJitter(new Vec3(180, 180, 180));
        Generator text = SceneSketch.generator("Text", "text", PIECES, new Vec3(0, MIDDLE - 0.9, 0));
        text.setText("DIORAMA");
        text.setLetterSpacing(0.07);
        SceneParts.set(
                text,
                SilhouetteGenerator.FILLS,
                SilhouetteGenerator.FILLS.type().parse("VOLUME"));
        SceneParts.set(text, SilhouetteGenerator.HEIGHT, 1.8);
        SceneParts.set(text, SilhouetteGenerator.DEPTH, 0.52);
        StandardMaterial glaze = sketch.material("Glaze", 0xffffff, Pattern.NONE, 1);
        glaze.setRoughness(0.35);
        Generator globe = SceneSketch.generator("Globe", VolumeGenerator.ID, PIECES, new Vec3(0, 2.5, 0));
        SceneParts.set(globe, VolumeGenerator.EXTENT, new Vec3(3.8, 3.8, 3.8));
        SceneParts.set(globe, VolumeGenerator.ROUND, true);
        globe.setTurnJitter(new Vec3(180, 180, 180));
        Generator funnel = SceneSketch.generator("Funnel", HelixGenerator.ID, PIECES, new Vec3(0, 0.3, 0));
        SceneParts.set(funnel, RingGenerator.RADIUS, 0.6);
        SceneParts.set(funnel, HelixGenerator.HEIGHT, 4.0);
        SceneParts.set(funnel, HelixGenerator.TURNS, 17.0);
        SceneParts.set(funnel, HelixGenerator.TAPER, 5.5);

        Leg first = sketch.animate(
                "Word", SceneParts.addShape(scene, "Cube", ShapeKind.BOX, PIECE), glaze, cloud, globe, 0, BAR);
        Animator word = (Animator) first.eContainer();
        move(first, "Globe", Spread.RANDOM).setLateStartTo(0.3);
        move(SceneSketch.visit(first, funnel, BAR), "Funnel", Spread.HEIGHT).setSpins(1);
        Leg gather = move(SceneSketch.visit(first, text, BAR), "Gather", Spread.WIDTH);
        gather.setColourBy(ColourSource.GRADIENT);
        gather.setColourSpread(Spread.WIDTH);
        Leg stand = PieceEdits.keepPlaces(word);
        stand.setName("Stand");
        stand.setDuration(2.75 * BAR);
        Leg fall = PieceEdits.letGo(scene, word);
        fall.setName("Fall");
        fall.setDuration(1.25 * BAR);
        fall.setFloor(false);
        fall.setFriction(0.9);
        fall.setReleaseOrder(ReleaseOrder.LEFT_TO_RIGHT);
        Leg rise = move(SceneParts.addLeg(word, text), "Rise", Spread.WIDTH);
        rise.setDuration(BAR);
        rise.setHold(BAR);
        rise.setColourBy(ColourSource.GRADIENT);
        rise.setColourSpread(Spread.WIDTH);

        word.setColourBy(ColourSource.PALETTE);
        word.setColours(6);
        word.setWeight(4);
        for (ShapeKind shape : List.of(ShapeKind.SPHERE, ShapeKind.CYLINDER)) {
            PieceEdits.mixIn(
                    word,
                    SceneParts.addShape(scene, Features.capitalised(shape.getLiteral()), shape, PIECE),
                    SceneGraph.EMPTY);
        }
        return word;
    }

    private static Leg move(Leg leg, String name, Spread order) {
        leg.setName(name);
        leg.setPairing(PairBy.DISTANCE);
        leg.setLateStartBy(order);
        leg.setLateStartTo(0.45);
        leg.setArcScatter(0.6);
        return leg;
    }

    private static void keyStrength(Effector effector, Map<Double, Double> weights) {
        Property<Object> strength = Property.of(effector, ScenePackage.Literals.INFLUENCE__STRENGTH);
        new TreeMap<>(weights).forEach((time, weight) -> KeyTracks.setKey(strength, time, weight));
    }

    private void ball(Animator word) {
        StandardMaterial pearl = sketch.material("Pearl", 0xffffff, Pattern.NONE, 1);
        pearl.setEmissive(Rgb.of(0xfff1dc));
        pearl.setEmissiveStrength(1.5);
        Node ball = sketch.prop(
                SceneParts.addShape(scene, "Ball", ShapeKind.SPHERE, Vec3.ONE), pearl, new Vec3(-17.5, MIDDLE, 0.1));
        Property<Object> position = Property.of(ball, ScenePackage.Literals.NODE__POSITION);
        KeyTracks.setKey(position, 5, ball.getPosition()).forEach(key -> key.setInterpolation(Interpolation.LINEAR));
        KeyTracks.setKey(position, 13, new Vec3(16.9, MIDDLE, 0.1));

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
