package org.diorama.render.internal.light;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.diorama.graph.LampLight;
import org.diorama.render.internal.gl.CompoundResource;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.gl.ResourceSlot;
import org.diorama.render.internal.gl.Target;
import org.diorama.render.internal.gl.Texture;
import org.diorama.render.internal.mesh.Batch;
import org.diorama.render.internal.pass.Lighting;
import org.diorama.render.internal.pass.PassCamera;
import org.joml.Matrix4d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.lwjgl.opengl.GL41C;

/** Six shadow maps for each lamp. A lamp's are drawn again only when it moves, or something in its range does. */
public final class LampMaps extends CompoundResource {
    /** The angle from the middle of a cube's face to its corner. */
    private static final double FACE_REACH = Math.toRadians(56);

    private static final int RIM_TEXELS = 3;

    private final Device device;
    private final int resolution;
    private final Target target;
    private final ResourceSlot<Texture> maps = own(new ResourceSlot<>());
    private final Map<Integer, List<Object>> drawn = new HashMap<>();
    private int capacity;

    public LampMaps(Device device, int resolution) {
        this.device = device;
        this.resolution = resolution;
        target = own(new Target(resolution, resolution, 1));
    }

    /** @param onRectangles the point of each rectangle that its maps look from, with sides from -1 to 1 */
    public Lighting update(
            List<LampLight> lamps,
            Vector2dc onRectangles,
            List<Batch> casters,
            double detail,
            BiConsumer<List<Batch>, PassCamera> draw) {
        if (lamps.isEmpty() || casters.isEmpty()) {
            return Lighting.NONE;
        }
        if (lamps.size() > capacity) {
            capacity = lamps.size();
            drawn.clear();
        }
        Texture array = maps.get(capacity, () -> ShadowMaps.newMaps(resolution, Texture.CUBE_FACES * capacity));
        double zoom = 1 - 2.0 * RIM_TEXELS / resolution;
        device.reverseDepth(false);
        GL41C.glEnable(GL41C.GL_POLYGON_OFFSET_FILL);
        GL41C.glPolygonOffset(1.5f, 4);
        for (int index = 0; index < lamps.size(); index++) {
            LampLight lamp = lamps.get(index);
            Vector3d eye = lamp.pointAt(onRectangles);
            List<Batch> near = casters.stream()
                    .filter(batch -> PassCamera.distance(lamp.position(), batch.bounds()) < lamp.range())
                    .toList();
            List<Object> inputs =
                    List.of(lamp.transform(), eye, lamp.range(), lamp.radius(), lamp.angle(), detail, near);
            if (!inputs.equals(drawn.remove(index))) {
                for (int face = 0; face < Texture.CUBE_FACES; face++) {
                    target.bindDepthLayer(array, Texture.CUBE_FACES * index + face);
                    GL41C.glClear(GL41C.GL_DEPTH_BUFFER_BIT);
                    Vector3d ahead = new Vector3d().setComponent(face / 2, 1 - face % 2 * 2);
                    if (lamp.direction().angle(ahead) < Math.toRadians(lamp.angle() / 2) + FACE_REACH) {
                        draw.accept(
                                near,
                                PassCamera.parallel(eye, toClip(lamp, face, zoom))
                                        .seeing(detail * resolution, Double.NaN));
                    }
                }
            }
            drawn.put(index, inputs);
        }
        GL41C.glDisable(GL41C.GL_POLYGON_OFFSET_FILL);
        return Lighting.NONE.with(
                "",
                (program, camera) -> program.set("lampMaps", array)
                        .set("lampMapZoom", zoom)
                        .set("onRectangles", onRectangles.x(), onRectangles.y()));
    }

    /** Returns the projection of one face of a lamp's cube, as lampPastMeshes in lamps.glsl expects it. */
    private static Matrix4d toClip(LampLight lamp, int face, double zoom) {
        int axis = face / 2;
        double sign = 1 - face % 2 * 2;
        double near = Lamps.nearPlane(lamp);
        double far = near + lamp.range();
        return new Matrix4d()
                .zero()
                .set((axis + 1) % 3, 0, zoom)
                .set((axis + 2) % 3, 1, zoom)
                .set(axis, 2, sign * (far + near) / (far - near))
                .set(3, 2, -2 * far * near / (far - near))
                .set(axis, 3, sign)
                .determineProperties();
    }
}
