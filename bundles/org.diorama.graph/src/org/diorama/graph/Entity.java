package org.diorama.graph;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.diorama.base.Rgb;

/**
 * What a node is to a game.
 *
 * @param kind the name of its kind
 * @param fields all that the kind has, by their names and in their order. A value is a {@link Double}, an {@link
 *     Integer}, a {@link Boolean}, an {@link Rgb}, a {@link File}, a {@link Reference}, or a {@link String} for a text
 *     and for the name of a choice's option.
 */
public record Entity(String kind, Map<String, Object> fields) {
    /** @param path from the folder of the kinds' file, or empty for no file */
    public record File(String path) {}

    /** @param id the path id of a node or of a terrain's line, or empty for none */
    public record Reference(String id, boolean isSpline) {}

    /** Returns the path ids of what it refers to. */
    public List<String> targets() {
        return fields.values().stream()
                .flatMap(value -> value instanceof Reference reference ? Stream.of(reference.id) : Stream.empty())
                .filter(id -> !id.isEmpty())
                .toList();
    }

    public Entity withTargets(UnaryOperator<String> change) {
        Map<String, Object> others = new LinkedHashMap<>(fields);
        others.replaceAll((name, value) -> value instanceof Reference reference && !reference.id.isEmpty()
                ? new Reference(change.apply(reference.id), reference.isSpline)
                : value);
        return others.equals(fields) ? this : new Entity(kind, Collections.unmodifiableMap(others));
    }

    /** Whether a field names a file or a spline, neither of which is a node of an export. */
    public boolean namesFileOrSpline() {
        return fields.values().stream()
                .anyMatch(value -> value instanceof File file && !file.path.isEmpty()
                        || value instanceof Reference reference && reference.isSpline && !reference.id.isEmpty());
    }

    /** Returns it as exports write it: numbers, booleans and texts, in maps. */
    public Map<String, Object> toJson() {
        Map<String, Object> values = new LinkedHashMap<>(fields);
        values.replaceAll((name, value) -> {
            if (value instanceof Reference reference) {
                return reference.id;
            }
            return value instanceof File file ? file.path : value instanceof Rgb ? value.toString() : value;
        });
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", kind);
        json.put("fields", values);
        return json;
    }
}
