package org.diorama.scene.ui.document;

import java.nio.FloatBuffer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.diorama.base.Bounds;
import org.diorama.render.frame.Wash;
import org.diorama.runtime.navigation.Agent;
import org.diorama.runtime.navigation.NavigationTile;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** Turns a tile of a navigation mesh into what the viewport draws: walls strong, and other edges faint. */
final class NavigationWash {
    private NavigationWash() {}

    static Wash of(NavigationTile tile, Agent agent) {
        Set<Long> edges = new HashSet<>();
        int count = 0;
        for (NavigationTile.Polygon polygon : tile.polygons()) {
            for (int i = 0; i < polygon.corners(); i++) {
                edges.add(edge(polygon.corner(i), polygon.corner(i + 1)));
            }
            count += polygon.triangles().length;
        }
        FloatBuffer corners = FloatBuffer.allocate(4 * count);
        float[] points = new float[tile.points().length];
        for (int i = 0; i < points.length; i++) {
            points[i] = (float) (tile.points()[i] * agent.unit());
        }
        for (NavigationTile.Polygon polygon : tile.polygons()) {
            Map<Long, Wash.Line> lines = lines(tile, polygon, edges);
            int[] at = polygon.triangles();
            for (int i = 0; i < at.length; i += 3) {
                float style = Wash.style(
                        lines.getOrDefault(edge(at[i], at[i + 1]), Wash.Line.NONE),
                        lines.getOrDefault(edge(at[i + 1], at[i + 2]), Wash.Line.NONE),
                        lines.getOrDefault(edge(at[i + 2], at[i]), Wash.Line.NONE),
                        polygon.isRoad());
                for (int corner = i; corner < i + 3; corner++) {
                    corners.put(points, 3 * polygon.points()[at[corner]], 3).put(style);
                }
            }
        }
        // The surface may lie a third of the radius under the ground.
        Vector3d origin =
                new Vector3d(tile.column() * agent.tileSide(), agent.radius() / 3, tile.row() * agent.tileSide());
        Matrix4d place = new Matrix4d().translation(origin);
        return new Wash(place, corners.array(), Bounds.of(points).transformed(place), Wash.Look.FILM);
    }

    /** Returns the lines of those triangles' edges that make up a polygon's own. */
    private static Map<Long, Wash.Line> lines(NavigationTile tile, NavigationTile.Polygon polygon, Set<Long> edges) {
        int[] at = polygon.triangles();
        IntUnaryOperator after = i -> at[i - i % 3 + (i + 1) % 3];
        Set<Long> inner = IntStream.range(0, at.length)
                .mapToObj(i -> edge(after.applyAsInt(i), at[i]))
                .collect(Collectors.toSet());
        int[] next = new int[polygon.points().length];
        IntStream.range(0, at.length)
                .filter(i -> !inner.contains(edge(at[i], after.applyAsInt(i))))
                .forEach(i -> next[at[i]] = after.applyAsInt(i));
        Map<Long, Wash.Line> lines = new HashMap<>();
        for (int corner = 0; corner < polygon.corners(); corner++) {
            int from = polygon.corner(corner);
            int to = polygon.corner(corner + 1);
            Wash.Line line = edges.contains(edge(to, from)) || tile.isOnRim(from, to, 0) || tile.isOnRim(from, to, 2)
                    ? Wash.Line.FAINT
                    : Wash.Line.STRONG;
            int point = corner;
            while (lines.put(edge(point, next[point]), line) == null && next[point] >= polygon.corners()) {
                point = next[point];
            }
        }
        return lines;
    }

    private static long edge(int from, int to) {
        return (long) from << Integer.SIZE | from + to;
    }
}
