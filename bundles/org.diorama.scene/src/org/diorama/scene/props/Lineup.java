package org.diorama.scene.props;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.diorama.base.Bounds;
import org.diorama.base.spline.Course;
import org.diorama.base.spline.Junctions;
import org.diorama.base.spline.SplinePoint;
import org.diorama.model.scene.Fence;
import org.diorama.model.scene.FenceSide;
import org.diorama.model.scene.FenceStretches;
import org.diorama.runtime.motion.Transforms;
import org.diorama.runtime.terrain.Route;
import org.diorama.runtime.terrain.Terrain;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * How the copies of a {@link Fence} stand along a line. They leave out holes and the mouths of other roads.
 *
 * @param spacing in metres, or 0 for end to end
 * @param from with to, shares of the line's length
 */
public record Lineup(
        FenceSide side,
        double offset,
        double spacing,
        FenceStretches stretches,
        double from,
        double to,
        double size,
        double turn,
        double lift) {
    public static final int MOST_COPIES = 1_000_000;

    /** The metres between the points at which the ground is looked at, unless the line is very long. */
    private static final double STEP = 0.5;

    private record Copy(Vector3d position, Quaterniond rotation, Vector3d scale) {}

    public static Lineup of(Fence fence) {
        return new Lineup(
                fence.getSide(),
                fence.getOffset(),
                fence.getSpacing(),
                fence.getStretches(),
                fence.getFrom() / 100,
                fence.getTo() / 100,
                fence.getSize(),
                fence.getTurn(),
                fence.getLift());
    }

    /** Returns 0 for a mesh that is long and thin as a panel is, and for any other whole metres that leave room. */
    public static double spacingFor(Bounds mesh) {
        Vector3d size = mesh.isEmpty() ? new Vector3d(1) : mesh.size();
        double length = Math.max(size.x, size.z);
        boolean isPanel = length >= 2.5 * Math.min(size.x, size.z) && length >= size.y / 2;
        return isPanel ? 0 : Math.ceil(Math.max(2 * length, 2.5 * size.y));
    }

    /** Returns about how many copies a line would get. */
    public double estimate(Route line, Bounds mesh) {
        return (side == FenceSide.BOTH ? 2 : 1) * line.course().length() / (spacing > 0 ? spacing : pieceLength(mesh));
    }

    /** Returns the copies in the terrain's own space. */
    public Transforms stand(Route line, Terrain terrain, Bounds mesh) {
        Junctions roads = new Junctions(terrain.landmarks().routes().stream()
                .filter(other -> other.isRoad() && !other.id().equals(line.id()))
                .flatMap(other -> other.solidSegments().stream())
                .toList());
        Predicate<SplinePoint> isAllowed = point -> point.isFree()
                ? stretches != FenceStretches.GROUND
                : stretches != FenceStretches.BRIDGES
                        && terrain.hasGroundAt(point.x(), point.z())
                        && Double.isNaN(roads.surfaceAt(point));
        UnaryOperator<SplinePoint> grounded =
                point -> point.isFree() ? point : point.withY(terrain.heights().heightAt(point.x(), point.z()));
        List<Copy> copies = new ArrayList<>();
        for (int right : side == FenceSide.BOTH
                ? new int[] {-1, 1}
                : new int[] {side == FenceSide.MIDDLE ? 0 : side == FenceSide.LEFT ? -1 : 1}) {
            Course course = line.course().beside(station -> right * (station.width() / 2 + offset));
            // The copies on the left are turned round, so that both rows show the road the same face.
            boolean isReversed = right < 0;
            if (spacing > 0) {
                addPosts(course, isAllowed, grounded, isReversed, mesh, copies);
            } else {
                runs(course, isAllowed, grounded).forEach(run -> addPieces(run, grounded, isReversed, mesh, copies));
            }
        }
        Transforms result = new Transforms(copies.size());
        for (int i = 0; i < copies.size(); i++) {
            result.set(i, copies.get(i).position.add(0, lift, 0), copies.get(i).rotation, copies.get(i).scale);
        }
        return result;
    }

    private void addPosts(
            Course course,
            Predicate<SplinePoint> isAllowed,
            UnaryOperator<SplinePoint> grounded,
            boolean isReversed,
            Bounds mesh,
            List<Copy> copies) {
        for (int i = 0; from * course.length() + i * spacing <= to * course.length() + 1e-9; i++) {
            double distance = from * course.length() + i * spacing;
            SplinePoint point = course.at(distance);
            if (isAllowed.test(point)) {
                Vector3d ahead = course.at(distance + STEP)
                        .position()
                        .sub(course.at(distance - STEP).position())
                        .mul(isReversed ? -1 : 1);
                Quaterniond rotation = heading(ahead.setComponent(1, 0)).rotateY(Math.toRadians(turn));
                copies.add(new Copy(
                        grounded.apply(point).position().sub(0, size * mesh.minY(), 0), rotation, new Vector3d(size)));
            }
        }
    }

    /** Returns the unbroken stretches that may have copies, on the ground. */
    private List<Course> runs(Course course, Predicate<SplinePoint> isAllowed, UnaryOperator<SplinePoint> grounded) {
        double length = (to - from) * course.length();
        int steps = (int) Math.min(MOST_COPIES, Math.ceil(length / STEP));
        List<Course> runs = new ArrayList<>();
        List<SplinePoint> run = new ArrayList<>();
        for (int i = 0; i <= steps; i++) {
            SplinePoint point = course.at(from * course.length() + length * i / Math.max(1, steps));
            boolean goesOn = isAllowed.test(point);
            if (goesOn) {
                run.add(grounded.apply(point));
            }
            if (!run.isEmpty() && (!goesOn || i == steps)) {
                runs.add(new Course(run));
                run.clear();
            }
        }
        return runs;
    }

    /** Lays a whole number of pieces along a run, each stretched a little so that it ends where the next begins. */
    private void addPieces(
            Course run, UnaryOperator<SplinePoint> grounded, boolean isReversed, Bounds mesh, List<Copy> copies) {
        long count = Math.round(run.length() / pieceLength(mesh));
        for (int i = 0; i < count; i++) {
            Vector3d start = grounded.apply(run.at(run.length() * i / count)).position();
            Vector3d end =
                    grounded.apply(run.at(run.length() * (i + 1) / count)).position();
            Vector3d ahead = end.sub(start, new Vector3d()).mul(isReversed ? -1 : 1);
            Vector3d scale =
                    new Vector3d(size).setComponent(lengthwiseAxis(mesh), size * ahead.length() / pieceLength(mesh));
            Quaterniond rotation =
                    heading(ahead).rotateY(Math.toRadians(turn + (mesh.size().z > mesh.size().x ? 90 : 0)));
            Vector3d foot = rotation.transform(
                    mesh.centre().setComponent(1, mesh.minY()).mul(scale));
            copies.add(new Copy(start.lerp(end, 0.5).sub(foot), rotation, scale));
        }
    }

    /** Returns the mesh's axis that runs along the line: its longer level one, unless it is turned across. */
    private int lengthwiseAxis(Bounds mesh) {
        boolean isAcross = Math.abs(Math.abs(turn) - 90) < 45;
        return mesh.size().z > mesh.size().x == isAcross ? 0 : 2;
    }

    private double pieceLength(Bounds mesh) {
        return size * Math.max(1e-6, mesh.size().get(lengthwiseAxis(mesh)));
    }

    /** Returns the rotation that points +X along a direction, with no roll. */
    private static Quaterniond heading(Vector3dc ahead) {
        return new Quaterniond()
                .rotationY(Math.atan2(-ahead.z(), ahead.x()))
                .rotateZ(Math.atan2(ahead.y(), Math.hypot(ahead.x(), ahead.z())));
    }
}
