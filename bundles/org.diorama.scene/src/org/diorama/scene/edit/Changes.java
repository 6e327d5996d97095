package org.diorama.scene.edit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.diorama.model.Features;
import org.diorama.model.scene.Scene;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.emf.ecore.util.InternalEList;
import org.eclipse.jdt.annotation.Nullable;

/** What some features of a model held before an edit. Applying it to the edited model takes the edit back. */
final class Changes {
    /** One feature of one object. */
    record Slot(EObject owner, EStructuralFeature feature) {
        @Nullable
        Object get() {
            return owner.eGet(feature);
        }

        @SuppressWarnings("unchecked") // It is only ever given objects of its own kind.
        InternalEList<Object> list() {
            return (InternalEList<Object>) owner.eGet(feature);
        }
    }

    /** An earlier list, as the items that stood between those at the head and the tail that are still there. */
    private record Splice(int head, List<Object> middle, int tail) {
        static Splice between(List<?> before, List<Object> after) {
            int shorter = Math.min(before.size(), after.size());
            int head = 0;
            while (head < shorter && Objects.equals(before.get(head), after.get(head))) {
                head++;
            }
            int tail = 0;
            while (head + tail < shorter
                    && Objects.equals(before.get(before.size() - 1 - tail), after.get(after.size() - 1 - tail))) {
                tail++;
            }
            return new Splice(head, new ArrayList<>(before.subList(head, before.size() - tail)), tail);
        }

        List<Object> restore(List<?> after) {
            List<Object> before = new ArrayList<>(after);
            before.subList(head, after.size() - tail).clear();
            before.addAll(head, middle);
            return before;
        }
    }

    /** For each slot its earlier value, or a splice where it is a list. */
    private final Map<Slot, @Nullable Object> earlier;

    /** @param values what the slots held. The map is taken over, less the slots that hold the same again. */
    Changes(Map<Slot, @Nullable Object> values) {
        earlier = values;
        earlier.entrySet()
                .removeIf(
                        entry -> Objects.equals(entry.getValue(), entry.getKey().get()));
        earlier.replaceAll((slot, value) -> value instanceof List<?> list ? Splice.between(list, slot.list()) : value);
    }

    /** Whether anything in the scene differs, and not only objects that are no part of it. */
    boolean affects(Scene scene) {
        return earlier.keySet().stream().anyMatch(slot -> EcoreUtil.isAncestor(scene, slot.owner()));
    }

    /** Makes this take back a further edit too, which has just been made. */
    void append(Changes next) {
        next.earlier.forEach((slot, value) -> {
            if (!earlier.containsKey(slot)) {
                earlier.put(slot, value);
            } else if (earlier.get(slot) instanceof Splice first && value instanceof Splice second) {
                earlier.put(slot, Splice.between(first.restore(second.restore(slot.list())), slot.list()));
            }
        });
    }

    void apply() {
        Map<Slot, List<Object>> lists = new LinkedHashMap<>();
        earlier.forEach((slot, value) -> {
            if (value instanceof Splice splice) {
                lists.put(slot, splice.restore(slot.list()));
            }
        });
        setLists(lists);
        earlier.forEach((slot, value) -> {
            if (!(value instanceof Splice)) {
                slot.owner().eSet(slot.feature(), value);
            }
        });
    }

    /**
     * Gives lists new contents, in time that is linear in their lengths. EMF would search a list for each item that
     * leaves it, so all are emptied first. An item that two lists name goes to the first: the other is that of a new
     * object, which had taken the item before it joined the scene and was watched.
     */
    static void setLists(Map<Slot, List<Object>> contents) {
        contents.keySet().forEach(slot -> slot.list().clear());
        List<Slot> slots = new ArrayList<>(contents.keySet());
        Collections.reverse(slots);
        slots.forEach(slot -> slot.list().addAllUnique(contents.get(slot)));
    }

    /** Returns the objects that this would change or bring back, which may lie outside the scene. */
    Stream<EObject> objects() {
        return earlier.entrySet().stream()
                .flatMap(entry -> Stream.concat(
                        Stream.of(entry.getKey().owner()),
                        entry.getValue() instanceof Splice splice
                                ? splice.middle().stream()
                                : Stream.ofNullable(entry.getValue())))
                .filter(EObject.class::isInstance)
                .map(EObject.class::cast);
    }

    /** Rewrites the earlier values that are paths of files. */
    void replacePaths(UnaryOperator<String> replacement) {
        earlier.replaceAll((slot, value) ->
                value instanceof String path && Features.isFile(slot.feature()) ? replacement.apply(path) : value);
    }
}
