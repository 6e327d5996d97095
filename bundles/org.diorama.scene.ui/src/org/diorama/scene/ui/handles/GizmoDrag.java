package org.diorama.scene.ui.handles;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.diorama.graph.Ray;
import org.diorama.scene.edit.TransformChange;
import org.diorama.scene.place.MoveSnapper;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Turns the places of the mouse during one drag of a handle into the whole change since it began. */
final class GizmoDrag {

    private static final double LEAST_FACTOR = 0.01;

    private final Gizmo gizmo;
    private final Handle handle;
    private final Vector2dc start;
    private final SnapSteps steps;
    /** The offset from the gizmo's centre to the point that was grabbed. */
    private final Vector3dc grabbed;
    /** The angle turned so far, in radians, including whole turns. */
    private double angle;

    GizmoDrag(Gizmo gizmo, Handle handle, Vector2dc start, SnapSteps steps) {
        this.steps = steps;
        this.gizmo = gizmo;
        this.handle = handle;
        this.start = start;
        grabbed = isEdgeOnRing() ? gizmo.front(handle) : pointedAt(start).orElseGet(() -> gizmo.front(handle));
    }

    Gizmo gizmo() {
        return gizmo;
    }

    Handle handle() {
        return handle;
    }

    Vector3d grabbedDirection() {
        return new Vector3d(grabbed).normalize();
    }

    /**
     * Returns the change that the mouse asks for. There is none while the mouse is beyond the horizon of the plane that
     * it drags in.
     *
     * @param snap whether a turn or a stretch goes by steps. A move is snapped afterwards, by a {@link MoveSnapper}.
     */
    Optional<TransformChange> to(Vector2dc mouse, boolean snap) {
        Vector2d moved = new Vector2d(mouse).sub(start);
        if (isEdgeOnRing()) {
            Vector2d way = gizmo.at(gizmo.direction(handle).cross(grabbed)).sub(gizmo.onScreen(gizmo.centre()));
            return Optional.of(turn(moved.dot(way.normalize()) / (Gizmo.RING * Gizmo.SIZE), snap));
        }
        if (gizmo.mode() == ToolMode.SCALE && handle == Handle.CENTRE) {
            return Optional.of(stretch(Math.pow(2, (moved.x - moved.y) / Gizmo.SIZE), snap));
        }
        Vector3d axis = gizmo.direction(handle);
        return pointedAt(mouse).map(point -> switch (gizmo.mode()) {
            case ROTATE -> {
                double wrapped = grabbed.angleSigned(point, axis);
                yield turn(angle + Math.IEEEremainder(wrapped - angle, 2 * Math.PI), snap);
            }
            case SCALE -> {
                double lever = Math.max(grabbed.dot(axis), Gizmo.SIZE / 4 * gizmo.metresPerPoint());
                yield stretch(1 + point.sub(grabbed).dot(axis) / lever, snap);
            }
            default -> move(point.sub(grabbed));
        });
    }

    /** Returns the axes along which a move is free. */
    List<Vector3dc> freeAxes() {
        return IntStream.range(0, 3)
                .filter(axis -> handle == Handle.CENTRE || handle.isPlane() != (axis == handle.axis()))
                .<Vector3dc>mapToObj(gizmo::axis)
                .toList();
    }

    /** A move is rounded to far less than a point, so that the numbers stay short. */
    private TransformChange move(Vector3dc wanted) {
        double grain = SnapSteps.suiting(gizmo.metresPerPoint()) / 1000;
        Vector3d offset = new Vector3d();
        freeAxes().forEach(axis -> offset.fma(rounded(wanted.dot(axis), grain), axis));
        return new TransformChange.Move(offset);
    }

    private TransformChange turn(double radians, boolean snap) {
        angle = radians;
        return new TransformChange.Turn(
                gizmo.centre(),
                gizmo.direction(handle),
                rounded(radians, Math.toRadians(snap ? steps.degrees() : 0.1)));
    }

    private TransformChange stretch(double wanted, boolean snap) {
        double factor = Math.max(snap ? steps.factor() : LEAST_FACTOR, rounded(wanted, snap ? steps.factor() : 0.001));
        return new TransformChange.Stretch(
                gizmo.centre(), handle == Handle.CENTRE ? null : gizmo.direction(handle), factor);
    }

    /**
     * Returns the offset from the gizmo's centre to where the mouse meets the plane of the drag. An arm is dragged in
     * the plane through it that faces the eye.
     */
    private Optional<Vector3d> pointedAt(Vector2dc mouse) {
        boolean isArm = gizmo.mode() != ToolMode.ROTATE && handle != Handle.CENTRE && !handle.isPlane();
        Vector3d normal = isArm ? gizmo.front(handle) : gizmo.direction(handle);
        Ray ray = gizmo.view().ray(mouse.x(), mouse.y(), gizmo.width(), gizmo.height());
        double slope = ray.direction().dot(normal);
        double distance = new Vector3d(gizmo.centre()).sub(ray.origin()).dot(normal) / slope;
        return distance > 0 && Math.abs(slope) > 0.01
                ? Optional.of(ray.at(distance).sub(gizmo.centre()))
                : Optional.empty();
    }

    /**
     * Whether the handle is a ring that is seen edge on. Such a ring rolls with the mouse, like a wheel under a finger.
     */
    private boolean isEdgeOnRing() {
        return gizmo.mode() == ToolMode.ROTATE && Math.abs(gizmo.facing(handle)) < Gizmo.EDGE_ON;
    }

    private static double rounded(double value, double step) {
        return Math.rint(value / step) * step;
    }
}
