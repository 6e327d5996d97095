package org.diorama.terrain.file;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.diorama.base.Numbers;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.Georeference;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.file.PropertiesText;
import org.diorama.runtime.terrain.file.TerrainArchive;
import org.diorama.terrain.source.TerrainValues;

/** Writes what {@link PropertiesText} reads, always in the same order. */
final class PropertiesWriter {
    private final StringBuilder text = new StringBuilder();

    PropertiesWriter(String format, int version) {
        line("format", format).line("version", version);
    }

    static String format(String key, String value) {
        String escaped = value.replace("\\", "\\\\").replace("\n", "\\n").replace("\r", "\\r");
        return (key + " = " + escaped).stripTrailing();
    }

    PropertiesWriter line(String key, Object value) {
        text.append(format(key, value.toString())).append('\n');
        return this;
    }

    /** Writes a line of words, unless there are none. */
    PropertiesWriter words(String key, Stream<String> words) {
        String joined = words.collect(Collectors.joining(" "));
        return joined.isEmpty() ? this : line(key, joined);
    }

    PropertiesWriter paragraph() {
        text.append('\n');
        return this;
    }

    PropertiesWriter values(String prefix, Values values) {
        new TreeMap<>(values.texts()).forEach((id, value) -> line(prefix + id, value));
        return this;
    }

    /** Writes a paragraph for each item, under the prefixes {@code NAME.0.}, {@code NAME.1.} and so on. */
    <T> PropertiesWriter list(String name, List<T> items, Function<T, Values> valuesOf) {
        for (int i = 0; i < items.size(); i++) {
            paragraph().values(name + "." + i + ".", valuesOf.apply(items.get(i)));
        }
        return this;
    }

    /** Lists templates, with image paths relative to the given file. */
    PropertiesWriter templates(List<Template> templates, Path file) {
        return list(TerrainArchive.TEMPLATE, templates, template -> TerrainValues.of(template, file));
    }

    void place(Georeference place) {
        String transform = DoubleStream.of(
                        place.x(), place.y(), place.columnX(), place.columnY(), place.rowX(), place.rowY())
                .mapToObj(Numbers::exact)
                .collect(Collectors.joining(" "));
        paragraph().line(TerrainArchive.PLACE_SYSTEM, place.system()).line(TerrainArchive.PLACE_TRANSFORM, transform);
    }

    byte[] toBytes() {
        return text.toString().getBytes(StandardCharsets.UTF_8);
    }
}
