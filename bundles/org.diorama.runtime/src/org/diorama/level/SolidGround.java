package org.diorama.level;

import java.util.Optional;
import java.util.function.Consumer;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.diorama.runtime.collision.Collider;
import org.diorama.runtime.collision.Facets;
import org.diorama.runtime.collision.PlacedShape;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Terrain;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A terrain as a collider. Its triangles are made as they are asked for. */
record SolidGround(LevelNode node, Terrain terrain) {
    Bounds bounds(double time) {
        return terrain.bounds().transformed(SolidNode.worldAt(node, time));
    }

    /**
     * Hands over the triangles that may reach into a box, in squares.
     *
     * @param side of a square, in cells
     * @param isTrimmed whether the squares are cut to the box, or lie whole on a fixed grid
     */
    void forEachIn(Bounds box, double time, int side, boolean isTrimmed, Consumer<PlacedShape> action) {
        Matrix4dc world = SolidNode.worldAt(node, time);
        Bounds own = box.transformed(world.invertAffine(new Matrix4d()));
        if (!own.meets(terrain.bounds())) {
            return;
        }
        HeightField heights = terrain.heights();
        int x0 = cellX(own.minX());
        int z0 = cellZ(own.minZ());
        int x1 = cellX(own.maxX()) + 1;
        int z1 = cellZ(own.maxZ()) + 1;
        for (int z = isTrimmed ? z0 : z0 / side * side; z < z1; z += side) {
            for (int x = isTrimmed ? x0 : x0 / side * side; x < x1; x += side) {
                Region samples = new Region(x, z, x + side + 1, z + side + 1);
                Collider.Triangles square = Collider.Triangles.ofGround(
                        heights,
                        terrain.holes(),
                        isTrimmed ? samples.intersection(new Region(x0, z0, x1 + 1, z1 + 1)) : samples);
                if (square.count() > 0 && square.bounds().meets(own)) {
                    action.accept(new PlacedShape(square, world));
                }
            }
        }
    }

    /** Returns where a ray meets it, with the normal of that triangle and not the smooth one. */
    Optional<Facets.RayEnd> cast(Vector3dc origin, Vector3dc direction, double limit, double time) {
        Matrix4d inwards = SolidNode.worldAt(node, time).invertAffine(new Matrix4d());
        Vector3d point = inwards.transformPosition(origin, new Vector3d());
        Vector3d way = inwards.transformDirection(direction, new Vector3d());
        double distance = inwards.isFinite() ? terrain.intersect(point, way, limit) : Double.NaN;
        if (!Double.isFinite(distance)) {
            return Optional.empty();
        }
        point.fma(distance, way);
        HeightField heights = terrain.heights();
        GridScale scale = heights.scale();
        int x = cellX(point.x);
        int z = cellZ(point.z);
        // The diagonal of a cell runs from its first sample to its last.
        int south = point.x / scale.spacingX() - x < point.z / scale.spacingZ() - z ? 1 : 0;
        double east = (double) heights.get(x + 1, z + south) - heights.get(x, z + south);
        double down = (double) heights.get(x + 1 - south, z + 1) - heights.get(x + 1 - south, z);
        Vector3d normal =
                new Vector3d(-east * scale.stretch() / scale.spacingX(), 1, -down * scale.stretch() / scale.spacingZ());
        normal.mul(normal.dot(way) > 0 ? -1 : 1).mulTranspose(inwards.get3x3(new Matrix3d()));
        return Optional.of(new Facets.RayEnd(distance, normal.normalize()));
    }

    private int cellX(double x) {
        HeightField heights = terrain.heights();
        return Numbers.clamp((int) (x / heights.scale().spacingX()), 0, heights.width() - 2);
    }

    private int cellZ(double z) {
        HeightField heights = terrain.heights();
        return Numbers.clamp((int) (z / heights.scale().spacingZ()), 0, heights.depth() - 2);
    }
}
