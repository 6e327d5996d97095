package org.diorama.render;

import java.util.Arrays;
import org.diorama.assets.Pixels;
import org.diorama.graph.Viewpoint;
import org.diorama.render.frame.View;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.gl.Resource;
import org.diorama.render.internal.gl.Target;
import org.diorama.render.internal.gl.Texture;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix4d;
import org.lwjgl.opengl.GL41C;

/**
 * The least that draws lit instances: one call that pulls them, many cubes to an instance, from a buffer that never
 * changes, with one sample a pixel, read back. Where there is no cube, the picture's alpha is 0.
 */
public final class BareCubes implements AutoCloseable {
    private static final String VERTEX = """
            #version 410 core
            layout(location = 0) in vec3 corner;
            layout(location = 1) in vec3 normal;
            layout(location = 2) in float copy;
            uniform samplerBuffer places;
            uniform int copies;
            uniform mat4 toClip;
            flat out float light;
            vec4 turn;
            vec3 turned(vec3 v) { return v + 2.0 * cross(turn.xyz, cross(turn.xyz, v) + turn.w * v); }
            void main() {
                int at = min(3 * (gl_InstanceID * copies + int(copy)), textureSize(places) - 3);
                vec4 first = texelFetch(places, at);
                vec4 second = texelFetch(places, at + 1);
                vec3 move = first.xyz;
                turn = vec4(first.w, second.xyz);
                vec3 scale = vec3(second.w, texelFetch(places, at + 2).xy);
                light = 0.6 + 0.4 * turned(normal).y;
                gl_Position = toClip * vec4(turned(corner * scale) + move, 1.0);
            }
            """;
    private static final String FRAGMENT = """
            #version 410 core
            flat in float light;
            out vec4 colour;
            void main() { colour = vec4(vec3(light), 1.0); }
            """;

    private static final int COPIES = 64;

    private final Transforms instances;
    private final View view;

    public BareCubes(Transforms instances, View view) {
        this.instances = instances;
        this.view = view;
    }

    public Pixels draw() {
        return RenderThread.submit(device -> device.owned(this, Buffers.class, unused -> new Buffers())
                        .draw(device))
                .join();
    }

    @Override
    public void close() {
        RenderThread.release(this);
    }

    private final class Buffers implements Resource {
        private final Target target =
                new Target(view.width(), view.height(), 1, Texture.Format.COLOUR, Texture.Format.DEPTH);
        private final int program = GL41C.glCreateProgram();
        private final int layout = GL41C.glGenVertexArrays();
        private final int[] buffers = new int[3];
        private final int places = GL41C.glGenTextures();

        Buffers() {
            attach(GL41C.GL_VERTEX_SHADER, VERTEX);
            attach(GL41C.GL_FRAGMENT_SHADER, FRAGMENT);
            GL41C.glLinkProgram(program);
            GL41C.glGenBuffers(buffers);
            GL41C.glBindVertexArray(layout);
            float[] corners = new float[COPIES * 24 * 7];
            short[] indices = new short[COPIES * 36];
            for (int each = 0; each < COPIES * 6; each++) {
                int face = each % 6;
                float sign = face < 3 ? 1 : -1;
                for (int i = 0; i < 4; i++) {
                    int at = 7 * (4 * each + i);
                    corners[at + face % 3] = sign / 2;
                    corners[at + (face + 1) % 3] = sign * (i % 2 - 0.5f);
                    corners[at + (face + 2) % 3] = i / 2 - 0.5f;
                    corners[at + 3 + face % 3] = sign;
                    corners[at + 6] = each / 6;
                }
                for (int i = 0; i < 6; i++) {
                    indices[6 * each + i] = (short) (4 * each + "012213".charAt(i) - '0');
                }
            }
            GL41C.glBindBuffer(GL41C.GL_ELEMENT_ARRAY_BUFFER, buffers[0]);
            GL41C.glBufferData(GL41C.GL_ELEMENT_ARRAY_BUFFER, indices, GL41C.GL_STATIC_DRAW);
            feed(buffers[1], corners, 3, 3, 1);

            float[] interleaved = new float[12 * instances.count()];
            for (int i = 0; i < interleaved.length; i++) {
                interleaved[i] = i % 12 < Transforms.PLANES ? instances.plane(i % 12)[i / 12] : 0;
            }
            GL41C.glBindBuffer(GL41C.GL_TEXTURE_BUFFER, buffers[2]);
            GL41C.glBufferData(GL41C.GL_TEXTURE_BUFFER, interleaved, GL41C.GL_STATIC_DRAW);
            GL41C.glBindTexture(GL41C.GL_TEXTURE_BUFFER, places);
            GL41C.glTexBuffer(GL41C.GL_TEXTURE_BUFFER, GL41C.GL_RGBA32F, buffers[2]);
        }

        private void attach(int stage, String source) {
            int shader = GL41C.glCreateShader(stage);
            GL41C.glShaderSource(shader, source);
            GL41C.glCompileShader(shader);
            GL41C.glAttachShader(program, shader);
            GL41C.glDeleteShader(shader);
        }

        private void feed(int buffer, float[] values, int... sizes) {
            GL41C.glBindBuffer(GL41C.GL_ARRAY_BUFFER, buffer);
            GL41C.glBufferData(GL41C.GL_ARRAY_BUFFER, values, GL41C.GL_STATIC_DRAW);
            int stride = Float.BYTES * Arrays.stream(sizes).sum();
            for (int i = 0, offset = 0; i < sizes.length; offset += Float.BYTES * sizes[i++]) {
                GL41C.glEnableVertexAttribArray(i);
                GL41C.glVertexAttribPointer(i, sizes[i], GL41C.GL_FLOAT, false, stride, offset);
            }
        }

        Pixels draw(Device device) {
            Viewpoint eye = view.viewpoint();
            Matrix4d toClip = new Matrix4d()
                    .perspective(Math.toRadians(eye.fieldOfView()), (double) view.width() / view.height(), 1, 1e4)
                    .mul(new Matrix4d()
                            .translation(eye.position())
                            .rotate(eye.orientation())
                            .invert());
            target.bind();
            device.reverseDepth(false);
            GL41C.glClearColor(0, 0, 0, 0);
            GL41C.glClear(GL41C.GL_COLOR_BUFFER_BIT | GL41C.GL_DEPTH_BUFFER_BIT);
            GL41C.glEnable(GL41C.GL_DEPTH_TEST);
            GL41C.glEnable(GL41C.GL_CULL_FACE);
            GL41C.glFrontFace(GL41C.GL_CCW);
            GL41C.glUseProgram(program);
            GL41C.glUniformMatrix4fv(GL41C.glGetUniformLocation(program, "toClip"), false, toClip.get(new float[16]));
            GL41C.glBindVertexArray(layout);
            GL41C.glUniform1i(GL41C.glGetUniformLocation(program, "copies"), COPIES);
            GL41C.glActiveTexture(GL41C.GL_TEXTURE0);
            GL41C.glBindTexture(GL41C.GL_TEXTURE_BUFFER, places);
            GL41C.glDrawElementsInstanced(
                    GL41C.GL_TRIANGLES,
                    36 * COPIES,
                    GL41C.GL_UNSIGNED_SHORT,
                    0,
                    (instances.count() + COPIES - 1) / COPIES);
            Pixels pixels = target.readPixels();
            device.checkErrors();
            return pixels;
        }

        @Override
        public void free() {
            target.free();
            GL41C.glDeleteProgram(program);
            GL41C.glDeleteVertexArrays(layout);
            GL41C.glDeleteBuffers(buffers);
            GL41C.glDeleteTextures(places);
        }
    }
}
