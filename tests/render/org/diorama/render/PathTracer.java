package org.diorama.render;

import java.util.List;
import java.util.Random;
import org.diorama.base.Bounds;
import org.diorama.base.Vec3;
import org.joml.Intersectiond;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The reference for bounced light: matt boxes, point lights and an even environment, with no limit on bounces. */
record PathTracer(List<Box> boxes, List<Vector3d> lamps, double environment) {
    record Box(Bounds bounds, Vec3 colour, Vec3 emissive) {}

    record Meeting(Box box, double distance, Vector3d normal) {}

    private static final double SURVIVAL = 0.85;

    /** One sample of the light that comes back along a ray. */
    Vector3d light(Vector3dc from, Vector3dc way, Random random) {
        Meeting met = first(from, way);
        if (met == null) {
            return new Vector3d(environment);
        }
        Vector3d point = new Vector3d(from).fma(met.distance, way).fma(1e-6, met.normal);
        Vector3d arriving = new Vector3d();
        for (Vector3d lamp : lamps) {
            Vector3d toLamp = new Vector3d(lamp).sub(point).normalize();
            Meeting blocker = first(point, toLamp);
            if (blocker == null || blocker.distance > lamp.distance(point)) {
                arriving.add(new Vector3d(Math.max(0, toLamp.dot(met.normal)) / lamp.distanceSquared(point)));
            }
        }
        if (random.nextDouble() < SURVIVAL) {
            // A point on a unit sphere that stands on the surface gives a direction weighted by its cosine.
            Vector3d onward = new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                    .normalize()
                    .add(met.normal)
                    .normalize();
            arriving.fma(1 / SURVIVAL, light(point, onward, random));
        }
        Vec3 colour = met.box.colour;
        Vec3 emissive = met.box.emissive;
        return arriving.mul(colour.x(), colour.y(), colour.z()).add(emissive.x(), emissive.y(), emissive.z());
    }

    Meeting first(Vector3dc from, Vector3dc way) {
        Meeting first = null;
        Vector2d span = new Vector2d();
        for (Box box : boxes) {
            Bounds b = box.bounds;
            Vector3d min = new Vector3d(b.minX(), b.minY(), b.minZ());
            if (Intersectiond.intersectRayAab(from, way, min, new Vector3d(b.maxX(), b.maxY(), b.maxZ()), span)
                    && span.x > 0
                    && (first == null || span.x < first.distance)) {
                Vector3d within =
                        new Vector3d(from).fma(span.x, way).sub(b.centre()).div(b.size());
                int axis = within.maxComponent();
                first = new Meeting(box, span.x, new Vector3d().setComponent(axis, Math.signum(within.get(axis))));
            }
        }
        return first;
    }
}
