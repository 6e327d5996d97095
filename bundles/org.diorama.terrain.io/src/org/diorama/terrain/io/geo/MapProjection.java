package org.diorama.terrain.io.geo;

import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.diorama.base.Numbers;

/**
 * A projection by its method and parameters, which carries it from one notation to another.
 *
 * @param values in degrees or metres
 */
public record MapProjection(Method method, Map<Setting, Double> values) {
    private static final int ZONE_DEGREES = 6;

    /** A method, with its code in GeoTIFF and its names in PROJ and in well-known text 1. */
    public enum Method {
        TRANSVERSE_MERCATOR(1, "tmerc", "Transverse_Mercator"),
        OBLIQUE_MERCATOR(3, "", "Hotine_Oblique_Mercator"),
        MERCATOR(7, "merc", "Mercator_1SP"),
        LAMBERT_CONIC(8, "lcc", "Lambert_Conformal_Conic_2SP"),
        LAMBERT_TANGENT_CONIC(9, "lcc", "Lambert_Conformal_Conic_1SP"),
        LAMBERT_AZIMUTHAL(10, "laea", "Lambert_Azimuthal_Equal_Area"),
        ALBERS(11, "aea", "Albers_Conic_Equal_Area"),
        AZIMUTHAL_EQUIDISTANT(12, "aeqd", "Azimuthal_Equidistant"),
        EQUIDISTANT_CONIC(13, "eqdc", "Equidistant_Conic"),
        STEREOGRAPHIC(14, "", "Stereographic"),
        POLAR_STEREOGRAPHIC(15, "", "Polar_Stereographic"),
        OBLIQUE_STEREOGRAPHIC(16, "sterea", "Oblique_Stereographic"),
        EQUIRECTANGULAR(17, "eqc", "Equirectangular"),
        CASSINI(18, "cass", "Cassini_Soldner"),
        MILLER(20, "mill", "Miller_Cylindrical"),
        ORTHOGRAPHIC(21, "ortho", "Orthographic"),
        POLYCONIC(22, "poly", "Polyconic"),
        SINUSOIDAL(24, "sinu", "Sinusoidal"),
        SOUTH_ORIENTED(27, "", "Transverse_Mercator_South_Orientated"),
        EQUAL_AREA(28, "cea", "Cylindrical_Equal_Area");

        private final int geoTiffCode;
        /** It is empty where PROJ's parameters are not those of the other notations. */
        private final String projName;

        final String wktName;

        Method(int geoTiffCode, String projName, String wktName) {
            this.geoTiffCode = geoTiffCode;
            this.projName = projName;
            this.wktName = wktName;
        }

        public static Optional<Method> ofGeoTiff(int code) {
            return Stream.of(values())
                    .filter(method -> method.geoTiffCode == code)
                    .findFirst();
        }

        /** Finds a method by its name in PROJ, or in well-known text, where ESRI leaves off the end of some. */
        static Optional<Method> named(String name) {
            String start = name.toLowerCase(Locale.ROOT).replace(' ', '_') + "_";
            return Stream.of(values())
                    .filter(method -> !name.isEmpty()
                            && (method.projName.equals(name)
                                    || (method.wktName.toLowerCase(Locale.ROOT) + "_").startsWith(start)))
                    .findFirst();
        }
    }

    /** A parameter, with patterns of its names in PROJ and well-known text, and the GeoTIFF keys that may hold it. */
    public enum Setting {
        LATITUDE_OF_ORIGIN("lat_0", "latitude.of.(natural.|false.)?(origin|center)", 3081, 3085, 3089),
        CENTRAL_MERIDIAN(
                "lon_0", "central.meridian|longitude.of.(natural.|false.)?(origin|center)", 3080, 3084, 3088, 3095),
        STANDARD_PARALLEL_1("lat_1|lat_ts", "standard.parallel.1|latitude.of.1st.standard.parallel", 3078),
        STANDARD_PARALLEL_2("lat_2", "standard.parallel.2|latitude.of.2nd.standard.parallel", 3079),
        AZIMUTH("alpha", "azimuth", 3094),
        RECTIFIED_GRID_ANGLE("gamma", "rectified.grid.angle", 3096),
        SCALE_FACTOR("k_0|k", "scale.factor.*", 3092, 3093),
        FALSE_EASTING("x_0", "false.easting|easting.at.false.origin", 3082, 3086, 3090),
        FALSE_NORTHING("y_0", "false.northing|northing.at.false.origin", 3083, 3087, 3091);

        final String projNames;
        final String wktNames;
        private final List<Integer> geoKeys;

        Setting(String projNames, String wktNames, Integer... geoKeys) {
            this.projNames = projNames;
            this.wktNames = wktNames;
            this.geoKeys = List.of(geoKeys);
        }

        public List<Integer> geoKeys() {
            return geoKeys;
        }

        public boolean isLength() {
            return this == FALSE_EASTING || this == FALSE_NORTHING;
        }
    }

    /** Returns a projection with those of the settings for which the function has a finite value. */
    public static MapProjection of(Method method, ToDoubleFunction<Setting> valueOf) {
        Map<Setting, Double> values = new EnumMap<>(Setting.class);
        Stream.of(Setting.values()).forEach(setting -> values.put(setting, valueOf.applyAsDouble(setting)));
        values.values().removeIf(value -> !Double.isFinite(value));
        boolean tangent = method == Method.LAMBERT_CONIC && !values.containsKey(Setting.STANDARD_PARALLEL_2);
        if (tangent) {
            values.remove(Setting.STANDARD_PARALLEL_1);
        }
        return new MapProjection(tangent ? Method.LAMBERT_TANGENT_CONIC : method, values);
    }

    /** Returns a zone of the Universal Transverse Mercator. Those of the southern hemisphere are negative. */
    public static MapProjection utm(int zone) {
        return of(Method.TRANSVERSE_MERCATOR, setting -> switch (setting) {
            case LATITUDE_OF_ORIGIN -> 0;
            case CENTRAL_MERIDIAN -> ZONE_DEGREES * (Math.abs(zone) - 0.5) - 180;
            case SCALE_FACTOR -> 0.9996;
            case FALSE_EASTING -> 500_000;
            case FALSE_NORTHING -> zone < 0 ? 10_000_000 : 0;
            default -> Double.NaN;
        });
    }

    /** Returns the nodes of well-known text for a map whose unit has so many metres. */
    String toWkt(double unit) {
        boolean secant = method == Method.MERCATOR && values.getOrDefault(Setting.STANDARD_PARALLEL_1, 0.0) != 0;
        StringBuilder text = new StringBuilder("PROJECTION[\"" + (secant ? "Mercator_2SP" : method.wktName) + "\"]");
        values.forEach(
                (setting, value) -> text.append(",PARAMETER[\"" + setting.name().toLowerCase(Locale.ROOT) + "\","
                        + Numbers.exact(setting.isLength() ? value / unit : value) + "]"));
        return text.toString();
    }

    /** Returns the projection's part of a PROJ string. */
    String toProj() {
        boolean conic = List.of("lcc", "aea", "eqdc").contains(method.projName);
        StringBuilder text = new StringBuilder("+proj=" + method.projName);
        values.forEach((setting, value) -> {
            String name = setting == Setting.STANDARD_PARALLEL_1 && !conic
                    ? "lat_ts"
                    : setting.projNames.split("\\|")[0];
            text.append(" +" + name + "=" + Numbers.exact(value));
        });
        if (method == Method.LAMBERT_TANGENT_CONIC) {
            text.append(" +lat_1=" + Numbers.exact(values.getOrDefault(Setting.LATITUDE_OF_ORIGIN, 0.0)));
        }
        return text.toString();
    }
}
