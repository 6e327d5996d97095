package org.diorama.terrain.io.geo;

import java.util.Optional;
import java.util.regex.Pattern;
import org.diorama.base.Numbers;
import org.diorama.terrain.io.geo.CoordinateSystem.Kind;
import org.joml.Vector2d;
import org.locationtech.proj4j.BasicCoordinateTransform;
import org.locationtech.proj4j.CRSFactory;
import org.locationtech.proj4j.CoordinateReferenceSystem;
import org.locationtech.proj4j.Proj4jException;
import org.locationtech.proj4j.ProjCoordinate;

/** Takes points from one coordinate system to another, with Proj4J. It serves one thread at a time. */
public final class Reprojection {
    /** Matches the PROJ strings that Proj4J gets right. It misplaces other axes and most true parallels. */
    private static final Pattern RELIABLE = Pattern.compile("(?!.*\\+axis=)(.*\\+proj=stere .*"
            + "|(?!.*\\+lat_ts=(?!0[.0]* ))\\s*\\+proj=(longlat|utm|tmerc|merc|somerc|lcc|aea|laea|sterea) .*)");

    private final BasicCoordinateTransform transform;

    private Reprojection(CoordinateReferenceSystem from, CoordinateReferenceSystem to) {
        transform = new BasicCoordinateTransform(from, to);
    }

    /** Returns the way between two systems, if both are known well enough. */
    public static Optional<Reprojection> between(CoordinateSystem from, CoordinateSystem to) {
        return reference(from).flatMap(source -> reference(to).map(target -> new Reprojection(source, target)));
    }

    /** Returns the way to the longitudes and latitudes of a system's own datum, in degrees. */
    public static Optional<Reprojection> toDegrees(CoordinateSystem from) {
        return reference(from).map(source -> new Reprojection(source, source.createGeographic()));
    }

    /** Returns the point in the other system, or NaN if that has no place for it. */
    public Vector2d apply(Vector2d point) {
        try {
            ProjCoordinate result = transform.transform(new ProjCoordinate(point.x, point.y), new ProjCoordinate());
            return new Vector2d(result.x, result.y);
        } catch (Proj4jException | IllegalStateException offTheMap) {
            return new Vector2d(Double.NaN);
        }
    }

    private static Optional<CoordinateReferenceSystem> reference(CoordinateSystem system) {
        boolean otherAngles = system.kind == Kind.ANGLES && system.unit != CoordinateSystem.DEGREE;
        try {
            return Epsg.projString(SystemText.code(system))
                    .or(() -> fromParts(system))
                    .filter(text -> !otherAngles && RELIABLE.matcher(text).matches())
                    .map(text -> new CRSFactory().createFromParameters("", text.strip()));
        } catch (Proj4jException | IllegalStateException | IllegalArgumentException unsupported) {
            return Optional.empty();
        }
    }

    private static Optional<String> fromParts(CoordinateSystem system) {
        Spheroid globe = system.globe;
        String datum = Epsg.projString(system.geographicCode)
                .map(text -> text.replace("+proj=longlat", ""))
                .orElseGet(() -> "+a=" + Numbers.exact(globe.radius()) + " +b="
                        + Numbers.exact(globe.radius() * (1 - globe.flattening())));
        MapProjection projection = system.projection;
        if (system.kind == Kind.ANGLES) {
            return Optional.of("+proj=longlat " + datum);
        }
        return projection == null
                ? Optional.empty()
                : Optional.of(projection.toProj() + " +to_meter=" + Numbers.exact(system.unit) + " " + datum);
    }
}
