package org.diorama.runtime.terrain.file;

import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.SavedText;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.TemplateParameters;

/** UTF-8 lines of {@code key = value} in the syntax of Java properties, with a format and its version at the top. */
public final class PropertiesText {
    public static final int MOST_BYTES = 4 << 20;

    /** Matches a line that names an image. Its group is the key. */
    public static final Pattern IMAGE_LINE = Pattern.compile(
            "(?im)^\\h*+(template\\.\\d++\\.(?:colour|normal|heightMap|roughnessMap)|overlay\\.image)\\b.*");

    private static final int MOST_ITEMS = 10_000;

    private final Path file;
    private final String source;
    private final Map<String, String> lines = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    /** Parses the text, and refuses another format or a version after the newest. */
    public PropertiesText(Path file, byte[] bytes, String format, int newestVersion) throws IOException {
        this.file = file;
        source = SavedText.read(file, bytes);
        // A name that was imported may hold the replacement character itself, so the bytes decide.
        if (!Arrays.equals(bytes, new String(bytes, StandardCharsets.UTF_8).getBytes(StandardCharsets.UTF_8))) {
            throw SavedText.notUtf8(file);
        }
        Properties parsed = new Properties();
        parsed.load(new StringReader(withPathsEscaped(source)));
        new TreeSet<>(parsed.stringPropertyNames())
                .forEach(key -> lines.put(SavedText.strip(key), parsed.getProperty(key)));
        if (!format.equalsIgnoreCase(text("format"))) {
            throw new InputException(
                    file, "it is not a Diorama " + format + " file, which has the line 'format = " + format + "'");
        }
        if (whole("version") > newestVersion) {
            throw InputException.newerFormat(file, whole("version"), newestVersion);
        }
    }

    /** A typed path has single backslashes, which the syntax would take for escapes. Written paths have slashes. */
    private static String withPathsEscaped(String text) {
        return IMAGE_LINE
                .matcher(text)
                .replaceAll(line ->
                        Matcher.quoteReplacement(line.group().replaceAll("\\\\+(?!u\\p{XDigit}{4})", "\\\\\\\\")));
    }

    /** Returns the whole text as the file has it, comments included. */
    public String source() {
        return source;
    }

    void put(String key, String value) {
        lines.put(key, value);
    }

    /** Returns a key's value without the space around it, or an empty text if the key is absent. */
    public String text(String key) {
        return SavedText.strip(lines.getOrDefault(key, ""));
    }

    public int whole(String key) throws InputException {
        if (!text(key).matches("\\d{1,9}")) {
            throw new InputException(file, "its " + key + " is not a whole number");
        }
        return Integer.parseInt(text(key));
    }

    /** Returns the values of the parameters whose ids follow the prefix, and refuses one that is out of range. */
    public Values values(String prefix, List<Parameter<?>> parameters) throws InputException {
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

    /** Returns those of the prefixes {@code NAME.0.}, {@code NAME.1.} and so on that occur, in numerical order. */
    public List<String> items(String name) throws InputException {
        List<String> prefixes = lines.keySet().stream()
                .filter(Pattern.compile("(?i)" + Pattern.quote(name) + "\\.\\d{1,9}\\..+")
                        .asMatchPredicate())
                .mapToInt(
                        key -> Integer.parseInt(key.substring(name.length() + 1).split("\\.")[0]))
                .distinct()
                .sorted()
                .mapToObj(number -> name + "." + number + ".")
                .toList();
        Limits.requireAtMost(file, prefixes.size(), MOST_ITEMS, name + "s");
        return prefixes;
    }

    /** Returns the templates that the text lists, of which there must be at least one. */
    public List<Template> templates() throws InputException {
        List<Template> templates = new ArrayList<>();
        for (String item : items(TerrainArchive.TEMPLATE)) {
            templates.add(TemplateParameters.fromValues(values(item, TemplateParameters.ALL), file));
        }
        Limits.requireAtMost(file, templates.size(), Template.MAX_COUNT, "templates");
        if (templates.isEmpty()) {
            throw new InputException(file, "it has no templates");
        }
        return templates;
    }
}
