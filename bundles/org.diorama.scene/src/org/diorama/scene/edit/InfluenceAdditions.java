package org.diorama.scene.edit;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Optional;
import java.util.Set;
import org.diorama.animation.effector.BuiltInEffector;
import org.diorama.animation.effector.Displacements;
import org.diorama.animation.effector.EffectorKind;
import org.diorama.animation.formation.SplineGenerator;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.diorama.base.Vec3;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneObject;
import org.diorama.model.Property;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Effector;
import org.diorama.model.scene.FieldForm;
import org.diorama.model.scene.FieldNode;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Influence;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.runtime.motion.Transforms;
import org.joml.Vector3dc;

/** Adds effectors and fields, in a place and of a size at which they show an effect on the pieces at the playhead. */
public final class InfluenceAdditions {
    /** Posing more pieces than this would hold up the UI thread, so their bounds over all time are taken. */
    private static final int MOST_POSED = 20_000;

    private InfluenceAdditions() {}

    /**
     * Adds an effector to the selected animator, or else to the scene's last. With a mesh selected it rides on that.
     *
     * @param scene as it is at the time
     */
    public static Effector effector(Insertion insertion, EffectorKind kind, SceneGraph scene, double time) {
        Effector effector = Scenes.named(SceneFactory.eINSTANCE.createEffector(), insertion.uniqueName(kind.label()));
        effector.setKind(kind.id());
        boolean isLocal = Set.of(
                        BuiltInEffector.TRANSFORM, BuiltInEffector.COLOUR, BuiltInEffector.HIDE, BuiltInEffector.PUSH)
                .contains(kind);
        effector.setShape(isLocal ? FieldForm.SPHERE : FieldForm.EVERYWHERE);
        Optional<Animator> animator = animatorFor(insertion);

        double reach = animator.map(found -> extent(found, scene, time).size().length() / 2)
                .filter(size -> size > 0)
                .orElse(4.0);
        if (insertion.firstSelected() instanceof MeshNode carrier) {
            Bounds body = scene.find(carrier.getId())
                    .map(SceneObject::localBounds)
                    .orElse(new Bounds(-0.5, -0.5, -0.5, 0.5, 0.5, 0.5));
            effector.setShape(FieldForm.SPHERE);
            animator.ifPresent(effector::setActsOn);
            reach = 1.6 * body.size().length();
            surround(effector, carrier, body.centre(), reach);
        } else if (animator.isPresent()) {
            surround(
                    effector,
                    animator.get(),
                    extent(animator.get(), scene, time).centre(),
                    isLocal ? reach : 1);
        } else {
            insertion.addAtPoint(effector, kind.label(), 0);
        }
        suit(effector, kind, reach, insertion.scene());
        return effector;
    }

    /** Adds an effector by which the pieces swell on the bass of the scene's sound. */
    public static Effector pulse(Insertion insertion, SceneGraph scene, double time) {
        Effector effector = listener(insertion, "Pulse", FieldForm.SOUND, scene, time);
        Property.of(effector, Displacements.SCALE).set(1.5);
        return effector;
    }

    /** Adds an effector by which the pieces grow into bars, from the bass on the left to the treble on the right. */
    public static Effector equaliser(Insertion insertion, SceneGraph scene, double time) {
        Effector effector = listener(insertion, "Equaliser", FieldForm.SPECTRUM, scene, time);
        Optional<Animator> animator = animatorFor(insertion);
        double width = tidy(Math.max(
                0.1,
                animator.map(found -> extent(found, scene, time).size().x()).orElse(4.0)));
        Bounds piece = animator.flatMap(found -> scene.find(found.getId()))
                .map(object -> ((AnimatedObject) object).mesh().bounds())
                .filter(bounds -> bounds.size().y() > 0)
                .orElse(new Bounds(-0.5, -0.5, -0.5, 0.5, 0.5, 0.5));
        double growth = tidy(Numbers.clamp(width / 3 / piece.size().y(), 2, 100));
        double height = tidy(growth * piece.size().y());
        effector.setScale(new Vec3(width, height, 1));
        effector.setPosition(
                effector.getPosition().with(1, effector.getPosition().y() + height / 2));
        Property.of(effector, Displacements.STRETCH).set(new Vec3(1, 1 + growth, 1));
        // The feet stay where they are.
        Property.of(effector, Displacements.MOVE).set(new Vec3(0, 0.0 - growth * piece.minY(), 0));
        return effector;
    }

    private static Effector listener(Insertion insertion, String name, FieldForm shape, SceneGraph scene, double time) {
        Effector effector = effector(insertion, BuiltInEffector.TRANSFORM, scene, time);
        effector.setName(insertion.uniqueName(name));
        effector.setShape(shape);
        Property.of(effector, Displacements.MOVE).set(Vec3.ZERO);
        return effector;
    }

    /** Adds a field under the selected field or effector, or else around the pieces of the animator. */
    public static FieldNode field(Insertion insertion, SceneGraph scene, double time) {
        FieldNode field = Scenes.named(SceneFactory.eINSTANCE.createFieldNode(), insertion.uniqueName("Field"));
        Optional<Animator> animator = animatorFor(insertion);
        if (insertion.firstSelected() instanceof Influence below) {
            below.getChildren().add(field);
        } else if (animator.isPresent()) {
            Bounds pieces = extent(animator.get(), scene, time);
            surround(
                    field,
                    animator.get(),
                    pieces.centre(),
                    Math.max(1, pieces.size().length()));
            field.setFalloff(1);
        } else {
            insertion.addAtPoint(field, "Field", 0.5);
        }
        return field;
    }

    private static Optional<Animator> animatorFor(Insertion insertion) {
        return SceneEdits.animatorOf(insertion.firstSelected())
                .or(() -> Scenes.all(insertion.scene(), Animator.class).stream().reduce((earlier, later) -> later));
    }

    /** Returns the box of an animator's pieces at a time, in its own space. */
    private static Bounds extent(Animator animator, SceneGraph scene, double time) {
        if (!(scene.find(animator.getId()).orElse(null) instanceof AnimatedObject pieces)) {
            return new Bounds(-2, 0, -2, 2, 4, 2);
        } else if (pieces.motion().count() > MOST_POSED) {
            return pieces.localBounds();
        }
        Transforms pose = new Transforms(pieces.motion().count());
        pieces.pose(time, pose);
        return pose.extent();
    }

    private static void surround(Influence node, Node parent, Vector3dc middle, double size) {
        double tidy = tidy(size);
        node.setPosition(new Vec3(
                Math.rint(100 * middle.x()) / 100 + 0.0,
                Math.rint(100 * middle.y()) / 100 + 0.0,
                Math.rint(100 * middle.z()) / 100 + 0.0));
        node.setScale(new Vec3(tidy, tidy, tidy));
        parent.getChildren().add(node);
    }

    /** Scales the lengths among the settings to a field of the given width, and gives a spline effector its spline. */
    private static void suit(Effector effector, EffectorKind kind, double width, Scene scene) {
        if (kind == BuiltInEffector.PUSH) {
            Property.of(effector, Displacements.DISTANCE).set(tidy(width / 4));
        } else if (kind == BuiltInEffector.TRANSFORM) {
            Property.of(effector, Displacements.MOVE).set(new Vec3(0, tidy(width / 4), 0));
        } else if (kind == BuiltInEffector.WAVE) {
            Property.of(effector, Displacements.SWING).set(new Vec3(0, tidy(width / 20), 0));
            Property.of(effector, Displacements.WAVELENGTH).set(tidy(0.7 * width));
        } else if (kind == BuiltInEffector.TURBULENCE) {
            Property.of(effector, Displacements.AMOUNT).set(tidy(width / 20));
            Property.of(effector, Displacements.SIZE).set(tidy(width / 3));
        } else if (kind == BuiltInEffector.SPLINE) {
            effector.setRoute(Scenes.all(scene, Generator.class).stream()
                    .filter(generator -> generator.getKind().equals(SplineGenerator.ID))
                    .findFirst()
                    .orElseGet(() -> {
                        Generator spline = FormationEdits.create(scene, new SplineGenerator());
                        effector.getChildren().add(spline);
                        return spline;
                    }));
        }
    }

    /** Rounds to two digits. */
    private static double tidy(double length) {
        return new BigDecimal(length).round(new MathContext(2)).doubleValue();
    }
}
