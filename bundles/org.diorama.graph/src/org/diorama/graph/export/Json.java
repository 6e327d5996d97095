package org.diorama.graph.export;

import java.util.Arrays;
import java.util.Collection;
import java.util.Locale;
import java.util.StringJoiner;

/** A JSON object that is written as it is filled. */
final class Json {
    private final StringJoiner members = new StringJoiner(",", "{", "}");

    /** @param value text, a number, a boolean, an object, a collection of those, or an array of numbers */
    Json put(String name, Object value) {
        members.add(text(name) + ":" + text(value));
        return this;
    }

    Json putIf(boolean condition, String name, Object value) {
        return condition ? put(name, value) : this;
    }

    /** An object with one extension in it. */
    Json extension(String name, Json content) {
        return put("extensions", new Json().put(name, content));
    }

    @Override
    public String toString() {
        return members.toString();
    }

    private static String text(Object value) {
        StringJoiner items = new StringJoiner(",", "[", "]");
        if (value instanceof String string) {
            return quoted(string);
        } else if (value instanceof Collection<?> collection) {
            collection.forEach(item -> items.add(text(item)));
        } else if (value instanceof double[] numbers) {
            Arrays.stream(numbers).forEach(number -> items.add(text(number)));
        } else if (value instanceof Double number) {
            // Most of our numbers are floats, which need half the digits.
            String digits = number.floatValue() == number ? Float.toString(number.floatValue()) : number.toString();
            return digits.endsWith(".0") ? digits.substring(0, digits.length() - 2) : digits;
        } else {
            return value.toString();
        }
        return items.toString();
    }

    private static String quoted(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (char c : text.toCharArray()) {
            if (c < ' ' || c == '"' || c == '\\') {
                quoted.append(String.format(Locale.ROOT, "\\u%04x", (int) c));
            } else {
                quoted.append(c);
            }
        }
        return quoted.append('"').toString();
    }
}
