package org.diorama.assets.detail;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.diorama.assets.Attribute;
import org.diorama.assets.TriangleMesh;

/**
 * The separate pieces of a mesh, such as the cards that carry a tree's leaves. They cannot be simplified, so they are
 * thinned out, and the rest grow to keep the area (Cook et al., "Stochastic Simplification of Aggregate Detail", 2007).
 */
final class Leaves {
    static final int FEWEST = 12;

    private final TriangleMesh mesh;

    /** For each vertex, the number of its leaf. */
    private final int[] leafOf;

    private final int count;

    Leaves(TriangleMesh mesh) {
        this.mesh = mesh;
        int[] parents = IntStream.range(0, mesh.vertices()).toArray();
        int[] corners = mesh.indices();
        for (int i = 0; i < corners.length; i++) {
            parents[root(parents, corners[i])] = root(parents, corners[i - i % 3]);
        }
        Map<Integer, Integer> numbers = new HashMap<>();
        leafOf = new int[parents.length];
        for (int vertex : corners) {
            leafOf[vertex] = numbers.computeIfAbsent(root(parents, vertex), absent -> numbers.size());
        }
        count = numbers.size();
    }

    int count() {
        return count;
    }

    /** Returns the side of a square that is as large as the mean leaf. */
    double size() {
        return Math.sqrt(mesh.area() / count);
    }

    /** Returns the triangles of a share of the leaves. A smaller share keeps some of the same ones. */
    int[] keep(double share) {
        int[] corners = mesh.indices();
        // Steps of the golden ratio spread evenly over leaves that were made branch by branch.
        return IntStream.range(0, corners.length)
                .map(i -> corners[i])
                .filter(vertex -> (leafOf[vertex] + 0.5) * 0.6180339887 % 1 < share)
                .toArray();
    }

    /** Returns the mesh with each leaf enlarged about its middle. */
    TriangleMesh grown(double factor) {
        float[] positions = mesh.positions().clone();
        double[] sums = new double[4 * count];
        for (int i = 0; i < positions.length; i++) {
            sums[4 * leafOf[i / 3] + i % 3] += positions[i];
            sums[4 * leafOf[i / 3] + 3] += 1.0 / 3;
        }
        for (int i = 0; i < positions.length; i++) {
            double middle = sums[4 * leafOf[i / 3] + i % 3] / sums[4 * leafOf[i / 3] + 3];
            positions[i] = (float) (middle + factor * (positions[i] - middle));
        }
        return mesh.with(Attribute.POSITION, positions);
    }

    private static int root(int[] parents, int vertex) {
        int at = vertex;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }
}
