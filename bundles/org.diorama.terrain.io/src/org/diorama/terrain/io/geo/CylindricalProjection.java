package org.diorama.terrain.io.geo;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import org.joml.Matrix2d;
import org.locationtech.proj4j.Proj4jException;
import org.locationtech.proj4j.ProjCoordinate;
import org.locationtech.proj4j.Registry;
import org.locationtech.proj4j.datum.Ellipsoid;
import org.locationtech.proj4j.proj.Projection;

/**
 * A cylindrical projection of the whole globe. Its metres are true along one parallel, and far from true elsewhere.
 *
 * @param trueLatitude the latitude of that parallel, in degrees
 * @param originLatitude the latitude of the map's origin, in degrees
 * @param falseNorthing the northing of that origin, in metres
 */
public record CylindricalProjection(
        Method method, double scale, double trueLatitude, double originLatitude, double falseNorthing) {
    /** The metres on the map over which the change of latitude is measured. */
    private static final double STEP = 100;

    public enum Method {
        MERCATOR("merc", 7, "(?!.*(transverse|oblique)).*mercator.*"),
        EQUIRECTANGULAR("eqc", 17, "equirect.*|equidistant.cyl.*|plate.carr.*|simple.cyl.*"),
        MILLER("mill", 20, "miller.*"),
        EQUAL_AREA("cea", 28, ".*cylindrical.equal.area.*|behrmann");

        private final String projName;
        private final int geoTiffCode;
        private final String spellings;

        Method(String projName, int geoTiffCode, String spellings) {
            this.projName = projName;
            this.geoTiffCode = geoTiffCode;
            this.spellings = spellings;
        }

        public static Optional<Method> ofGeoTiff(int code) {
            return Arrays.stream(values())
                    .filter(method -> method.geoTiffCode == code)
                    .findFirst();
        }

        static Optional<Method> named(String name) {
            String lower = name.toLowerCase(Locale.ROOT).replace("webmerc", "merc");
            return Arrays.stream(values())
                    .filter(method -> lower.equals(method.projName) || lower.matches(method.spellings))
                    .findFirst();
        }
    }

    /**
     * Returns the matrix that takes a small step on the map to metres east and north. It holds NaN where the map has no
     * such northing.
     */
    Matrix2d toGround(Spheroid globe, double northing) {
        double south = latitude(globe, northing - STEP / 2);
        double north = latitude(globe, northing + STEP / 2);
        return globe.metresPerRadian((south + north) / 2)
                .scale(1 / (globe.radius() * scaleAtEquator(globe)), (north - south) / STEP);
    }

    private double scaleAtEquator(Spheroid globe) {
        // Older programs give Mercator's true parallel as the latitude of its origin.
        boolean inOrigin = method == Method.MERCATOR && trueLatitude == 0 && scale == 1;
        double parallel = Math.toRadians(inOrigin ? originLatitude : trueLatitude);
        if (parallel == 0) {
            return scale;
        }
        return method == Method.EQUIRECTANGULAR
                ? Math.cos(parallel)
                : globe.metresPerRadian(parallel).m00 / globe.radius();
    }

    /**
     * Returns the latitude of a northing, in radians. Proj4J ignores the true parallel of some methods, so it gets a
     * northing of the plain projection.
     */
    private double latitude(Spheroid globe, double northing) {
        double plain =
                switch (method) {
                    case MERCATOR -> (northing - falseNorthing) / scaleAtEquator(globe);
                    case EQUAL_AREA -> (northing - falseNorthing) * scaleAtEquator(globe);
                    case EQUIRECTANGULAR -> northing - falseNorthing + Math.toRadians(originLatitude) * globe.radius();
                    case MILLER -> northing - falseNorthing;
                };
        try {
            Projection projection = new Registry().getProjection(method.projName);
            double flattening = globe.flattening();
            projection.setEllipsoid(new Ellipsoid("", globe.radius(), flattening * (2 - flattening), ""));
            projection.initialize();
            return projection.inverseProjectRadians(new ProjCoordinate(0, plain), new ProjCoordinate()).y;
        } catch (Proj4jException offTheMap) {
            return Double.NaN;
        }
    }
}
