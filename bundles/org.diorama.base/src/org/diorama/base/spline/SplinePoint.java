package org.diorama.base.spline;

import org.joml.Vector3d;

/**
 * A point that a curve passes through, in metres. On a curve that lies on the ground, y counts from the ground.
 *
 * @param width that of the road, river or other thing that follows the curve
 * @param roll the degrees by which it leans to its right
 * @param isFree whether the stretch up to the next point leaves the ground alone, as a bridge does
 */
public record SplinePoint(double x, double y, double z, double width, double roll, boolean isFree) {
    public SplinePoint at(double newX, double newZ) {
        return new SplinePoint(newX, y, newZ, width, roll, isFree);
    }

    public SplinePoint withY(double newY) {
        return new SplinePoint(x, newY, z, width, roll, isFree);
    }

    public SplinePoint withWidth(double newWidth) {
        return new SplinePoint(x, y, z, newWidth, roll, isFree);
    }

    public SplinePoint withFree(boolean free) {
        return new SplinePoint(x, y, z, width, roll, free);
    }

    public Vector3d position() {
        return new Vector3d(x, y, z);
    }

    /** Returns the distance to a place as a map shows it. */
    public double levelDistance(double otherX, double otherZ) {
        return Math.sqrt((otherX - x) * (otherX - x) + (otherZ - z) * (otherZ - z));
    }

    /** Returns the point at a share of the straight way to another. */
    public SplinePoint towards(SplinePoint next, double share) {
        return new SplinePoint(
                x + (next.x - x) * share,
                y + (next.y - y) * share,
                z + (next.z - z) * share,
                width + (next.width - width) * share,
                roll + (next.roll - roll) * share,
                isFree);
    }
}
