package org.diorama.runtime.terrain;

import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/**
 * The sun's path across the sky, as a terrain sees it along its own axes.
 *
 * @param inclination the path's angle from the world's +Z in degrees, so 90 passes overhead
 * @param toTerrain turns the world's directions into the terrain's. It is never written.
 */
public record SunPath(double inclination, Matrix3dc toTerrain) {
    private static final Matrix3dc UNTURNED = new Matrix3d();
    /**
     * Rotations are rounded to multiples of one over this, so that the rounding errors of a chain of parents make no
     * new path.
     */
    private static final double PARTS = 1 << 20;

    /** Returns the path over a terrain that is not turned, which is the only kind that a terrain's own file stores. */
    public static SunPath of(double inclination) {
        return new SunPath(inclination, UNTURNED);
    }

    /**
     * Returns the path over a terrain that is placed in the world.
     *
     * @param toWorld the terrain's transform, which must not flatten it. Its place and even scale do not count.
     */
    public static SunPath of(double inclination, Matrix4dc toWorld) {
        double[] parts = toWorld.get3x3(new Matrix3d()).invert().get(new double[9]);
        double largest = 0;
        for (double part : parts) {
            largest = Math.max(largest, Math.abs(part));
        }
        for (int i = 0; i < parts.length; i++) {
            parts[i] = Math.round(parts[i] / largest * PARTS) / PARTS;
        }
        return new SunPath(inclination, new Matrix3d().set(parts));
    }

    /**
     * Returns the direction to the sun at an angle from 0 at sunrise to pi at sunset. Over a terrain that is not turned
     * it is a unit vector.
     */
    public Vector3d direction(double angle) {
        double lean = Math.toRadians(inclination);
        double radius = isStill() ? 0 : Math.sin(lean);
        return toTerrain.transform(new Vector3d(radius * Math.cos(angle), radius * Math.sin(angle), Math.cos(lean)));
    }

    /** Returns whether the path is a single point on the horizon, as it is at an inclination of 0 or 180. */
    public boolean isStill() {
        return inclination % 180 == 0;
    }

    /** Returns whether the two differ by far less than an occlusion map can tell apart. */
    public boolean isLike(SunPath other) {
        return Math.abs(inclination - other.inclination) < 0.01 && toTerrain.equals(other.toTerrain, 1e-4);
    }
}
