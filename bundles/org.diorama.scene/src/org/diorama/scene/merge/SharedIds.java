package org.diorama.scene.merge;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.diorama.base.merge.Part;
import org.diorama.base.merge.Version;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Scene;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;

/**
 * Tells apart the elements that two sides have added under one id, as happens where a script or a person counts ids up.
 * A random id is not shared by chance, so it stands for one element, such as one that was cherry-picked.
 */
final class SharedIds {
    /** The form of {@link Scenes#newId}. */
    private static final Pattern RANDOM_ID = Pattern.compile("[0-9a-f]{12}");

    private SharedIds() {}

    /** Returns both sides, or copies in which one of each such pair has another id, whichever side comes first. */
    static List<Scene> separated(Scene base, List<Scene> sides) {
        Set<String> shared = new HashSet<>(byId(sides.get(0)).keySet());
        shared.retainAll(byId(sides.get(1)).keySet());
        shared.removeAll(byId(base).keySet());
        shared.removeIf(RANDOM_ID.asMatchPredicate());
        if (shared.isEmpty()) {
            return sides;
        }
        List<Scene> copies = sides.stream().map(EcoreUtil::copy).toList();
        List<Map<String, Element>> elements =
                copies.stream().map(SharedIds::byId).toList();
        // A new id can make two elements differ that refer to it.
        for (int before = -1; before != shared.size(); ) {
            before = shared.size();
            Map<Element, String> renamed = new HashMap<>();
            for (String id : List.copyOf(shared)) {
                List<Element> pair =
                        List.of(elements.get(0).get(id), elements.get(1).get(id));
                if (!text(pair.get(0)).equals(text(pair.get(1)))) {
                    Element later = pair.stream()
                            .max(Comparator.comparing(SharedIds::text))
                            .orElseThrow();
                    renamed.put(later, id + "-" + Version.hash(text(later)).substring(0, 8));
                    shared.remove(id);
                }
            }
            renamed.forEach(Element::setId);
        }
        return copies;
    }

    private static Map<String, Element> byId(Scene scene) {
        return Scenes.all(scene, Element.class).stream()
                .collect(Collectors.toMap(Element::getId, each -> each, (first, second) -> first));
    }

    /** Returns an element's parent and all that it holds, apart from other elements. */
    private static String text(Element element) {
        EObject parent = element.eContainer();
        return (parent instanceof Element holder ? holder.getId() : "") + text(SceneVersions.part(element, 0));
    }

    private static String text(Part part) {
        return new TreeMap<>(part.values())
                + part.lists().values().stream()
                        .flatMap(List::stream)
                        .filter(held -> held.identity() != Part.Identity.GLOBAL)
                        .map(SharedIds::text)
                        .collect(Collectors.joining());
    }
}
