package org.diorama.render.internal.gl;

/**
 * A program, by its files in shaders/. Keep each in a static field, where the tests find it.
 *
 * @param vertex empty for a compute shader, whose file is then the fragment's
 * @param geometry empty for none
 * @param defines names to define, separated by spaces; NAME=VALUE gives one a value
 */
public record Shader(String vertex, String geometry, String fragment, String defines) {

    public Shader(String vertex, String fragment, String defines) {
        this(vertex, "", fragment, defines);
    }

    /** Returns a shader that covers the viewport, for {@link Device#drawCorners}. */
    public static Shader screen(String fragment) {
        return new Shader("screen.vert", fragment, "");
    }

    /** Returns a compute shader, which needs OpenGL 4.3. */
    public static Shader compute(String file) {
        return new Shader("", file, "COMPUTE");
    }

    /** Returns a shader of the same files with more names defined. */
    public Shader with(String more) {
        return more.isBlank() ? this : new Shader(vertex, geometry, fragment, (defines + " " + more).strip());
    }
}
