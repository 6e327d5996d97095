package org.diorama.runtime.navigation;

import org.diorama.base.Numbers;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Vector2d;

/**
 * A place on the map where a path starts, ends or passes a portal.
 *
 * @param portal null at the two ends
 * @param face that in which the path goes on, or ends
 * @param bends whether the path may change its direction here
 */
record Stop(@Nullable Portal portal, Face face, double x, double z, boolean bends) {
    static Stop at(LinkedMesh.Place end) {
        return new Stop(null, end.face(), end.x(), end.z(), true);
    }

    static Stop on(Portal portal, Face entered, double share, boolean bends) {
        return new Stop(portal, entered, portal.xAt(share), portal.zAt(share), bends);
    }

    double distance(Stop other) {
        return Vector2d.distance(x, z, other.x, other.z);
    }

    /** Returns the stop at a share of its portal. An end stays where it is. */
    Stop movedTo(double share, boolean nowBends) {
        Portal own = portal;
        return own == null ? this : on(own, face, share, nowBends);
    }

    /** Returns the stop at one end of its portal. The ends are named as {@link Funnel} names them. */
    Stop atSide(boolean isLeft) {
        Portal own = portal;
        return movedTo(own != null && isLeft == (face == own.second()) ? 0 : 1, true);
    }

    /** Returns the stop where the straight line between two others crosses its portal, or as near as that allows. */
    Stop between(Stop from, Stop to) {
        Portal own = portal;
        if (own == null) {
            return this;
        }
        double wayX = to.x - from.x;
        double wayZ = to.z - from.z;
        return movedTo(
                Math.abs(own.across(wayX, wayZ)) > 1e-9
                        ? Numbers.clamp(own.shareCrossed(from.x, from.z, wayX, wayZ), 0, 1)
                        : Portal.shareNearest(from.x - own.x(), from.z - own.z(), own.alongX(), own.alongZ()),
                false);
    }
}
