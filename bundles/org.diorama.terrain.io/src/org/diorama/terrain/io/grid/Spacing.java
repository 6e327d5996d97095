package org.diorama.terrain.io.grid;

import org.diorama.base.Numbers;

/** Metres between neighbouring samples, from west to east and from north to south. */
public record Spacing(double x, double z) {
    public static final double SMALLEST = 1e-4;
    public static final double LARGEST = 1e6;

    private static final double WGS84_RADIUS = 6_378_137;
    private static final double WGS84_ECCENTRICITY_SQUARED = 6.69437999014e-3;

    /** Reads {@code X:Z}, or one number for both, or throws an {@link IllegalArgumentException}. */
    public static Spacing valueOf(String text) {
        String[] axes = text.split(":", 2);
        return new Spacing(Numbers.parse(axes[0]), Numbers.parse(axes[axes.length - 1]));
    }

    /** The size on the WGS 84 ellipsoid of a cell that is given in degrees. */
    public static Spacing ofDegrees(double eastWest, double northSouth, double latitude) {
        double sine = Math.sin(Math.toRadians(latitude));
        double flattening = 1 - WGS84_ECCENTRICITY_SQUARED * sine * sine;
        double primeVertical = WGS84_RADIUS / Math.sqrt(flattening);
        double meridian = primeVertical * (1 - WGS84_ECCENTRICITY_SQUARED) / flattening;
        return new Spacing(
                Math.toRadians(eastWest) * primeVertical * Math.cos(Math.toRadians(latitude)),
                Math.toRadians(northSouth) * meridian);
    }

    /** The size on the ground of a cell of Web Mercator, whose metres are true only at the equator. */
    public static Spacing ofWebMercator(double eastWest, double northSouth, double northing) {
        double shrink = Math.cosh(northing / WGS84_RADIUS);
        return new Spacing(eastWest / shrink, northSouth / shrink);
    }

    public boolean isUsable() {
        return Math.min(x, z) >= SMALLEST && Math.max(x, z) <= LARGEST;
    }
}
