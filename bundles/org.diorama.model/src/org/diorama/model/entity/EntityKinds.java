package org.diorama.model.entity;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * All that a kinds' file declares.
 *
 * @param heading the XML declaration, and the comments that stand before no kind, field or option
 */
public record EntityKinds(List<EntityKind> all, String heading, String lineEnd) {
    public static final EntityKinds NONE = new EntityKinds(List.of(), "", "\n");

    public Optional<EntityKind> find(String id) {
        return Declared.find(all, id);
    }

    /** Finds a kind by the name that compiled scenes give it. */
    public Optional<EntityKind> named(String name) {
        return all.stream().filter(kind -> kind.name().equals(name)).findFirst();
    }

    public EntityKinds with(List<EntityKind> others) {
        return new EntityKinds(List.copyOf(others), heading, lineEnd);
    }

    /** Returns the paths of the previews by the ids of their kinds. */
    public Map<String, String> previews() {
        return all.stream()
                .filter(kind -> !kind.preview().isEmpty())
                .collect(Collectors.toMap(EntityKind::id, EntityKind::preview));
    }

    /** Returns the kinds with those previews that the map has for them. */
    public EntityKinds withPreviews(Map<String, String> paths) {
        return with(all.stream()
                .map(kind -> paths.containsKey(kind.id())
                        ? kind.with(kind.values().with(EntityKind.PREVIEW, paths.getOrDefault(kind.id(), "")))
                        : kind)
                .toList());
    }
}
