package org.diorama.terrain.io.geo;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.diorama.base.Numbers;
import org.diorama.terrain.io.geo.CoordinateSystem.Kind;
import org.locationtech.proj4j.Registry;
import org.locationtech.proj4j.datum.Datum;

/**
 * Reads a coordinate system from a string such as {@code +proj=merc +datum=WGS84}. Proj4J's own parser would not do: it
 * misreads {@code +R} and {@code +rf}, which give the size of other planets, and takes unknown units for metres.
 */
final class ProjSystem {
    private static final Pattern SETTING = Pattern.compile("\\+(\\w++)=([^\\h\\v]++)");

    private final Map<String, String> settings = new HashMap<>();

    private ProjSystem(String text) {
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
        system.globe = method.equals("webmerc") ? new Spheroid(globe().radius(), 0) : globe();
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
        return system;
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
                        .map(Datum::getEllipsoid))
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
