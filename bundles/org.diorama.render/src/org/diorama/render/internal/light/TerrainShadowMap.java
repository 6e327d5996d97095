package org.diorama.render.internal.light;

import java.util.List;
import org.diorama.graph.TerrainObject;
import org.diorama.render.internal.gl.CompoundResource;
import org.diorama.render.internal.gl.Program;
import org.diorama.render.internal.gl.Texture;
import org.diorama.render.internal.pass.PassCamera;
import org.diorama.runtime.terrain.HeightField;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The shadow that a terrain casts on meshes and water: a coarse map of the height below which the sun is hidden. The
 * terrain's baked shadows cannot serve, since they hold only on the ground itself.
 */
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
        int width = Math.min(side, field.width());
        int depth = Math.min(side, field.depth());
        double cellX = field.bounds().maxX() / (width - 1);
        double cellZ = field.bounds().maxZ() / (depth - 1);
        // In the map's space a cell is 1 wide, and heights count in cells too.
        double cellY = Math.max(cellX, cellZ);
        float[] ground = new float[width * depth];
        for (int i = 0; i < ground.length; i++) {
            ground[i] = (float) (field.heightAt(i % width * cellX, i / width * cellZ) / cellY);
        }
        object.transform().scale(cellX, cellY, cellZ, toMap).invertAffine();
        map.replace(width, depth, sweep(ground, width, depth, toMap.transformDirection(toSun, new Vector3d())));
    }

    /** Sets the uniforms of shadows.glsl that concern the ground. */
    public void apply(Program program, PassCamera camera) {
        program.set("groundShade", map)
                .set("hasGroundShade", !inputs.isEmpty())
                .set("toGroundShade", new Matrix4d(toMap).translate(camera.position()));
    }

    /** Walks away from the sun line by line; each line inherits the last one's shadow, lowered by the sun's slope. */
    private static float[] sweep(float[] ground, int width, int depth, Vector3d toSun) {
        boolean alongX = Math.abs(toSun.x) > Math.abs(toSun.z);
        double ahead = alongX ? toSun.x : toSun.z;
        double run = Math.max(1e-3 * toSun.length(), Math.abs(ahead));
        double drift = (alongX ? toSun.z : toSun.x) / run;
        float drop = (float) (toSun.y / run);
        int lines = alongX ? width : depth;
        int length = alongX ? depth : width;
        int lineStep = alongX ? 1 : width;
        int step = alongX ? width : 1;
        float[] shade = new float[ground.length];
        for (int count = 0; count < lines; count++) {
            int line = (ahead > 0 ? lines - 1 - count : count) * lineStep;
            int last = line + (ahead > 0 ? lineStep : -lineStep);
            for (int i = 0; i < length; i++) {
                double from = i + drift;
                int here = line + i * step;
                if (count == 0 || from < 0 || from > length - 1) {
                    shade[here] = ground[here] - 1;
                } else {
                    int a = last + Math.min((int) from, length - 2) * step;
                    float first = Math.max(ground[a], shade[a]);
                    float second = Math.max(ground[a + step], shade[a + step]);
                    shade[here] = first + (second - first) * (float) (from - (a - last) / step) - drop;
                }
            }
        }
        return shade;
    }
}
