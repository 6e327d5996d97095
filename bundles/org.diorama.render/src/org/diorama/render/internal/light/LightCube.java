package org.diorama.render.internal.light;

import java.util.List;
import java.util.function.Consumer;
import org.diorama.render.internal.gl.CompoundResource;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.gl.Program;
import org.diorama.render.internal.gl.Shader;
import org.diorama.render.internal.gl.Texture;
import org.diorama.render.internal.pass.Lighting;

/** A cubemap, prefiltered for each roughness as in Karis, "Real Shading in Unreal Engine 4", 2013. */
final class LightCube extends CompoundResource {
    static final Shader FILL = Shader.screen("environment_cube.frag");
    private static final Shader FILTER = FILL.with("FILTERED");
    private static final int DIFFUSE_SIDE = 8;

    private final Device device;
    private final Texture sharp;
    private final Texture filtered;
    private List<Object> inputs = List.of();

    LightCube(Device device, int side) {
        this.device = device;
        sharp = own(Texture.cube(Texture.Format.EXACT, side, Texture.levelsFor(side)));
        filtered = own(Texture.cube(Texture.Format.LIGHT, side, Texture.levelsFor(side / DIFFUSE_SIDE)));
    }

    /**
     * Brings the cubemap up to date, and returns the lighting by it.
     *
     * @param fill draws the faces; it is called only if the inputs have changed
     */
    Lighting update(List<Object> wanted, Consumer<Texture> fill) {
        int last = filtered.levels() - 1;
        if (!wanted.equals(inputs)) {
            inputs = List.of();
            fill.accept(sharp);
            sharp.mipmapped();
            Program kernel = device.kernel(FILTER);
            for (int level = 0; level <= last; level++) {
                kernel.set("sharp", sharp)
                        .set("side", filtered.width(level))
                        .set("roughness", Math.pow((double) level / last, 1.5));
                for (int face = 0; face < Texture.CUBE_FACES; face++) {
                    kernel.setInt("face", face).fill(filtered, level, face);
                }
            }
            inputs = wanted;
        }
        return Lighting.NONE.with(
                "ENVIRONMENT",
                (program, camera) -> program.set("environment", filtered).set("lastEnvironmentLevel", last));
    }
}
