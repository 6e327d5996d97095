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
import org.diorama.terrain.io.geo.Spheroid;

/** The coordinate system that a GeoTIFF's keys give: an EPSG code, whose parts other keys may add or replace. */
final class GeoKeys {
    static final int LINEAR_UNIT = 3076;
    static final int METRE = 9001;

    private static final int MODEL_TYPE = 1024;
    private static final int RASTER_TYPE = 1025;
    private static final int GEOGRAPHIC_SYSTEM = 2048;
    private static final int DATUM = 2050;
    private static final int ANGULAR_UNIT = 2054;
    private static final int ELLIPSOID = 2056;
    private static final int EQUATOR_RADIUS = 2057;
    private static final int POLE_RADIUS = 2058;
    private static final int INVERSE_FLATTENING = 2059;
    private static final int PROJECTED_SYSTEM = 3072;
    private static final int METHOD = 3075;
    private static final int TRUE_LATITUDE = 3078;
    private static final int ORIGIN_LATITUDE = 3081;
    private static final int FALSE_NORTHING = 3083;
    private static final int CENTRE_LATITUDE = 3089;
    private static final int SCALE = 3092;
    private static final int VERTICAL_SYSTEM = 4096;
    private static final int VERTICAL_DATUM = 4098;
    private static final int VERTICAL_UNIT = 4099;

    private static final int PROJECTED = 1;
    private static final int GEOGRAPHIC = 2;
    private static final int PIXEL_IS_POINT = 2;
    private static final int SOUTH_ORIENTED = 27;
    private static final int USER_DEFINED = 32767;
    private static final int LONGEST_TEXT = 1 << 16;
    private static final Pattern ESRI_TEXT = Pattern.compile("ESRI PE String = ([^|]*)");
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
            CoordinateSystem system =
                    CoordinateSystem.of(Kind.ANGLES, unit(ANGULAR_UNIT).orElse(ofCode));
            system.globe = globe();
            return system;
        } else if (model != PROJECTED && !hasPlane) {
            return new CoordinateSystem();
        }
        CoordinateSystem system = known(PROJECTED_SYSTEM, Kind.LENGTHS).orElseGet(() -> fromParts(name));
        system.unit = unit(LINEAR_UNIT).orElse(system.unit);
        return system;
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
        return system;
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
