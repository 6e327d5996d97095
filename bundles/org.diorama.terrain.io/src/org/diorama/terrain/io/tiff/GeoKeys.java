package org.diorama.terrain.io.tiff;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.diorama.terrain.io.geo.CoordinateSystem;
import org.diorama.terrain.io.geo.CoordinateSystem.Kind;
import org.diorama.terrain.io.geo.CylindricalProjection;
import org.diorama.terrain.io.geo.Epsg;
import org.diorama.terrain.io.geo.LengthUnits;
import org.diorama.terrain.io.geo.MapProjection;
import org.diorama.terrain.io.geo.Spheroid;

/** The coordinate system that a GeoTIFF's keys give: an EPSG code, whose parts other keys may add or replace. */
final class GeoKeys {
    static final int MODEL_TYPE = 1024;
    static final int RASTER_TYPE = 1025;
    static final int GEOGRAPHIC_SYSTEM = 2048;
    static final int PROJECTED_SYSTEM = 3072;
    static final int PROJECTED_NAME = 3073;
    static final int LINEAR_UNIT = 3076;

    static final int PROJECTED = 1;
    static final int GEOGRAPHIC = 2;
    static final int METRE = 9001;
    static final int USER_DEFINED = 32767;
    /** After these words, a name gives the whole system as well-known text. */
    static final String WKT_FOLLOWS = "ESRI PE String = ";

    private static final int DATUM = 2050;
    private static final int ANGULAR_UNIT = 2054;
    private static final int ELLIPSOID = 2056;
    private static final int EQUATOR_RADIUS = 2057;
    private static final int POLE_RADIUS = 2058;
    private static final int INVERSE_FLATTENING = 2059;
    private static final int PROJECTION = 3074;
    private static final int METHOD = 3075;
    private static final int TRUE_LATITUDE = 3078;
    private static final int ORIGIN_LATITUDE = 3081;
    private static final int FALSE_NORTHING = 3083;
    private static final int CENTRE_LATITUDE = 3089;
    private static final int SCALE = 3092;
    private static final int VERTICAL_SYSTEM = 4096;
    private static final int VERTICAL_DATUM = 4098;
    private static final int VERTICAL_UNIT = 4099;

    private static final int PIXEL_IS_POINT = 2;
    private static final int SOUTH_ORIENTED = 27;
    /** The code of a UTM zone as a projection is this plus its number, and 100 more in the south. */
    private static final int UTM_ZONES = 16_000;

    private static final int LONGEST_TEXT = 1 << 16;
    private static final Pattern ESRI_TEXT = Pattern.compile(WKT_FOLLOWS + "([^|]*)");
    private static final Pattern FEET_IN_NAME = Pattern.compile("\\((ft(?:US)?)\\)");

    private final Map<Integer, Double> keys = new HashMap<>();
    private final String names;

    GeoKeys(TiffTags tags) throws IOException {
        double[] directory = tags.numbers(TiffTags.GEO_KEYS);
        double[] doubles = tags.numbers(TiffTags.GEO_DOUBLES);
        for (int at = 4; at + 3 < directory.length; at += 4) {
            double value = directory[at + 3];
            if (directory[at + 1] == 0 && value != 0) {
                keys.put((int) directory[at] & 0xffff, value);
            } else if (directory[at + 1] == TiffTags.GEO_DOUBLES && value >= 0 && value < doubles.length) {
                keys.put((int) directory[at] & 0xffff, doubles[(int) value]);
            }
        }
        String text = tags.text(TiffTags.GEO_TEXTS);
        names = text.substring(0, Math.min(text.length(), LONGEST_TEXT));
    }

    /** Returns whether coordinates belong to the middle of a cell, and not to its corner. */
    boolean placesMiddles() {
        return number(RASTER_TYPE, 0) == PIXEL_IS_POINT;
    }

    boolean hasVerticalSystem() {
        return keys.containsKey(VERTICAL_SYSTEM) || keys.containsKey(VERTICAL_DATUM) || keys.containsKey(VERTICAL_UNIT);
    }

    CoordinateSystem system() {
        // A compound system is named "Zone 3 (ftUS) + NAVD88 height (ft)", which helps where a code is too new.
        String[] parts = names.split(" \\+ ", 2);
        Matcher esri = ESRI_TEXT.matcher(names);
        CoordinateSystem system = esri.find() ? CoordinateSystem.parse(esri.group(1)) : new CoordinateSystem();
        if (system.kind != Kind.LENGTHS && system.kind != Kind.ANGLES) {
            system = horizontal(parts[0]);
        } else if (system.code == 0) {
            system.code = known(PROJECTED_SYSTEM, Kind.LENGTHS)
                    .map(known -> known.code)
                    .orElse(0);
        }
        system.recogniseWebMercator(parts[0]);
        OptionalDouble ofCode = code(VERTICAL_SYSTEM)
                .flatMap(Epsg::system)
                .map(vertical -> vertical.heightUnit)
                .orElse(system.heightUnit);
        String name = parts.length > 1 ? parts[1] : "";
        double sign = ofCode.orElse(name.contains(" depth") ? -1 : 1);
        Optional<Double> stated = unit(VERTICAL_UNIT).or(() -> ofCode.isEmpty() ? feetIn(name) : Optional.empty());
        system.heightUnit =
                stated.map(unit -> OptionalDouble.of(Math.copySign(unit, sign))).orElse(ofCode);
        return system;
    }

    private CoordinateSystem horizontal(String name) {
        double model = number(MODEL_TYPE, 0);
        boolean hasPlane = keys.containsKey(PROJECTED_SYSTEM) || keys.containsKey(LINEAR_UNIT);
        if (model == GEOGRAPHIC || model != PROJECTED && !hasPlane && keys.containsKey(GEOGRAPHIC_SYSTEM)) {
            double ofCode = known(GEOGRAPHIC_SYSTEM, Kind.ANGLES)
                    .map(known -> known.unit)
                    .orElse(CoordinateSystem.DEGREE);
            CoordinateSystem system = CoordinateSystem.of(
                    Kind.ANGLES,
                    unit(ANGULAR_UNIT).filter(unit -> !isSame(unit, ofCode)).orElse(ofCode));
            system.globe = globe();
            system.geographicCode = code(GEOGRAPHIC_SYSTEM).orElse(0);
            system.code = system.unit == ofCode ? system.geographicCode : 0;
            return system;
        } else if (model != PROJECTED && !hasPlane) {
            return new CoordinateSystem();
        }
        CoordinateSystem system = known(PROJECTED_SYSTEM, Kind.LENGTHS).orElseGet(() -> fromParts(name));
        double unit = unit(LINEAR_UNIT).orElse(system.unit);
        if (!isSame(unit, system.unit)) {
            // With another unit, the system is no longer the one of its code.
            system.code = 0;
            system.wkt = "";
        }
        system.unit = unit;
        return system;
    }

    private static boolean isSame(double unit, double other) {
        return Math.abs(unit / other - 1) < 1e-9;
    }

    private CoordinateSystem fromParts(String name) {
        Optional<Double> unit = unit(LINEAR_UNIT).or(() -> feetIn(name));
        boolean onlyCode = code(PROJECTED_SYSTEM).isPresent() && unit.isEmpty() && name.isBlank();
        CoordinateSystem system = CoordinateSystem.of(onlyCode ? Kind.UNKNOWN : Kind.LENGTHS, unit.orElse(1.0));
        system.globe = globe();
        system.axes = number(METHOD, 0) == SOUTH_ORIENTED ? CoordinateSystem.Axes.WEST_SOUTH : system.axes;
        CylindricalProjection.Method.ofGeoTiff((int) number(METHOD, 0))
                .ifPresent(method -> system.cylinder = new CylindricalProjection(
                        method,
                        number(SCALE, 1),
                        number(TRUE_LATITUDE, 0),
                        number(ORIGIN_LATITUDE, number(CENTRE_LATITUDE, 0)),
                        number(FALSE_NORTHING, 0) * system.unit));
        system.code = code(PROJECTED_SYSTEM).filter(code -> code < USER_DEFINED).orElse(0);
        system.geographicCode = code(GEOGRAPHIC_SYSTEM).orElse(0);
        projection(system.unit).ifPresent(found -> system.projection = found);
        return system;
    }

    private Optional<MapProjection> projection(double unit) {
        int zone = code(PROJECTION).orElse(0) - UTM_ZONES;
        if (zone > 0 && zone <= 160) {
            return Optional.of(MapProjection.utm(zone > 100 ? 100 - zone : zone));
        }
        return MapProjection.Method.ofGeoTiff((int) number(METHOD, 0))
                .map(method -> MapProjection.of(
                        method,
                        setting -> setting.geoKeys().stream()
                                .filter(keys::containsKey)
                                .mapToDouble(key -> number(key, 0) * (setting.isLength() ? unit : 1))
                                .findFirst()
                                .orElse(Double.NaN)));
    }

    private Spheroid globe() {
        double radius = number(EQUATOR_RADIUS, 0);
        if (radius > 0) {
            return keys.containsKey(POLE_RADIUS)
                    ? Spheroid.ofRadii(radius, number(POLE_RADIUS, 0))
                    : Spheroid.ofInverseFlattening(radius, number(INVERSE_FLATTENING, 0));
        }
        return known(GEOGRAPHIC_SYSTEM, Kind.ANGLES)
                .map(system -> system.globe)
                .or(() -> code(ELLIPSOID).or(() -> code(DATUM)).flatMap(Epsg::globe))
                .orElse(Spheroid.WGS84);
    }

    private Optional<CoordinateSystem> known(int key, Kind kind) {
        return code(key).flatMap(Epsg::system).filter(system -> system.kind == kind);
    }

    /**
     * Returns the metres or radians in the unit that a key names. For a unit with no code, the next key gives its size.
     */
    private Optional<Double> unit(int key) {
        return code(key)
                .flatMap(Epsg::unit)
                .or(() -> Optional.ofNullable(keys.get(key + 1)))
                .filter(size -> size > 0);
    }

    private static Optional<Double> feetIn(String name) {
        return FEET_IN_NAME
                .matcher(name)
                .results()
                .findFirst()
                .map(found -> LengthUnits.metresIn(found.group(1)).orElseThrow());
    }

    private Optional<Integer> code(int key) {
        return Optional.ofNullable(keys.get(key)).map(Double::intValue).filter(code -> code != USER_DEFINED);
    }

    private double number(int key, double absent) {
        return keys.getOrDefault(key, absent);
    }
}
