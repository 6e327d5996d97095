package org.diorama.base.merge;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A member of a document, such as a node, a key or a layer.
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
        /** Like a local one, but it comes and goes with the part that it links to, as a track does with its node. */
        ATTACHED,
        /** By its likeness to the others in its list. Its id, which may be empty, is only a hint. */
        LOOSE,
        /** Like a loose one, but it never passes its neighbours, as the points of a line do not. */
        SEQUENTIAL
    }

    /** A value that refers to parts by their global ids. */
    public record Link(List<String> ids) {}

    /** A value that is a place on the ground, in metres. The nearer two are, the more alike their parts. */
    public record Spot(double x, double z) {
        @Override
        public String toString() {
            return "x " + Numbers.exact(x) + ", z " + Numbers.exact(z);
        }
    }

    /** A value of which two sides can change different portions, such as a set or a map of samples. */
    public interface Divisible {
        /**
         * Returns this value with the changes that another has made to their common base. Where both have changed a
         * portion, this one's stays.
         *
         * @param base null if neither had one
         */
        Divisible merged(@Nullable Object base, Object other);

        /** Returns the portions in which another value differs from this one. */
        List<Portion> differences(String label, Object other);
    }

    /**
     * A difference between two divisible values, which can be taken by itself.
     *
     * @param bounds where it lies, or empty
     * @param cells one or more, numbered alike in all versions. They must not be written.
     * @param take gives a value this portion of the later one
     */
    public record Portion(Words words, Bounds bounds, BitSet cells, UnaryOperator<Object> take) {}

    public Part withValues(Map<String, Object> others) {
        return new Part(identity, id, label, others, Map.of());
    }

    boolean isFoundByLikeness() {
        return identity == Identity.LOOSE || identity == Identity.SEQUENTIAL;
    }

    Stream<String> linkedIds() {
        return values.values().stream()
                .flatMap(value -> value instanceof Link link ? link.ids.stream() : Stream.empty());
    }
}
