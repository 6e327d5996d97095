package org.diorama.scene.keys;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.diorama.animation.keys.Curve;
import org.diorama.graph.keys.TransformKeys;
import org.diorama.model.Features;
import org.diorama.model.Property;
import org.diorama.model.scene.Conductor;
import org.diorama.model.scene.Drawn;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Lane;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.Track;
import org.diorama.scene.query.Lanes;
import org.diorama.scene.query.NodeSpace;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;

/** The tracks of a model that play, by their properties. It is true until the next edit. */
public final class SceneKeys {
    private final Map<Property<Object>, List<Track>> byProperty;
    private final Set<EObject> targets = new HashSet<>();
    private final Predicate<Lane> playing;
    private final Map<Property<Object>, Optional<KeyedValue>> values = new HashMap<>();

    public SceneKeys(Conductor conductor, Predicate<Lane> playing) {

        this.playing = playing;
        byProperty = KeyTracks.byProperty(conductor.getTracks());
        byProperty.keySet().forEach(property -> targets.add(property.owner()));
    }

    /** Returns the keys of the scene that holds an object, as its editor plays them. */
    public static SceneKeys of(EObject object) {
        Conductor conductor = KeyTracks.conductor(object);
        return new SceneKeys(conductor, Lanes.playing(conductor));
    }

    /** Returns the properties that have tracks, muted ones too. */
    Set<Property<Object>> tracked() {
        return byProperty.keySet();
    }

    /** Returns the properties that have keys. */
    public List<Property<Object>> properties() {
        return byProperty.keySet().stream()
                .filter(property -> keyed(property).isPresent())
                .toList();
    }

    /** Returns what a property shows at a time: its keyed value if it has one, and otherwise its own. */
    public Object value(Property<Object> property, double time) {
        return targets.contains(property.owner())
                ? keyed(property).map(value -> value.at(time)).orElseGet(property::get)
                : property.get();
    }

    /** Returns the nodes' spaces as the keys have them at a time. */
    public NodeSpace spaceAt(double time) {
        return new NodeSpace(
                node -> transformKeys(node).map(keys -> keys.at(time)).orElseGet(() -> NodeSpace.UNKEYED.local(node)));
    }

    /** Returns nothing for a node whose own position, rotation and scale have no keys. */
    public Optional<TransformKeys> transformKeys(Node node) {
        if (!targets.contains(node)) {
            return Optional.empty();
        }
        List<Property<Object>> parts = KeyTracks.transformOf(node);
        return parts.stream().allMatch(part -> keyed(part).isEmpty())
                ? Optional.empty()
                : Optional.of(new TransformKeys(
                        parts.stream().flatMap(part -> curves(part).stream()).toList()));
    }

    /** Returns when a node is visible, by its own switch alone, or nothing if it always is. */
    public Optional<Curve> visibility(Node node) {
        if (node.isDisplayed() && !targets.contains(node)) {
            return Optional.empty();
        }
        Property<Object> displayed = Property.of(node, ScenePackage.Literals.NODE__DISPLAYED);
        boolean applies = Features.applies(node, ScenePackage.Literals.NODE__DISPLAYED);
        return applies && (!node.isDisplayed() || keyed(displayed).isPresent())
                ? Optional.of(curves(displayed).get(0))
                : Optional.empty();
    }

    /** Returns the components of a keyable property over time, whether or not it has keys. */
    public List<Curve> curves(Property<Object> property) {
        return keyed(property)
                .orElseGet(() -> KeyedValue.of(property, List.of()))
                .curves();
    }

    /** Returns what a node adds to the weights of morph targets over time, by their names. */
    public Map<String, Curve> morphsOf(Drawn node) {
        if (!targets.contains(node) && node.getMorphs().isEmpty()) {
            return Map.of();
        }
        Map<String, Curve> curves = new HashMap<>();
        Stream<Property<Object>> tracked = targets.contains(node) ? tracked().stream() : Stream.empty();
        Stream.concat(Property.morphsOf(node).stream(), tracked).forEach(property -> {
            if (property instanceof Property.OfMorph morph
                    && morph.owner() == node
                    && (keyed(property).isPresent() || !morph.get().equals(0.0))) {
                curves.put(morph.name(), curves(property).get(0));
            }
        });
        return curves;
    }

    /** Copies an element's attributes with their keys, other than its transform. */
    public <T extends Element> ElementValues<T> valuesOf(T element, Class<T> type) {
        Map<EAttribute, Object> own = new HashMap<>();
        Map<EAttribute, KeyedValue> keyed = new HashMap<>();
        for (EAttribute attribute : element.eClass().getEAllAttributes()) {
            Property<Object> property = Property.of(element, attribute);
            if (!Features.TRANSFORM.contains(attribute)) {
                if (element.eIsSet(attribute)) {
                    own.put(attribute, property.get());
                }
                keyed(property).ifPresent(value -> keyed.put(attribute, value));
            }
        }
        return new ElementValues<>(type, element.eClass(), own, keyed);
    }

    private Optional<KeyedValue> keyed(Property<Object> property) {
        return byProperty.containsKey(property) ? values.computeIfAbsent(property, this::read) : Optional.empty();
    }

    private Optional<KeyedValue> read(Property<Object> property) {
        if (!property.isKeyable()) {
            return Optional.empty();
        }
        List<Track> tracks = new ArrayList<>(byProperty.get(property));
        tracks.removeIf(track -> track.getKeys().isEmpty() || !KeyTracks.fits(track, property) || !playing.test(track));
        return tracks.isEmpty() ? Optional.empty() : Optional.of(KeyedValue.of(property, tracks));
    }
}
