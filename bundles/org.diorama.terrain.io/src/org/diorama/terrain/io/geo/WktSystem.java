package org.diorama.terrain.io.geo;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.diorama.terrain.io.geo.CoordinateSystem.Axes;
import org.diorama.terrain.io.geo.CoordinateSystem.Kind;

/** Reads a coordinate system from well-known text 1, in the dialects of GDAL and ESRI, or 2. */
final class WktSystem {
    private static final String GEOGRAPHIC = "GEOGCS|GEO[GD]CRS|GEO(GRAPHIC|DETIC)CRS";
    private static final String PLANE = "PROJCS|PROJ(ECTED)?CRS|LOCAL_CS|ENG(INEERING)?CRS";
    private static final String VERTICAL = "VERT_?CS|VERT(ICAL)?CRS";
    private static final String UNIT = "(LENGTH|ANGLE)?UNIT";

    private WktSystem() {}

    static Optional<CoordinateSystem> parse(String text) {
        try {
            return WktNode.parse(text).flatMap(WktSystem::read);
        } catch (NumberFormatException damaged) {
            return Optional.empty();
        }
    }

    private static Optional<CoordinateSystem> read(WktNode root) {
        Optional<WktNode> horizontal = root.find(GEOGRAPHIC + "|" + PLANE);
        Optional<WktNode> vertical = root.find(VERTICAL);
        CoordinateSystem system = horizontal.map(WktSystem::horizontal).orElseGet(CoordinateSystem::new);
        vertical.ifPresent(node -> {
            boolean down = directions(node).contains("down") || parameter(node, "direction", 1, 1) < 0;
            system.heightUnit = OptionalDouble.of(unit(node, 1) * (down ? -1 : 1));
        });
        return horizontal.or(() -> vertical).map(found -> system);
    }

    private static CoordinateSystem horizontal(WktNode node) {
        CoordinateSystem system = node.keyword().matches(GEOGRAPHIC)
                ? CoordinateSystem.of(Kind.ANGLES, unit(node, CoordinateSystem.DEGREE))
                : CoordinateSystem.of(Kind.LENGTHS, unit(node, 1));
        node.find("SPHEROID|ELLIPSOID")
                .ifPresent(shape ->
                        system.globe = Spheroid.ofInverseFlattening(shape.number(1) * unit(shape, 1), shape.number(2)));
        WktNode conversion = node.all("CONVERSION").findFirst().orElse(node);
        String method = conversion
                .all("PROJECTION|METHOD")
                .map(found -> found.text(0))
                .findFirst()
                .orElse("");
        CylindricalProjection.Method.named(method)
                .ifPresent(found -> system.cylinder = new CylindricalProjection(
                        found,
                        parameter(conversion, "scale.factor.*", 1, 1),
                        degrees(conversion, "standard.parallel.1|latitude.of.1st.standard.parallel"),
                        degrees(conversion, "latitude.of.(natural.)?origin"),
                        parameter(conversion, "false.northing", system.unit, 0)));
        if (directions(node).containsAll(List.of("west", "south")) || method.contains("south_orientated")) {
            // Krovak's grid counts southwards first, though the database's table lists its axes the other way round.
            system.axes = method.contains("krovak") ? Axes.SOUTH_WEST : Axes.WEST_SOUTH;
        }
        system.wkt = node.source().toString().replaceAll("\\h*\\R\\s*", "");
        system.code = node.epsgCode();
        WktNode base = node.find("GEOGCS|BASEGEO[GD]CRS").orElse(node);
        system.geographicCode = Datum.named(base.text(0))
                .map(datum -> datum.geographicCode)
                .orElse(base == node && system.kind != Kind.ANGLES ? 0 : base.epsgCode());
        MapProjection.Method.named(method)
                .ifPresent(found -> system.projection =
                        MapProjection.of(found, setting -> value(conversion, setting, system.unit)));
        system.recogniseWebMercator(node.text(0) + " " + method);
        return system;
    }

    private static double value(WktNode conversion, MapProjection.Setting setting, double mapUnit) {
        boolean angle = !setting.isLength() && setting != MapProjection.Setting.SCALE_FACTOR;
        double unit = angle ? CoordinateSystem.DEGREE : setting.isLength() ? mapUnit : 1;
        return parameter(conversion, setting.wktNames, unit, Double.NaN) / (angle ? unit : 1);
    }

    /**
     * Returns the metres or radians in a node's unit. Version 2 may give the unit in each axis. A degree is known by
     * its name, since its size is often written with too few digits.
     */
    private static double unit(WktNode node, double absent) {
        return node.all(UNIT)
                .findFirst()
                .or(() -> node.all("AXIS").flatMap(axis -> axis.all(UNIT)).findFirst())
                .map(unit -> unit.text(0).startsWith("degree") ? CoordinateSystem.DEGREE : unit.number(1))
                .filter(size -> size > 0)
                .orElse(absent);
    }

    private static List<String> directions(WktNode node) {
        return node.all("AXIS").map(axis -> axis.text(1)).toList();
    }

    private static double degrees(WktNode node, String names) {
        return Math.toDegrees(parameter(node, names, CoordinateSystem.DEGREE, 0));
    }

    /**
     * Returns a parameter of the projection, in metres or radians.
     *
     * @param usualUnit applies unless the parameter has a unit of its own
     */
    private static double parameter(WktNode node, String names, double usualUnit, double absent) {
        return node.all("PARAMETER")
                .filter(parameter -> parameter.text(0).matches(names))
                .map(parameter -> parameter.number(1) * unit(parameter, usualUnit))
                .findFirst()
                .orElse(absent);
    }
}
