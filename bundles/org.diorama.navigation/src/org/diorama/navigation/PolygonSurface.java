package org.diorama.navigation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The triangles that give one convex polygon its heights. It adds the worst place to a Delaunay triangulation until
 * none is off by much. Recast's own detail mesh is slower, skips narrow polygons, and prints to the error stream.
 * Places are in cells, and triangles run as the corners do.
 */
final class PolygonSurface {
    /** The cells between the places that are checked. */
    private static final int SPACING = 3;

    /** The cells of height by which such a place may be off, which is a third of the agent's radius. */
    private static final double TOLERANCE = 2;

    /** Gives the true height at a place, from a guess at it. */
    interface Heights {
        double at(double x, double z, double guess);
    }

    private record Edge(int from, int to) {}

    private record Miss(int a, int b, int c, Vector3d place, double error) {}

    private final List<Vector3dc> points;
    private final Heights heights;

    /** The third corner of the triangle that each edge belongs to. */
    private final Map<Edge, Integer> apexes = new LinkedHashMap<>();

    PolygonSurface(List<Vector3dc> corners, Heights heights) {
        this.heights = heights;
        points = new ArrayList<>(corners);
        for (int i = 2; i < corners.size(); i++) {
            add(0, i - 1, i);
            flipIfThin(0, i - 1);
        }
        for (int i = 0; i < corners.size(); i++) {
            refineRim(i, (i + 1) % corners.size());
        }
        for (List<Miss> misses = misses(corners); !misses.isEmpty(); misses = misses(corners)) {
            misses.forEach(this::insert);
        }
    }

    /** Returns the corners, and then the points that were added. */
    List<Vector3dc> points() {
        return points;
    }

    int[] triangles() {
        IntStream.Builder indices = IntStream.builder();
        apexes.forEach((edge, apex) -> {
            if (edge.from < edge.to && edge.from < apex) {
                indices.add(edge.from).add(edge.to).add(apex);
            }
        });
        return indices.build().toArray();
    }

    /** Splits an edge of the polygon where it is worst. The neighbour checks the same places, so no crack opens. */
    private void refineRim(int from, int to) {
        Vector3dc start = points.get(from);
        Vector3dc end = points.get(to);
        int pieces = (int) (Vector2d.distance(start.x(), start.z(), end.x(), end.z()) / SPACING + 0.501);
        Vector3d worst = null;
        double greatest = TOLERANCE;
        for (int i = 1; i < pieces; i++) {
            Vector3d place = start.lerp(end, (double) i / pieces, new Vector3d());
            double height = heights.at(place.x, place.z, place.y);
            if (Math.abs(height - place.y) > greatest) {
                greatest = Math.abs(height - place.y);
                worst = place.setComponent(1, height);
            }
        }
        if (worst != null) {
            int added = points.size();
            points.add(worst);
            int apex = Objects.requireNonNull(apexes.remove(new Edge(from, to)));
            add(from, added, apex);
            add(added, to, apex);
            flipIfThin(apex, from);
            flipIfThin(to, apex);
            refineRim(from, added);
            refineRim(added, to);
        }
    }

    /** Returns the worst place of each triangle that has a bad one, the worst first. */
    private List<Miss> misses(List<Vector3dc> corners) {
        int[] triangles = triangles();
        List<Miss> misses = new ArrayList<>();
        for (int i = 0; i < triangles.length; i += 3) {
            worstIn(triangles[i], triangles[i + 1], triangles[i + 2], corners).ifPresent(misses::add);
        }
        misses.sort(Comparator.comparingDouble(miss -> -miss.error));
        return misses;
    }

    private Optional<Miss> worstIn(int first, int second, int third, List<Vector3dc> corners) {
        Vector3dc a = points.get(first);
        Vector3dc b = points.get(second);
        Vector3dc c = points.get(third);
        Vector3d low = new Vector3d(a).min(b).min(c).div(SPACING).floor().mul(SPACING);
        Vector3d high = new Vector3d(a).max(b).max(c);
        double area = area(a, b, c.x(), c.z());
        Miss worst = null;
        for (double z = low.z + 0.5; z < high.z; z += SPACING) {
            for (double x = low.x + 0.5; x < high.x; x += SPACING) {
                double shareA = area(b, c, x, z) / area;
                double shareB = area(c, a, x, z) / area;
                double shareC = 1 - shareA - shareB;
                double least = Math.min(shareA, Math.min(shareB, shareC));
                if (least > -1e-9 && Math.max(shareA, Math.max(shareB, shareC)) < 1 - 1e-6) {
                    double guess = shareA * a.y() + shareB * b.y() + shareC * c.y();
                    double height = heights.at(x, z, guess);
                    double error = Math.abs(height - guess);
                    if (error > (worst == null ? TOLERANCE : worst.error) && isWellInside(corners, x, z)) {
                        worst = new Miss(first, second, third, new Vector3d(x, height, z), error);
                    }
                }
            }
        }
        return Optional.ofNullable(worst);
    }

    private static boolean isWellInside(List<Vector3dc> corners, double x, double z) {
        return IntStream.range(0, corners.size()).allMatch(i -> {
            Vector3dc from = corners.get(i);
            Vector3dc to = corners.get((i + 1) % corners.size());
            return area(from, to, x, z) > Vector2d.distance(from.x(), from.z(), to.x(), to.z()) / 2;
        });
    }

    /** Adds a place, unless its triangle has changed since it was found. */
    private void insert(Miss miss) {
        if (apexes.getOrDefault(new Edge(miss.a, miss.b), -1) == miss.c) {
            int added = points.size();
            points.add(miss.place);
            add(miss.a, miss.b, added);
            add(miss.b, miss.c, added);
            add(miss.c, miss.a, added);
            flipIfThin(miss.a, miss.b);
            flipIfThin(miss.b, miss.c);
            flipIfThin(miss.c, miss.a);
        }
    }

    /** Lawson's flip: an edge gives way to the other diagonal if a triangle's circle holds the corner beyond it. */
    private void flipIfThin(int from, int to) {
        int near = apexes.getOrDefault(new Edge(from, to), -1);
        int far = apexes.getOrDefault(new Edge(to, from), -1);
        if (near >= 0 && far >= 0 && isInCircle(points.get(from), points.get(to), points.get(near), points.get(far))) {
            apexes.remove(new Edge(from, to));
            apexes.remove(new Edge(to, from));
            add(from, far, near);
            add(far, to, near);
            flipIfThin(from, far);
            flipIfThin(far, to);
            flipIfThin(to, near);
            flipIfThin(near, from);
        }
    }

    private void add(int a, int b, int c) {
        apexes.put(new Edge(a, b), c);
        apexes.put(new Edge(b, c), a);
        apexes.put(new Edge(c, a), b);
    }

    private static boolean isInCircle(Vector3dc a, Vector3dc b, Vector3dc c, Vector3dc place) {
        double x = place.x();
        double z = place.z();
        return Vector2d.distanceSquared(a.x(), a.z(), x, z) * area(b, c, x, z)
                        + Vector2d.distanceSquared(b.x(), b.z(), x, z) * area(c, a, x, z)
                        + Vector2d.distanceSquared(c.x(), c.z(), x, z) * area(a, b, x, z)
                > 1e-4;
    }

    /** Returns twice the area between an edge and a place, which is positive on the inner side. */
    private static double area(Vector3dc from, Vector3dc to, double x, double z) {
        return (from.z() - z) * (to.x() - x) - (from.x() - x) * (to.z() - z);
    }
}
