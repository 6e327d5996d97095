package org.diorama.runtime.collision;

import org.diorama.base.Bounds;
import org.joml.Intersectiond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** All that is within a radius of a triangle. A mesh has many with no radius, and a capsule is one with no area. */
public final class Facet {
    /** A sweep has arrived within this many metres. */
    private static final double ARRIVED = 1e-7;

    private static final int MOST_STEPS = 40;

    /** A ray still meets a triangle this share of its size beside it, so that none slips between two. */
    private static final double SEAM = 1e-9;

    private final Vector3dc a;
    private final Vector3dc b;
    private final Vector3dc c;
    private final double radius;
    private final Bounds bounds;

    public Facet(Vector3dc a, Vector3dc b, Vector3dc c, double radius) {
        this.a = a;
        this.b = b;
        this.c = c;
        this.radius = radius;
        bounds = new QueryCapsule(a, b, radius).bounds().union(new QueryCapsule(c, c, radius).bounds());
    }

    public Bounds bounds() {
        return bounds;
    }

    /** Returns the normal on the side from which the corners run anticlockwise. It is NaN if there is no area. */
    Vector3d normal() {
        return b.sub(a, new Vector3d()).cross(c.sub(a, new Vector3d())).normalize();
    }

    /** Returns how far a point lies in front of the triangle's plane. */
    double height(Vector3dc normal, Vector3dc point) {
        return point.sub(a, new Vector3d()).dot(normal);
    }

    /** Returns the multiple of a direction at which a ray meets the bare triangle from either side, or infinity. */
    double meet(Vector3dc origin, Vector3dc direction) {
        Vector3d ab = b.sub(a, new Vector3d());
        Vector3d ac = c.sub(a, new Vector3d());
        Vector3d offset = origin.sub(a, new Vector3d());
        Vector3d across = direction.cross(ac, new Vector3d());
        double volume = ab.dot(across);
        double u = offset.dot(across) / volume;
        offset.cross(ab);
        double v = direction.dot(offset) / volume;
        double along = ac.dot(offset) / volume;
        boolean isAslant =
                volume * volume > 1e-24 * ab.lengthSquared() * ac.lengthSquared() * direction.lengthSquared();
        return isAslant && u >= -SEAM && v >= -SEAM && u + v <= 1 + SEAM && along >= 0
                ? along
                : Double.POSITIVE_INFINITY;
    }

    public Contact contact(QueryCapsule probe) {
        Vector3dc from = probe.from();
        Vector3dc to = probe.to();
        Vector3d line = to.sub(from, new Vector3d());
        double crossing = radius > 0 ? Double.POSITIVE_INFINITY : meet(from, line);
        if (crossing <= 1) {
            return pierced(probe, line.mul(crossing).add(from));
        }
        Nearest nearest = new Nearest();
        nearest.tryEdge(from, to, a, b);
        if (radius == 0) {
            nearest.tryEdge(from, to, b, c);
            nearest.tryEdge(from, to, c, a);
            nearest.tryFace(from);
            nearest.tryFace(to);
        }
        double distance = Math.sqrt(nearest.squared);
        if (!(distance > 1e-12)) {
            return pierced(probe, nearest.onFacet);
        }
        Vector3d normal = nearest.onProbe.sub(nearest.onFacet).div(distance);
        return new Contact(nearest.onFacet.fma(radius, normal), normal, distance - radius - probe.radius(), normal());
    }

    /**
     * Returns the share of a motion after which a probe has sunk in by a depth, or infinity if it does not before a
     * limit. The gap is a convex function of that share, so Newton's method nears it from before and never passes it.
     */
    public double sweep(QueryCapsule probe, Vector3dc motion, double depth, double limit) {
        double share = 0;
        for (int step = 0; step < MOST_STEPS; step++) {
            Contact contact = contact(share == 0 ? probe : probe.moved(share, motion));
            double approach = -contact.normal().dot(motion);
            double left = contact.gap() + depth;
            if (!(approach > 1e-9 * motion.length())) {
                return Double.POSITIVE_INFINITY;
            } else if (left < 2 * ARRIVED) {
                return share;
            }
            share += (left - ARRIVED) / approach;
            if (share > limit) {
                return Double.POSITIVE_INFINITY;
            }
        }
        return share;
    }

    /** A probe whose very line meets the facet leaves it towards the side on which its middle lies. */
    private Contact pierced(QueryCapsule probe, Vector3dc point) {
        Vector3d normal = normal();
        if (!normal.isFinite()) {
            Vector3d aside = b.sub(a, new Vector3d()).cross(probe.to().sub(probe.from(), new Vector3d()));
            normal = aside.normalize().isFinite() ? aside : new Vector3d(1, 0, 0);
            return new Contact(point.fma(radius, normal, new Vector3d()), normal, -radius - probe.radius(), normal());
        }
        if (height(normal, probe.from()) + height(normal, probe.to()) < 0) {
            normal.negate();
        }
        return new Contact(
                point,
                normal,
                Math.min(height(normal, probe.from()), height(normal, probe.to())) - probe.radius(),
                normal);
    }

    /** The nearest pair of points so far. */
    private final class Nearest {
        final Vector3d onProbe = new Vector3d();
        final Vector3d onFacet = new Vector3d();
        double squared = Double.POSITIVE_INFINITY;
        private final Vector3d own = new Vector3d();
        private final Vector3d other = new Vector3d();

        void tryEdge(Vector3dc p, Vector3dc q, Vector3dc r, Vector3dc s) {
            Intersectiond.findClosestPointsLineSegments(
                    p.x(), p.y(), p.z(), q.x(), q.y(), q.z(), r.x(), r.y(), r.z(), s.x(), s.y(), s.z(), other, own);
            keep(other);
        }

        void tryFace(Vector3dc p) {
            Intersectiond.findClosestPointOnTriangle(
                    a.x(), a.y(), a.z(), b.x(), b.y(), b.z(), c.x(), c.y(), c.z(), p.x(), p.y(), p.z(), own);
            keep(p);
        }

        private void keep(Vector3dc probed) {
            double distance = probed.distanceSquared(own);
            if (distance < squared) {
                squared = distance;
                onProbe.set(probed);
                onFacet.set(own);
            }
        }
    }
}
