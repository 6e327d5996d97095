package org.diorama.runtime.terrain.file;

import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.SavedText;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;

/** Lines of {@code key = value} in the syntax of Java properties, with a format and its version at the top. */
public final class Settings {
    static final int MOST_BYTES = 4 << 20;

    private static final int VERSION = 1;
    private static final int MOST_ITEMS = 10_000;
    private static final Pattern IMAGE_LINE = Pattern.compile("(?im)^\\h*+(template\\.\\d++\\.(?:colour|normal))\\b.*");

    private final Path file;
    private final String source;
    private final Map<String, String> lines = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    /** Reads the text, and refuses another format or a newer version. */
    Settings(Path file, byte[] bytes, String format) throws IOException {
        this.file = file;
        source = SavedText.read(file, bytes);
        Properties parsed = new Properties();
        parsed.load(new StringReader(withPathsEscaped(source)));
        new TreeSet<>(parsed.stringPropertyNames())
                .forEach(key -> lines.put(SavedText.strip(key), parsed.getProperty(key)));
        if (!format.equalsIgnoreCase(text("format"))) {
            throw new InputException(
                    file, "it is not a Diorama " + format + " file, which has the line 'format = " + format + "'");
        }
        int version = whole("version");
        if (version > VERSION) {
            throw InputException.newerFormat(file, version, VERSION);
        }
    }

    /** A typed path has single backslashes, which the syntax would take for escapes. Written paths have slashes. */
    private static String withPathsEscaped(String text) {
        return IMAGE_LINE
                .matcher(text)
                .replaceAll(line ->
                        Matcher.quoteReplacement(line.group().replaceAll("\\\\+(?!u\\p{XDigit}{4})", "\\\\\\\\")));
    }

    /** The values of the lines that name the templates' images, by their keys in lower case. */
    public Map<String, String> images() {
        Map<String, String> images = new TreeMap<>();
        IMAGE_LINE.matcher(source).results().forEach(line -> images.put(keyOf(line), text(keyOf(line))));
        return images;
    }

    /** The text with other values in those lines. Comments and all other lines stay. */
    public byte[] withImages(Map<String, String> images) {
        return IMAGE_LINE
                .matcher(source)
                .replaceAll(line -> Matcher.quoteReplacement(
                        images.containsKey(keyOf(line))
                                ? format(line.group(1), images.get(keyOf(line)))
                                : line.group()))
                .getBytes(StandardCharsets.UTF_8);
    }

    private static String keyOf(MatchResult imageLine) {
        return imageLine.group(1).toLowerCase(Locale.ROOT);
    }

    private static String format(String key, String value) {
        String escaped = value.replace("\\", "\\\\").replace("\n", "\\n").replace("\r", "\\r");
        return (key + " = " + escaped).stripTrailing();
    }

    /** The value without the space around it; empty if it is absent. */
    String text(String key) {
        return SavedText.strip(lines.getOrDefault(key, ""));
    }

    int whole(String key) throws InputException {
        if (!text(key).matches("\\d{1,9}")) {
            throw new InputException(file, "its " + key + " is not a whole number");
        }
        return Integer.parseInt(text(key));
    }

    /** The parameters' values under the prefix, each checked. */
    Values values(String prefix, List<Parameter<?>> parameters) throws InputException {
        Map<String, String> texts = new HashMap<>();
        for (Parameter<?> parameter : parameters) {
            String key = prefix + parameter.id();
            if (lines.containsKey(key)) {
                check(parameter, key);
                texts.put(parameter.id(), text(key));
            }
        }
        return new Values(texts);
    }

    private <T> void check(Parameter<T> parameter, String key) throws InputException {
        try {
            T value = parameter.type().parse(text(key));
            if (!value.equals(parameter.type().constrain(value))) {
                throw new InputException(file, "its " + key + " of " + text(key) + " is out of range");
            }
        } catch (IllegalArgumentException e) {
            throw new InputException(file, "its " + key + " cannot be read: " + e.getMessage(), e);
        }
    }

    /** The values under {@code NAME.0.}, {@code NAME.1.} and so on, in the order of their numbers. */
    List<Values> list(String name, List<Parameter<?>> parameters) throws InputException {
        int[] numbers = lines.keySet().stream()
                .filter(Pattern.compile("(?i)" + name + "\\.\\d{1,9}\\..+").asMatchPredicate())
                .mapToInt(key -> Integer.parseInt(key.split("\\.")[1]))
                .distinct()
                .sorted()
                .toArray();
        Limits.requireAtMost(file, numbers.length, MOST_ITEMS, name + "s");
        List<Values> items = new ArrayList<>();
        for (int number : numbers) {
            items.add(values(name + "." + number + ".", parameters));
        }
        return items;
    }

    /** Writes what {@link Settings} reads, always in the same order. */
    static final class Writer {
        private final StringBuilder text = new StringBuilder();

        Writer(String format) {
            line("format", format).line("version", Integer.toString(VERSION));
        }

        Writer line(String key, String value) {
            text.append(format(key, value)).append('\n');
            return this;
        }

        Writer values(String prefix, Values values) {
            text.append('\n');
            new TreeMap<>(values.texts()).forEach((id, value) -> line(prefix + id, value));
            return this;
        }

        Writer list(String name, List<Values> items) {
            for (int i = 0; i < items.size(); i++) {
                values(name + "." + i + ".", items.get(i));
            }
            return this;
        }

        byte[] toBytes() {
            return text.toString().getBytes(StandardCharsets.UTF_8);
        }
    }
}
