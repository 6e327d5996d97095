package org.diorama.render.internal.gl;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.diorama.base.Vec3;
import org.joml.Matrix3dc;
import org.joml.Matrix4dc;
import org.joml.Vector3dc;
import org.lwjgl.opengl.GL41C;
import org.lwjgl.opengl.GL43C;
import org.lwjgl.system.MemoryStack;

/** A linked program. Its setters need it to be current, and skip uniforms that it does not use. */
public final class Program {
    public static final int GROUP_SIDE = 8;

    static final Set<Integer> SAMPLERS = Set.of(
            GL41C.GL_SAMPLER_2D,
            GL41C.GL_SAMPLER_2D_ARRAY,
            GL41C.GL_SAMPLER_2D_ARRAY_SHADOW,
            GL41C.GL_SAMPLER_2D_MULTISAMPLE,
            GL41C.GL_SAMPLER_3D,
            GL41C.GL_SAMPLER_CUBE,
            GL41C.GL_SAMPLER_BUFFER,
            GL41C.GL_UNSIGNED_INT_SAMPLER_BUFFER,
            GL41C.GL_UNSIGNED_INT_SAMPLER_2D,
            GL41C.GL_UNSIGNED_INT_SAMPLER_3D,
            GL41C.GL_UNSIGNED_INT_SAMPLER_2D_ARRAY);

    private final Device device;
    private final int id;
    private final Map<String, Integer> locations = new HashMap<>();
    private final Map<String, Integer> textureUnits = new HashMap<>();
    private final float[] matrix = new float[16];

    Program(Device device, Shader shader) {
        this.device = device;
        List<Integer> stages = new ArrayList<>();
        boolean computes = shader.vertex().isEmpty();
        stages.add(compile(shader, shader.fragment(), computes ? GL43C.GL_COMPUTE_SHADER : GL41C.GL_FRAGMENT_SHADER));
        if (!computes) {
            stages.add(compile(shader, shader.vertex(), GL41C.GL_VERTEX_SHADER));
        }
        if (!shader.geometry().isEmpty()) {
            stages.add(compile(shader, shader.geometry(), GL41C.GL_GEOMETRY_SHADER));
        }
        id = GL41C.glCreateProgram();
        for (int stage : stages) {
            GL41C.glAttachShader(id, stage);
            GL41C.glDeleteShader(stage);
        }
        GL41C.glLinkProgram(id);
        if (GL41C.glGetProgrami(id, GL41C.GL_LINK_STATUS) == GL41C.GL_FALSE) {
            String log = GL41C.glGetProgramInfoLog(id).strip();
            GL41C.glDeleteProgram(id);
            throw new GlFailure(
                    "The shaders " + shader.vertex() + " and " + shader.fragment() + " do not link:\n" + log);
        }
        use();
        assignTextureUnits();
    }

    private static int compile(Shader shader, String file, int stage) {
        return new ShaderSource(file, shader.defines(), ShaderSource::packaged).compile(stage);
    }

    Program use() {
        GL41C.glUseProgram(id);
        return this;
    }

    public Program set(String name, Texture texture) {
        Integer unit = textureUnits.get(name);
        if (unit != null) {
            texture.bind(unit);
        }
        return this;
    }

    public Program set(String name, boolean value) {
        return setInt(name, value ? 1 : 0);
    }

    public Program setInt(String name, int value) {
        GL41C.glUniform1i(location(name), value);
        return this;
    }

    public Program set(String name, double value) {
        GL41C.glUniform1f(location(name), (float) value);
        return this;
    }

    public Program set(String name, double x, double y) {
        GL41C.glUniform2f(location(name), (float) x, (float) y);
        return this;
    }

    public Program set(String name, double x, double y, double z) {
        GL41C.glUniform3f(location(name), (float) x, (float) y, (float) z);
        return this;
    }

    public Program set(String name, double x, double y, double z, double w) {
        GL41C.glUniform4f(location(name), (float) x, (float) y, (float) z, (float) w);
        return this;
    }

    public Program set(String name, Vector3dc value) {
        return set(name, value.x(), value.y(), value.z());
    }

    public Program set(String name, Vec3 value) {
        return set(name, value.x(), value.y(), value.z());
    }

    public Program set(String name, Matrix3dc value) {
        GL41C.glUniformMatrix3fv(location(name), false, value.get(new float[9]));
        return this;
    }

    public Program set(String name, Matrix4dc value) {
        GL41C.glUniformMatrix4fv(location(name), false, value.get(matrix));
        return this;
    }

    /** Sets an array of vec4. */
    public Program setVectors(String name, float[] values) {
        if (values.length > 0) {
            GL41C.glUniform4fv(location(name), values);
        }
        return this;
    }

    /** Returns the number of work groups of the given side that cover a count. */
    public static int groups(int count, int side) {
        return (count + side - 1) / side;
    }

    public Texture fill(Texture image) {
        return fill(image, 0, 0);
    }

    /** Runs a program from {@link Device#kernel} for each pixel of one level of one layer, and returns the image. */
    public Texture fill(Texture image, int level, int layer) {
        if (device.hasCompute()) {
            image.bindImage(0, level, layer);
            dispatch(image.width(level), image.height(level));
        } else {
            image.drawInto(level, layer);
            device.drawCorners(3);
        }
        return image;
    }

    /** Runs a compute shader for each pixel of a rectangle. */
    public void dispatch(int width, int height) {
        device.dispatch(this, groups(width, GROUP_SIDE), groups(height, GROUP_SIDE), 1);
    }

    private int location(String name) {
        return locations.computeIfAbsent(name, absent -> GL41C.glGetUniformLocation(id, name));
    }

    private void assignTextureUnits() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer size = stack.mallocInt(1);
            IntBuffer type = stack.mallocInt(1);
            for (int i = 0; i < GL41C.glGetProgrami(id, GL41C.GL_ACTIVE_UNIFORMS); i++) {
                String name = GL41C.glGetActiveUniform(id, i, size, type);
                if (SAMPLERS.contains(type.get(0))) {
                    setInt(name, textureUnits.size());
                    textureUnits.put(name, textureUnits.size());
                }
            }
        }
    }
}
