package org.diorama.runtime.navigation;

import org.diorama.base.Numbers;

/**
 * The line on the map along which two faces meet. It runs as the corners of the first do.
 *
 * @param x with z, where it starts
 * @param alongX with alongZ, the way from there to its end
 * @param firstNode the search's number for its start. The following numbers lie evenly along it.
 * @param gaps the number of gaps between those
 */
record Portal(Face first, Face second, double x, double z, double alongX, double alongZ, int firstNode, int gaps) {
    /** Returns the share of a line from the origin at which it comes nearest to a place. */
    static double shareNearest(double x, double z, double alongX, double alongZ) {
        double squared = alongX * alongX + alongZ * alongZ;
        return squared == 0 ? 0 : Numbers.clamp((x * alongX + z * alongZ) / squared, 0, 1);
    }

    Face beyond(Face face) {
        return face == first ? second : first;
    }

    double xAt(double share) {
        return x + share * alongX;
    }

    double zAt(double share) {
        return z + share * alongZ;
    }

    double shareOf(int node) {
        return (double) (node - firstNode) / gaps;
    }

    /** Returns a number that is positive for a direction that leads from the first face into the second. */
    double across(double wayX, double wayZ) {
        return alongX * wayZ - alongZ * wayX;
    }

    /** Returns the share at which the line through a place crosses its own. It is not finite if they are parallel. */
    double shareCrossed(double fromX, double fromZ, double wayX, double wayZ) {
        return ((fromX - x) * wayZ - (fromZ - z) * wayX) / across(wayX, wayZ);
    }
}
