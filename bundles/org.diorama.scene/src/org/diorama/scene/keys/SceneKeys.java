package org.diorama.scene.keys;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.diorama.graph.keys.TransformKeys;
import org.diorama.model.Features;
import org.diorama.model.Property;
import org.diorama.model.scene.Conductor;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Lane;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Track;
import org.diorama.scene.query.Lanes;
import org.diorama.scene.query.NodeSpace;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;

/** The tracks of a model that play, by their properties. It is true until the next edit. */
public final class SceneKeys {
    private final Map<EObject, List<Track>> byTarget = new LinkedHashMap<>();
    private final Predicate<Lane> playing;
    private final Map<Property<Object>, Optional<KeyedValue>> values = new HashMap<>();

    public SceneKeys(Conductor conductor, Predicate<Lane> playing) {
        this.playing = playing;
        for (Track track : conductor.getTracks()) {
            byTarget.computeIfAbsent(track.getTarget(), none -> new ArrayList<>()).add(track);
        }
    }

    /** Returns the keys of the scene that holds an object, as its editor plays them. It suits a few questions. */
    public static SceneKeys of(EObject object) {
        Conductor conductor = KeyTracks.conductor(object);
        return new SceneKeys(conductor, lane -> Lanes.playing(conductor).test(lane));
    }

    /** Returns the properties that have keys. */
    public List<Property<Object>> properties() {
        return byTarget.values().stream()
                .flatMap(List::stream)
                .flatMap(track -> KeyTracks.property(track).stream())
                .distinct()
                .filter(property -> keyed(property).isPresent())
                .toList();
    }

    /** Returns what a property shows at a time: its keyed value if it has one, and otherwise its own. */
    public Object value(Property<Object> property, double time) {
        return keyed(property).map(value -> value.at(time)).orElseGet(property::get);
    }

    /** Returns the nodes' spaces as the keys have them at a time. */
    public NodeSpace spaceAt(double time) {
        return new NodeSpace(node ->
                transformKeys(node).map(keys -> keys.at(time)).orElseGet(() -> NodeSpace.UNKEYED.local(node)));
    }

    /** Returns nothing for a node whose own position, rotation and scale have no keys. */
    public Optional<TransformKeys> transformKeys(Node node) {
        List<Property<Object>> parts = byTarget.containsKey(node) ? KeyTracks.transformOf(node) : List.of();
        return parts.stream().allMatch(part -> keyed(part).isEmpty())
                ? Optional.empty()
                : Optional.of(new TransformKeys(parts.stream()
                        .map(part -> keyed(part).orElseGet(() -> KeyedValue.of(part, List.of())))
                        .flatMap(value -> value.curves().stream())
                        .toList()));
    }

    /** Copies an element's attributes with their keys, other than its transform. */
    public <T extends Element> ElementValues<T> copy(T element, Class<T> type) {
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
        if (!byTarget.containsKey(property.owner())) {
            return Optional.empty();
        }
        return values.computeIfAbsent(property, same -> Optional.of(byTarget.get(property.owner()).stream()
                        .filter(track -> property.id().equals(track.getProperty())
                                && !track.getKeys().isEmpty()
                                && KeyTracks.property(track).isPresent()
                                && playing.test(track))
                        .toList())
                .filter(tracks -> !tracks.isEmpty())
                .map(tracks -> KeyedValue.of(property, tracks)));
    }
}
