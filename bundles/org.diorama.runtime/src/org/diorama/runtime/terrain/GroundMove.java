package org.diorama.runtime.terrain;

import org.diorama.base.spline.SplinePoint;

/**
 * How places on a terrain move when it is cropped or given another scale.
 *
 * @param west with north, the old place of the new origin, in metres
 * @param alongX with alongZ and up, the factors by which lengths grow
 */
public record GroundMove(double west, double north, double alongX, double alongZ, double up) {
    public static final GroundMove NONE = new GroundMove(0, 0, 1, 1, 1);

    public double x(double old) {
        return (old - west) * alongX;
    }

    public double z(double old) {
        return (old - north) * alongZ;
    }

    /** Returns the factor for a level length that has no direction. */
    public double across() {
        return Math.sqrt(alongX * alongZ);
    }

    public SplinePoint apply(SplinePoint point) {
        return point.at(x(point.x()), z(point.z())).withY(point.y() * up).withWidth(point.width() * across());
    }
}
