package org.diorama.assets.solid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Closed chains of points, given by their indices. */
final class Loops {
    private Loops() {}

    /**
     * Chains edges into loops, of which none passes a point twice.
     *
     * @param edges the start and the end of each. As many must leave a point as arrive there.
     */
    static List<int[]> of(int[] edges) {
        Map<Integer, IntList> leaving = new HashMap<>();
        for (int i = 0; i < edges.length; i += 2) {
            leaving.computeIfAbsent(edges[i], none -> new IntList()).add(edges[i + 1]);
        }
        List<int[]> loops = new ArrayList<>();
        Map<Integer, Integer> onPath = new HashMap<>();
        IntList path = new IntList();
        for (int i = 0; i < edges.length; i += 2) {
            int point = edges[i];
            for (IntList ways = leaving.get(point); ways.size() > 0; ways = leaving.get(point)) {
                onPath.put(point, path.size());
                path.add(point);
                point = ways.get(ways.size() - 1);
                ways.truncate(ways.size() - 1);
                Integer start = onPath.get(point);
                if (start != null) {
                    int[] loop = new int[path.size() - start];
                    Arrays.setAll(loop, step -> path.get(start + step));
                    Arrays.stream(loop).forEach(onPath::remove);
                    path.truncate(start);
                    loops.add(loop);
                }
            }
        }
        return loops;
    }

    /** Returns a loop's normal, whose length is twice its area. */
    static Vector3d normal(List<Vector3dc> points, int... loop) {
        Vector3d sum = new Vector3d();
        Vector3d a = new Vector3d();
        Vector3d b = new Vector3d();
        Vector3dc first = points.get(loop[0]);
        for (int i = 2; i < loop.length; i++) {
            sum.add(points.get(loop[i - 1])
                    .sub(first, a)
                    .cross(points.get(loop[i]).sub(first, b)));
        }
        return sum;
    }

    /** Returns a unit vector square to a normal, which is level unless the normal is nearly upright. */
    static Vector3d across(Vector3dc normal) {
        Vector3d side = Math.abs(normal.y()) < 0.9 * normal.length()
                ? new Vector3d(normal.z(), 0, -normal.x())
                : new Vector3d(normal.y(), -normal.x(), 0);
        return side.lengthSquared() > 0 ? side.normalize() : side.set(1, 0, 0);
    }
}
