package org.diorama.render.internal.light;

import java.util.List;
import org.diorama.graph.TerrainObject;
import org.diorama.render.internal.gl.CompoundResource;
import org.diorama.render.internal.gl.Program;
import org.diorama.render.internal.gl.Texture;
import org.diorama.render.internal.pass.PassCamera;
import org.diorama.runtime.shading.GroundShade;
import org.diorama.runtime.terrain.HeightField;
import org.joml.Matrix4d;
import org.joml.Vector3dc;

/** A terrain's {@link GroundShade} on the GPU. */
public final class TerrainShadowMap extends CompoundResource {
    private static final int LARGEST_SIDE = 257;

    /** Holes need finer cells, for the sun to reach a cellar through them. */
    private static final int LARGEST_SIDE_WITH_HOLES = 1025;

    private final Texture map = own(Texture.flat(Texture.Format.FLOAT, 1, 1).smooth());
    private final Matrix4d toMap = new Matrix4d();
    private List<Object> inputs = List.of();

    public void clear() {
        inputs = List.of();
    }

    public void update(TerrainObject object, Vector3dc toSun) {
        HeightField field = object.terrain().casters();
        List<Object> wanted = List.of(field, object.transform(), toSun);
        if (wanted.equals(inputs)) {
            return;
        }
        inputs = wanted;
        int side = object.terrain().holes().isEmpty() ? LARGEST_SIDE : LARGEST_SIDE_WITH_HOLES;
        GroundShade shade = GroundShade.of(field, object.transform(), toSun, side);
        toMap.set(shade.toMap());
        map.replace(shade.width(), shade.depth(), shade.heights());
    }

    /** Sets the uniforms of shadows.glsl that concern the ground. */
    public void apply(Program program, PassCamera camera) {
        program.set("groundShade", map)
                .set("hasGroundShade", !inputs.isEmpty())
                .set("toGroundShade", new Matrix4d(toMap).translate(camera.position()));
    }
}
