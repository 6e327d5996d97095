package org.diorama.runtime.navigation;

import java.util.Arrays;
import java.util.List;
import org.diorama.base.NumberReader;
import org.diorama.base.NumberWriter;

/**
 * The polygons of one square of a navigation mesh. Its arrays must not be written.
 *
 * @param points x, y and z of each, in {@link Agent#unit}s: x and z from the tile's lowest corner, and y from 0
 */
public record NavigationTile(int column, int row, int[] points, List<Polygon> polygons) {
    /** The units along a side. */
    public static final int SIDE = 768;

    /**
     * A polygon that is convex from above. Two are neighbours where they share two corners, or meet on a tile's rim.
     *
     * @param points indices into the tile's: the corners, anticlockwise from above, and then those that only give
     *     heights
     * @param triangles its surface, as three indices into its own points for each
     */
    public record Polygon(int[] points, int corners, int[] triangles, boolean isRoad) {
        /** Returns the tile's index of a corner. The corner after the last is the first. */
        public int corner(int index) {
            return points[index % corners];
        }
    }

    /** Whether two points lie on one rim, across the axis 0 for x or 2 for z. */
    public boolean isOnRim(int from, int to, int axis) {
        return points[3 * from + axis] == points[3 * to + axis] && points[3 * from + axis] % SIDE == 0;
    }

    /** Reads a tile. A damaged one ends in a {@link BufferUnderflowException}. */
    static NavigationTile read(int column, int row, NumberReader in) {
        int[] points = new int[in.count()];
        NumberReader.require(points.length % 3 == 0);
        for (int axis = 0; axis < 3; axis++) {
            int value = 0;
            for (int at = axis; at < points.length; at += 3) {
                value += (int) in.next();
                points[at] = value;
                NumberReader.require(axis == 1 || value >= 0 && value <= SIDE);
            }
        }
        Polygon[] polygons = new Polygon[in.count()];
        int index = 0;
        for (int i = 0; i < polygons.length; i++) {
            boolean isRoad = in.next() == 1;
            int corners = in.count();
            int[] own = new int[in.count()];
            for (int at = 0; at < own.length; at++) {
                index += (int) in.next();
                own[at] = index;
                NumberReader.require(index >= 0 && index < points.length / 3);
            }
            int[] triangles = new int[in.count()];
            for (int at = 0; at < triangles.length; at++) {
                triangles[at] = (int) in.next();
                NumberReader.require(triangles[at] >= 0 && triangles[at] < own.length);
            }
            NumberReader.require(corners >= 3 && corners <= own.length && triangles.length % 3 == 0);
            polygons[i] = new Polygon(own, corners, triangles, isRoad);
        }
        return new NavigationTile(column, row, points, List.of(polygons));
    }

    /** @param hash that of all that the tile was built from */
    public StoredTile pack(long hash) {
        NumberWriter out = new NumberWriter();
        out.add(points.length);
        for (int axis = 0; axis < 3; axis++) {
            for (int at = axis; at < points.length; at += 3) {
                out.add(points[at] - (at < 3 ? 0 : points[at - 3]));
            }
        }
        out.add(polygons.size());
        int before = 0;
        for (Polygon polygon : polygons) {
            out.add(polygon.isRoad ? 1 : 0);
            out.add(polygon.corners);
            out.add(polygon.points.length);
            for (int index : polygon.points) {
                out.add(index - before);
                before = index;
            }
            out.add(polygon.triangles.length);
            Arrays.stream(polygon.triangles).forEach(out::add);
        }
        return new StoredTile(column, row, hash, out.toBlock());
    }
}
