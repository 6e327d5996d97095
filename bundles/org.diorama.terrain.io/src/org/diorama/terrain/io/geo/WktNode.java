package org.diorama.terrain.io.geo;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.diorama.base.Numbers;

/**
 * One {@code KEYWORD[...]} of well-known text.
 *
 * @param keyword the word before the bracket, in upper case
 * @param values the texts, numbers and bare words among its arguments
 * @param source the whole node as it was written, once its bracket has closed
 */
record WktNode(String keyword, List<String> values, List<WktNode> children, StringBuilder source) {
    private static final int DEEPEST = 32;
    private static final Pattern TOKEN =
            Pattern.compile("\\G[\\h\\v,]*+(?:\"([^\"]*+)\"|([^\\h\\v,\"\\[\\]()]++)([\\h\\v]*+[\\[(])?|[\\])])");

    private WktNode(String keyword) {
        this(keyword, new ArrayList<>(), new ArrayList<>(), new StringBuilder());
    }

    /** Returns a root without a keyword, since ESRI puts systems side by side, or nothing if brackets do not pair. */
    static Optional<WktNode> parse(String text) {
        Deque<WktNode> open = new ArrayDeque<>(List.of(new WktNode("")));
        Deque<Integer> starts = new ArrayDeque<>(List.of(0));
        Matcher token = TOKEN.matcher(text);
        while (!open.isEmpty() && open.size() < DEEPEST && token.find()) {
            if (token.group(3) != null) {
                var child = new WktNode(token.group(2).toUpperCase(Locale.ROOT));
                starts.push(token.start(2));
                open.element().children.add(child);
                open.push(child);
            } else if (token.group(1) != null || token.group(2) != null) {
                open.element().values.add(token.group(token.group(1) != null ? 1 : 2));
            } else {
                open.pop().source.append(text, starts.pop(), token.end());
            }
        }
        return open.size() == 1 ? Optional.of(open.element()) : Optional.empty();
    }

    /** Returns the children whose keyword matches the pattern. */
    Stream<WktNode> all(String keywords) {
        return children.stream().filter(child -> child.keyword.matches(keywords));
    }

    /** Returns the first node whose keyword matches, at any depth, in the order of the text. */
    Optional<WktNode> find(String keywords) {
        return children.stream()
                .flatMap(child -> child.keyword.matches(keywords) ? Stream.of(child) : child.find(keywords).stream())
                .findFirst();
    }

    /** Returns the node's own EPSG code, or 0. */
    int epsgCode() {
        return all("AUTHORITY|ID")
                .filter(id -> id.text(0).equals("epsg") && id.text(1).matches("\\d{4}|[12]\\d{4}|3[0-2]\\d{3}"))
                .mapToInt(id -> Integer.parseInt(id.text(1)))
                .findFirst()
                .orElse(0);
    }

    /** Returns a value in lower case, or an empty text if there is none at that index. */
    String text(int index) {
        return index < values.size() ? values.get(index).toLowerCase(Locale.ROOT) : "";
    }

    /** Returns a value as a number, or throws a {@link NumberFormatException}. */
    double number(int index) {
        return Numbers.parse(text(index));
    }
}
