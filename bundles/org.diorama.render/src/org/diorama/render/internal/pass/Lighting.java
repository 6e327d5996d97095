package org.diorama.render.internal.pass;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.gl.Program;
import org.diorama.render.internal.gl.Shader;

/**
 * What shade() of lighting.glsl does in one pass. Mostly it lights a surface, but some passes have it store the surface
 * instead.
 *
 * @param defines choose the techniques
 * @param parts set their uniforms; a later one overrides an earlier one
 */
public record Lighting(String defines, List<BiConsumer<Program, PassCamera>> parts) {
    public static final Lighting NONE = new Lighting("", List.of());

    public Lighting with(String define, BiConsumer<Program, PassCamera> part) {
        return and(new Lighting(define, List.of(part)));
    }

    public Lighting and(Lighting other) {
        return new Lighting(
                (defines + " " + other.defines).strip(),
                Stream.concat(parts.stream(), other.parts.stream()).toList());
    }

    /** Returns whether the pass needs the triangles that face away too. */
    public boolean seesBacks() {
        return defines.contains("VOXEL_PASS");
    }

    /** Returns the variant of a material's shader for this pass. */
    public Shader variant(Shader material) {
        return material.with(defines);
    }

    /** Sets the uniforms of lighting.glsl, and the camera's. */
    public Program apply(Program program, PassCamera camera) {
        camera.apply(program);
        parts.forEach(part -> part.accept(program, camera));
        return program;
    }

    public Program use(Device device, Shader shader, PassCamera camera) {
        return apply(device.use(variant(shader)), camera);
    }
}
