package org.diorama.scene.ui.editor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.diorama.model.entity.EntityKind;
import org.diorama.model.entity.EntityKinds;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.SceneMaterial;
import org.eclipse.emf.ecore.EObject;

/**
 * What is left of a tree by a text: the elements that match, and all above them. Each word must be in the name, or,
 * after {@code t:}, begin the element's kind or its kind of entity.
 */
final class OutlineFilter {
    static final String KIND = "t:";

    /** The kinds that users know by another name than their class has. */
    private static final Map<String, String> KINDS = Map.of(
            "MeshNode", "Mesh",
            "PrefabInstance", "Prefab",
            "TerrainNode", "Terrain",
            "FieldNode", "Field",
            "PropLayer", "Plants",
            "Prop", "Species",
            "Generator", "Formation",
            "Lamp", "Light");

    private final List<String> words;
    private final EntityKinds declared;
    private final Function<Object, List<? extends EObject>> lists;
    private final Map<Object, List<EObject>> kept = new HashMap<>();
    private final List<EObject> matches = new ArrayList<>();

    /** @param lists gives what stands under a root or an object */
    OutlineFilter(
            String text, EntityKinds declared, List<Object> roots, Function<Object, List<? extends EObject>> lists) {
        words = List.of(text.toLowerCase(Locale.ROOT).strip().split("\\s+"));
        this.lists = lists;
        this.declared = declared;
        roots.forEach(this::prune);
    }

    /** Returns what a filter calls the kind of an element, and then any kind of entity that it is. */
    static Stream<String> kindsOf(Element element, EntityKinds declared) {
        String type = element.eClass().getName();
        if (!(element instanceof Node node)) {
            return Stream.of(element instanceof SceneMaterial ? "Material" : "Mesh");
        }
        String entity =
                declared.find(node.getEntityKind()).map(EntityKind::name).orElse(node.getEntityKind());
        return Stream.of(KINDS.getOrDefault(type, type), entity.replace(" ", ""))
                .filter(kind -> !kind.isEmpty());
    }

    List<? extends EObject> listOf(Object owner) {
        return kept.getOrDefault(owner, List.of());
    }

    /** Returns the elements that match themselves, in the tree's order. */
    List<EObject> matches() {
        return matches;
    }

    boolean isMatch(Object row) {
        if (!(row instanceof Element element)) {
            return false;
        }
        String name = element.getName().toLowerCase(Locale.ROOT);
        return words.stream()
                .allMatch(word -> word.startsWith(KIND)
                        ? kindsOf(element, declared)
                                .anyMatch(kind -> (KIND + kind.toLowerCase(Locale.ROOT)).startsWith(word))
                        : name.contains(word));
    }

    /** Returns whether anything is left under an owner. */
    private boolean prune(Object owner) {
        for (EObject object : lists.apply(owner)) {
            boolean isMatch = isMatch(object);
            if (isMatch) {
                matches.add(object);
            }
            if (prune(object) || isMatch) {
                kept.computeIfAbsent(owner, none -> new ArrayList<>()).add(object);
            }
        }
        return kept.containsKey(owner);
    }
}
