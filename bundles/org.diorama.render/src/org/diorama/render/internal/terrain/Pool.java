package org.diorama.render.internal.terrain;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.diorama.base.Bounds;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.gl.Program;
import org.diorama.render.internal.light.Camera;
import org.diorama.runtime.terrain.Water;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/**
 * A body of water to draw, as a box that reaches down to its terrain's base.
 *
 * @param box in the terrain's own space
 */
public record Pool(Ground ground, Water water, Bounds box) {
    /** The top and the four sides, as in water.vert. */
    private static final int CORNERS = 30;

    /** The pools in view, the one that looks largest first. */
    public static List<Pool> seen(List<Ground> grounds, Camera camera) {
        List<Pool> pools = all(grounds);
        pools.removeIf(pool -> !camera.sees(pool.bounds()));
        pools.sort(Comparator.comparingDouble(pool -> (1 + Camera.distance(camera.position(), pool.bounds()))
                / Math.sqrt(pool.water.sizeX() * pool.water.sizeZ())));
        return pools;
    }

    /** A new list of all the water. */
    public static List<Pool> all(List<Ground> grounds) {
        List<Pool> pools = new ArrayList<>();
        for (Ground ground : grounds) {
            for (Water water : ground.object().terrain().waters()) {
                Bounds land = ground.object().terrain().bounds();
                Bounds box = new Bounds(
                        water.x(),
                        Math.min(ground.base(), water.level()),
                        water.z(),
                        snapped(water.x() + water.sizeX(), land.maxX()),
                        water.level(),
                        snapped(water.z() + water.sizeZ(), land.maxZ()));
                pools.add(new Pool(ground, water, box));
            }
        }
        return pools;
    }

    /** Water that overhangs the terrain by a sliver would coat its side. */
    private static double snapped(double edge, double landEdge) {
        return edge > landEdge && edge < 1.01 * landEdge ? landEdge : edge;
    }

    /** In world space. */
    public Bounds bounds() {
        return box.transformed(ground.object().transform());
    }

    /** The surface's height in world space. */
    public double level() {
        return bounds().maxY();
    }

    /** @param program the water's, with everything but the pool's own uniforms set */
    public void draw(Device device, Program program, Camera camera) {
        Vector3d size = box.size();
        Matrix4d toWorld = camera.relative(ground.object().transform())
                .translate(box.minX(), box.minY(), box.minZ())
                .scale(size);
        camera.setWinding(ground.object().transform().determinant3x3() < 0);
        program.set("toWorld", toWorld)
                .set("waterColour", water.colour().linear())
                .set("clarity", Math.max(1e-3, water.clarity()));
        device.drawCorners(CORNERS);
    }
}
