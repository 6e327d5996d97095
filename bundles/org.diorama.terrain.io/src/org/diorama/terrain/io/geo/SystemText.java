package org.diorama.terrain.io.geo;

import java.util.stream.Stream;
import org.diorama.base.Numbers;
import org.diorama.terrain.io.geo.CoordinateSystem.Kind;

/** Writes the horizontal part of a coordinate system, in the notations that {@link CoordinateSystem#parse} reads. */
public final class SystemText {
    private SystemText() {}

    /** Returns the text that a terrain keeps: the EPSG code if the tables have it, and else well-known text. */
    public static String definition(CoordinateSystem system) {
        int code = code(system);
        return Epsg.system(code).isPresent() ? "EPSG:" + code : wkt(system);
    }

    /** Returns the EPSG code that the system states, or that fits its datum and zone, or else 0. */
    public static int code(CoordinateSystem system) {
        MapProjection projection = system.projection;
        if (system.code != 0) {
            return system.code;
        } else if (system.kind == Kind.ANGLES) {
            return system.unit == CoordinateSystem.DEGREE ? system.geographicCode : 0;
        }
        return Stream.of(Datum.values())
                .filter(datum -> datum.geographicCode == system.geographicCode && system.unit == 1)
                .mapToInt(datum -> projection == null ? 0 : datum.codeOf(projection))
                .findFirst()
                .orElse(0);
    }

    /** Returns well-known text. Where the projection is not known, that gives only the unit and any code. */
    public static String wkt(CoordinateSystem system) {
        MapProjection projection = system.projection;
        if (system.kind == Kind.UNSTATED || !system.wkt.isEmpty()) {
            return system.wkt;
        } else if (system.kind == Kind.ANGLES) {
            return geographic(system, system.unit);
        }
        String unit = "UNIT[\"" + (system.unit == 1 ? "metre" : "unknown") + "\"," + Numbers.exact(system.unit) + "]"
                + (system.code == 0 ? "" : ",AUTHORITY[\"EPSG\",\"" + system.code + "\"]");
        return projection == null
                ? "LOCAL_CS[\"unknown\"," + unit + "]"
                : "PROJCS[\"" + projection.method().wktName + "\"," + geographic(system, CoordinateSystem.DEGREE) + ","
                        + projection.toWkt(system.unit) + "," + unit + "]";
    }

    private static String geographic(CoordinateSystem system, double unit) {
        double flattening = system.globe.flattening();
        return Epsg.system(system.geographicCode)
                .filter(known -> known.unit == unit && !known.wkt.isEmpty())
                .map(known -> known.wkt)
                .orElseGet(() -> "GEOGCS[\"unknown\",DATUM[\"unknown\",SPHEROID[\"unknown\","
                        + Numbers.exact(system.globe.radius()) + ","
                        + Numbers.exact(flattening == 0 ? 0 : 1 / flattening)
                        + "]],PRIMEM[\"Greenwich\",0],UNIT[\""
                        + (unit == CoordinateSystem.DEGREE ? "degree" : "unknown")
                        + "\"," + Numbers.exact(unit) + "]]");
    }

    /** Returns what to call the system of a definition. It reads no table, so the UI thread may call it. */
    public static String label(String definition) {
        String[] parts = definition.split("\"", 3);
        String name = parts.length > 1 ? parts[1] : definition;
        return name.isEmpty() || name.equals("unknown") ? "an unnamed system" : name.replace('_', ' ');
    }
}
