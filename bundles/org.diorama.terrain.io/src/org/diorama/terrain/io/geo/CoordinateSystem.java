package org.diorama.terrain.io.geo;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix2d;

/** A coordinate system, which gives a grid its size, its north and its place. The reader of a notation fills it in. */
public final class CoordinateSystem {
    /** What the horizontal coordinates are. */
    public enum Kind {
        /** The file does not say. */
        UNSTATED,
        /** The file says it in a way that is not understood. */
        UNKNOWN,
        ANGLES,
        LENGTHS
    }

    /** The directions in which the first and the second coordinate grow. */
    public enum Axes {
        EAST_NORTH,
        WEST_SOUTH,
        SOUTH_WEST
    }

    public static final double DEGREE = Math.PI / 180;

    private static final Pattern WEB_MERCATOR =
            Pattern.compile("(?i)(pseudo|web|spherical|google.maps.global|google).?mercator|auxiliary.sphere");

    public Kind kind = Kind.UNSTATED;
    /** The radians or metres in one unit of the horizontal coordinates. */
    public double unit = 1;

    public Spheroid globe = Spheroid.WGS84;
    public Axes axes = Axes.EAST_NORTH;
    /**
     * The projection, if it is a cylindrical one of the whole globe. Any other is made for its region, where its metres
     * are taken as true.
     */
    public @Nullable CylindricalProjection cylinder;
    /** The metres in one unit of the heights, and negative where they are depths. */
    public OptionalDouble heightUnit = OptionalDouble.empty();

    /** The EPSG code of the horizontal system, or 0. It may be newer than the tables. */
    public int code;
    /** The EPSG code of the longitudes and latitudes on which the system is based, or 0. */
    public int geographicCode;

    public @Nullable MapProjection projection;
    /** The horizontal system as it was read, if that was from well-known text. */
    public String wkt = "";

    public static CoordinateSystem of(Kind kind, double unit) {
        CoordinateSystem system = new CoordinateSystem();
        system.kind = kind;
        system.unit = unit;
        return system;
    }

    /** Returns a zone of the Universal Transverse Mercator, which is negative in the south. */
    public static CoordinateSystem utm(int zone, Optional<Datum> datum, double unit) {
        CoordinateSystem system = of(Kind.LENGTHS, unit);
        system.projection = MapProjection.utm(zone);
        datum.ifPresent(system::setDatum);
        return system;
    }

    public void setDatum(Datum datum) {
        geographicCode = datum.geographicCode;
        globe = datum.degrees().globe;
    }

    /** Reads well-known text 1 or 2, a PROJ string, {@code EPSG:CODE} or the lines of ArcInfo. */
    public static CoordinateSystem parse(String text) {
        if (text.isBlank()) {
            return new CoordinateSystem();
        }
        return WktSystem.parse(text)
                .or(() -> ProjSystem.parse(text))
                .or(() -> Epsg.parse(text))
                .or(() -> ArcInfoSystem.parse(text))
                .orElseGet(() -> of(Kind.UNKNOWN, 1));
    }

    /**
     * Makes this system Web Mercator if its name says so. Web Mercator uses a sphere whatever ellipsoid it states, and
     * many programs show that only in its name.
     */
    public void recogniseWebMercator(String names) {
        if (kind != Kind.ANGLES && WEB_MERCATOR.matcher(names).find()) {
            kind = Kind.LENGTHS;
            globe = new Spheroid(globe.radius(), 0);
            geographicCode = 0;
            code = unit == 1 && globe.isEarth() ? Epsg.WEB_MERCATOR : 0;
            cylinder = cylinder == null
                    ? new CylindricalProjection(CylindricalProjection.Method.MERCATOR, 1, 0, 0, 0)
                    : cylinder;
        }
    }

    /**
     * Returns the matrix that takes a small step in coordinates to metres east and north.
     *
     * @param y the second coordinate of the place
     */
    public Matrix2d toGround(double y) {
        CylindricalProjection whole = cylinder;
        if (kind == Kind.ANGLES) {
            return globe.metresPerRadian(y * unit).scale(unit);
        } else if (whole != null) {
            return whole.toGround(globe, y * unit).scale(unit);
        }
        return switch (axes) {
            case EAST_NORTH -> new Matrix2d(unit, 0, 0, unit);
            case WEST_SOUTH -> new Matrix2d(-unit, 0, 0, -unit);
            case SOUTH_WEST -> new Matrix2d(0, -unit, -unit, 0);
        };
    }
}
