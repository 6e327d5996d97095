package org.diorama.scene.place;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.base.Bounds;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A box that may be turned, stretched and sheared. It may also be flat, or a mere point. */
public final class Box {
    private final Matrix4dc toWorld;
    private final Bounds own;
    private final Vector3dc centre;
    /** From the centre to the middles of three faces. */
    private final Vector3dc[] arms = new Vector3dc[3];

    public Box(Matrix4dc toWorld, Bounds own) {
        this.toWorld = toWorld;
        this.own = own;
        centre = toWorld.transformPosition(own.centre());
        for (int axis = 0; axis < 3; axis++) {
            arms[axis] = direction(axis).mul(own.size().get(axis) / 2);
        }
    }

    public Vector3dc centre() {
        return centre;
    }

    /** Returns the middle of the face that is lowest on the box's own Y axis. */
    public Vector3d bottom() {
        return new Vector3d(centre).sub(arms[1]);
    }

    Box transformed(Matrix4dc change) {
        return new Box(change.mul(toWorld, new Matrix4d()), own);
    }

    /** Returns how far it reaches from its centre along a unit direction. */
    double reach(Vector3dc direction) {
        return Math.abs(arms[0].dot(direction)) + Math.abs(arms[1].dot(direction)) + Math.abs(arms[2].dot(direction));
    }

    /** Returns the radius of a ball round its centre that holds it. */
    double radius() {
        return arms[0].length() + arms[1].length() + arms[2].length();
    }

    /** Returns the unit normal of the two faces that an axis goes through. It is not finite if they have no plane. */
    Vector3d normal(int axis) {
        return direction((axis + 1) % 3).cross(direction((axis + 2) % 3)).normalize();
    }

    /** Whether the gap between two boxes is at most so many metres along the normal of each of their faces. */
    boolean isNear(Box other, double gap) {
        Vector3d between = new Vector3d(centre).sub(other.centre);
        return between.length() <= radius() + other.radius() + gap
                && Stream.of(this, other)
                        .flatMap(box -> IntStream.range(0, 3).mapToObj(box::normal))
                        .noneMatch(normal -> Math.abs(between.dot(normal)) > reach(normal) + other.reach(normal) + gap);
    }

    /** Returns a point itself if it is inside, and otherwise the point of the box that it lies beyond. */
    Vector3d clamp(Vector3dc point) {
        Vector3d inside = toWorld.invertAffine(new Matrix4d()).transformPosition(point, new Vector3d());
        inside.max(new Vector3d(own.minX(), own.minY(), own.minZ()));
        return toWorld.transformPosition(inside.min(new Vector3d(own.maxX(), own.maxY(), own.maxZ())));
    }

    /**
     * Returns the closed outline of a cut across an axis.
     *
     * @param side -1 or 1 for a face, and 0 for the middle, counted along the axis's {@link #normal}
     */
    List<Vector3dc> outline(int axis, int side) {
        Vector3d middle = new Vector3d(centre).fma(side * Math.signum(arms[axis].dot(normal(axis))), arms[axis]);
        return IntStream.rangeClosed(0, 4)
                .<Vector3dc>mapToObj(corner -> new Vector3d(middle)
                        .fma(corner == 1 || corner == 2 ? 1 : -1, arms[(axis + 1) % 3])
                        .fma(corner == 2 || corner == 3 ? 1 : -1, arms[(axis + 2) % 3]))
                .toList();
    }

    private Vector3d direction(int axis) {
        return toWorld.getColumn(axis, new Vector3d());
    }
}
