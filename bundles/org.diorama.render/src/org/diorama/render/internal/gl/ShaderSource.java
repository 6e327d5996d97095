package org.diorama.render.internal.gl;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lwjgl.opengl.GL41C;

/** The text of one shader stage, with each {@code #include "file"} taking effect once. */
final class ShaderSource {
    private static final Pattern INCLUDE = Pattern.compile("#include \"(.+)\"");
    /** Matches the ways in which drivers name a line: 0:12(3), 0(12) or ERROR: 0:12. */
    private static final Pattern PLACE = Pattern.compile("(?m)^(?:ERROR: )?0[:(](\\d{1,6})\\)?(?:\\(\\d+\\))?");

    /** Matches the defines of the variants that need OpenGL 4.3. */
    private static final Pattern NEWER = Pattern.compile("\\b(COMPUTE|VOXEL_PASS|MARK_PASS)\\b");

    private final String name;
    private final UnaryOperator<String> files;
    private final StringBuilder text = new StringBuilder();
    /** The files that are open, one within the other. */
    private final List<String> included = new ArrayList<>();

    private final List<String> origins = new ArrayList<>();

    /**
     * Assembles the text.
     *
     * @param files gives the text of a file by its name
     */
    ShaderSource(String name, String defines, UnaryOperator<String> files) {
        this.name = name;
        this.files = files;
        add(NEWER.matcher(defines).find() ? "#version 430 core" : "#version 410 core", name);
        for (String define : defines.split(" ")) {
            add(define.isEmpty() ? "" : "#define " + define.replace('=', ' '), name);
        }
        include(name);
    }

    static String packaged(String name) {
        try (InputStream in = ShaderSource.class.getResourceAsStream("/shaders/" + name)) {
            if (in == null) {
                throw new GlFailure("The shader " + name + " is missing.");
            }
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new GlFailure("The shader " + name + " cannot be read.", e);
        }
    }

    /** Returns the shader object, or fails with the driver's messages under the files' own names and lines. */
    int compile(int stage) {
        int shader = GL41C.glCreateShader(stage);
        GL41C.glShaderSource(shader, text);
        GL41C.glCompileShader(shader);
        if (GL41C.glGetShaderi(shader, GL41C.GL_COMPILE_STATUS) == GL41C.GL_FALSE) {
            String log = PLACE.matcher(GL41C.glGetShaderInfoLog(shader)).replaceAll(place -> {
                int line = Math.min(origins.size(), Math.max(1, Integer.parseInt(place.group(1))));
                return Matcher.quoteReplacement(origins.get(line - 1));
            });
            GL41C.glDeleteShader(shader);
            throw new GlFailure("The shader " + name + " does not compile:\n" + log.strip());
        }
        return shader;
    }

    /**
     * Adds a file inside an include guard. The driver decides which copy counts, because only it knows which lines are
     * switched off.
     */
    private void include(String file) {
        String guard = "INCLUDED_" + file.replaceAll("\\W", "_");
        add("#ifndef " + guard, file);
        add("#define " + guard, file);
        included.add(file);
        int number = 0;
        for (String line : files.apply(file).lines().toList()) {
            number++;
            Matcher include = INCLUDE.matcher(line);
            if (!include.matches()) {
                add(line, file + ":" + number);
            } else if (!included.contains(include.group(1))) {
                include(include.group(1));
            }
        }
        included.remove(file);
        add("#endif", file);
    }

    private void add(String line, String origin) {
        text.append(line).append('\n');
        origins.add(origin);
    }
}
