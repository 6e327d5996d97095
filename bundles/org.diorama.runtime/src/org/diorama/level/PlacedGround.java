package org.diorama.level;

import java.util.List;
import org.diorama.base.Bounds;
import org.diorama.base.Rgb;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.Water;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A terrain at its place in the world. */
final class PlacedGround implements Ground {
    private static final Vector3dc DOWN = new Vector3d(0, -1, 0);

    private record Surface(Matrix4dc transform, int colour, double clarity) implements WaterSurface {}

    private final Terrain terrain;
    private final Matrix4dc toWorld;
    private final Matrix4dc toOwn;
    private final Bounds own;
    private final double top;
    private final boolean isUpright;

    PlacedGround(Terrain terrain, Matrix4dc toWorld) {
        this.terrain = terrain;
        this.toWorld = toWorld;
        toOwn = toWorld.invertAffine(new Matrix4d());
        own = terrain.bounds();
        top = own.transformed(toWorld).maxY() + 1;
        isUpright = Math.abs(toOwn.m10()) + Math.abs(toOwn.m12()) < 1e-12;
    }

    @Override
    public double heightAt(double x, double z) {
        Vector3d point = under(x, z);
        return point == null ? Double.NaN : toWorld.transformPosition(point).y;
    }

    @Override
    public Vector3d normalAt(double x, double z, Vector3d result) {
        Vector3d point = under(x, z);
        return point == null
                ? result.set(0, 1, 0)
                : result.set(terrain.heights().normalAt(point.x, point.z))
                        .mul(toWorld.normal(new Matrix3d()))
                        .normalize();
    }

    @Override
    public String textureAt(double x, double z) {
        Vector3d point = under(x, z);
        return point == null
                ? ""
                : terrain.template(terrain.templateAt(point.x, point.z)).name();
    }

    @Override
    public double intersect(Vector3dc origin, Vector3dc direction) {
        return terrain.heights()
                .intersect(
                        toOwn.transformPosition(origin, new Vector3d()),
                        toOwn.transformDirection(direction, new Vector3d()));
    }

    @Override
    public List<WaterSurface> waters() {
        return terrain.waters().stream()
                .filter(water -> water.sizeX() * water.sizeZ() > 0)
                .map(this::placed)
                .toList();
    }

    @Override
    public double waterAt(double x, double z) {
        double ground = heightAt(x, z);
        double highest = ground;
        Vector3d start = toOwn.transformPosition(new Vector3d(x, 0, z));
        for (Water water : terrain.waters()) {
            double height = (water.level() - start.y) / toOwn.m11();
            if (height > highest && water.covers(start.x + height * toOwn.m10(), start.z + height * toOwn.m12())) {
                highest = height;
            }
        }
        return highest > ground ? highest : Double.NaN;
    }

    private WaterSurface placed(Water water) {
        Rgb colour = water.colour();
        return new Surface(
                new Matrix4d(toWorld)
                        .translate(water.x(), water.level(), water.z())
                        .scale(water.sizeX(), 1, water.sizeZ()),
                colour.red() << 16 | colour.green() << 8 | colour.blue(),
                water.clarity());
    }

    /** Returns the topmost point of the ground at a place, in the terrain's own space, or null beside the terrain. */
    private @Nullable Vector3d under(double x, double z) {
        Vector3d point = new Vector3d(x, top, z);
        if (!isUpright) {
            double depth = intersect(point, DOWN);
            return Double.isFinite(depth) ? toOwn.transformPosition(point.fma(depth, DOWN)) : null;
        }
        toOwn.transformPosition(point);
        boolean inside = point.x >= 0 && point.z >= 0 && point.x <= own.maxX() && point.z <= own.maxZ();
        return inside ? point.setComponent(1, terrain.heights().heightAt(point.x, point.z)) : null;
    }
}
