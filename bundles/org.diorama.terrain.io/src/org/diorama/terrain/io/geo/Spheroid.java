package org.diorama.terrain.io.geo;

import org.joml.Matrix2d;

/**
 * The ellipsoid of the Earth or of another body.
 *
 * @param radius the radius at the equator, in metres
 */
public record Spheroid(double radius, double flattening) {
    public static final Spheroid WGS84 = ofInverseFlattening(6_378_137, 298.257223563);

    /** Returns the spheroid of this radius and inverse flattening. An inverse flattening of 0 stands for a sphere. */
    public static Spheroid ofInverseFlattening(double radius, double inverse) {
        return new Spheroid(radius, inverse == 0 ? 0 : 1 / inverse);
    }

    public static Spheroid ofRadii(double equator, double pole) {
        return new Spheroid(equator, 1 - pole / equator);
    }

    public boolean isEarth() {
        return Math.abs(radius / WGS84.radius - 1) < 0.01;
    }

    /** Returns the matrix that takes a small step in longitude and latitude, in radians, to metres east and north. */
    Matrix2d metresPerRadian(double latitude) {
        double eccentricitySquared = flattening * (2 - flattening);
        double squeeze = 1 - eccentricitySquared * Math.pow(Math.sin(latitude), 2);
        double primeVertical = radius / Math.sqrt(squeeze);
        double meridian = primeVertical * (1 - eccentricitySquared) / squeeze;
        return new Matrix2d().scaling(primeVertical * Math.cos(latitude), meridian);
    }
}
