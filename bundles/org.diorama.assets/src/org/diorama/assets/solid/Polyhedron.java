package org.diorama.assets.solid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.diorama.base.Bounds;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Flat faces on shared points. A face is a set of edges, so it may have holes and islands, and no triangles pile up
 * from cut to cut. A cut decides once on which side each point is, and all else follows from that, so rounding cannot
 * open a closed polyhedron.
 *
 * @param isSolid whether a cut leaves a face, which it does not in a sheet
 */
record Polyhedron(List<Vector3dc> points, List<Face> faces, boolean isSolid) {
    /** The origin of a face that a cut has made, or that closes an opening. */
    static final int CUT = -1;

    /** The origin of a face that closes an opening, and is not to be drawn. */
    static final int UNSEEN = -2;

    /**
     * @param edges the start and the end of each, with the face to the left
     * @param origin the number of the model's triangle of which it is a part, or {@link #CUT} or {@link #UNSEEN}
     */
    record Face(int[] edges, int origin, Vector3dc normal) {
        static Face of(List<Vector3dc> points, int a, int b, int c, int origin) {
            return new Face(new int[] {a, b, b, c, c, a}, origin, Loops.normal(points, a, b, c));
        }
    }

    /** The points whose product with the normal is at most the offset. */
    record HalfSpace(Vector3dc normal, double offset) {
        static List<HalfSpace> around(Bounds box) {
            return List.of(
                    new HalfSpace(new Vector3d(1, 0, 0), box.maxX()),
                    new HalfSpace(new Vector3d(-1, 0, 0), -box.minX()),
                    new HalfSpace(new Vector3d(0, 1, 0), box.maxY()),
                    new HalfSpace(new Vector3d(0, -1, 0), -box.minY()),
                    new HalfSpace(new Vector3d(0, 0, 1), box.maxZ()),
                    new HalfSpace(new Vector3d(0, 0, -1), -box.minZ()));
        }

        double height(Vector3dc point) {
            return normal.dot(point) - offset;
        }
    }

    /** Makes a polyhedron of only those points that the faces use. */
    static Polyhedron of(List<Vector3dc> allPoints, List<Face> faces, boolean isSolid) {
        Map<Integer, Integer> renumbered = new HashMap<>();
        List<Vector3dc> points = new ArrayList<>();
        List<Face> own = new ArrayList<>();
        for (Face face : faces) {
            int[] edges = new int[face.edges.length];
            Arrays.setAll(
                    edges,
                    i -> renumbered.computeIfAbsent(face.edges[i], point -> {
                        points.add(allPoints.get(point));
                        return points.size() - 1;
                    }));
            own.add(new Face(edges, face.origin, face.normal));
        }
        return new Polyhedron(points, own, isSolid);
    }

    static Bounds boundsOf(List<Vector3dc> points) {
        Vector3d min = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d max = new Vector3d(Double.NEGATIVE_INFINITY);
        for (Vector3dc point : points) {
            min.min(point);
            max.max(point);
        }
        return new Bounds(min.x, min.y, min.z, max.x, max.y, max.z);
    }

    Polyhedron within(List<HalfSpace> spaces) {
        Polyhedron rest = this;
        for (HalfSpace space : spaces) {
            rest = rest.within(space);
        }
        return rest;
    }

    /** Returns the part in a half-space, which is this very polyhedron if nothing is cut off. */
    Polyhedron within(HalfSpace space) {
        int inside = 0;
        for (Vector3dc point : points) {
            inside += space.height(point) <= 0 ? 1 : 0;
        }
        if (inside == points.size()) {
            return this;
        }
        return inside == 0 ? new Polyhedron(List.of(), List.of(), isSolid) : new Cut(this, space).result();
    }

    /** Returns three indices of points for each triangle of a face. */
    int[] triangles(Face face) {
        int[] edges = face.edges;
        return edges.length == 6
                ? new int[] {edges[0], edges[1], edges[2] == edges[1] ? edges[3] : edges[5]}
                : Triangulation.of(points, Loops.of(edges), face.normal);
    }

    private static final class Cut {
        private final Polyhedron whole;
        private final HalfSpace space;
        private final List<Vector3dc> points = new ArrayList<>();

        /** The new index of each point, or -1 if it is cut off. */
        private final int[] kept;

        private final Map<Long, Integer> crossings = new HashMap<>();
        private final IntList rim = new IntList();
        private final IntList edges = new IntList();
        private final List<Integer> exits = new ArrayList<>();
        private final List<Integer> entries = new ArrayList<>();

        Cut(Polyhedron whole, HalfSpace space) {
            this.whole = whole;
            this.space = space;
            kept = new int[whole.points.size()];
            for (int i = 0; i < kept.length; i++) {
                kept[i] = space.height(whole.points.get(i)) <= 0 ? add(whole.points.get(i)) : -1;
            }
        }

        Polyhedron result() {
            List<Face> faces = new ArrayList<>();
            for (Face face : whole.faces) {
                edges.truncate(0);
                for (int i = 0; i < face.edges.length; i += 2) {
                    keep(face.edges[i], face.edges[i + 1]);
                }
                if (!exits.isEmpty()) {
                    close(face);
                }
                if (edges.size() > 0) {
                    faces.add(new Face(edges.toArray(), face.origin, face.normal));
                }
            }
            if (whole.isSolid && rim.size() > 0) {
                faces.add(new Face(rim.toArray(), CUT, space.normal));
            }
            return new Polyhedron(points, faces, whole.isSolid);
        }

        private void keep(int from, int to) {
            if (kept[from] >= 0 && kept[to] >= 0) {
                edges.add(kept[from], kept[to]);
            } else if (kept[from] >= 0) {
                exits.add(crossing(from, to));
                edges.add(kept[from], exits.get(exits.size() - 1));
            } else if (kept[to] >= 0) {
                entries.add(crossing(to, from));
                edges.add(entries.get(entries.size() - 1), kept[to]);
            }
        }

        /** Joins each point at which a face's border leaves the half-space to the next at which it comes back. */
        private void close(Face face) {
            if (exits.size() > 1) {
                Vector3d line = face.normal.cross(space.normal, new Vector3d());
                Comparator<Integer> along = Comparator.comparingDouble(point -> line.dot(points.get(point)));
                exits.sort(along);
                entries.sort(along);
            }
            for (int i = 0; i < exits.size(); i++) {
                if (!exits.get(i).equals(entries.get(i))) {
                    edges.add(exits.get(i), entries.get(i));
                    rim.add(entries.get(i), exits.get(i));
                }
            }
            exits.clear();
            entries.clear();
        }

        private int crossing(int inner, int outer) {
            return crossings.computeIfAbsent(Welded.edge(inner, outer), none -> {
                Vector3dc a = whole.points.get(inner);
                Vector3dc b = whole.points.get(outer);
                return add(a.lerp(b, space.height(a) / (space.height(a) - space.height(b)), new Vector3d()));
            });
        }

        private int add(Vector3dc point) {
            points.add(point);
            return points.size() - 1;
        }
    }
}
