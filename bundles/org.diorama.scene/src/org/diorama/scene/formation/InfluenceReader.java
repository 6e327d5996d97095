package org.diorama.scene.formation;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.diorama.animation.effector.Appearances;
import org.diorama.animation.effector.AppliedEffector;
import org.diorama.animation.effector.BuiltInEffector;
import org.diorama.animation.effector.EffectorKind;
import org.diorama.animation.field.Listening;
import org.diorama.animation.field.SpaceField;
import org.diorama.animation.field.Trajectory;
import org.diorama.animation.field.WeightShape;
import org.diorama.animation.flight.Detour;
import org.diorama.animation.formation.Rail;
import org.diorama.animation.formation.SplineGenerator;
import org.diorama.animation.keys.Curve;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.base.parameter.Values;
import org.diorama.model.Property;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Effector;
import org.diorama.model.scene.FieldForm;
import org.diorama.model.scene.FieldNode;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Influence;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.keys.SceneKeys;
import org.diorama.scene.plugin.Effectors;
import org.diorama.scene.query.NodeSpace;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** Copies a model's fields and effectors into records, as they lie in the space of one animator. */
public final class InfluenceReader {
    private static final Rgb NO_WEIGHT = Rgb.of(0x50555e);
    private static final Rgb FULL_WEIGHT = Rgb.of(0x2fe0c0);

    private final Animator animator;
    private final SceneKeys keys;
    private final Consumer<Problem> problems;
    private final Set<String> tracked = new HashSet<>();
    private boolean hasListener;

    public InfluenceReader(Animator animator, SceneKeys keys, Consumer<Problem> problems) {
        this.animator = animator;
        this.keys = keys;
        this.problems = problems;
    }

    /** Returns the curve of a Spline formation in its own space, if the generator is one and has enough points. */
    public static Optional<Rail> railOf(@Nullable Generator spline) {
        return rail(spline, new Matrix4d());
    }

    /**
     * Whether an effector is included, and names the animator, or else names none and has it within its scope.
     */
    public static boolean actsOn(Effector effector, Animator animator) {
        return Scenes.isShown(effector)
                && (effector.getActsOn() == null
                        ? EcoreUtil.isAncestor(scope(effector), animator)
                        : effector.getActsOn() == animator);
    }

    /** Returns the animator that holds an effector, or else its parent. */
    private static EObject scope(Effector effector) {
        EObject holder = effector.eContainer();
        while (holder instanceof Node && !(holder instanceof Animator)) {
            holder = holder.eContainer();
        }
        return holder instanceof Animator ? holder : effector.eContainer();
    }

    /** Returns the ids of the nodes whose places in the world are needed by what has been read. */
    public Set<String> tracked() {
        return Set.copyOf(tracked);
    }

    /** Returns the effects on the animator, in the order of the file. One that cannot work is reported and left out. */
    public List<AppliedEffector> effects() {
        return Scenes.all(EcoreUtil.getRootContainer(animator), Effector.class).stream()
                .filter(effector -> actsOn(effector, animator))
                .flatMap(effector -> effect(effector).stream())
                .toList();
    }

    /** Returns effects that show a field's weights on the pieces, or none if it has nothing to do with the animator. */
    public List<AppliedEffector> tint(FieldNode shown) {
        boolean concerns = EcoreUtil.isAncestor(animator, shown)
                || Stream.<EObject>iterate(shown, Objects::nonNull, EObject::eContainer)
                        .anyMatch(holder -> holder instanceof Effector effector && actsOn(effector, animator))
                || Stream.concat(Stream.of(animator), animator.getLegs().stream())
                        .flatMap(user -> user.eCrossReferences().stream())
                        .anyMatch(used -> used instanceof Influence && EcoreUtil.isAncestor(used, shown));
        FieldNode everywhere = SceneFactory.eINSTANCE.createFieldNode();
        everywhere.setShape(FieldForm.EVERYWHERE);
        return concerns ? List.of(painter(everywhere, NO_WEIGHT), painter(shown, FULL_WEIGHT)) : List.of();
    }

    private AppliedEffector painter(FieldNode where, Rgb colour) {
        return new AppliedEffector(
                "",
                BuiltInEffector.COLOUR,
                Values.DEFAULTS,
                Map.of(
                        Appearances.COLOUR.id(),
                        Stream.of(colour.red(), colour.green(), colour.blue())
                                .map(Curve::constant)
                                .toList(),
                        Appearances.COVER.id(),
                        List.of(Curve.constant(1)),
                        Appearances.GLOW.id(),
                        List.of(Curve.constant(0))),
                field(where),
                Trajectory.ORIGIN,
                Trajectory.ORIGIN,
                Optional.empty());
    }

    /** Whether a field takes its weights from the scene's sound. */
    public static boolean listens(Influence node) {
        return node.getShape() == FieldForm.SOUND || node.getShape() == FieldForm.SPECTRUM;
    }

    /** Whether a scene has sounds, and an included field that listens to them. */
    public static boolean isDancedTo(Scene scene) {
        return !scene.getConductor().getSounds().isEmpty()
                && Scenes.all(scene, Influence.class).stream()
                        .anyMatch(field -> listens(field) && Scenes.isShown(field));
    }

    /** Whether any field that it has read so far {@link #listens}. */
    public boolean hasListener() {
        return hasListener;
    }

    SpaceField field(Influence node) {
        hasListener |= listens(node);
        if (listens(node)
                && EcoreUtil.getRootContainer(node) instanceof Scene scene
                && scene.getConductor().getSounds().isEmpty()) {
            problems.accept(Problem.warning(node.getId(), "'" + node.getName() + "' needs a sound on the Timeline"));
        }
        Generator spline = node.getShape() == FieldForm.SPLINE ? node.getSpline() : null;
        if (node.getShape() == FieldForm.SPLINE && railOf(spline).isEmpty()) {
            lacksSpline(node);
        }
        return new SpaceField(
                new WeightShape(
                        WeightShape.Form.valueOf(node.getShape().name()),
                        curve(node, ScenePackage.Literals.INFLUENCE__FALLOFF),
                        curve(node, ScenePackage.Literals.INFLUENCE__DRIFT),
                        curve(node, ScenePackage.Literals.INFLUENCE__REACH),
                        node.getShape() == FieldForm.IMAGE ? node.getImage() : "",
                        railOf(spline),
                        animator.getSeed(),
                        listens(node)
                                ? new Listening(node.getLowest(), node.getHighest(), node.getDecay())
                                : Listening.NONE),
                trajectory(spline == null ? node : spline),
                node.isInverted(),
                curve(node, ScenePackage.Literals.INFLUENCE__OUTSIDE),
                curve(node, ScenePackage.Literals.INFLUENCE__STRENGTH),
                node instanceof FieldNode stacked && stacked.isAdds(),
                node.getChildren().stream()
                        .filter(child -> child instanceof FieldNode && child.isVisible())
                        .map(child -> field((FieldNode) child))
                        .toList());
    }

    /** Returns the detour of a leg, whose spline is taken as it lies at a time. */
    Optional<Detour> detour(Leg leg, double time) {
        Generator spline = leg.getRoute();
        if (spline == null) {
            return Optional.empty();
        }
        Optional<Rail> rail = rail(spline, trajectory(spline).byKeysAt(time, new Matrix4d()));
        if (rail.isEmpty()) {
            lacksSpline(animator);
        }
        return rail.map(found -> new Detour(found, leg.getRouteSpread()));
    }

    private Optional<AppliedEffector> effect(Effector effector) {
        EffectorKind kind = Effectors.find(effector.getKind()).orElse(null);
        if (kind == null) {
            return refuse(effector, "needs the effector '" + effector.getKind() + "', which is not installed");
        }
        Values values = Scenes.values(effector.getSettings());
        Map<String, List<Curve>> numbers = new HashMap<>();
        for (Property<Object> setting : Effectors.settingsOf(effector)) {
            String id = setting.parameter().id();
            try {
                if (values.get(setting.parameter()) instanceof Boolean isOn) {
                    numbers.put(id, List.of(Curve.constant(isOn ? 1 : 0)));
                } else if (setting.isKeyable()) {
                    numbers.put(id, keys.curves(setting));
                }
            } catch (IllegalArgumentException e) {
                return refuse(effector, "has a wrong value for " + id + ": " + e.getMessage());
            }
        }
        Generator spline = kind == BuiltInEffector.SPLINE ? effector.getRoute() : null;
        if (kind == BuiltInEffector.SPLINE && railOf(spline).isEmpty()) {
            lacksSpline(effector);
        }
        Node aim = kind == BuiltInEffector.LOOK_AT ? effector.getTarget() : spline;
        return Optional.of(new AppliedEffector(
                effector.getName(),
                kind,
                values,
                numbers,
                field(effector),
                trajectory(effector),
                trajectory(aim == null ? effector : aim),
                railOf(spline)));
    }

    private Optional<AppliedEffector> refuse(Effector effector, String predicate) {
        problems.accept(Problem.error(effector.getId(), "'" + effector.getName() + "' " + predicate));
        return Optional.empty();
    }

    private void lacksSpline(Node user) {
        problems.accept(Problem.warning(
                user.getId(), "'" + user.getName() + "' needs a Spline formation " + "with at least two points"));
    }

    private static Optional<Rail> rail(@Nullable Generator spline, Matrix4dc transform) {
        if (spline == null
                || !spline.getKind().equals(SplineGenerator.ID)
                || Formations.points(spline).size() < 2
                || !transform.isFinite()) {
            return Optional.empty();
        }
        return Optional.of(new Rail(
                Formations.points(spline).stream()
                        .map(point -> transform.transformPosition(new Vector3d(point.toArray())))
                        .map(point -> new Vec3(point.x, point.y, point.z))
                        .toList(),
                Property.of(spline, SplineGenerator.CLOSED).get()));
    }

    private Curve curve(Node node, EStructuralFeature number) {
        return keys.curves(Property.of(node, number)).get(0);
    }

    private Trajectory trajectory(Node node) {
        EObject common = NodeSpace.commonAncestor(node, animator);
        boolean isTracked = isConstrainedBelow(common, node) || isConstrainedBelow(common, animator);
        if (isTracked) {
            tracked.addAll(List.of(node.getId(), animator.getId()));
        }
        return new Trajectory(
                descent(common, node),
                descent(common, animator),
                isTracked ? node.getId() : "",
                isTracked ? animator.getId() : "");
    }

    private static boolean isConstrainedBelow(@Nullable EObject ancestor, EObject object) {
        return object != ancestor
                && object instanceof Node node
                && (NodeSpace.isConstrained(node) || isConstrainedBelow(ancestor, node.eContainer()));
    }

    private List<Curve> descent(@Nullable EObject ancestor, EObject object) {
        if (object == ancestor || !(object instanceof Node node)) {
            return List.of();
        }
        return Stream.concat(
                        descent(ancestor, node.eContainer()).stream(),
                        KeyTracks.transformOf(node).stream().flatMap(part -> keys.curves(part).stream()))
                .toList();
    }
}
