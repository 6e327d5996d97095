package org.diorama.animation.keys;

import org.diorama.base.Vec3;

/** Chooses among the many sets of angles that mean one rotation. */
public final class Turns {
    private Turns() {}

    /** Returns the angles of the same rotation that are nearest to others, so that going there takes the short way. */
    public static Vec3 nearest(Vec3 degrees, Vec3 near) {
        Vec3 plain = unwrapped(degrees, near);
        Vec3 overTheTop = unwrapped(new Vec3(180 - degrees.x(), degrees.y() + 180, degrees.z() + 180), near);
        // Without the bias, a wide pan of a tilted camera would become a somersault.
        return distance(overTheTop, near) + 90 < distance(plain, near) ? overTheTop : plain;
    }

    private static Vec3 unwrapped(Vec3 degrees, Vec3 near) {
        Vec3 result = degrees;
        for (int axis = 0; axis < 3; axis++) {
            double angle = degrees.get(axis);
            result = result.with(axis, angle + 360 * Math.rint((near.get(axis) - angle) / 360));
        }
        return result;
    }

    private static double distance(Vec3 from, Vec3 to) {
        return Math.abs(from.x() - to.x()) + Math.abs(from.y() - to.y()) + Math.abs(from.z() - to.z());
    }
}
