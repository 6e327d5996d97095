package org.diorama.scene.edit;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Element;
import org.eclipse.emf.ecore.EObject;

/** Hands out names that no element under some roots has, and none of them twice. */
final class FreeNames {
    private final Set<String> taken = new HashSet<>();

    /** For each stem, a number below which all are taken. */
    private final Map<String, Integer> nextNumbers = new HashMap<>();

    FreeNames(List<? extends EObject> roots) {
        roots.forEach(this::reserve);
    }

    /** Counts the names of the elements at or under the root as taken. */
    void reserve(EObject root) {
        Scenes.all(root, Element.class).forEach(element -> taken.add(element.getName()));
    }

    /** Returns the name itself if it is free, and otherwise its stem with the first free number from 2. */
    String take(String name) {
        String stem = stem(name);
        String candidate = name;
        while (!taken.add(candidate)) {
            candidate = stem + " " + nextNumbers.merge(stem, 2, (last, first) -> last + 1);
        }
        return candidate;
    }

    /** Returns a name without the number that made it unique. */
    static String stem(String name) {
        int end = name.length();
        while (end > 0 && name.charAt(end - 1) >= '0' && name.charAt(end - 1) <= '9') {
            end--;
        }
        return end < name.length() && name.startsWith(" ", end - 1) ? name.substring(0, end - 1) : name;
    }
}
