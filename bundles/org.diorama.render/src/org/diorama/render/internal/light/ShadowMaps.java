package org.diorama.render.internal.light;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.diorama.base.Bounds;
import org.diorama.render.internal.gl.CompoundResource;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.gl.ResourceSlot;
import org.diorama.render.internal.gl.Target;
import org.diorama.render.internal.gl.Texture;
import org.diorama.render.internal.mesh.Batch;
import org.diorama.render.internal.pass.Lighting;
import org.diorama.render.internal.pass.PassCamera;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.lwjgl.opengl.GL41C;

/** The shadows that meshes cast in the sun. A map is drawn again only when its square or the casters change. */
public final class ShadowMaps extends CompoundResource {
    /** The number of cascades for which shadows.glsl has room. */
    public static final int MOST_CASCADES = 4;

    /**
     * A map with larger texels, in metres, would not show the wind. Plants stand still in it, so that it can be kept.
     */
    private static final double COARSEST_IN_WIND = 0.06;

    /** A map in the wind is drawn for every frame, which is left to the highest quality. */
    private static final int LEAST_RESOLUTION_IN_WIND = 4096;

    private final Device device;
    private final int resolution;
    private final Target target;
    private final Map<Integer, List<Object>> drawn = new HashMap<>();
    private final ResourceSlot<Texture> maps = own(new ResourceSlot<>());
    private int layers;
    private List<Batch> drawnCasters = List.of();

    public ShadowMaps(Device device, int resolution) {
        this.device = device;
        this.resolution = resolution;
        target = own(new Target(resolution, resolution, 1));
    }

    public int resolution() {
        return resolution;
    }

    /**
     * Draws the maps that are out of date. The result sets the uniforms of shadows.glsl that concern meshes.
     *
     * @param detail multiplies the resolution that levels of detail must suit
     */
    public Lighting update(
            List<Cascade> cascades,
            List<Batch> casters,
            double detail,
            double time,
            BiConsumer<List<Batch>, PassCamera> draw) {
        if (cascades.size() > layers || !casters.equals(drawnCasters)) {
            drawn.clear();
            drawnCasters = casters;
            layers = Math.max(layers, cascades.size());
        }
        Texture array = maps.get(layers, () -> layers == 0 ? newMaps(1, 1) : newMaps(resolution, layers));
        Vector3d origin = casters.stream()
                .map(Batch::bounds)
                .reduce(Bounds.EMPTY, Bounds::union)
                .centre();
        boolean sways = resolution >= LEAST_RESOLUTION_IN_WIND
                && casters.stream().anyMatch(batch -> batch.liveliness().sways());
        device.reverseDepth(false);
        GL41C.glEnable(GL41C.GL_POLYGON_OFFSET_FILL);
        GL41C.glPolygonOffset(1.5f, 16);
        for (int layer = 0; layer < cascades.size(); layer++) {
            Cascade cascade = cascades.get(layer);
            double windTime = sways && cascade.side() / resolution < COARSEST_IN_WIND ? time : Double.NaN;
            List<Object> inputs = List.of(cascade, detail, windTime);
            if (!inputs.equals(drawn.remove(layer))) {
                target.bindDepthLayer(array, layer);
                GL41C.glClear(GL41C.GL_DEPTH_BUFFER_BIT);
                draw.accept(
                        casters,
                        PassCamera.parallel(origin, new Matrix4d(cascade.toClip()).translate(origin))
                                .seeing(detail * resolution, windTime));
            }
            drawn.put(layer, inputs);
        }
        GL41C.glDisable(GL41C.GL_POLYGON_OFFSET_FILL);
        return Lighting.NONE.with("", (program, camera) -> {
            program.set("shadowMaps", array).setInt("cascadeCount", cascades.size());
            for (int layer = 0; layer < cascades.size(); layer++) {
                Cascade cascade = cascades.get(layer);
                Matrix4d toMap = new Matrix4d().translation(0.5, 0.5, 0.5).scale(0.5);
                program.set(
                                "toShadowMap[" + layer + "]",
                                toMap.mul(cascade.toClip()).translate(camera.position()))
                        .set("shadowTexel[" + layer + "]", cascade.side() / resolution);
            }
        });
    }

    static Texture newMaps(int side, int count) {
        return Texture.array(Texture.Format.DEPTH, side, side, count)
                .smooth()
                .set(GL41C.GL_TEXTURE_COMPARE_MODE, GL41C.GL_COMPARE_REF_TO_TEXTURE);
    }
}
