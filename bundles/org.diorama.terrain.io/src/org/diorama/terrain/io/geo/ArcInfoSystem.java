package org.diorama.terrain.io.geo;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.diorama.base.Numbers;
import org.diorama.base.SavedText;
import org.diorama.terrain.io.geo.CoordinateSystem.Kind;

/** Reads a coordinate system from the lines of ArcInfo, such as {@code Projection UTM} and {@code Units METERS}. */
final class ArcInfoSystem {
    private ArcInfoSystem() {}

    static Optional<CoordinateSystem> parse(String text) {
        List<List<String>> lines = text.toLowerCase(Locale.ROOT)
                .lines()
                .map(line -> SavedText.strip(line.split("/\\*", 2)[0]))
                .filter(line -> !line.isEmpty())
                .map(line -> List.of(line.split("\\h+")))
                .toList();
        Map<String, String> settings = new HashMap<>();
        lines.forEach(words -> settings.putIfAbsent(words.get(0), words.get(words.size() - 1)));
        try {
            return settings.containsKey("projection") ? Optional.of(read(settings, lines)) : Optional.empty();
        } catch (NumberFormatException damaged) {
            return Optional.empty();
        }
    }

    private static CoordinateSystem read(Map<String, String> settings, List<List<String>> lines) {
        String projection = settings.getOrDefault("projection", "");
        String units = settings.getOrDefault("units", "no");
        CoordinateSystem system = projection.equals("geographic")
                ? CoordinateSystem.of(Kind.ANGLES, CoordinateSystem.DEGREE / (units.equals("ds") ? 3600 : 1))
                : CoordinateSystem.of(Kind.LENGTHS, metresIn(units).orElse(1));
        system.heightUnit = metresIn(settings.getOrDefault("zunits", "no"));
        Datum.named(settings.getOrDefault("datum", "")).ifPresent(system::setDatum);
        if (projection.equals("utm") && settings.containsKey("zone")) {
            int zone = (int) Numbers.parse(settings.getOrDefault("zone", ""));
            system.projection =
                    MapProjection.utm(Numbers.parse(settings.getOrDefault("yshift", "0")) > 0 ? -zone : zone);
        } else if (projection.equals("mercator")) {
            // The parameters are the central meridian, the true parallel, and the false easting and northing.
            int at = lines.indexOf(List.of("parameters"));
            boolean given = at >= 0 && at + 4 < lines.size();
            double northing = given ? Numbers.parse(lines.get(at + 4).get(0)) : 0;
            system.cylinder = new CylindricalProjection(
                    CylindricalProjection.Method.MERCATOR, 1, given ? degrees(lines.get(at + 2)) : 0, 0, northing);
        }
        return system;
    }

    /** Adds up degrees, minutes and seconds, without their sign. */
    private static double degrees(List<String> parts) {
        double sum = 0;
        for (int i = 0; i < parts.size(); i++) {
            sum += Math.abs(Numbers.parse(parts.get(i))) / Math.pow(60, i);
        }
        return sum;
    }

    /**
     * Returns the metres in a unit. ArcInfo's feet are those of the US survey, and a number gives the units in one
     * metre.
     */
    private static OptionalDouble metresIn(String unit) {
        return switch (unit) {
            case "no" -> OptionalDouble.empty();
            case "feet" -> OptionalDouble.of(LengthUnits.SURVEY_FOOT);
            case "meters" -> OptionalDouble.of(1);
            default -> OptionalDouble.of(1 / Numbers.parse(unit));
        };
    }
}
