package org.diorama.scene.keys;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.Track;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** Copied keys. They name their elements by id, so they outlive edits and can go into another scene. */
public final class KeyClipboard {
    public static final KeyClipboard EMPTY = new KeyClipboard(List.of());

    /**
     * @param offset seconds after the earliest copied key
     * @param settings a copy of the key
     */
    private record Copied(
            String elementId, String property, Class<?> type, int component, double offset, Key settings) {}

    private final List<Copied> keys = new ArrayList<>();

    public KeyClipboard(Collection<Key> originals) {
        double first = originals.stream().mapToDouble(Key::getTime).min().orElse(0);
        for (Key key : originals) {
            if (key.eContainer() instanceof Track track) {
                KeyTracks.property(track)
                        .ifPresent(property -> keys.add(new Copied(
                                track.getTarget().getId(),
                                property.id(),
                                property.get().getClass(),
                                track.getComponent(),
                                key.getTime() - first,
                                EcoreUtil.copy(key))));
            }
        }
    }

    public boolean isEmpty() {
        return keys.isEmpty();
    }

    /**
     * Adds the keys with the earliest at a time, and returns them. Keys of one element go to the selected elements that
     * can take them; otherwise each goes to the element that it came from.
     */
    public List<Key> paste(Scene scene, List<? extends EObject> selection, double time) {
        List<Key> pasted = new ArrayList<>();
        if (keys.stream().map(Copied::elementId).distinct().count() == 1) {
            selection.forEach(target -> keys.forEach(key -> paste(key, target, time, pasted)));
        }
        if (pasted.isEmpty()) {
            Map<String, Element> elements = new HashMap<>();
            Scenes.all(scene, Element.class).forEach(element -> elements.put(element.getId(), element));
            keys.stream()
                    .filter(key -> elements.containsKey(key.elementId))
                    .forEach(key -> paste(key, elements.get(key.elementId), time, pasted));
        }
        return pasted;
    }

    private static void paste(Copied copied, EObject target, double time, List<Key> pasted) {
        double at = KeyTimes.tidyTime(time + copied.offset, KeyTimes.frameRate(KeyTracks.conductor(target)));
        KeyTracks.find(target, copied.property)
                .filter(property -> property.isKeyable() && property.get().getClass() == copied.type)
                .ifPresent(property -> {
                    Key key = KeyTracks.setKey(property, copied.component, at, copied.settings.getValue());
                    key.eClass().getEAllAttributes().stream()
                            .filter(attribute -> attribute != ScenePackage.Literals.KEY__TIME)
                            .forEach(attribute -> key.eSet(attribute, copied.settings.eGet(attribute)));
                    pasted.add(key);
                });
    }
}
