package org.diorama.animation.keys;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.diorama.animation.Easing;

/** Works out a curve's slopes from how each key is interpolated. Those that it chooses never overshoot a key. */
public final class CurveBuilder {
    /** How a value goes from a key to the next. */
    public enum Segment {
        STEP,
        LINEAR,
        /** Starts and ends at rest. */
        EASED,
        /** Passes through keys without a jolt, and comes to rest only at the ends and where it turns back. */
        SMOOTH
    }

    /**
     * Slopes that a person has chosen for the smooth segments on both sides of a key.
     *
     * @param reachIn with reachOut, the shares of those segments' times that the handles span
     */
    public record Tangents(double slopeIn, double slopeOut, double reachIn, double reachOut) {}

    private record Point(
            double time, double value, Segment next, Optional<Easing> easing, Optional<Tangents> tangents) {}

    private final List<Point> points = new ArrayList<>();

    /** Adds a key. Keys may come in any order. */
    public CurveBuilder add(double time, double value, Segment next) {
        return add(time, value, next, Optional.empty(), Optional.empty());
    }

    /** @param easing takes the place of the usual curve of an eased segment */
    public CurveBuilder add(
            double time, double value, Segment next, Optional<Easing> easing, Optional<Tangents> tangents) {
        points.add(new Point(time, value, next, easing, tangents));
        return this;
    }

    /** Returns a curve that is level beyond its keys. */
    public Curve build() {
        return new Curve(knots());
    }

    /** Returns a knot for each key. The outer slopes of the first and the last continue their inner ones. */
    public List<Curve.Knot> knots() {
        points.sort(Comparator.comparingDouble(Point::time));
        List<Curve.Knot> knots = new ArrayList<>(points.size());
        for (int i = 0; i < points.size(); i++) {
            Point point = points.get(i);
            double in = slope(i - 1, i);
            double out = slope(i, i);
            knots.add(new Curve.Knot(
                    point.time, point.value, i == 0 ? out : in, i == points.size() - 1 ? in : out, join(i)));
        }
        return knots;
    }

    private Join join(int key) {
        Point point = points.get(key);
        if (point.next == Segment.STEP) {
            return Join.HOLD;
        } else if (point.easing.isPresent()) {
            return new Join.Eased(point.easing.get());
        } else if (point.next != Segment.SMOOTH || key == points.size() - 1) {
            return Join.CUBIC;
        }
        Optional<Tangents> next = points.get(key + 1).tangents;
        return point.tangents.isEmpty() && next.isEmpty()
                ? Join.CUBIC
                : new Join.Bezier(
                        point.tangents.map(Tangents::reachOut).orElse(Join.THIRD),
                        next.map(Tangents::reachIn).orElse(Join.THIRD));
    }

    /** Returns the slope that the segment which starts at one key has at a key at either of its ends. */
    private double slope(int start, int key) {
        if (start < 0 || start == points.size() - 1) {
            return 0;
        }
        return switch (points.get(start).next) {
            case STEP, EASED -> 0;
            case LINEAR -> secant(start, start + 1);
            case SMOOTH -> smoothSlope(key, start == key);
        };
    }

    private double smoothSlope(int key, boolean isLeaving) {
        Optional<Tangents> chosen = points.get(key).tangents;
        if (chosen.isPresent()) {
            return isLeaving ? chosen.get().slopeOut : chosen.get().slopeIn;
        }
        return key == 0 || key == points.size() - 1 ? 0 : automaticSlope(key);
    }

    /** Joins the segment on the key's other side, within Fritsch and Carlson's limit, which rules out overshoot. */
    private double automaticSlope(int key) {
        Segment arriving = points.get(key - 1).next;
        Segment other = arriving == Segment.SMOOTH ? points.get(key).next : arriving;
        double before = secant(key - 1, key);
        double after = secant(key, key + 1);
        if (before * after <= 0 || other == Segment.STEP || other == Segment.EASED) {
            return 0;
        }
        double wanted =
                other == Segment.SMOOTH ? secant(key - 1, key + 1) : arriving == Segment.LINEAR ? before : after;
        return Math.copySign(Math.min(Math.abs(wanted), 3 * Math.min(Math.abs(before), Math.abs(after))), wanted);
    }

    private double secant(int first, int last) {
        Point from = points.get(first);
        Point to = points.get(last);
        return to.time > from.time ? (to.value - from.value) / (to.time - from.time) : 0;
    }
}
