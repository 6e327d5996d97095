package org.diorama.terrain.shadow;

import java.util.ArrayList;
import java.util.List;
import org.diorama.runtime.terrain.Region;

/**
 * Neighbouring angles of the sun, from the lowest to the highest.
 *
 * @param turn 1 where the sun rises with the angle, and -1 where it sinks
 * @param west and the other sides bound one step of any of the rays, with its drift
 */
record Wedge(List<SunStep> path, int first, int turn, int count, double west, double east, double north, double south) {
    /** Splits a path into the fewest wedges. Over an unturned terrain they are the morning and the evening. */
    static List<Wedge> covering(List<SunStep> path) {
        List<Wedge> wedges = new ArrayList<>();
        for (int from = 0, to; from < path.size(); from = to + 1) {
            int turn = from + 1 < path.size()
                            && path.get(from + 1).up() < path.get(from).up()
                    ? -1
                    : 1;
            to = from;
            while (to + 1 < path.size()
                    && turn * path.get(to + 1).up() >= turn * path.get(to).up()) {
                to++;
            }
            wedges.add(of(path, turn > 0 ? from : to, turn, to - from + 1));
        }
        return wedges;
    }

    private static Wedge of(List<SunStep> path, int first, int turn, int count) {
        double west = Double.POSITIVE_INFINITY;
        double east = Double.NEGATIVE_INFINITY;
        double north = west;
        double south = east;
        for (int i = 0; i < count; i++) {
            SunStep sun = path.get(first + i * turn);
            west = Math.min(west, sun.x() - sun.groundDrift());
            east = Math.max(east, sun.x() + sun.groundDrift());
            north = Math.min(north, sun.y() - sun.groundDrift());
            south = Math.max(south, sun.y() + sun.groundDrift());
        }
        return new Wedge(path, first, turn, count, west, east, north, south);
    }

    /** Returns the angles from a place in this wedge onwards, up to a number of them. */
    Wedge part(int place, int most) {
        return of(path, angle(place), turn, Math.min(most, count - place));
    }

    int angle(int place) {
        return first + place * turn;
    }

    SunStep sun(int place) {
        return path.get(angle(place));
    }

    double middleX() {
        return (west + east) / 2;
    }

    double middleY() {
        return (north + south) / 2;
    }

    /** Returns the most, per step, that the ground under a ray differs from that under the middle one. */
    double blur(ReliefBounds.Relief relief) {
        return relief.spread((east - west) / 2 + 1e-6, (south - north) / 2 + 1e-6);
    }

    /** Returns the most that the ground under a ray gains in a step. */
    double gain(ReliefBounds.Relief relief) {
        return Math.max(relief.gain(west, 0), relief.gain(east, 0))
                + Math.max(relief.gain(0, north), relief.gain(0, south));
    }

    /** Returns the cells in which the rays from a block can be between two steps. */
    Region swept(Region block, int firstStep, int lastStep) {
        return new Region(
                block.x0() + (int) Math.floor(Math.min(firstStep * west, lastStep * west)),
                block.y0() + (int) Math.floor(Math.min(firstStep * north, lastStep * north)),
                block.x1() + (int) Math.floor(Math.max(firstStep * east, lastStep * east)),
                block.y1() + (int) Math.floor(Math.max(firstStep * south, lastStep * south)));
    }
}
