package org.diorama.base.merge;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;

/**
 * One difference between two versions.
 *
 * @param key of the part
 * @param name of the part, for people
 * @param field the name of the value that changed, or of the list that was put in another order
 * @param before with after, the value as text, or the parent from and to which the part moved. It is empty for a
 *     default, and for what has no short text.
 */
public record Change(Kind kind, String key, String name, String field, String before, String after) {
    /** What happened to a part. One that is added or removed stands for all that it holds. */
    public enum Kind {
        ADDED,
        REMOVED,
        MOVED,
        CHANGED,
        REORDERED
    }

    private static final int LONGEST_TEXT = 80;

    /** Returns the changes from one version to another, with the removals last. */
    public static List<Change> between(Version old, Version now) {
        List<Change> changes = new ArrayList<>();
        now.entries().forEach((key, entry) -> {
            if (old.has(key)) {
                compare(key, old, now, changes);
            } else if (old.has(entry.place().parent())) {
                changes.add(new Change(Kind.ADDED, key, now.nameOf(key), "", "", ""));
            }
        });
        now.order().entrySet().stream()
                .filter(list -> !Orders.agree(list.getValue(), old.order().getOrDefault(list.getKey(), List.of())))
                .map(Map.Entry::getKey)
                .sorted(Comparator.comparing(Version.Place::parent).thenComparing(Version.Place::list))
                .forEach(place -> changes.add(
                        new Change(Kind.REORDERED, place.parent(), now.nameOf(place.parent()), place.list(), "", "")));
        old.entries().forEach((key, entry) -> {
            if (!now.has(key) && now.has(entry.place().parent())) {
                changes.add(new Change(Kind.REMOVED, key, old.nameOf(key), "", "", ""));
            }
        });
        return changes;
    }

    /** Returns the change as a line for people. */
    public String text() {
        String values = before.isEmpty() && after.isEmpty() ? "" : " from " + shown(before) + " to " + shown(after);
        return switch (kind) {
            case ADDED -> name + ": added";
            case REMOVED -> name + ": removed";
            case MOVED -> name + ": moved" + values;
            case CHANGED -> name + ": " + field + " changed" + values;
            case REORDERED -> name + ": " + field + " reordered";
        };
    }

    private static String shown(String value) {
        return value.isEmpty() ? "the default" : value;
    }

    private static void compare(String key, Version old, Version now, List<Change> changes) {
        if (!old.entries().get(key).place().equals(now.entries().get(key).place())) {
            changes.add(new Change(
                    Kind.MOVED,
                    key,
                    now.nameOf(key),
                    "",
                    old.nameOf(old.parentOf(key)),
                    now.nameOf(now.parentOf(key))));
        }
        Map<String, Object> before = old.part(key).values();
        Map<String, Object> after = now.part(key).values();
        Stream.concat(before.keySet().stream(), after.keySet().stream())
                .filter(field -> !Objects.equals(before.get(field), after.get(field)))
                .sorted()
                .distinct()
                .forEach(field -> {
                    Optional<String> from = text(before.get(field), old);
                    Optional<String> to = text(after.get(field), now);
                    boolean hasText = from.isPresent() && to.isPresent();
                    changes.add(new Change(
                            Kind.CHANGED,
                            key,
                            now.nameOf(key),
                            field,
                            hasText ? from.get() : "",
                            hasText ? to.get() : ""));
                });
    }

    private static Optional<String> text(@Nullable Object value, Version version) {
        if (value instanceof Part.Link link) {
            return Optional.of(link.ids().stream()
                    .filter(version::has)
                    .map(version::nameOf)
                    .collect(Collectors.joining(", ")));
        }
        return value == null || value instanceof String || value instanceof Number || value instanceof Boolean
                ? Optional.of(Objects.toString(value, "")).filter(text -> text.length() <= LONGEST_TEXT)
                : Optional.empty();
    }
}
