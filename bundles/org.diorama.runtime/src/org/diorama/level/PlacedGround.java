package org.diorama.level;

import java.util.List;
import org.diorama.base.Bounds;
import org.diorama.runtime.level.OfTerrain;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.Water;
import org.diorama.runtime.terrain.WaterSheet;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A terrain at its place in the world. */
final class PlacedGround implements Ground, OfTerrain {
    private static final Vector3dc DOWN = new Vector3d(0, -1, 0);

    private record Surface(Matrix4dc transform, int colour, double clarity) implements WaterSurface {}

    private record Sheet(WaterSheet sheet, Matrix4dc toWorld) implements WaterMesh {
        @Override
        public String name() {
            return sheet.look().name();
        }

        @Override
        public float[] positions() {
            float[] all = sheet.positions();
            for (int at = 0; at < all.length; at += 3) {
                Vector3d corner = toWorld.transformPosition(new Vector3d(all[at], all[at + 1], all[at + 2]));
                for (int axis = 0; axis < 3; axis++) {
                    all[at + axis] = (float) corner.get(axis);
                }
            }
            return all;
        }

        @Override
        public int colour() {
            return sheet.look().colour().packed();
        }

        @Override
        public double clarity() {
            return sheet.look().clarity();
        }
    }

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
    public Terrain terrain() {
        return terrain;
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
        return terrain.intersect(
                toOwn.transformPosition(origin, new Vector3d()), toOwn.transformDirection(direction, new Vector3d()));
    }

    @Override
    public List<WaterSurface> waters() {
        return terrain.waters().stream()
                .map(water -> water.bounded(own, Water.SEA_MARGIN))
                .filter(water -> water.sizeX() * water.sizeZ() > 0)
                .map(this::placed)
                .toList();
    }

    @Override
    public List<WaterMesh> lakesAndRivers() {
        return terrain.landmarks().sheets().stream()
                .<WaterMesh>map(sheet -> new Sheet(sheet, toWorld))
                .toList();
    }

    @Override
    public double waterAt(double x, double z) {
        Vector3d start = toOwn.transformPosition(new Vector3d(x, 0, z));
        Vector3d point = under(x, z);
        // Water goes on over a hole, as in a sea cave.
        Vector3d place = point == null && isUpright && isOver(start) ? start : point;
        double ground = point == null ? Double.NEGATIVE_INFINITY : toWorld.transformPosition(point, new Vector3d()).y;
        double highest = ground;
        for (Water water : terrain.waters()) {
            double height = (water.level() - start.y) / toOwn.m11();
            if (place == null
                    ? water.isSea()
                    : water.covers(start.x + height * toOwn.m10(), start.z + height * toOwn.m12())) {
                highest = Math.max(highest, height);
            }
        }
        for (WaterSheet sheet : terrain.landmarks().sheets()) {
            double level = place == null ? Double.NaN : sheet.levelAt(place.x, place.z);
            highest = Double.isFinite(level) ? Math.max(highest, (level - start.y) / toOwn.m11()) : highest;
        }
        return highest > ground ? highest : Double.NaN;
    }

    private WaterSurface placed(Water water) {

        return new Surface(
                new Matrix4d(toWorld)
                        .translate(water.x(), water.level(), water.z())
                        .scale(water.sizeX(), 1, water.sizeZ()),
                water.colour().packed(),
                water.clarity());
    }

    /** Returns the topmost point of the ground at a place, in the terrain's own space, or null where there is none. */
    private @Nullable Vector3d under(double x, double z) {
        Vector3d point = new Vector3d(x, top, z);
        if (!isUpright) {
            double depth = intersect(point, DOWN);
            return Double.isFinite(depth) ? toOwn.transformPosition(point.fma(depth, DOWN)) : null;
        }
        toOwn.transformPosition(point);
        return terrain.hasGroundAt(point.x, point.z)
                ? point.setComponent(1, terrain.heights().heightAt(point.x, point.z))
                : null;
    }

    private boolean isOver(Vector3dc point) {
        return point.x() >= 0 && point.z() >= 0 && point.x() <= own.maxX() && point.z() <= own.maxZ();
    }
}
