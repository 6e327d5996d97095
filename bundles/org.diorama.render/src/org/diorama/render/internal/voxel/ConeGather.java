package org.diorama.render.internal.voxel;

import org.diorama.render.internal.gl.CompoundResource;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.gl.Program;
import org.diorama.render.internal.gl.Shader;
import org.diorama.render.internal.gl.Texture;
import org.diorama.render.internal.light.ScreenLight;
import org.diorama.render.internal.pass.Lighting;

/** Brings the light of the voxels to the pixels of pictures of one size. */
public final class ConeGather extends CompoundResource {
    private static final Shader ENLARGE = Shader.compute("voxel_gather.comp");
    private static final Shader TRACE = ENLARGE.with("TRACE WIDENED");
    private static final Shader BLUR = ENLARGE.with("BLUR");
    private static final int LAYERS = 3;
    /** The side of the blocks whose pixels have different directions. */
    private static final int INTERLEAVE = 5;

    private final Device device;
    private final Texture traced;
    private final Texture blurred;

    public ConeGather(Device device, int width, int height) {
        this.device = device;
        traced = own(Texture.array(Texture.Format.LIGHT, (width + 1) / 2, (height + 1) / 2, LAYERS));
        blurred = own(Texture.array(Texture.Format.LIGHT, (width + 1) / 2, (height + 1) / 2, LAYERS));
    }

    /**
     * Traces cones for the pixels, into the screen's gathered layers.
     *
     * @param voxels the lighting by the voxels and by the environment beyond them
     */
    public void gather(ScreenLight screen, Lighting voxels, int diffuseCones, int glossyCones) {
        Program trace = screen.apply(voxels.use(device, TRACE, screen.camera()));
        run(trace.setInt("diffuseCones", diffuseCones).setInt("glossyCones", glossyCones), traced);
        run(screen.apply(voxels.use(device, BLUR, screen.camera())).set("earlier", traced), blurred);
        run(screen.apply(voxels.use(device, ENLARGE, screen.camera())).set("earlier", blurred), screen.gathered());
    }

    private void run(Program program, Texture results) {
        results.bindImage(0);
        device.dispatch(
                program,
                INTERLEAVE * Program.groups(results.width(0), INTERLEAVE * Program.GROUP_SIDE),
                INTERLEAVE * Program.groups(results.height(0), INTERLEAVE * Program.GROUP_SIDE),
                1);
    }
}
