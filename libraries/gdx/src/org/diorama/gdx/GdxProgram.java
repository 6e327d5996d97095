package org.diorama.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.GdxRuntimeException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.diorama.drawing.gpu.Program;

/** One of Diorama's programs on the GPU. It sends only the values that differ from those that it has. */
final class GdxProgram implements Disposable {
    private static final class Slot {
        final Program.Uniform uniform;
        final int location;
        float[] sent = {};

        Slot(Program.Uniform uniform, int location) {
            this.uniform = uniform;
            this.location = location;
        }
    }

    final ShaderProgram shader;

    /** The names of its samplers, in the order of their units. */
    final List<String> samplers = new ArrayList<>();

    private final Map<String, Slot> slots = new HashMap<>();

    GdxProgram(Program program) {
        // What a game has prepended to all its shaders would come before the version.
        String[] prepended = {ShaderProgram.prependVertexCode, ShaderProgram.prependFragmentCode};
        ShaderProgram.prependVertexCode = Program.VERSION;
        ShaderProgram.prependFragmentCode = Program.VERSION;
        shader = new ShaderProgram(program.source(program.vertex()), program.source(program.fragment()));
        ShaderProgram.prependVertexCode = prepended[0];
        ShaderProgram.prependFragmentCode = prepended[1];
        if (!shader.isCompiled()) {
            throw new GdxRuntimeException(program + " does not compile:\n" + shader.getLog());
        }
        shader.bind();
        for (Program.Uniform uniform : program.uniforms()) {
            int location = Gdx.gl.glGetUniformLocation(shader.getHandle(), uniform.name());
            if (location >= 0 && uniform.type().contains("sampler")) {
                Gdx.gl.glUniform1i(location, samplers.size());
                samplers.add(uniform.name());
            } else if (location >= 0) {
                slots.put(uniform.name(), new Slot(uniform, location));
            }
        }
    }

    /** @param numbers are kept, and so must not be changed */
    void set(String name, float[] numbers) {
        Slot slot = slots.get(name);
        if (slot == null || Arrays.equals(slot.sent, numbers)) {
            return;
        }
        slot.sent = numbers;
        GL20 gl = Gdx.gl;
        switch (slot.uniform.type()) {
            case "float" -> gl.glUniform1fv(slot.location, numbers.length, numbers, 0);
            case "vec2" -> gl.glUniform2f(slot.location, numbers[0], numbers[1]);
            case "vec3" -> gl.glUniform3f(slot.location, numbers[0], numbers[1], numbers[2]);
            case "vec4" -> gl.glUniform4fv(slot.location, numbers.length / 4, numbers, 0);
            case "mat3" -> gl.glUniformMatrix3fv(slot.location, 1, false, numbers, 0);
            case "mat4" -> gl.glUniformMatrix4fv(slot.location, 1, false, numbers, 0);
            default -> gl.glUniform1i(slot.location, (int) numbers[0]);
        }
    }

    @Override
    public void dispose() {
        shader.dispose();
    }
}
