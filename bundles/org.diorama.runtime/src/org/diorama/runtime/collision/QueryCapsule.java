package org.diorama.runtime.collision;

import org.diorama.base.Bounds;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A probe, which a query asks about: all that is within a radius of the line between two points. */
public record QueryCapsule(Vector3dc from, Vector3dc to, double radius) {
    public QueryCapsule moved(double share, Vector3dc motion) {
        return new QueryCapsule(from.fma(share, motion, new Vector3d()), to.fma(share, motion, new Vector3d()), radius);
    }

    public Bounds bounds() {
        return new Bounds(
                Math.min(from.x(), to.x()) - radius,
                Math.min(from.y(), to.y()) - radius,
                Math.min(from.z(), to.z()) - radius,
                Math.max(from.x(), to.x()) + radius,
                Math.max(from.y(), to.y()) + radius,
                Math.max(from.z(), to.z()) + radius);
    }

    /** Returns a box that holds it all the way. */
    public Bounds bounds(Vector3dc motion) {
        return bounds().union(moved(1, motion).bounds());
    }
}
