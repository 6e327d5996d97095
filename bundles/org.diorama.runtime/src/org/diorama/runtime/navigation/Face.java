package org.diorama.runtime.navigation;

import java.util.Arrays;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** A polygon of a {@link LinkedMesh}, in metres of the world, with the ways out of it. */
final class Face {
    /** What a metre in it counts as. */
    final double cost;

    /** Faces that can be walked between have the same number, which is above 0. */
    int island;

    Portal[] portals = {};

    private final NavigationTile tile;
    private final NavigationTile.Polygon polygon;
    private final double unit;

    Face(NavigationTile tile, NavigationTile.Polygon polygon, double unit, double cost) {
        this.tile = tile;
        this.polygon = polygon;
        this.unit = unit;
        this.cost = cost;
    }

    void add(Portal portal) {
        portals = Arrays.copyOf(portals, portals.length + 1);
        portals[portals.length - 1] = portal;
    }

    int corners() {
        return polygon.corners();
    }

    /** Returns the tile's index of a corner. The corner after the last is the first. */
    int corner(int index) {
        return polygon.corner(index);
    }

    /** Returns the x of one of the tile's points. */
    double x(int point) {
        return (tile.points()[3 * point] + (double) tile.column() * NavigationTile.SIDE) * unit;
    }

    double z(int point) {
        return (tile.points()[3 * point + 2] + (double) tile.row() * NavigationTile.SIDE) * unit;
    }

    /** Writes x and z of the place in it that is nearest to another on the map, and returns the squared distance. */
    double nearestOnMap(double x, double z, Vector3d result) {
        boolean isInside = true;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < corners(); i++) {
            double fromX = x(corner(i));
            double fromZ = z(corner(i));
            double alongX = x(corner(i + 1)) - fromX;
            double alongZ = z(corner(i + 1)) - fromZ;
            isInside &= alongX * (z - fromZ) - alongZ * (x - fromX) < 0;
            double share = Portal.shareNearest(x - fromX, z - fromZ, alongX, alongZ);
            double squared = Vector2d.distanceSquared(x, z, fromX + share * alongX, fromZ + share * alongZ);
            if (squared < least) {
                least = squared;
                result.set(fromX + share * alongX, 0, fromZ + share * alongZ);
            }
        }
        if (isInside) {
            result.set(x, 0, z);
            return 0;
        }
        return least;
    }

    /**
     * Returns the height of its surface. Rounding may leave a place beside all triangles, and then the nearest counts.
     */
    double heightAt(double worldX, double worldZ) {
        double x = worldX / unit - (double) tile.column() * NavigationTile.SIDE;
        double z = worldZ / unit - (double) tile.row() * NavigationTile.SIDE;
        int[] at = tile.points();
        int[] triangles = polygon.triangles();
        double height = at[3 * corner(0) + 1];
        double best = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < triangles.length && best < 0; i += 3) {
            int a = 3 * polygon.points()[triangles[i]];
            int b = 3 * polygon.points()[triangles[i + 1]];
            int c = 3 * polygon.points()[triangles[i + 2]];
            double area = (at[b] - at[a]) * (at[c + 2] - at[a + 2]) - (at[b + 2] - at[a + 2]) * (at[c] - at[a]);
            double shareA = ((at[b] - x) * (at[c + 2] - z) - (at[b + 2] - z) * (at[c] - x)) / area;
            double shareB = ((at[c] - x) * (at[a + 2] - z) - (at[c + 2] - z) * (at[a] - x)) / area;
            double shareC = 1 - shareA - shareB;
            double within = Math.min(shareA, Math.min(shareB, shareC));
            if (area != 0 && within > best) {
                best = within;
                shareA = Math.max(0, shareA);
                shareB = Math.max(0, shareB);
                shareC = Math.max(0, shareC);
                height = (shareA * at[a + 1] + shareB * at[b + 1] + shareC * at[c + 1]) / (shareA + shareB + shareC);
            }
        }
        return height * unit;
    }
}
