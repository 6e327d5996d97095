package org.diorama.scene.query;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.diorama.model.Features;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.eclipse.emf.ecore.EObject;

/** Finds where a scene uses a file. */
public final class SceneUses {
    /**
     * @param user an element, or the scene itself
     * @param how the property that names the file, or the mesh or material through which it is used
     */
    public record Use(EObject user, String how) {}

    private SceneUses() {}

    /**
     * Returns, in the scene's order, the nodes and then the meshes and materials that name a file or use one that does.
     *
     * @param isSought tells whether a stored path means the file
     */
    public static List<Use> find(Scene scene, Predicate<String> isSought) {
        Map<EObject, SortedSet<String>> naming = new HashMap<>();
        ScenePaths.read(scene).forEach((slot, path) -> {
            if (isSought.test(path)) {
                EObject holder = Scenes.find(scene, slot.elementId())
                        .map(EObject.class::cast)
                        .orElse(scene);
                naming.computeIfAbsent(holder, none -> new TreeSet<>()).add(label(slot));
            }
        });
        if (naming.isEmpty()) {
            return List.of();
        }
        Map<EObject, SortedSet<String>> all = new HashMap<>(naming);
        for (EObject part : Scenes.all(scene, EObject.class)) {
            for (EObject used : part.eCrossReferences()) {
                EObject user = part;
                while (user != null && !(user instanceof Node)) {
                    user = user.eContainer();
                }
                if (user != null && !(used instanceof Node) && naming.containsKey(used)) {
                    all.computeIfAbsent(user, none -> new TreeSet<>()).add("via " + ((Element) used).getName());
                }
            }
        }
        return Scenes.all(scene, EObject.class).stream()
                .filter(all::containsKey)
                .sorted(Comparator.comparing(user -> !(user instanceof Node)))
                .map(user -> new Use(user, String.join(", ", all.get(user))))
                .toList();
    }

    private static String label(ScenePaths.Slot slot) {
        return Features.capitalised(
                slot.within().isEmpty()
                        ? slot.feature().getName()
                        : slot.feature().getEContainingClass().getName());
    }
}
