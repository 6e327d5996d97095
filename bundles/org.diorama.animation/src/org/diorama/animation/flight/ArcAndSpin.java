package org.diorama.animation.flight;

import java.util.Arrays;
import org.diorama.base.Vec3;

/**
 * How the path of a leg differs from a straight one.
 *
 * @param arc how far the path's middle lies off the straight line, in metres
 * @param scatter the most that is added to the arc at random along each axis, in metres
 * @param spins whole turns on the way
 */
public record ArcAndSpin(Vec3 arc, double scatter, int spins, Axis axis) {
    public static final ArcAndSpin NONE = new ArcAndSpin(Vec3.ZERO, 0, 0, Axis.Y);

    private static final long ARC_STREAM = 4L << 32;
    private static final long AXIS_STREAM = 5L << 32;

    /** The axis of the spins, in the animator's space. */
    public enum Axis {
        X,
        Y,
        Z,
        RANDOM
    }

    /** Returns the planes x, y and z of each instance's arc, or no planes if the path is straight. */
    float[][] arcs(InstanceRandom random) {
        int count = random.count();
        float[][] arcs = new float[arc.equals(Vec3.ZERO) && scatter == 0 ? 0 : 3][count];
        for (int plane = 0; plane < arcs.length; plane++) {
            for (int i = 0; i < count; i++) {
                arcs[plane][i] = (float) (arc.get(plane) + scatter * (2 * random.unit(ARC_STREAM, i, 3, plane) - 1));
            }
        }
        return arcs;
    }

    /** Returns the planes x, y and z of each instance's unit axis, or no planes if nothing spins. */
    float[][] axes(InstanceRandom random) {
        int count = random.count();
        float[][] axes = new float[spins == 0 ? 0 : 3][count];
        if (spins != 0 && axis != Axis.RANDOM) {
            Arrays.fill(axes[axis.ordinal()], 1);
        }
        for (int i = 0; spins != 0 && axis == Axis.RANDOM && i < count; i++) {
            double y = 2 * random.unit(AXIS_STREAM, i, 2, 0) - 1;
            double around = 2 * Math.PI * random.unit(AXIS_STREAM, i, 2, 1);
            axes[0][i] = (float) (Math.sqrt(1 - y * y) * Math.cos(around));
            axes[1][i] = (float) y;
            axes[2][i] = (float) (Math.sqrt(1 - y * y) * Math.sin(around));
        }
        return axes;
    }
}
