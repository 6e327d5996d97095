package org.diorama.scene.ui.handles;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.diorama.graph.Viewpoint;
import org.diorama.viewport.marks.Mark;
import org.joml.Quaterniondc;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The shapes of one mode's handles in one view. Lengths on the screen are in points.
 *
 * @param centre in world space
 * @param orientation of its axes, in world space
 */
record Gizmo(ToolMode mode, Vector3dc centre, Quaterniondc orientation, Viewpoint view, int width, int height) {
    /** The length of an axis that lies across the view. */
    static final double SIZE = 90;
    /** The radius of the three rings, as a share of the size. */
    static final double RING = 0.85;
    /** A plane that faces the eye by less than this cosine is too thin to drag in. */
    static final double EDGE_ON = 0.2;

    private static final double END_ON = 0.985;
    private static final double REACH = 7;
    private static final double LINE = 2.5;
    private static final double NEAREST = 0.01;
    private static final double RADIANS_PER_SIDE = Math.toRadians(5);

    /** Returns the handles that can be used from this view, the furthest first. */
    List<Handle> handles() {
        if (!mode.hasHandles() || !(depth() > NEAREST)) {
            return List.of();
        }
        return Stream.of(Handle.values())
                .filter(this::isUsable)
                .sorted(Comparator.comparingDouble(
                        handle -> handle == Handle.CENTRE ? 2 : handle.isPlane() ? -2 : facing(handle)))
                .toList();
    }

    /** Returns the nearest handle within reach of a place on the screen. Of several under it, the one in front wins. */
    Optional<Handle> handleAt(Vector2dc place) {
        Optional<Handle> found = Optional.empty();
        double least = REACH;
        for (Handle handle : handles()) {
            for (Mark mark : marks(handle, 0)) {
                double distance = mark.distance(place.x(), place.y());
                if (distance <= least) {
                    least = distance;
                    found = Optional.of(handle);
                }
            }
        }
        return found;
    }

    List<Mark> marks(Handle handle, int rgb) {
        if (mode == ToolMode.ROTATE) {
            return List.of(ring(handle, rgb));
        }
        Vector2d middle = onScreen(centre);
        if (handle == Handle.CENTRE) {
            return List.of(
                    mode == ToolMode.SCALE ? box(middle, 6.5, rgb) : new Mark(List.of(middle, middle), 10, 0, rgb));
        }
        return handle.isPlane() ? List.of(square(handle, rgb)) : arm(handle, 1, rgb);
    }

    /** Returns an arrow or, for scaling, a line that ends in a box. The length is a share of {@link #SIZE}. */
    List<Mark> arm(Handle handle, double length, int rgb) {
        Vector2d middle = onScreen(centre);
        Vector2d tip = at(direction(handle).mul(length));
        if (mode == ToolMode.SCALE) {
            return List.of(new Mark(List.of(middle, tip), LINE, 0, rgb), box(tip, 4.5, rgb));
        }
        Vector2d along = new Vector2d(tip).sub(middle).normalize();
        Vector2d across = new Vector2d(along.y, -along.x);
        Vector2d neck = new Vector2d(tip).fma(-8, along);
        List<Vector2dc> head = List.of(
                new Vector2d(tip).fma(8, along), new Vector2d(neck).fma(5, across), new Vector2d(neck).fma(-5, across));
        return List.of(new Mark(List.of(middle, neck), LINE, 0, rgb), new Mark(head, 1.5, 1, rgb));
    }

    /** Returns a whole ring, and the slice of it that a turn has swept from a direction in its plane. */
    List<Mark> sweep(Handle handle, Vector3dc from, double radians, int rgb) {
        List<Vector2dc> slice = arc(handle, from, 0, radians % (2 * Math.PI));
        slice.add(onScreen(centre));
        return List.of(new Mark(slice, 1, 0.3, rgb), new Mark(arc(handle, from, 0, 2 * Math.PI), LINE, 0, rgb));
    }

    /** Returns a handle's axis in the world, of unit length. That of the centre points at the eye. */
    Vector3d direction(Handle handle) {
        return handle == Handle.CENTRE ? view.forward().negate() : axis(handle.axis());
    }

    Vector3d axis(int index) {
        return orientation.transform(new Vector3d().setComponent(index, 1));
    }

    /** Returns the cosine of the angle between a handle's axis and the direction to the eye. */
    double facing(Handle handle) {
        return direction(handle).dot(toEye());
    }

    /** Returns the unit direction, at right angles to a handle's axis, that points most nearly at the eye. */
    Vector3d front(Handle handle) {
        Vector3d axis = direction(handle);
        Vector3d front = toEye().fma(-facing(handle), axis);
        if (front.length() < 1e-6) {
            view.orientation().transform(front.set(0, 1, 0));
            front.fma(-front.dot(axis), axis);
        }
        return front.normalize();
    }

    double metresPerPoint() {
        return view.heightAt(depth()) / height;
    }

    Vector2d onScreen(Vector3dc point) {
        Vector3d projected = view.project(point, width, height);
        return new Vector2d(projected.x, projected.y);
    }

    /**
     * Returns where an offset from the centre shows on the screen. The offset is in units of {@link #SIZE}, which
     * shrink in a tiny view so that the point stays in front of the eye.
     */
    Vector2d at(Vector3dc offset) {
        double metres = Math.min(SIZE * metresPerPoint(), 0.9 * depth() / Math.max(1, offset.length()));
        return onScreen(new Vector3d(centre).fma(metres, offset));
    }

    private boolean isUsable(Handle handle) {
        if (handle.isPlane()) {
            return mode == ToolMode.MOVE && Math.abs(facing(handle)) > EDGE_ON;
        }
        return handle == Handle.CENTRE || mode == ToolMode.ROTATE || Math.abs(facing(handle)) < END_ON;
    }

    private Mark square(Handle handle, int rgb) {
        Vector3d first = axis((handle.axis() + 1) % 3);
        Vector3d second = axis((handle.axis() + 2) % 3);
        List<Vector2dc> corners = new ArrayList<>();
        for (double[] corner : new double[][] {{0.26, 0.26}, {0.5, 0.26}, {0.5, 0.5}, {0.26, 0.5}}) {
            corners.add(at(new Vector3d(first).mul(corner[0]).fma(corner[1], second)));
        }
        return new Mark(corners, 1.5, 0.45, rgb);
    }

    /** Returns a ring without its far side, as if it lay on a ball. */
    private Mark ring(Handle handle, int rgb) {
        double tilt = Math.sqrt(Math.max(0, 1 - Math.pow(facing(handle), 2)));
        double half = handle == Handle.CENTRE ? Math.PI : Math.acos(Math.max(-1, -EDGE_ON / tilt));
        return new Mark(arc(handle, front(handle), -half, half), handle == Handle.CENTRE ? 1.5 : LINE, 0, rgb);
    }

    private List<Vector2dc> arc(Handle handle, Vector3dc zero, double from, double to) {
        Vector3d quarter = direction(handle).cross(zero);
        double radius = handle == Handle.CENTRE ? 1.05 : RING;
        int sides = 1 + (int) (Math.abs(to - from) / RADIANS_PER_SIDE);
        List<Vector2dc> corners = new ArrayList<>();
        for (int i = 0; i <= sides; i++) {
            double angle = from + (to - from) * i / sides;
            corners.add(at(new Vector3d(zero).mul(radius * Math.cos(angle)).fma(radius * Math.sin(angle), quarter)));
        }
        return corners;
    }

    private static Mark box(Vector2dc middle, double half, int rgb) {
        List<Vector2dc> corners = List.of(
                new Vector2d(middle).add(-half, -half),
                new Vector2d(middle).add(half, -half),
                new Vector2d(middle).add(half, half),
                new Vector2d(middle).add(-half, half));
        return new Mark(corners, 2, 1, rgb);
    }

    private Vector3d toEye() {
        return view.isParallel()
                ? view.forward().negate()
                : new Vector3d(view.position()).sub(centre).normalize();
    }

    private double depth() {
        return view.project(centre, width, height).z;
    }
}
