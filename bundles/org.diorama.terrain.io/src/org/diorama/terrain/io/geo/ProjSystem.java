package org.diorama.terrain.io.geo;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.diorama.base.Numbers;
import org.diorama.terrain.io.geo.CoordinateSystem.Kind;
import org.locationtech.proj4j.Registry;

/**
 * Reads a coordinate system from a string such as {@code +proj=merc +datum=WGS84}. Proj4J's own parser would not do: it
 * misreads {@code +R} and {@code +rf}, which give the size of other planets, and takes unknown units for metres.
 */
final class ProjSystem {
    private static final Pattern SETTING = Pattern.compile("\\+(\\w++)=([^\\h\\v]++)");

    private final Map<String, String> settings = new HashMap<>();

    private final boolean south;

    private ProjSystem(String text) {
        south = text.contains("+south");
        SETTING.matcher(text).results().forEach(setting -> settings.putIfAbsent(setting.group(1), setting.group(2)));
    }

    static Optional<CoordinateSystem> parse(String text) {
        try {
            ProjSystem string = new ProjSystem(text);
            return string.settings.containsKey("proj") ? Optional.of(string.read()) : Optional.empty();
        } catch (NumberFormatException damaged) {
            return Optional.empty();
        }
    }

    private CoordinateSystem read() {
        String method = text("proj", "");
        double unit =
                number("to_meter", LengthUnits.metresIn(text("units", "m")).orElse(Double.NaN));
        CoordinateSystem system = method.matches("long?lat|latlong?")
                ? CoordinateSystem.of(Kind.ANGLES, CoordinateSystem.DEGREE)
                : CoordinateSystem.of(unit > 0 ? Kind.LENGTHS : Kind.UNKNOWN, unit);
        system.globe = globe();
        system.heightUnit = LengthUnits.metresIn(text("vunits", ""));
        CylindricalProjection.Method.named(method)
                .ifPresent(found -> system.cylinder = new CylindricalProjection(
                        found,
                        number("k_0", number("k", 1)),
                        number("lat_ts", 0),
                        number("lat_0", 0),
                        number("y_0", 0)));
        system.axes = switch (text("axis", "")) {
            case "wsu" -> CoordinateSystem.Axes.WEST_SOUTH;
            case "swu" -> CoordinateSystem.Axes.SOUTH_WEST;
            default -> CoordinateSystem.Axes.EAST_NORTH;
        };
        Datum.named(text("datum", "")).ifPresent(datum -> system.geographicCode = datum.geographicCode);
        MapProjection.Method.named(method)
                .filter(found -> system.axes == CoordinateSystem.Axes.EAST_NORTH)
                .ifPresent(found -> system.projection = MapProjection.of(found, this::value));
        if (method.equals("utm")) {
            system.projection = MapProjection.utm((int) number("zone", 0) * (south ? -1 : 1));
        }
        system.recogniseWebMercator(method.equals("webmerc") ? "Web Mercator" : "");
        return system;
    }

    private double value(MapProjection.Setting setting) {
        return Stream.of(setting.projNames.split("\\|"))
                .filter(settings::containsKey)
                .mapToDouble(name -> number(name, 0))
                .findFirst()
                .orElse(Double.NaN);
    }

    private Spheroid globe() {
        double radius = number("R", number("a", 0));
        if (radius > 0) {
            return settings.containsKey("b")
                    ? Spheroid.ofRadii(radius, number("b", 0))
                    : Spheroid.ofInverseFlattening(radius, number("rf", 0));
        }
        Registry registry = new Registry();
        return Optional.ofNullable(registry.getEllipsoid(text("ellps", "")))
                .or(() -> Optional.ofNullable(registry.getDatum(text("datum", "")))
                        .map(datum -> datum.getEllipsoid()))
                .map(known -> Spheroid.ofRadii(known.getA(), known.getB()))
                .orElse(Spheroid.WGS84);
    }

    private String text(String key, String absent) {
        return settings.getOrDefault(key, absent);
    }

    private double number(String key, double absent) {
        return settings.containsKey(key) ? Numbers.parse(text(key, "")) : absent;
    }
}
