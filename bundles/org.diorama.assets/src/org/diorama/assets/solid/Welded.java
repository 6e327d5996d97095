package org.diorama.assets.solid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.Bounds;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The triangles of several meshes, numbered one after another, on vertices that are shared by position. */
final class Welded {
    /** Vertices are one where they are closer along each axis than this share of the model's diagonal. */
    private static final double TOLERANCE = 1e-6;

    /** The side of a cell in which vertices are looked up, in tolerances. */
    private static final int CELL = 32;

    final List<TriangleMesh> meshes;
    final Bounds bounds;
    final List<Vector3dc> points = new ArrayList<>();

    /** Three indices of points for each triangle. */
    final int[] corners;

    /** The index of each triangle's mesh. */
    final int[] meshOf;

    /** The number of each mesh's first triangle. */
    final int[] firstTriangles;

    Welded(List<TriangleMesh> meshes) {
        this.meshes = meshes;
        bounds = meshes.stream().map(TriangleMesh::bounds).reduce(Bounds.EMPTY, Bounds::union);
        meshOf = new int[meshes.stream().mapToInt(TriangleMesh::triangles).sum()];
        corners = new int[3 * meshOf.length];
        firstTriangles = new int[meshes.size()];
        double tolerance = Math.max(TOLERANCE * bounds.size().length(), Float.MIN_NORMAL);
        Map<Long, IntList> cells = new HashMap<>();
        int corner = 0;
        for (int index = 0; index < meshes.size(); index++) {
            TriangleMesh mesh = meshes.get(index);
            int[] shared = new int[mesh.vertices()];
            Arrays.setAll(shared, vertex -> weld(mesh.position(vertex, new Vector3d()), tolerance, cells));
            firstTriangles[index] = corner / 3;
            for (int vertex : mesh.indices()) {
                meshOf[corner / 3] = index;
                corners[corner++] = shared[vertex];
            }
        }
    }

    int triangles() {
        return meshOf.length;
    }

    /** Returns the corner that follows one in its triangle. */
    static int next(int corner) {
        return corner % 3 == 2 ? corner - 2 : corner + 1;
    }

    /** Returns a key for the edge between two points, whichever way it runs. The odd factor spreads hash codes. */
    static long edge(int a, int b) {
        return Math.min(a, b) * 0x1_9E37_79B1L + Math.max(a, b);
    }

    private int weld(Vector3d point, double tolerance, Map<Long, IntList> cells) {
        long last = 0;
        for (int side = 0; side < 8; side++) {
            long key = cell(
                    point.x + ((side & 1) == 0 ? -tolerance : tolerance),
                    point.y + ((side & 2) == 0 ? -tolerance : tolerance),
                    point.z + ((side & 4) == 0 ? -tolerance : tolerance),
                    tolerance);
            IntList near = side > 0 && key == last ? null : cells.get(key);
            last = key;
            for (int i = 0; near != null && i < near.size(); i++) {
                if (points.get(near.get(i)).equals(point, tolerance)) {
                    return near.get(i);
                }
            }
        }
        cells.computeIfAbsent(cell(point.x, point.y, point.z, tolerance), none -> new IntList())
                .add(points.size());
        points.add(point);
        return points.size() - 1;
    }

    private static long cell(double x, double y, double z, double tolerance) {
        double side = CELL * tolerance;
        return (Math.round(x / side) * 1_000_003 + Math.round(y / side)) * 1_000_003 + Math.round(z / side);
    }
}
