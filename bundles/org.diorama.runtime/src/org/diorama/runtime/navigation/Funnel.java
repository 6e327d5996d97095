package org.diorama.runtime.navigation;

import java.util.List;

/**
 * Pulls a path taut through its portals, by the funnel algorithm. Left is the side towards which +X turns to reach +Z.
 */
final class Funnel {
    private Funnel() {}

    /** Moves the stops between two onto the shortest line from the one to the other. */
    static void pull(List<Stop> stops, int first, int last) {
        for (int apex = first; apex < last; ) {
            int corner = placeNextCorner(stops, apex, last);
            for (int i = apex + 1; i < corner; i++) {
                stops.set(i, stops.get(i).between(stops.get(apex), stops.get(corner)));
            }
            apex = corner;
        }
    }

    /** Returns the index of the next stop at which the line bends, having moved it there, or else the last. */
    private static int placeNextCorner(List<Stop> stops, int from, int last) {
        Stop apex = stops.get(from);
        Stop left = apex;
        Stop right = apex;
        int leftIndex = from;
        int rightIndex = from;
        for (int i = from + 1; i <= last; i++) {
            Stop nextLeft = i == last ? stops.get(i) : stops.get(i).atSide(true);
            Stop nextRight = i == last ? stops.get(i) : stops.get(i).atSide(false);
            if (isLeftOf(apex, left, nextRight)) {
                stops.set(leftIndex, left);
                return leftIndex;
            } else if (isLeftOf(apex, nextLeft, right)) {
                stops.set(rightIndex, right);
                return rightIndex;
            }
            if (!isLeftOf(apex, left, nextLeft)) {
                left = nextLeft;
                leftIndex = i;
            }
            if (!isLeftOf(apex, nextRight, right)) {
                right = nextRight;
                rightIndex = i;
            }
        }
        return last;
    }

    /** Whether a stop lies clearly to the left of the line from the apex through another. */
    private static boolean isLeftOf(Stop apex, Stop through, Stop stop) {
        return (through.x() - apex.x()) * (stop.z() - apex.z()) - (through.z() - apex.z()) * (stop.x() - apex.x())
                > 1e-7;
    }
}
