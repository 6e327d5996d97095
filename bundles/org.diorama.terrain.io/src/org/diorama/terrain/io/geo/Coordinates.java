package org.diorama.terrain.io.geo;

import java.util.Locale;
import java.util.Optional;
import org.diorama.base.Numbers;
import org.diorama.runtime.terrain.Georeference;
import org.diorama.terrain.io.geo.CoordinateSystem.Kind;
import org.joml.Vector2d;

/** Puts the places of a terrain's samples into words. Making one reads tables, so it is not for the UI thread. */
public final class Coordinates {
    private final Georeference place;
    private final CoordinateSystem system;
    private final Optional<Reprojection> toDegrees;

    public Coordinates(Georeference place) {
        this.place = place;
        system = CoordinateSystem.parse(place.system());
        toDegrees = system.kind == Kind.LENGTHS ? Reprojection.toDegrees(system) : Optional.empty();
    }

    /** Returns the longitude and latitude of a position in samples, in degrees, if the system gives them. */
    public Optional<Vector2d> degreesAt(double column, double row) {
        Vector2d point = onMap(column, row);
        return system.kind == Kind.ANGLES
                ? Optional.of(point.mul(system.unit / CoordinateSystem.DEGREE))
                : toDegrees.map(way -> way.apply(point)).filter(Vector2d::isFinite);
    }

    /** Returns the latitude and longitude of a position in samples, and a projected map's own coordinates. */
    public String describe(double column, double row) {
        Vector2d point = onMap(column, row);
        String onMap = system.kind == Kind.ANGLES || !point.isFinite()
                ? ""
                : "E " + Numbers.rounded(point.x, 1) + ", N " + Numbers.rounded(point.y, 1);
        return degreesAt(column, row)
                .map(at -> angle(at.y, "N", "S") + ", " + angle(at.x, "E", "W")
                        + (onMap.isEmpty() ? "" : " (" + onMap + ")"))
                .orElse(onMap);
    }

    private Vector2d onMap(double column, double row) {
        return place.toMap().transformPosition(new Vector2d(column, row));
    }

    private static String angle(double degrees, String positive, String negative) {
        return String.format(Locale.ROOT, "%.5f\u00b0 %s", Math.abs(degrees), degrees < 0 ? negative : positive);
    }
}
