package org.diorama.assets.light;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.Bounds;
import org.joml.Intersectiond;
import org.joml.Vector3d;

/** A hierarchy of boxes over a shape's triangles. Any number of threads may ask it. */
final class TriangleTree {
    private static final int LEAF = 4;

    private record Triangle(Vector3d a, Vector3d b, Vector3d c, Vector3d normal, Bounds bounds) {}

    private record Node(Bounds bounds, List<Node> children, List<Triangle> triangles) {}

    private final List<Triangle> triangles = new ArrayList<>();
    private final Node root;

    TriangleTree(FieldShape shape) {
        for (TriangleMesh mesh : shape.meshes()) {
            for (int i = 0; i < mesh.indices().length; i += 3) {
                Vector3d a = mesh.position(mesh.indices()[i], new Vector3d());
                Vector3d b = mesh.position(mesh.indices()[i + 1], new Vector3d());
                Vector3d c = mesh.position(mesh.indices()[i + 2], new Vector3d());
                Vector3d normal = new Vector3d(b).sub(a).cross(new Vector3d(c).sub(a));
                Vector3d min = new Vector3d(a).min(b).min(c);
                Vector3d max = new Vector3d(a).max(b).max(c);
                if (normal.lengthSquared() > 0) {
                    triangles.add(new Triangle(a, b, c, normal, new Bounds(min.x, min.y, min.z, max.x, max.y, max.z)));
                }
            }
        }
        root = build(triangles);
    }

    /** Returns the distance from a point to the nearest triangle, or the limit if none is nearer. */
    double distance(Vector3d point, double atMost) {
        return Math.sqrt(nearest(root, point, atMost * atMost, new Vector3d()));
    }

    /** Returns how many more times a ray leaves the shape than it enters it. */
    int exits(Vector3d from, Vector3d direction) {
        return exits(root, from, direction);
    }

    /** Returns points that are spread evenly over the surface. */
    List<Vector3d> surfacePoints(int count) {
        double step =
                triangles.stream().mapToDouble(each -> each.normal.length()).sum() / count;
        List<Vector3d> points = new ArrayList<>();
        double covered = 0;
        for (Triangle each : triangles) {
            covered += each.normal.length();
            while ((points.size() + 0.5) * step < covered) {
                double reach = Math.sqrt((points.size() * 0.7548776662 + 0.5) % 1);
                Vector3d edge = new Vector3d(each.b).lerp(each.c, (points.size() * 0.5698402910 + 0.5) % 1);
                points.add(new Vector3d(each.a).lerp(edge, reach));
            }
        }
        return points;
    }

    private static Node build(List<Triangle> part) {
        Bounds bounds = part.stream().map(Triangle::bounds).reduce(Bounds.EMPTY, Bounds::union);
        if (part.size() <= LEAF) {
            return new Node(bounds, List.of(), List.copyOf(part));
        }
        int axis = bounds.size().maxComponent();
        part.sort(Comparator.comparingDouble(each -> each.a.get(axis) + each.b.get(axis) + each.c.get(axis)));
        int half = part.size() / 2;
        return new Node(
                bounds, List.of(build(part.subList(0, half)), build(part.subList(half, part.size()))), List.of());
    }

    /** Returns the squared distance to the nearest triangle under a node, or the best so far if that is less. */
    private static double nearest(Node node, Vector3d p, double best, Vector3d found) {
        double least = best;
        for (Triangle t : node.triangles) {
            if (squaredDistance(t.bounds, p) < least) {
                Intersectiond.findClosestPointOnTriangle(
                        t.a.x, t.a.y, t.a.z, t.b.x, t.b.y, t.b.z, t.c.x, t.c.y, t.c.z, p.x, p.y, p.z, found);
                double squared = found.distanceSquared(p);
                least = squared < least ? squared : least;
            }
        }
        if (!node.children.isEmpty()) {
            double first = squaredDistance(node.children.get(0).bounds, p);
            double second = squaredDistance(node.children.get(1).bounds, p);
            int nearer = first <= second ? 0 : 1;
            least = Math.min(first, second) < least ? nearest(node.children.get(nearer), p, least, found) : least;
            least = Math.max(first, second) < least ? nearest(node.children.get(1 - nearer), p, least, found) : least;
        }
        return least;
    }

    private static int exits(Node node, Vector3d from, Vector3d way) {
        Bounds box = node.bounds.grown(1e-9);
        if (!Intersectiond.testRayAab(
                from.x,
                from.y,
                from.z,
                way.x,
                way.y,
                way.z,
                box.minX(),
                box.minY(),
                box.minZ(),
                box.maxX(),
                box.maxY(),
                box.maxZ())) {
            return 0;
        }
        int sum = 0;
        for (Triangle each : node.triangles) {
            if (Intersectiond.intersectRayTriangle(from, way, each.a, each.b, each.c, 1e-30) > 0) {
                sum += each.normal.dot(way) > 0 ? 1 : -1;
            }
        }
        for (Node child : node.children) {
            sum += exits(child, from, way);
        }
        return sum;
    }

    private static double squaredDistance(Bounds box, Vector3d p) {
        return Vector3d.lengthSquared(
                Math.max(0, Math.max(box.minX() - p.x, p.x - box.maxX())),
                Math.max(0, Math.max(box.minY() - p.y, p.y - box.maxY())),
                Math.max(0, Math.max(box.minZ() - p.z, p.z - box.maxZ())));
    }
}
