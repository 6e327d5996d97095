package org.diorama.render.internal.field;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ForkJoinTask;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.diorama.assets.light.DistanceField;
import org.diorama.assets.light.FieldShape;
import org.diorama.base.Numbers;
import org.diorama.graph.Illumination;
import org.diorama.graph.LampLight;
import org.diorama.graph.Quality;
import org.diorama.render.internal.gl.BufferTexture;
import org.diorama.render.internal.gl.CompoundResource;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.gl.ResourceSlot;
import org.diorama.render.internal.gl.Shader;
import org.diorama.render.internal.gl.Texture;
import org.diorama.render.internal.light.Lamps;
import org.diorama.render.internal.light.ScreenLight;
import org.diorama.render.internal.light.Sky;
import org.diorama.render.internal.mesh.Batch;
import org.diorama.render.internal.pass.Lighting;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Vector3d;

/** Traces the shadows of the sun and the lamps through the casters that it last got. */
public final class FieldShadows extends CompoundResource {
    private static final Shader TRACE = Shader.screen("field_shadows.frag");
    private static final Shader BLUR = Shader.screen("field_shadows_blur.frag");
    private static final int MOST_INSTANCES = 200_000;
    private static final int SUN = -1;
    private static final int NOTHING = -2;

    private final Device device;
    private final ResourceSlot<FieldAtlas> atlas = own(new ResourceSlot<>());
    private final BufferTexture table = own(new BufferTexture(Texture.Format.EXACT));
    private List<Object> inputs = List.of();
    private Supplier<Lighting> upload = () -> Lighting.NONE;
    private @Nullable Lighting uploaded;

    public FieldShadows(Device device) {
        this.device = device;
    }

    /** Returns the batches whose shadows can be traced. The others need shadow maps. */
    public static List<Batch> traceable(List<Batch> batches, Illumination light, Device device) {
        List<Batch> traced = new ArrayList<>();
        Set<FieldShape> shapes = new HashSet<>();
        int instances = 0;
        for (Batch batch : batches) {
            FieldShape shape = FieldShape.of(batch.asset());
            if (batch.isRigid() && light.fields().containsKey(shape)) {
                shapes.add(shape);
                if (instances + batch.count() > MOST_INSTANCES || shapes.size() > FieldAtlas.MOST_FIELDS) {
                    device.notice("Distance-field shadows cover " + Numbers.count(MOST_INSTANCES) + " instances of "
                            + Numbers.count(FieldAtlas.MOST_FIELDS) + " meshes. The rest use shadow maps.");
                } else {
                    instances += batch.count();
                    traced.add(batch);
                }
            }
        }
        return traced;
    }

    /** Returns the number of image layers that the shadows of the sun and the lamps fill, at four lights a layer. */
    public static int layersFor(Lamps lamps) {
        return lamps.shadowed().size() / 4 + 1;
    }

    /** Sorts the casters on another thread, while the GPU gets its first work. */
    public void update(List<Batch> casters, Illumination light) {
        List<DistanceField> each = casters.stream()
                .map(batch -> light.fields().get(FieldShape.of(batch.asset())))
                .toList();
        // A tree that was never waited for may have read poses that were being written again.
        if (uploaded != null && List.of(casters, each).equals(inputs)) {
            return;
        }
        inputs = List.of(casters, each);
        uploaded = null;
        List<DistanceField> distinct = each.stream().distinct().toList();
        FieldAtlas fields = atlas.get(distinct, () -> new FieldAtlas(distinct));
        Vector3d origin = casters.get(0).transform().getTranslation(new Vector3d());
        ForkJoinTask<float[]> tree = ForkJoinTask.adapt(() -> InstanceTree.build(origin, casters, each, fields))
                .fork();
        upload = () -> {
            float[] values = tree.join();
            table.write(values);
            device.countUpload((long) Float.BYTES * values.length);
            return Lighting.NONE.with(
                    "TRACED_SHADOWS",
                    (program, camera) -> program.set("fields", fields.texture)
                            .set("tree", table.texture())
                            .setInt("firstNode", FieldAtlas.TEXELS_AN_ENTRY * fields.count())
                            .setInt("endOfNodes", values.length / 4)
                            .setInt("rays", 1)
                            .set("cameraInTree", camera.position().sub(origin, new Vector3d())));
        };
    }

    /** Sets the uniforms of field_rays.glsl, for one ray. */
    public Lighting rays() {
        Lighting ready = uploaded;
        if (ready == null) {
            ready = upload.get();
            uploaded = ready;
        }
        return ready;
    }

    /**
     * Traces the shadows for every pixel, into the screen's gathered layers.
     *
     * @param sunSize in degrees; negative where the sun gives no direct light
     */
    public void trace(ScreenLight screen, Sky sky, double sunSize, Lamps lamps, Quality quality) {
        List<LampLight> direct = lamps.direct();
        Lighting lights = lamps.lighting(direct, false).and(rays());
        for (int layer = 0; layer < layersFor(lamps); layer++) {
            int[] channels = IntStream.range(4 * layer, 4 * layer + 4)
                    .map(channel -> channel == 0 ? SUN : lampFor(channel - 1, lamps, direct))
                    .toArray();
            screen.apply(lights.apply(device.kernel(lights.variant(TRACE)), screen.camera()))
                    .setInt("rays", quality.pick(2, 5, 10))
                    .set("sunDirection", sky.direction())
                    .set("sunSpread", Math.tan(Math.toRadians(sunSize / 2)))
                    .set("tracedLamps", channels[0], channels[1], channels[2], channels[3])
                    .fill(screen.scratch());
            screen.apply(device.kernel(BLUR))
                    .set("noisy", screen.scratch())
                    .fill(screen.gathered(), 0, ScreenLight.FIRST_SHADOW_LAYER + layer);
        }
    }

    private static int lampFor(int shadowed, Lamps lamps, List<LampLight> direct) {
        int index = shadowed < lamps.shadowed().size()
                ? direct.indexOf(lamps.shadowed().get(shadowed))
                : -1;
        return index < 0 ? NOTHING : index;
    }
}
