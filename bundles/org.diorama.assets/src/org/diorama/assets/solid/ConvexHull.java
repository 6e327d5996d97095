package org.diorama.assets.solid;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.diorama.runtime.collision.Collider;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A convex hull of few corners, grown as in Quickhull by the point that lies furthest outside it. Points that are
 * nearly flat or in a line are given some thickness.
 */
public final class ConvexHull {
    private static final int MOST_CORNERS = 40;

    /** The least thickness, and the furthest that a point may stay outside, as shares of the hull's length. */
    private static final double THINNEST = 0.02;

    private static final double CLOSE_ENOUGH = 0.001;

    /** @param furthest the point that lies furthest along the normal, which points outwards */
    private record Face(List<Vector3dc> corners, Vector3dc normal, Vector3dc furthest) {
        double height(Vector3dc point) {
            return normal.dot(point) - normal.dot(corners.get(0));
        }

        double gap() {
            return height(furthest);
        }
    }

    private final List<Face> faces = new ArrayList<>();
    private final Vector3d centre = new Vector3d();
    private List<Vector3dc> points;
    private double volume;

    /** @param given finite points, at least two of which differ */
    public ConvexHull(List<Vector3dc> given) {
        points = given;
        Vector3dc first = most(given.get(0)::distanceSquared);
        Vector3d along = new Vector3d(most(first::distanceSquared)).sub(first);
        double length = along.length();
        along.normalize();
        Vector3d across = across(first, along);
        Vector3d up = along.cross(across, new Vector3d());
        thicken(across, THINNEST * length);
        thicken(up, THINNEST * length);
        start(along);
        for (int corners = 4; corners < MOST_CORNERS; corners++) {
            Face worst = Collections.max(faces, Comparator.comparingDouble(Face::gap));
            if (worst.gap() > CLOSE_ENOUGH * length) {
                add(worst.furthest, 1e-9 * length);
            }
        }
        weigh();
    }

    public List<Vector3dc> corners() {
        return faces.stream().flatMap(face -> face.corners.stream()).distinct().toList();
    }

    /** Returns the faces about the centre, once the hull is scaled. */
    public Collider.Triangles surface(Vector3dc scale) {
        List<Vector3dc> corners = corners();
        float[] scaled = new float[3 * corners.size()];
        for (int i = 0; i < scaled.length; i++) {
            scaled[i] = (float) ((corners.get(i / 3).get(i % 3) - centre.get(i % 3)) * scale.get(i % 3));
        }
        return new Collider.Triangles(
                scaled,
                faces.stream()
                        .flatMap(face -> face.corners.stream())
                        .mapToInt(corners::indexOf)
                        .toArray());
    }

    /** Returns the centre of mass. */
    public Vector3dc centre() {
        return centre;
    }

    public double volume() {
        return volume;
    }

    /** Returns the distance from the centre to the nearest face, once the hull is scaled. */
    public double core(Vector3dc scale) {
        return faces.stream()
                .mapToDouble(face -> -face.height(centre)
                        / face.normal.div(scale, new Vector3d()).length())
                .min()
                .orElseThrow();
    }

    private Vector3dc most(ToDoubleFunction<Vector3dc> measure) {
        Vector3dc best = points.get(0);
        double highest = Double.NEGATIVE_INFINITY;
        for (Vector3dc point : points) {
            double value = measure.applyAsDouble(point);
            if (value > highest) {
                highest = value;
                best = point;
            }
        }
        return best;
    }

    /** Returns the direction from a line to the point that is furthest from it, or any that is square to the line. */
    private Vector3d across(Vector3dc from, Vector3dc along) {
        Vector3d way = new Vector3d();
        most(point -> point.sub(from, way).cross(along).lengthSquared()).sub(from, way);
        if (way.normalize().cross(along).lengthSquared() > 1e-12) {
            return along.cross(way, way).normalize();
        }
        return way.set(Math.abs(along.x()) < 0.5 ? 1 : 0, Math.abs(along.x()) < 0.5 ? 0 : 1, 0)
                .cross(along)
                .normalize();
    }

    private void thicken(Vector3dc direction, double least) {
        double missing =
                least - direction.dot(most(direction::dot)) + direction.dot(most(point -> -direction.dot(point)));
        if (missing > 0) {
            points = points.stream()
                    .<Vector3dc>flatMap(point -> Stream.of(
                            new Vector3d(point).fma(missing / 2, direction),
                            new Vector3d(point).fma(-missing / 2, direction)))
                    .toList();
        }
    }

    private void start(Vector3dc direction) {
        Vector3dc a = most(direction::dot);
        Vector3dc b = most(a::distanceSquared);
        Vector3d along = new Vector3d(b).sub(a);
        Vector3d way = new Vector3d();
        Vector3dc c = most(point -> point.sub(a, way).cross(along).lengthSquared());
        Face front = face(a, b, c);
        Face back = face(a, c, b);
        faces.addAll(List.of(front, back));
        add((front.gap() > back.gap() ? front : back).furthest, 0);
    }

    private Face face(Vector3dc a, Vector3dc b, Vector3dc c) {
        Vector3d normal = new Vector3d(b).sub(a).cross(new Vector3d(c).sub(a)).normalize();
        return new Face(List.of(a, b, c), normal, most(normal::dot));
    }

    /** Replaces the faces that a point lies above by a fan from their rim to it. */
    private void add(Vector3dc point, double above) {
        Set<List<Vector3dc>> rim = new LinkedHashSet<>();
        List<Face> seen =
                faces.stream().filter(face -> face.height(point) > above).toList();
        for (Face face : seen) {
            for (int i = 0; i < 3; i++) {
                Vector3dc from = face.corners.get(i);
                Vector3dc to = face.corners.get((i + 1) % 3);
                if (!rim.remove(List.of(to, from))) {
                    rim.add(List.of(from, to));
                }
            }
        }
        faces.removeAll(seen);
        rim.stream()
                .map(edge -> face(edge.get(0), edge.get(1), point))
                .filter(face -> face.normal.isFinite())
                .forEach(faces::add);
    }

    private void weigh() {
        Vector3dc apex = faces.get(0).corners.get(0);
        for (Face face : faces) {
            List<Vector3d> edges = face.corners.stream()
                    .map(corner -> new Vector3d(corner).sub(apex))
                    .toList();
            double part = new Vector3d(edges.get(0)).cross(edges.get(1)).dot(edges.get(2)) / 6;
            edges.forEach(edge -> centre.fma(part / 4, edge));
            volume += part;
        }
        centre.div(volume).add(apex);
        points = List.of();
    }
}
