package org.diorama.terrain.io.codec;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.diorama.base.Limits;
import org.diorama.base.Numbers;
import org.diorama.base.SavedText;

/** The keys and values of a .hdr file, in ESRI's form {@code KEY value} or ENVI's {@code key = value}. */
final class HeaderFile {
    private static final int LARGEST = 1 << 20;
    /** An ENVI value in braces may span lines. */
    private static final Pattern ENVI_ENTRY =
            Pattern.compile("(?m)^\\h*+([^=;\\v]{1,80}+)=\\h*+(?:\\{([^{}]*+)\\}|(\\V*+))");

    private static final Pattern ESRI_ENTRY = Pattern.compile("(?m)^[\\h\"]*+(\\w++)[\\h=:;,\"]++([^\\h\\v;\"]++)");

    private final Map<String, String> values = new HashMap<>();
    final boolean isEnvi;

    HeaderFile(Path file) throws IOException {
        Limits.requireAtMost(file, Limits.sizeOf(file), LARGEST, "bytes");
        String text = SavedText.read(file, Files.readAllBytes(file)).replace('\u2212', '-');
        isEnvi = Pattern.compile("(?im)^\\h*+ENVI\\b").matcher(text).find();
        (isEnvi ? ENVI_ENTRY : ESRI_ENTRY)
                .matcher(text)
                .results()
                .forEach(entry -> values.put(
                        SavedText.strip(entry.group(1)).toLowerCase(Locale.ROOT).replaceAll("\\h+", " "),
                        SavedText.strip(entry.group(entry.group(2) == null ? 3 : 2))));
    }

    boolean has(String key) {
        return !text(key).isEmpty();
    }

    /** Returns a value, or an empty text if the key is absent. */
    String text(String key) {
        return values.getOrDefault(key, "");
    }

    /** Returns a value that is one of the choices, in lower case. If the key is absent it is the first. */
    String choice(String key, String... choices) {
        String value = has(key) ? text(key).toLowerCase(Locale.ROOT) : choices[0];
        if (!List.of(choices).contains(value)) {
            throw new IllegalArgumentException(
                    "its " + key + " is " + text(key) + ", and not one of " + String.join(", ", choices));
        }
        return value;
    }

    double number(String key, double absent) {
        try {
            return has(key) ? Numbers.parse(text(key)) : absent;
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("its " + key + " of " + text(key) + " is not a number", e);
        }
    }

    /** Returns a whole number that is not negative. A key must be there if its default is negative. */
    long count(String key, long absent) {
        double value = number(key, absent);
        if (value < 0 || value != Math.rint(value)) {
            throw new IllegalArgumentException(has(key) ? "its " + key + " is not a whole number" : "it has no " + key);
        }
        return (long) value;
    }
}
