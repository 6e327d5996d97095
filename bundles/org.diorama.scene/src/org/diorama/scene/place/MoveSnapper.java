package org.diorama.scene.place;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.graph.Ray;
import org.diorama.graph.RayHit;
import org.diorama.graph.SceneGraph;
import org.diorama.scene.edit.TransformChange;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Snaps the moves of one body. Each counts from where the body stood at first. */
public final class MoveSnapper {
    /** How near the pointer a vertex must show, in points. */
    public static final double VERTEX_REACH = 20;
    /** How far a face pulls, in points. What lands is not yet near its place, and is pulled further. */
    private static final double FACE_REACH = 18;

    private static final double LANDING_REACH = 30;
    /** A surface is a floor if its normal rises by at least this. */
    private static final double LEAST_RISE = 0.5;
    /** A plane is not met if less than this share of its normal is free, since the way to it would be long. */
    private static final double LEAST_FREE = 0.5;

    private static final Vector3dc UP = new Vector3d(0, 1, 0);
    private static final List<Vector3dc> ANY_WAY = List.of(new Vector3d(1, 0, 0), UP, new Vector3d(0, 0, 1));

    /** A plane of another box, and how far along its normal it is from the plane that is to lie in it. */
    private record Flush(Box other, int axis, int side, double distance, double way) {}

    private final Neighbours neighbours;
    private final Body body;
    private final Box box;

    public MoveSnapper(Neighbours neighbours, Body body) {
        this.neighbours = neighbours;
        this.body = body;
        box = body.box();
    }

    /** Returns a snapper of a point among nothing. It knows only the grid, and so is quick enough for any thread. */
    public static MoveSnapper alone(Vector3dc origin) {
        return new MoveSnapper(new Neighbours(SceneGraph.EMPTY, 0, List.of()), Body.point(origin));
    }

    /**
     * Snaps the drag of a handle. One that is free in every direction goes to the surface under the pointer, and any
     * other to that under the body.
     *
     * @param free unit directions at right angles to each other
     * @param grabbed the point that is to meet a vertex. Without one, the body's nearest vertex does.
     */
    public Snap move(
            Vector3dc wanted,
            List<Vector3dc> free,
            Optional<Vector3dc> grabbed,
            ScreenPlace pointer,
            Snapping snapping) {
        Attempt attempt = new Attempt(new Leeway(wanted, free), pointer, snapping, FACE_REACH);
        if (attempt.meetVertex(target -> grabbed.orElseGet(() -> body.vertexNear(target)))) {
            return attempt.result();
        } else if (snapping.has(SnapTarget.SURFACES) && free.size() == 3) {
            neighbours.surface(pointer.ray()).or(() -> ground(pointer)).ifPresent(attempt::standOn);
        } else if (snapping.has(SnapTarget.SURFACES)) {
            attempt.followGround();
        }
        return attempt.finish();
    }

    /** Stands the body on the surface under the pointer, or else on Y = 0, and snaps it along that. */
    public Optional<Snap> land(ScreenPlace pointer, Snapping snapping) {
        Attempt attempt = new Attempt(
                new Leeway(new Vector3d(), ANY_WAY),
                pointer,
                snapping,
                body.objects().isEmpty() ? FACE_REACH : LANDING_REACH);
        Optional<RayHit> hit = neighbours.surface(pointer.ray()).or(() -> ground(pointer));
        hit.ifPresent(attempt::standOn);
        Matrix4d back = attempt.change().matrix().invertAffine();
        if (attempt.meetVertex(target -> body.vertexNear(back.transformPosition(target, new Vector3d())))) {
            return Optional.of(attempt.result());
        }
        return hit.map(found -> attempt.finish());
    }

    /** Returns where the pointer meets Y = 0 or, in a parallel view from the side, the plane through the origin. */
    private static Optional<RayHit> ground(ScreenPlace pointer) {
        Ray ray = pointer.ray();
        boolean isLevel = Math.abs(ray.direction().y()) < 0.02;
        Vector3dc normal = isLevel ? ray.direction().negate(new Vector3d()) : UP;
        double distance = -ray.origin().dot(normal) / ray.direction().dot(normal);
        return distance > 0 && (!isLevel || pointer.view().isParallel())
                ? Optional.of(new RayHit("", 0, distance, ray.at(distance), normal))
                : Optional.empty();
    }

    /** One move while it is being snapped. */
    private final class Attempt {
        private final ScreenPlace pointer;
        private final Snapping snapping;
        private final double points;
        private final Vector3dc ownUp = body.axes().transform(UP, new Vector3d());
        /** The point of the body that stands on a surface, and about which it turns. */
        private final Vector3dc foot;

        private final Quaterniond turn = new Quaterniond();
        private final Set<SnapTarget> used = EnumSet.noneOf(SnapTarget.class);
        private final List<List<Vector3dc>> outlines = new ArrayList<>();
        private final List<Integer> gridAxes = new ArrayList<>();
        private Leeway leeway;
        /** Finds the ground under the foot again once the body has slid, if that ground is no plane. */
        private Function<Vector3dc, Optional<RayHit>> footing = point -> Optional.empty();

        Attempt(Leeway leeway, ScreenPlace pointer, Snapping snapping, double points) {
            this.points = points;
            this.leeway = leeway;
            this.pointer = pointer;
            this.snapping = snapping;
            // An origin a little above the bottom is meant to be at the ground, as that of a tree with roots is.
            Vector3dc up = snapping.turns() ? ownUp : UP;
            Vector3d inside = box.clamp(body.origin());
            double height = new Vector3d(inside).sub(box.centre()).dot(up) + box.reach(up);
            foot = height < 0.5 * box.reach(up) ? inside : inside.fma(-height, up);
        }

        TransformChange.Put change() {
            return new TransformChange.Put(foot, new Quaterniond(turn), leeway.offset());
        }

        /** Returns whether there was a vertex to meet. The function gives the point of the body that does. */
        boolean meetVertex(UnaryOperator<Vector3dc> own) {
            Optional<Vector3dc> target =
                    snapping.has(SnapTarget.VERTICES) ? neighbours.vertexAt(pointer, VERTEX_REACH) : Optional.empty();
            target.ifPresent(vertex -> {
                Vector3d from = change().matrix().transformPosition(own.apply(vertex), new Vector3d());
                Vector3d way = new Vector3d(vertex).sub(from);
                // A surface has taken a direction from the body, but not from the pointer.
                way = used.remove(SnapTarget.SURFACES) ? way : leeway.free(way);
                leeway = new Leeway(leeway.offset().add(way), List.of());
                used.add(SnapTarget.VERTICES);
                outlines.add(List.of(vertex));
                if (from.add(way).distance(vertex) > 1e-6) {
                    outlines.add(List.of(vertex, from));
                }
            });
            return target.isPresent();
        }

        void standOn(RayHit hit) {
            Vector3dc normal = hit.normal();
            boolean isTerrain = neighbours.isTerrain(hit);
            Vector3d offset = new Vector3d(hit.point()).sub(foot);
            if (snapping.turns()) {
                turn.rotationTo(ownUp, normal);
                if (!isTerrain && Math.abs(normal.y()) < LEAST_RISE) {
                    straighten(normal);
                }
            } else if (!isTerrain && normal.y() < LEAST_RISE) {
                offset.fma(new Vector3d(foot).sub(box.centre()).dot(normal) + box.reach(normal), normal);
            }
            leeway = new Leeway(offset, ANY_WAY);
            leeway.meet(isTerrain ? UP : normal, 0);
            footing = isTerrain ? neighbours::terrainAt : point -> Optional.empty();
            used.add(SnapTarget.SURFACES);
        }

        /** Twists what hangs on a wall by the least that makes its X or its Z axis level. */
        private void straighten(Vector3dc normal) {
            Vector3d across = turn.transform(body.axes().transform(new Vector3d(1, 0, 0)));
            double twist = across.angleSigned(UP.cross(normal, new Vector3d()), normal);
            turn.premul(new Quaterniond().fromAxisAngleRad(normal, Math.IEEEremainder(twist, Math.PI / 2)));
        }

        /** Has a level move keep to the ground, and any other meet it when it is near. */
        void followGround() {
            boolean isLevel = leeway.free(UP).length() < 1e-6;
            footing = point -> neighbours
                    .groundAt(point, point.y() + 2 * box.reach(UP) + reach())
                    .filter(hit -> isLevel || hit.point().distance(point) <= reach());
        }

        Snap finish() {
            if (snapping.has(SnapTarget.BOUNDS)) {
                meetBounds();
            }
            if (snapping.has(SnapTarget.GRID)) {
                meetGrid();
            }
            footing.apply(leeway.offset().add(foot)).ifPresent(hit -> {
                leeway = new Leeway(new Vector3d(hit.point()).sub(foot), List.of());
                if (snapping.turns()) {
                    turn.rotationTo(ownUp, hit.normal());
                }
                used.add(SnapTarget.SURFACES);
            });
            return result();
        }

        Snap result() {
            return new Snap(change(), used, outlines, gridAxes);
        }

        /** Returns how far a face pulls, in metres. A small body far away is not pulled beyond its own size. */
        private double reach() {
            double metres = points * pointer.metresPerPoint(leeway.offset().add(foot));
            return box.radius() > 0 ? Math.min(metres, box.radius() / 2) : metres;
        }

        private void meetBounds() {
            double reach = reach();
            List<Box> near = neighbours.near(box.transformed(change().matrix()), reach);
            for (int plane = 0; plane < 3; plane++) {
                Box moved = box.transformed(change().matrix());
                near.stream()
                        .flatMap(other -> flushes(moved, other).stream())
                        .filter(flush -> flush.way <= reach)
                        .min(Comparator.comparingDouble(Flush::way))
                        .ifPresent(flush -> {
                            leeway.meet(flush.other.normal(flush.axis), flush.distance);
                            used.add(SnapTarget.BOUNDS);
                            outlines.add(flush.other.outline(flush.axis, flush.side));
                        });
            }
        }

        /** Any two boxes can touch. Faces that are parallel can also line up, and so can the middles between them. */
        private List<Flush> flushes(Box moved, Box other) {
            List<Flush> found = new ArrayList<>();
            for (int axis = 0; axis < 3; axis++) {
                Vector3d normal = other.normal(axis);
                double free = leeway.free(normal).length();
                double between =
                        new Vector3d(other.centre()).sub(moved.centre()).dot(normal);
                boolean isParallel = moved.radius() == 0
                        || IntStream.range(0, 3)
                                .anyMatch(own -> Math.abs(moved.normal(own).dot(normal)) > 1 - 1e-6);
                for (int side = -1; side <= 1 && free >= LEAST_FREE; side++) {
                    for (int ownSide : new int[] {-side, side}) {
                        double distance = between + side * other.reach(normal) - ownSide * moved.reach(normal);
                        if (isParallel || ownSide != side) {
                            found.add(new Flush(other, axis, side, distance, Math.abs(distance) / free));
                        }
                    }
                }
            }
            return found;
        }

        private void meetGrid() {
            SnapGrid grid = snapping.grid();
            ToDoubleFunction<Integer> free =
                    axis -> leeway.free(grid.axis(axis)).length();
            for (int plane = 0; plane < 3; plane++) {
                Stream.of(0, 2, 1)
                        .filter(axis -> free.applyAsDouble(axis) >= LEAST_FREE)
                        .max(Comparator.comparingDouble(free))
                        .ifPresent(axis -> {
                            leeway.meet(grid.axis(axis), grid.gap(result().moved(body.origin()), axis));
                            used.add(SnapTarget.GRID);
                            gridAxes.add(axis);
                        });
            }
        }
    }
}
