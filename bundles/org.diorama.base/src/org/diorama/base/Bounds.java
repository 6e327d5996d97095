package org.diorama.base;

import java.util.List;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** An axis-aligned box, in metres. */
public record Bounds(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
    private static final double FAR = Double.POSITIVE_INFINITY;

    public static final Bounds EMPTY = new Bounds(FAR, FAR, FAR, -FAR, -FAR, -FAR);

    /** Returns the bounds of points given as x, y, z. */
    public static Bounds of(float[] points) {
        double[] box = {FAR, FAR, FAR, -FAR, -FAR, -FAR};
        for (int i = 0; i < points.length; i++) {
            box[i % 3] = Math.min(box[i % 3], points[i]);
            box[i % 3 + 3] = Math.max(box[i % 3 + 3], points[i]);
        }
        return new Bounds(box[0], box[1], box[2], box[3], box[4], box[5]);
    }

    public static Bounds at(Vector3dc point) {
        return new Bounds(point.x(), point.y(), point.z(), point.x(), point.y(), point.z());
    }

    public boolean isEmpty() {
        return minX > maxX;
    }

    /** Returns x, y and z of the lowest corner, and then of the highest. */
    public List<Double> corners() {
        return List.of(minX, minY, minZ, maxX, maxY, maxZ);
    }

    public Vector3d centre() {
        return new Vector3d(minX + maxX, minY + maxY, minZ + maxZ).mul(0.5);
    }

    /** Returns the lengths of the sides, which are zero for empty bounds. */
    public Vector3d size() {
        return isEmpty() ? new Vector3d() : new Vector3d(maxX - minX, maxY - minY, maxZ - minZ);
    }

    /** Returns the distance from the origin to the furthest corner. */
    public double reach() {
        return isEmpty() ? 0 : Vector3d.length(Math.max(-minX, maxX), Math.max(-minY, maxY), Math.max(-minZ, maxZ));
    }

    /** Whether the two boxes have a point in common. */
    public boolean meets(Bounds other) {
        return minX <= other.maxX
                && other.minX <= maxX
                && minY <= other.maxY
                && other.minY <= maxY
                && minZ <= other.maxZ
                && other.minZ <= maxZ;
    }

    public Bounds union(Bounds other) {
        return new Bounds(
                Math.min(minX, other.minX),
                Math.min(minY, other.minY),
                Math.min(minZ, other.minZ),
                Math.max(maxX, other.maxX),
                Math.max(maxY, other.maxY),
                Math.max(maxZ, other.maxZ));
    }

    public Bounds grown(double margin) {
        return new Bounds(minX - margin, minY - margin, minZ - margin, maxX + margin, maxY + margin, maxZ + margin);
    }

    /** Returns the bounds of this box after an affine transform. */
    public Bounds transformed(Matrix4dc transform) {
        if (isEmpty()) {
            return this;
        }
        Vector3d min = new Vector3d();
        Vector3d max = new Vector3d();
        transform.transformAab(minX, minY, minZ, maxX, maxY, maxZ, min, max);
        return new Bounds(min.x, min.y, min.z, max.x, max.y, max.z);
    }
}
