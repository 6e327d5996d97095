package org.diorama.base.spline;

import org.diorama.base.Bounds;
import org.diorama.base.Numbers;

/** A straight piece of a {@link Course}. Its methods measure on the level, as a map does. */
public record Segment(SplinePoint from, SplinePoint to) {
    public double length() {
        return from.levelDistance(to.x(), to.z());
    }

    public double halfWidth() {
        return Math.max(from.width(), to.width()) / 2;
    }

    /** Returns the point that is nearest to a place. */
    public SplinePoint nearest(double x, double z) {
        double alongX = to.x() - from.x();
        double alongZ = to.z() - from.z();
        double squared = alongX * alongX + alongZ * alongZ;
        double share = squared == 0 ? 0 : ((x - from.x()) * alongX + (z - from.z()) * alongZ) / squared;
        return from.towards(to, Numbers.clamp(share, 0, 1));
    }

    /** Returns how far a place lies beyond the edge. It is negative within the width. */
    public double beyondEdge(double x, double z) {
        SplinePoint nearest = nearest(x, z);
        return nearest.levelDistance(x, z) - nearest.width() / 2;
    }

    /** Returns the height at a place of the surface that leans about the segment. */
    public double surfaceAt(double x, double z) {
        SplinePoint nearest = nearest(x, z);
        double right = ((z - from.z()) * (to.x() - from.x()) - (x - from.x()) * (to.z() - from.z()))
                / Math.max(1e-9, length());
        return nearest.y() - right * StrictMath.tan(Math.toRadians(nearest.roll()));
    }

    /** Returns a box that holds the segment with its width, and a margin around that. */
    public Bounds bounds(double margin) {
        return new Bounds(
                        Math.min(from.x(), to.x()),
                        Math.min(from.y(), to.y()),
                        Math.min(from.z(), to.z()),
                        Math.max(from.x(), to.x()),
                        Math.max(from.y(), to.y()),
                        Math.max(from.z(), to.z()))
                .grown(halfWidth() + margin);
    }
}
