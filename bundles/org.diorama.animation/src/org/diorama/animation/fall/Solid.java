package org.diorama.animation.fall;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.diorama.assets.TriangleMesh;
import org.diorama.assets.solid.ConvexHull;
import org.diorama.assets.solid.Fitter;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.diorama.base.Vec3;
import org.diorama.runtime.collision.Collider;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** What a mesh is as a rigid body: a box or a ball if it is one, and otherwise its convex hull. */
final class Solid {
    /** Scales that differ by less than this share of themselves have the same shape. */
    private static final double SCALE_STEP = 0.001;

    /** The engine is sound for shapes of about these sizes. */
    private static final double SMALLEST = 0.01;

    private static final double LARGEST = 1e4;

    private record Scaled(long x, long y, long z) {}

    private final Bounds bounds;
    private final Vector3dc middle;
    private final boolean isBox;
    private final boolean isBall;
    private final List<TriangleMesh> meshes;
    private final Map<Scaled, Collider.Convex> shapes = new HashMap<>();
    private @Nullable ConvexHull hull;

    Solid(List<TriangleMesh> meshes) {
        this.meshes = meshes;
        bounds = meshes.stream().map(TriangleMesh::bounds).reduce(Bounds.EMPTY, Bounds::union);
        Vector3d half = bounds.size().div(2);
        middle = bounds.centre();
        double area = meshes.stream().mapToDouble(TriangleMesh::area).sum();
        double radius = half.get(half.maxComponent());
        isBox = Fitter.isBox(meshes, bounds);
        isBall = Math.abs(area / (4 * Math.PI * radius * radius) - 1) < 0.1
                && Fitter.points(meshes).allMatch(point -> Math.abs(point.distance(middle) / radius - 1) < 0.02);
    }

    /** Returns whether the mesh has a size that can be computed with. Nothing else may be asked of one that has not. */
    boolean exists() {
        return bounds.size().length() > 1e-9 && bounds.reach() < 1e9;
    }

    /** Returns whether it is a closed box or a ball, and so has an inside. */
    boolean isPlain() {
        return isBox || isBall;
    }

    /** Returns the centre of mass, in the mesh's space. */
    Vector3dc centre() {
        return isPlain() ? middle : hull().centre();
    }

    double volume(Vector3dc scale) {
        Vector3d size = bounds.size();
        double own = isPlain() ? size.x * size.y * size.z * (isBox ? 1 : Math.PI / 6) : hull().volume();
        return Math.abs(own * scale.x() * scale.y() * scale.z());
    }

    /** Returns a distance from the centre that no point is beyond. */
    double radius(Vector3dc scale) {
        return bounds.size().mul(scale).length() * (isPlain() ? 0.5 : 1);
    }

    /** Returns the height of the lowest point over the centre, which is negative. */
    double bottom(Vector3dc scale, Quaterniondc rotation) {
        Vector3d up = rotation.transformInverse(new Vector3d(0, 1, 0)).mul(scale);
        Vector3d half = bounds.size().div(2);
        if (isPlain()) {
            return isBox ? -up.absolute().dot(half) : -up.mul(half).length();
        }
        return hull().corners().stream().mapToDouble(up::dot).min().orElseThrow() - up.dot(centre());
    }

    /** Returns the shape about the centre, for a scale without zeros. Like scales give the very same one. */
    Collider.Convex shape(Vector3dc scale) {
        if (shapes.size() > Script.MOST_PIECES) {
            shapes.clear();
        }
        return shapes.computeIfAbsent(new Scaled(steps(scale.x()), steps(scale.y()), steps(scale.z())), this::shape);
    }

    /** Returns the logarithm in steps, doubled, and with the sign as the lowest bit. */
    private static long steps(double factor) {
        return 2 * Math.round(StrictMath.log(Math.abs(factor)) / SCALE_STEP) + (factor < 0 ? 1 : 0);
    }

    private Collider.Convex shape(Scaled steps) {
        Vector3d scale = new Vector3d(steps.x, steps.y, steps.z);
        for (int axis = 0; axis < 3; axis++) {
            long code = (long) scale.get(axis);
            double side = Math.max(bounds.size().get(axis), 0.02 * bounds.size().length());
            double factor = Numbers.clamp(StrictMath.exp((code >> 1) * SCALE_STEP), SMALLEST / side, LARGEST / side);
            scale.setComponent(axis, (code & 1) == 0 ? factor : -factor);
        }
        Vector3d half = bounds.size().mul(scale).absolute().div(2);
        if (isBox) {
            return new Collider.Box(new Vec3(half.x, half.y, half.z));
        } else if (isBall && half.get(half.maxComponent()) < 1.02 * half.get(half.minComponent())) {
            return new Collider.Capsule(half.get(half.maxComponent()), 0);
        }
        return new Collider.Hull(hull().surface(scale), Math.max(SMALLEST / 4, hull().core(scale)));
    }

    private ConvexHull hull() {
        ConvexHull known = hull;
        if (known == null) {
            known = new ConvexHull(Fitter.points(meshes).distinct().toList());
            hull = known;
        }
        return known;
    }
}
