package org.diorama.animation.flight;

import java.util.Arrays;
import org.diorama.runtime.motion.LegPath;
import org.diorama.runtime.motion.Transforms;
import org.joml.Vector3d;

/** What exports need to know about the path of a leg, and playback does not. */
public final class LegPaths {
    private LegPaths() {}

    /** Returns the most that any point within the given reach of an instance's origin moves for a unit of progress. */
    public static double longestWay(LegPath path, double reach) {
        return Arrays.stream(path.movers())
                .mapToDouble(i -> way(path, i, reach))
                .max()
                .orElse(0);
    }

    /**
     * Returns a copy of the targets, with the quaternions at which the shorter turn alone would end.
     *
     * @param sign -1 if the leg is to start from the negatives of its own quaternions, and otherwise 1
     */
    public static Transforms unspunTargets(LegPath path, int sign) {
        Transforms copy = path.to().copy();
        for (int plane = Transforms.ROTATION; plane < Transforms.SCALE; plane++) {
            for (int i = 0; i < copy.count(); i++) {
                copy.plane(plane)[i] *= path.spins() % 2 == 0 ? sign : -sign;
            }
        }
        return copy;
    }

    private static double way(LegPath path, int i, double reach) {
        float[][] from = path.from().planes();
        float[][] to = path.to().planes();
        double size = 0;
        for (int plane = Transforms.SCALE; plane < Transforms.PLANES; plane++) {
            size = Math.max(size, Math.max(Math.abs(from[plane][i]), Math.abs(to[plane][i])));
        }
        // At the furthest overshoot a parabola is twice as steep as at its ends.
        float[][] arcs = path.arcs();
        double bend = arcs.length == 0 ? 0 : 8 * Vector3d.length(arcs[0][i], arcs[1][i], arcs[2][i]);
        double growth = distance(from, to, Transforms.SCALE, i);
        return distance(from, to, Transforms.POSITION, i) + bend + reach * (path.turn(i) * size + growth);
    }

    /** Returns how far an instance moves in three neighbouring planes, taken as x, y and z. */
    private static double distance(float[][] from, float[][] to, int first, int i) {
        return Vector3d.length(
                to[first][i] - from[first][i],
                to[first + 1][i] - from[first + 1][i],
                to[first + 2][i] - from[first + 2][i]);
    }
}
