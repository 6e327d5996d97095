package org.diorama.graph.constraint;

import java.util.Collection;
import java.util.List;
import java.util.TreeSet;
import org.diorama.animation.keys.Curve;
import org.diorama.base.Numbers;
import org.diorama.base.spline.Course;
import org.diorama.base.spline.SplinePoint;
import org.diorama.graph.WorldTrack;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/**
 * A place that travels along a path.
 *
 * @param space of the course
 * @param along in percent of its length
 * @param banking 1 leans into bends so that weight and centrifugal force add up along the upright
 * @param front the sign of the Z axis that points ahead
 */
public record PathAnchor(WorldTrack space, Course course, Curve along, Curve banking, Turning turning, int front)
        implements Anchor {
    /** How the place turns with the path. */
    public enum Turning {
        NEVER,
        /** About the vertical alone, as one who walks does. */
        UPRIGHT,
        FULLY
    }

    private static final double GRAVITY = 9.81;

    /** The shares of the length over which the heading and a bend are measured, which smooths a course's corners. */
    private static final double HEADING_SPAN = 0.004;

    private static final double BEND_SPAN = 0.03;

    /** The seconds over which the speed is measured, so that a sudden start tips nothing over at once. */
    private static final double SPEED_SPAN = 0.4;

    @Override
    public Matrix4d at(double time) {
        Matrix4d toWorld = space.apply(time);
        double share = course.isClosed() ? along.at(time) / 100 : Numbers.clamp(along.at(time) / 100, 0, 1);
        Matrix4d frame = new Matrix4d().translation(point(share, toWorld));
        if (turning == Turning.NEVER) {
            return frame;
        }
        Vector3d ahead = point(share + HEADING_SPAN, toWorld)
                .sub(point(share - HEADING_SPAN, toWorld))
                .mul(front);
        frame.rotateY(Math.atan2(ahead.x, ahead.z));
        double lean = Math.atan(banking.at(time) * swerve(share, time, toWorld) / GRAVITY);
        if (turning == Turning.FULLY) {
            frame.rotateX(-Math.atan2(ahead.y, Math.hypot(ahead.x, ahead.z)));
            lean += Math.toRadians(station(share).roll());
        }
        return frame.rotateZ(front * lean);
    }

    /** Returns the length of the path in the world at the start, in metres. */
    public double length() {
        Matrix4d toWorld = space.apply(0);
        return course.segments().stream()
                .mapToDouble(piece -> toWorld.transformDirection(
                                piece.to().position().sub(piece.from().position()))
                        .length())
                .sum();
    }

    @Override
    public boolean moves() {
        return space.moves() || along.varies();
    }

    @Override
    public boolean isSameAt(double time, double otherTime) {
        return space.isSameAt(time, otherTime)
                && Curve.areSameAt(List.of(along, banking), time, otherTime)
                && (banking.at(time) == 0 || speed(time) == speed(otherTime));
    }

    @Override
    public void addSampleTimes(double rate, double end, Collection<Double> times) {
        space.addSampleTimes(rate, end, times);
        TreeSet<Double> own = new TreeSet<>();
        along.addSampleTimes(rate, end, own);
        banking.addSampleTimes(rate, end, own);
        for (double time : own) {
            times.add(time);
            if (banking.at(time) != 0 && speed(time) != speed(time + SPEED_SPAN / 2)) {
                times.add(Math.min(end, time + SPEED_SPAN / 2));
            }
            if (banking.at(time) != 0 && time > SPEED_SPAN / 2 && speed(time) != speed(time - SPEED_SPAN / 2)) {
                times.add(time - SPEED_SPAN / 2);
            }
        }
    }

    /** Returns the acceleration to the right that the path's bend causes, in m/s². */
    private double swerve(double share, double time, Matrix4dc toWorld) {
        double middle = course.isClosed() ? share : Numbers.clamp(share, BEND_SPAN, 1 - BEND_SPAN);
        Vector3d here = point(middle, toWorld);
        Vector3d in = here.sub(point(middle - BEND_SPAN, toWorld), new Vector3d());
        Vector3d out = point(middle + BEND_SPAN, toWorld).sub(here);
        Vector3d right = new Vector3d(-in.z - out.z, 0, in.x + out.x);
        double spansPerSecond = speed(time) / BEND_SPAN;
        return right.length() == 0 ? 0 : out.sub(in).dot(right.normalize()) * spansPerSecond * spansPerSecond;
    }

    /** Returns the share of the length that passes in a second. */
    private double speed(double time) {
        double from = Math.max(0, time - SPEED_SPAN / 2);
        double to = time + SPEED_SPAN / 2;
        return (along.at(to) - along.at(from)) / 100 / (to - from);
    }

    private Vector3d point(double share, Matrix4dc toWorld) {
        return toWorld.transformPosition(station(share).position());
    }

    private SplinePoint station(double share) {
        return course.at((course.isClosed() ? share - Math.floor(share) : share) * course.length());
    }
}
