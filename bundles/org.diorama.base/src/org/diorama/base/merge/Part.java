package org.diorama.base.merge;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A piece of a document, such as a node, a key or a layer.
 *
 * @param id what it means depends on the identity
 * @param label what people call it
 * @param values by their names. Each is compared as a whole, unless it is {@link Divisible}.
 * @param lists the parts that it holds, by the names of their lists
 */
public record Part(
        Identity identity, String id, String label, Map<String, Object> values, Map<String, List<Part>> lists) {
    /** How a part is found again in another version. */
    public enum Identity {
        /** By its id, wherever it has moved. */
        GLOBAL,
        /** By its id, within its list. */
        LOCAL,
        /** By its likeness to the others in its list. Its id, which may be empty, is only a hint. */
        LOOSE
    }

    /** A value that refers to parts by their global ids. */
    public record Link(List<String> ids) {}

    /** A value of which two sides can change different pieces, such as a set or a map of samples. */
    public interface Divisible {
        /**
         * Returns this value with the changes that another has made to their common base. Where both have changed a
         * piece, this one's stays.
         *
         * @param base null if neither had one
         */
        Divisible merged(@Nullable Object base, Object other);
    }

    public Part withValues(Map<String, Object> others) {
        return new Part(identity, id, label, others, Map.of());
    }

    Stream<String> linkedIds() {
        return values.values().stream()
                .flatMap(value -> value instanceof Link link ? link.ids.stream() : Stream.empty());
    }
}
