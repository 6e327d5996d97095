package org.diorama.drawing.gpu;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A pair of shaders with the names that are defined for them. The files are the editor's own, except where a game has
 * one of the same name.
 */
public record Program(String vertex, String fragment, Set<String> defines) {
    public static final String VERSION = "#version 150\n";

    private static final Pattern INCLUDE = Pattern.compile("(?m)^#include \"(.+)\"$");
    private static final Pattern UNIFORM = Pattern.compile("(?m)^uniform (?:highp )?(\\w+) (\\w+)(\\[)?");
    private static final Map<String, String> SOURCES = new ConcurrentHashMap<>();

    /** @param type as GLSL names it */
    public record Uniform(String name, String type, boolean isArray) {}

    public Program {
        defines = Set.copyOf(defines);
    }

    /** Returns the text of the vertex or the fragment shader, without its {@link #VERSION}. */
    public String source(String file) {
        return defines.stream().sorted().map(name -> "#define " + name + "\n").collect(Collectors.joining())
                + SOURCES.computeIfAbsent(file, Program::withIncludes);
    }

    /** Returns what the two shaders declare, including what their defines leave out. */
    public List<Uniform> uniforms() {
        return UNIFORM.matcher(source(vertex) + source(fragment))
                .results()
                .map(found -> new Uniform(found.group(2), found.group(1), found.group(3) != null))
                .distinct()
                .toList();
    }

    private static String withIncludes(String file) {
        String guard = "INCLUDED_" + file.replaceAll("\\W", "_");
        String text = INCLUDE.matcher(read(file))
                .replaceAll(include -> Matcher.quoteReplacement(withIncludes(include.group(1))));
        return "#ifndef " + guard + "\n#define " + guard + "\n" + text + "\n#endif\n";
    }

    private static String read(String file) {
        URL found = Stream.of("game/", "editor/", "")
                .map(folder -> Program.class.getResource(folder + file))
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("The shader " + file + " is missing."));
        try (InputStream in = found.openStream()) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r", "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
