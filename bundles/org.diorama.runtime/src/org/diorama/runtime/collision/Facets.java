package org.diorama.runtime.collision;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.diorama.base.Bounds;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Takes a placed shape apart into facets, and answers the questions that need the whole shape. */
public final class Facets {
    /** With no more triangles than this, trying them all is quicker than building their tree. */
    private static final int FEW = 80;

    private static final Matrix4dc IDENTITY = new Matrix4d();

    /** @param distance in multiples of the ray's direction */
    public record RayEnd(double distance, Vector3dc normal) {}

    private Facets() {}

    /** Hands over the facets whose bounds meet a box, in world space. */
    public static void forEachIn(PlacedShape placed, Bounds box, Consumer<Facet> action) {
        Consumer<Facet> ifNear = facet -> {
            if (facet.bounds().meets(box)) {
                action.accept(facet);
            }
        };
        if (placed.shape() instanceof Collider.Capsule capsule) {
            ifNear.accept(facet(capsule, placed.transform()));
            return;
        }
        Collider.Triangles mesh = placed.shape().triangles();
        if (mesh.count() <= FEW) {
            all(mesh, placed.transform()).forEach(ifNear);
        } else {
            mesh.tree()
                    .forEachIn(
                            box.transformed(placed.transform().invertAffine(new Matrix4d())),
                            triangle -> ifNear.accept(facet(mesh, triangle, placed.transform())));
        }
    }

    /** Returns where a ray meets a shape before a limit. It leaves a convex shape unnoticed. */
    public static Optional<RayEnd> cast(PlacedShape placed, Vector3dc origin, Vector3dc direction, double limit) {
        if (placed.shape() instanceof Collider.Capsule capsule) {
            Facet facet = facet(capsule, placed.transform());
            QueryCapsule point = new QueryCapsule(origin, origin, 0);
            double distance = facet.sweep(point, direction, 0, limit);
            return distance < limit && facet.contact(point).gap() >= 0
                    ? Optional.of(new RayEnd(
                            distance,
                            facet.contact(point.moved(distance, direction)).normal()))
                    : Optional.empty();
        }
        Matrix4d inwards = placed.transform().invertAffine(new Matrix4d());
        Vector3d from = inwards.transformPosition(origin, new Vector3d());
        Vector3d way = inwards.transformDirection(direction, new Vector3d());
        Collider.Triangles mesh = placed.shape().triangles();
        Vector3d normal = new Vector3d();
        BoxTree.Target target = (triangle, best) -> {
            Facet facet = facet(mesh, triangle, IDENTITY);
            double distance = facet.meet(from, way);
            if (distance < best && (placed.shape() == mesh || facet.normal().dot(way) < 0)) {
                normal.set(facet.normal());
                return distance;
            }
            return best;
        };
        double distance = limit;
        if (placed.shape() instanceof Collider.Box) {
            for (int triangle = 0; triangle < mesh.count(); triangle++) {
                distance = target.meet(triangle, distance);
            }
        } else {
            distance = mesh.tree().cast(from, way, limit, target);
        }
        normal.mul(normal.dot(way) > 0 ? -1 : 1).mulTranspose(inwards.get3x3(new Matrix3d()));
        return distance < limit ? Optional.of(new RayEnd(distance, normal.normalize())) : Optional.empty();
    }

    /** Returns the contact at which a probe overlaps a shape most, if it does. */
    public static Optional<Contact> overlap(PlacedShape placed, QueryCapsule probe) {
        List<Contact> deepest = new ArrayList<>();
        wayOut(placed, probe).ifPresent(deepest::add);
        if (deepest.isEmpty()) {
            forEachIn(placed, probe.bounds(), facet -> {
                Contact contact = facet.contact(probe);
                if (contact.gap() < (deepest.isEmpty() ? 0 : deepest.get(0).gap())) {
                    deepest.clear();
                    deepest.add(contact);
                }
            });
        }
        return deepest.stream().findFirst();
    }

    /** For a probe whose very line is partly in a box or a hull, returns the face through which it leaves soonest. */
    static Optional<Contact> wayOut(PlacedShape placed, QueryCapsule probe) {
        if (!(placed.shape() instanceof Collider.Box || placed.shape() instanceof Collider.Hull)
                || !placed.bounds().meets(new QueryCapsule(probe.from(), probe.to(), 0).bounds())) {
            return Optional.empty();
        }
        double outwards = Math.signum(placed.transform().determinant3x3());
        double enters = 0;
        double leaves = 1;
        Optional<Contact> best = Optional.empty();
        for (Facet face : all(placed.shape().triangles(), placed.transform())) {
            Vector3d normal = face.normal().mul(outwards);
            double start = face.height(normal, probe.from());
            double end = face.height(normal, probe.to());
            if (start > 0 && end > 0) {
                return Optional.empty();
            }
            enters = start > 0 ? Math.max(enters, start / (start - end)) : enters;
            leaves = end > 0 ? Math.min(leaves, start / (start - end)) : leaves;
            double lowest = Math.min(start, end);
            if (lowest - probe.radius() > best.map(Contact::gap).orElse(Double.NEGATIVE_INFINITY)) {
                Vector3d point = (start < end ? probe.from() : probe.to()).fma(-lowest, normal, new Vector3d());
                best = Optional.of(new Contact(point, normal, lowest - probe.radius(), normal));
            }
        }
        return enters <= leaves ? best : Optional.empty();
    }

    private static List<Facet> all(Collider.Triangles mesh, Matrix4dc transform) {
        List<Facet> facets = new ArrayList<>(mesh.count());
        for (int triangle = 0; triangle < mesh.count(); triangle++) {
            facets.add(facet(mesh, triangle, transform));
        }
        return facets;
    }

    private static Facet facet(Collider.Capsule capsule, Matrix4dc transform) {
        Vector3d top = transform.transformPosition(new Vector3d(0, capsule.length() / 2, 0));
        return new Facet(
                transform.transformPosition(new Vector3d(0, -capsule.length() / 2, 0)),
                top,
                top,
                capsule.radius() * Vector3d.length(transform.m00(), transform.m01(), transform.m02()));
    }

    private static Facet facet(Collider.Triangles mesh, int triangle, Matrix4dc transform) {
        return new Facet(
                corner(mesh, 3 * triangle, transform),
                corner(mesh, 3 * triangle + 1, transform),
                corner(mesh, 3 * triangle + 2, transform),
                0);
    }

    private static Vector3d corner(Collider.Triangles mesh, int corner, Matrix4dc transform) {
        int at = 3 * mesh.indices()[corner];
        float[] points = mesh.points();
        return transform.transformPosition(new Vector3d(points[at], points[at + 1], points[at + 2]));
    }
}
