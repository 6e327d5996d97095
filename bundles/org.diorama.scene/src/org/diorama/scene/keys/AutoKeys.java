package org.diorama.scene.keys;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.diorama.model.Property;
import org.diorama.model.SceneIndex;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Drawn;
import org.diorama.model.scene.Effector;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Scene;
import org.diorama.scene.plugin.Effectors;
import org.eclipse.emf.common.notify.Notification;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;

/** Finds the keyable properties that one edit changes, without looking at those that it leaves alone. */
final class AutoKeys implements SceneIndex.Listener {
    private static final SceneIndex.Question<List<Drawn>> MORPHED = new SceneIndex.Question<>(
            scene -> Scenes.all(scene, Drawn.class).stream()
                    .filter(node -> !node.getMorphs().isEmpty())
                    .toList(),
            Set.of());

    private static final SceneIndex.Question<List<Effector>> EFFECTORS =
            new SceneIndex.Question<>(scene -> Scenes.all(scene, Effector.class), Set.of());

    private final Map<Property<Object>, Object> earlier = new LinkedHashMap<>();
    private final Map<Object, Object> earlierParents = new HashMap<>();
    private final Set<EObject> added = new HashSet<>();

    private AutoKeys() {}

    /**
     * Runs an edit, and returns what the keyable properties that it may have changed held before. Those of new elements
     * are left out, and so is the transform of a node that has got another parent.
     */
    static Map<Property<Object>, Object> valuesBefore(Scene scene, Runnable edit) {
        AutoKeys keys = new AutoKeys();
        SceneIndex index = SceneIndex.of(scene);
        morphsIn(index).forEach(morph -> keys.earlier.put(morph, morph.get()));
        index.answer(EFFECTORS)
                .forEach(effector ->
                        Effectors.settingsOf(effector).forEach(setting -> keys.earlier.put(setting, setting.get())));
        index.addListener(keys);
        try {
            edit.run();
        } finally {
            index.removeListener(keys);
        }
        // A morph weight is a property only once it is set, so one that the edit has set for the first time was 0.
        morphsIn(index).forEach(morph -> keys.earlier.putIfAbsent(morph, 0.0));
        keys.earlier.keySet().removeIf(property -> !keys.counts(property));
        return keys.earlier;
    }

    private static Stream<Property<Object>> morphsIn(SceneIndex index) {
        return index.answer(MORPHED).stream().flatMap(node -> Property.morphsOf(node).stream());
    }

    private boolean counts(Property<Object> property) {
        EObject parent = property.owner().eContainer();
        boolean hasMoved = parent != null && earlierParents.getOrDefault(property.owner(), parent) != parent;
        return !added.contains(property.owner())
                && property.isKeyable()
                && !(hasMoved && KeyTracks.isTransform(property));
    }

    @Override
    public void joined(EObject object) {
        added.add(object);
    }

    @Override
    public void changed(Notification change) {
        Object old = change.getOldValue();
        if (change.getFeature() instanceof EAttribute attribute
                && change.getNotifier() instanceof Element owner
                && old != null) {
            earlier.putIfAbsent(Property.of(owner, attribute), old);
        } else if (change.getFeature() instanceof EReference reference && reference.isContainment() && old != null) {
            for (Object part : old instanceof List<?> many ? many : List.of(old)) {
                earlierParents.putIfAbsent(Objects.requireNonNull(part), change.getNotifier());
            }
        }
    }
}
