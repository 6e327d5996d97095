package org.diorama.assets;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.stream.IntStream;
import org.diorama.base.Numbers;
import org.joml.Vector3d;

/**
 * MikkTSpace tangents, which bakers of normal maps assume (Mikkelsen, "Simulation of Wrinkled Surfaces Revisited",
 * 2008). Corners share a tangent when they are the same vertex by value, are joined through edges, and their triangles
 * lie the same way round in the texture. It is the mean of those triangles' tangents, weighted by the corners' angles.
 */
final class Tangents {
    private final TriangleMesh mesh;
    private final float[] uvs;
    private final int[] indices;

    /** For each corner, the first vertex with its position, normal and texture coordinates. */
    private final int[] welded;

    /** For each triangle: 1, or -1 where the texture is mirrored, or 0 where it has no area in the texture. */
    private final byte[] signs;

    /** A union-find forest over the corners. */
    private final int[] groups;

    private final float[] sums;

    private Tangents(TriangleMesh mesh, Attribute uvSet) {
        this.mesh = mesh;
        uvs = mesh.values(uvSet);
        indices = mesh.indices();
        welded = weld();
        signs = new byte[mesh.triangles()];
        groups = IntStream.range(0, indices.length).toArray();
        sums = new float[3 * indices.length];
    }

    /** Returns the mesh with tangents. Vertices are split where their corners need different ones. */
    static TriangleMesh add(TriangleMesh mesh, Attribute uvSet) {
        Tangents tangents = new Tangents(mesh, uvSet);
        for (int triangle = 0; triangle < mesh.triangles(); triangle++) {
            tangents.measure(triangle);
        }
        tangents.joinAcrossEdges();
        return tangents.build();
    }

    private int[] weld() {
        float[] positions = mesh.positions();
        float[] normals = mesh.normals();
        int[] table = new int[Integer.highestOneBit(Math.max(1, mesh.vertices())) << 2];
        int[] first = new int[mesh.vertices()];
        for (int v = 0; v < first.length; v++) {
            long hash = 31 * (31 * hash(positions, 3, v) + hash(normals, 3, v)) + hash(uvs, 2, v);
            int slot = (int) (hash * 0x9e3779b97f4a7c15L >>> 32) & table.length - 1;
            for (int other = table[slot] - 1; other >= 0; other = table[slot] - 1) {
                if (same(positions, 3, v, other) && same(normals, 3, v, other) && same(uvs, 2, v, other)) {
                    break;
                }
                slot = slot + 1 & table.length - 1;
            }
            table[slot] = table[slot] == 0 ? v + 1 : table[slot];
            first[v] = table[slot] - 1;
        }
        return Arrays.stream(indices).map(vertex -> first[vertex]).toArray();
    }

    private static long hash(float[] values, int size, int vertex) {
        long hash = 0;
        for (int i = size * vertex; i < size * vertex + size; i++) {
            hash = 1_000_003 * hash + Float.floatToIntBits(values[i] + 0f);
        }
        return hash;
    }

    private static boolean same(float[] values, int size, int a, int b) {
        for (int i = 0; i < size; i++) {
            if (Float.compare(values[size * a + i] + 0f, values[size * b + i] + 0f) != 0) {
                return false;
            }
        }
        return true;
    }

    /** Notes the triangle's sign, and its weighted tangent at each corner. */
    private void measure(int triangle) {
        int a = indices[3 * triangle];
        int b = indices[3 * triangle + 1];
        int c = indices[3 * triangle + 2];
        double upToB = (double) uvs[2 * a + 1] - uvs[2 * b + 1];
        double upToC = (double) uvs[2 * a + 1] - uvs[2 * c + 1];
        double area = ((double) uvs[2 * b] - uvs[2 * a]) * upToC - ((double) uvs[2 * c] - uvs[2 * a]) * upToB;
        Vector3d along = edge(a, b).mul(upToC).fma(-upToB, edge(a, c)).mul(Math.signum(area));
        if (!(along.lengthSquared() > 0) || isCollapsed(triangle)) {
            return;
        }
        signs[triangle] = (byte) Math.signum(area);
        for (int corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
            int vertex = indices[corner];
            Vector3d normal = normal(vertex);
            double cosine = flattened(edge(vertex, indices[next(corner)]), normal)
                    .dot(flattened(edge(vertex, indices[next(next(corner))]), normal));
            Vector3d weighted = flattened(new Vector3d(along), normal).mul(Math.acos(Numbers.clamp(cosine, -1, 1)));
            for (int axis = 0; axis < 3; axis++) {
                sums[3 * corner + axis] = (float) weighted.get(axis);
            }
        }
    }

    private boolean isCollapsed(int triangle) {
        return IntStream.range(3 * triangle, 3 * triangle + 3)
                .anyMatch(corner -> same(mesh.positions(), 3, indices[corner], indices[next(corner)]));
    }

    /**
     * Groups corners across shared edges. A triangle without area in the texture takes a neighbour's sign, and so links
     * those around it.
     */
    private void joinAcrossEdges() {
        int[] twins = twins();
        Deque<Integer> signed = new ArrayDeque<>();
        for (int triangle = 0; triangle < signs.length; triangle++) {
            for (Integer at = signs[triangle] == 0 ? null : triangle; at != null; at = signed.poll()) {
                for (int corner = 3 * at; corner < 3 * at + 3; corner++) {
                    int other = twins[corner] / 3;
                    if (twins[corner] >= 0 && signs[other] == 0 && !isCollapsed(other)) {
                        signs[other] = signs[at];
                        signed.add(other);
                    }
                }
            }
        }
        for (int corner = 0; corner < twins.length; corner++) {
            int twin = twins[corner];
            if (twin >= 0 && signs[twin / 3] == signs[corner / 3]) {
                groups[group(corner)] = group(next(twin));
                groups[group(next(corner))] = group(twin);
            }
        }
    }

    /** Returns for each corner the one whose edge runs the other way along its own, or -1. */
    private int[] twins() {
        int[] starts = new int[mesh.vertices() + 1];
        Arrays.stream(welded).forEach(vertex -> starts[vertex + 1]++);
        Arrays.parallelPrefix(starts, Integer::sum);
        int[] filled = starts.clone();
        long[] edges = new long[indices.length];
        for (int corner = 0; corner < edges.length; corner++) {
            edges[filled[welded[corner]]++] = (long) welded[next(corner)] << 32 | corner;
        }
        for (int vertex = 0; vertex < mesh.vertices(); vertex++) {
            Arrays.sort(edges, starts[vertex], starts[vertex + 1]);
        }
        int[] twins = new int[edges.length];
        for (int corner = 0; corner < edges.length; corner++) {
            int to = welded[next(corner)];
            int at = Arrays.binarySearch(edges, starts[to], starts[to + 1], (long) welded[corner] << 32);
            at = at < 0 ? -at - 1 : at;
            twins[corner] = at < starts[to + 1] && edges[at] >> 32 == welded[corner] ? (int) edges[at] : -1;
        }
        return twins;
    }

    private TriangleMesh build() {
        int[] soundGroup = new int[mesh.vertices()];
        Arrays.fill(soundGroup, -1);
        for (int corner = 0; corner < groups.length; corner++) {
            int group = group(corner);
            for (int axis = 0; group != corner && axis < 3; axis++) {
                sums[3 * group + axis] += sums[3 * corner + axis];
            }
            soundGroup[welded[corner]] = signs[corner / 3] == 0 ? soundGroup[welded[corner]] : group;
        }
        // Each new vertex is an old one in a group; those of one group are chained, newest first.
        int[] newest = new int[groups.length];
        int[] earlier = new int[groups.length];
        int[] sources = new int[groups.length];
        int[] newIndices = new int[groups.length];
        float[] tangents = new float[4 * groups.length];
        int count = 0;
        for (int corner = 0; corner < groups.length; corner++) {
            boolean borrows = signs[corner / 3] == 0 && soundGroup[welded[corner]] >= 0;
            int group = borrows ? soundGroup[welded[corner]] : group(corner);
            int vertex = newest[group] - 1;
            while (vertex >= 0 && sources[vertex] != indices[corner]) {
                vertex = earlier[vertex] - 1;
            }
            if (vertex < 0) {
                vertex = count++;
                sources[vertex] = indices[corner];
                earlier[vertex] = newest[group];
                newest[group] = count;
                write(group, tangents, 4 * vertex);
            }
            newIndices[corner] = vertex;
        }
        return mesh.gathered(Arrays.copyOf(sources, count), newIndices)
                .with(Attribute.TANGENT, Arrays.copyOf(tangents, 4 * count));
    }

    private void write(int group, float[] tangents, int at) {
        Vector3d normal = normal(indices[group]);
        Vector3d tangent = flattened(new Vector3d(sums[3 * group], sums[3 * group + 1], sums[3 * group + 2]), normal);
        if (tangent.lengthSquared() == 0) {
            tangent = flattened(Math.abs(normal.x) < 0.9 ? new Vector3d(1, 0, 0) : new Vector3d(0, 0, 1), normal);
        }
        for (int axis = 0; axis < 3; axis++) {
            tangents[at + axis] = (float) tangent.get(axis);
        }
        tangents[at + 3] = signs[group / 3] < 0 ? -1 : 1;
    }

    private int group(int corner) {
        int root = corner;
        while (groups[root] != root) {
            groups[root] = groups[groups[root]];
            root = groups[root];
        }
        return root;
    }

    private static int next(int corner) {
        return corner % 3 == 2 ? corner - 2 : corner + 1;
    }

    private Vector3d edge(int from, int to) {
        return mesh.position(to, new Vector3d()).sub(mesh.position(from, new Vector3d()));
    }

    private Vector3d normal(int vertex) {
        return mesh.normal(vertex, new Vector3d());
    }

    /** Lays a vector into the plane across a normal, and gives it unit length, or none. */
    private static Vector3d flattened(Vector3d vector, Vector3d normal) {
        double length = vector.fma(-vector.dot(normal), normal).length();
        return length > 0 && Double.isFinite(length) ? vector.div(length) : vector.zero();
    }
}
