package org.diorama.terrain.io.geo;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Looks codes up in the tables of the EPSG database that come with Proj4J. */
public final class Epsg {
    static final int WEB_MERCATOR = 3857;

    /** Higher codes are ESRI's. */
    private static final int LAST_CODE = 32_766;

    /**
     * This is the only table with vertical systems, axes and units of angle. The other two hold newer and ESRI's codes.
     */
    private static final String WKT_TABLE = "proj4/wkt/epsg.properties";

    private static final String PROJ_TABLE = "proj4/nad/epsg";
    private static final String ESRI_TABLE = "proj4/nad/esri";
    private static final String UNIT_TABLE = "proj4/unit_of_measure.csv";

    private static final Pattern CODES = Pattern.compile("(?i)(?:\\+init=)?(?:EPSG|ESRI):(\\d{1,9})(?:\\+(\\d{1,9}))?");
    private static final Pattern UNIT_FACTOR = Pattern.compile(",(?:length|angle),\\d+,([\\d.]+),([\\d.]+),");

    private static final Map<Integer, Integer> ALIASES =
            Map.of(900913, WEB_MERCATOR, 102100, WEB_MERCATOR, 102113, WEB_MERCATOR);
    private static final Map<Integer, Optional<String>> DEFINITIONS = new ConcurrentHashMap<>();

    private Epsg() {}

    /** Returns the horizontal, vertical or compound system that has this code. */
    public static Optional<CoordinateSystem> system(int code) {
        Optional<CoordinateSystem> found = DEFINITIONS
                .computeIfAbsent(ALIASES.getOrDefault(code, code), Epsg::definition)
                .map(CoordinateSystem::parse);
        found.filter(system -> system.code == 0 && code <= LAST_CODE).ifPresent(system -> system.code = code);
        return found;
    }

    static Optional<String> projString(int code) {
        return code == 0 ? Optional.empty() : rest(PROJ_TABLE, "<" + code + ">").map(line -> line.replace("<>", ""));
    }

    /** Returns the ellipsoid that has this code, or that of the datum that has it. */
    public static Optional<Spheroid> globe(int code) {
        String authority = "AUTHORITY[\"EPSG\",\"" + code + "\"]";
        return firstLine(WKT_TABLE, line -> line.contains("=GEOGCS") && line.contains(authority))
                .map(line -> CoordinateSystem.parse(line.split("=", 2)[1]).globe);
    }

    /** Returns the metres or radians in a unit. */
    public static Optional<Double> unit(int code) {
        return rest(UNIT_TABLE, code + ",")
                .map(UNIT_FACTOR::matcher)
                .filter(Matcher::find)
                .map(factor -> Double.parseDouble(factor.group(1)) / Double.parseDouble(factor.group(2)));
    }

    /** Reads {@code EPSG:2227}, or {@code EPSG:2227+6360} with a vertical system. */
    static Optional<CoordinateSystem> parse(String text) {
        Matcher codes = CODES.matcher(text.strip());
        Optional<CoordinateSystem> found =
                codes.matches() ? system(Integer.parseInt(codes.group(1))) : Optional.empty();
        if (found.isPresent() && codes.group(2) != null) {
            system(Integer.parseInt(codes.group(2)))
                    .ifPresent(vertical -> found.get().heightUnit = vertical.heightUnit);
        }
        return found;
    }

    private static Optional<String> definition(int code) {
        return code == 0
                ? Optional.empty()
                : rest(WKT_TABLE, code + "=")
                        .map(Epsg::inDialectOfGdal)
                        .or(() -> projString(code))
                        .or(() -> rest(ESRI_TABLE, "<" + code + ">"));
    }

    /**
     * Respells what GDAL would not understand of the table's well-known text, since exports write that text.
     * Without the table's rough shift of the datum, GDAL picks the best that it has.
     */
    private static String inDialectOfGdal(String wkt) {
        String polar = "Polar Stereographic (variant B)";
        String named = wkt.contains(polar)
                ? wkt.replace(polar, "Polar_Stereographic").replace("Standard_Parallel_1", "latitude_of_origin")
                : wkt.replace("\"Oblique_Mercator", "\"Hotine_Oblique_Mercator_Azimuth_Center");
        return named.replaceAll(", (AXIS\\[[^\\]]* along |TOWGS84\\[)[^\\]]*\\]", "");
    }

    private static Optional<String> rest(String table, String start) {
        return firstLine(table, line -> line.startsWith(start)).map(line -> line.substring(start.length()));
    }

    private static Optional<String> firstLine(String table, Predicate<String> wanted) {
        try (InputStream in = Objects.requireNonNull(Epsg.class.getResourceAsStream("/" + table), table);
                var lines = new BufferedReader(new InputStreamReader(in, StandardCharsets.ISO_8859_1))) {
            return lines.lines().filter(wanted).findFirst();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
