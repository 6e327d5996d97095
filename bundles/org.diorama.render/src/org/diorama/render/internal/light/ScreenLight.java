package org.diorama.render.internal.light;

import java.util.List;
import java.util.function.Consumer;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.gl.Program;
import org.diorama.render.internal.gl.Shader;
import org.diorama.render.internal.gl.Texture;
import org.diorama.render.internal.pass.Lighting;
import org.diorama.render.internal.pass.PassCamera;
import org.lwjgl.opengl.GL41C;

/**
 * The images through which traced light reaches the materials. The scene is first drawn as bare surfaces; light is
 * then traced once for each pixel, however many things were drawn over each other there.
 *
 * @param gathered as lighting_gathered.glsl reads it
 */
public record ScreenLight(PassCamera camera, Texture surfaces, Texture scratch, Texture gathered) {
    public static final int FIRST_SHADOW_LAYER = 3;
    private static final Shader GUIDE = Shader.screen("surface_guide.frag");
    private static final Shader BLANK = GUIDE.with("BLANK");
    private static final Lighting STORING = new Lighting("SURFACE_PASS", List.of());

    /** Stores the surface that each pixel sees, given a function that draws the opaque surfaces. */
    public void drawSurfaces(Device device, Consumer<Lighting> draw) {
        device.kernel(BLANK).fill(surfaces).drawIntoWithDepth();
        device.reverseDepth(true);

        GL41C.glClear(GL41C.GL_DEPTH_BUFFER_BIT);
        draw.accept(STORING);
        apply(device.kernel(GUIDE)).fill(gathered);
    }

    /** Sets the uniforms of surfaces.glsl. */
    public Program apply(Program program) {
        return camera.apply(program).set("surfaces", surfaces);
    }

    /** Returns the lighting that reads the traced images, under the define GATHERED_LIGHT or TRACED_SHADOWS. */
    public Lighting lighting(String what) {
        return Lighting.NONE.with(what, (program, from) -> program.set("gathered", gathered));
    }
}
