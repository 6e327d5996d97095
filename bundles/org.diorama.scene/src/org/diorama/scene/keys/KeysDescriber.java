package org.diorama.scene.keys;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.diorama.animation.keys.KeyCurve;
import org.diorama.base.Numbers;
import org.diorama.base.Vec3;
import org.diorama.graph.keys.KeyedNode;
import org.diorama.model.Features;
import org.diorama.model.scene.Camera;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Lane;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Prop;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneMaterial;
import org.diorama.model.scene.TerrainNode;
import org.diorama.model.scene.Track;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.film.Film;
import org.diorama.scene.keys.KeysDescription.Owner;
import org.diorama.scene.keys.KeysDescription.ValueTrack;
import org.diorama.scene.props.Props;
import org.diorama.scene.query.EditingAids;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.jdt.annotation.Nullable;

/** Copies a model's tracks into a {@link KeysDescription}, noting those that cannot play. */
final class KeysDescriber {
    private static final KeyCurve ZERO = KeyCurve.constant(Vec3.ZERO);
    private static final KeyCurve ONE = KeyCurve.constant(Vec3.ONE);

    private final Scene scene;
    private final EditingAids aids;
    private final Collection<Problem> problems;
    private final Map<Element, Map<EStructuralFeature, KeyCurve>> curves = new LinkedHashMap<>();
    private final Map<String, KeyedNode> nodes = new LinkedHashMap<>();

    KeysDescriber(Scene scene, EditingAids aids, Collection<Problem> problems) {
        this.scene = scene;
        this.aids = aids;
        this.problems = problems;
    }

    KeysDescription describe() {
        Predicate<Lane> playing = aids.playing(scene.getConductor());
        double end = 0;
        for (Track track : scene.getConductor().getTracks()) {
            if (track.getTarget() != null && !track.getKeys().isEmpty()) {
                end = Math.max(end, read(track, playing.test(track)));
            }
        }
        List<ValueTrack> values = new ArrayList<>();
        curves.forEach((element, own) -> own.forEach((feature, curve) -> {
            if (!KeyTracks.TRANSFORM.contains(feature)) {
                values.add(valueTrack(element, feature, curve));
            }
        }));
        if (!curves.isEmpty()) {
            scene.getNodes().forEach(node -> addNode(node, null, false));
        }
        return new KeysDescription(
                Collections.unmodifiableMap(nodes),
                List.copyOf(values),
                end,
                Numbers.clamp(scene.getConductor().getFrameRate(), 1, Film.HIGHEST_RATE));
    }

    /** Returns the time of the track's last key. */
    private double read(Track track, boolean plays) {
        Element target = track.getTarget();
        String subject = "'" + target.getName() + "' has ";
        Optional<EStructuralFeature> feature = KeyTracks.feature(track);
        if (feature.isEmpty()) {
            problems.add(Problem.warning(
                    target.getId(), subject + "keys for " + track.getFeature() + ", which cannot be keyed there"));
            return 0;
        }
        try {
            KeyCurve curve = KeyTimes.curve(track, feature.get());
            if (plays) {
                curves.computeIfAbsent(target, none -> new LinkedHashMap<>()).putIfAbsent(feature.get(), curve);
            }
            return curve.keys().get(curve.keys().size() - 1).time();
        } catch (IllegalArgumentException e) {
            problems.add(Problem.error(
                    target.getId(), subject + "a wrong key for " + track.getFeature() + ": " + e.getMessage()));
            return 0;
        }
    }

    private static ValueTrack valueTrack(Element element, EStructuralFeature feature, KeyCurve curve) {
        Owner owner = element instanceof Camera
                ? Owner.CAMERA
                : element instanceof SceneMaterial ? Owner.MATERIAL : Owner.LIGHT;
        String label =
                element.getName() + ": " + Features.parameter(element, feature).label();
        return new ValueTrack(
                owner,
                element.getId(),
                feature.getName(),
                label,
                feature.getEType().getInstanceClass(),
                curve);
    }

    private void addNode(Node node, @Nullable KeyedNode parent, boolean parentMoves) {
        Map<EStructuralFeature, KeyCurve> own = curves.getOrDefault(node, Map.of());
        List<KeyCurve> parts = KeyTracks.TRANSFORM.stream()
                .map(feature ->
                        own.containsKey(feature) ? own.get(feature) : KeyCurve.constant((Vec3) node.eGet(feature)))
                .toList();
        boolean keyed = KeyTracks.TRANSFORM.stream().anyMatch(own::containsKey);
        KeyedNode result = new KeyedNode(parent, parts.get(0), parts.get(1), parts.get(2), keyed);
        if (node instanceof Prop prop) {
            // Props stand in their terrain's space, whatever lies between.
            Props.holder(prop, TerrainNode.class)
                    .map(terrain -> nodes.get(terrain.getId()))
                    .ifPresent(ground -> nodes.put(prop.getId(), new KeyedNode(ground, ZERO, ZERO, ONE, false)));
        } else if (keyed || parentMoves) {
            nodes.put(node.getId(), result);
        }
        node.getChildren().forEach(child -> addNode(child, result, keyed || parentMoves));
    }
}
