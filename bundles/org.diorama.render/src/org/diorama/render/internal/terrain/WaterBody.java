package org.diorama.render.internal.terrain;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.diorama.base.Bounds;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.gl.Program;
import org.diorama.render.internal.pass.PassCamera;
import org.diorama.runtime.terrain.Water;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/**
 * A body of water to draw, as a box that reaches down to its terrain's base.
 *
 * @param box in the terrain's own space
 */
public record WaterBody(PreparedTerrain ground, Water water, Bounds box) {
    /** The number of vertices in the top and the four sides, as in water.vert. */
    private static final int CORNERS = 30;

    /** Returns the bodies of water in view, the one that looks largest first. */
    public static List<WaterBody> seen(List<PreparedTerrain> grounds, PassCamera camera) {
        List<WaterBody> waters = all(grounds);
        waters.removeIf(body -> !camera.sees(body.bounds()));
        waters.sort(Comparator.comparingDouble(body -> (1 + PassCamera.distance(camera.position(), body.bounds()))
                / Math.sqrt(body.water.sizeX() * body.water.sizeZ())));
        return waters;
    }

    /** Returns a new list of all the terrains' bodies of water. */
    public static List<WaterBody> all(List<PreparedTerrain> grounds) {
        List<WaterBody> waters = new ArrayList<>();
        for (PreparedTerrain ground : grounds) {
            for (Water water : ground.object().terrain().waters()) {
                Bounds land = ground.object().terrain().bounds();
                Bounds box = new Bounds(
                        water.x(),
                        Math.min(ground.base(), water.level()),
                        water.z(),
                        snapped(water.x() + water.sizeX(), land.maxX()),
                        water.level(),
                        snapped(water.z() + water.sizeZ(), land.maxZ()));
                waters.add(new WaterBody(ground, water, box));
            }
        }
        return waters;
    }

    /** Snaps an edge to the terrain's, because water that overhangs the terrain by a sliver would coat its side. */
    private static double snapped(double edge, double landEdge) {
        return edge > landEdge && edge < 1.01 * landEdge ? landEdge : edge;
    }

    /** Returns the box in world space. */
    public Bounds bounds() {
        return box.transformed(ground.object().transform());
    }

    /** Returns the surface's height in world space. */
    public double level() {
        return bounds().maxY();
    }

    /** Draws the box with the water's program, in which all uniforms but those of this body must be set. */
    public void draw(Device device, Program program, PassCamera camera) {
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
