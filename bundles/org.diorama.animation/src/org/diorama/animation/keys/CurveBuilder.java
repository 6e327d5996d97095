package org.diorama.animation.keys;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Works out a curve's slopes from how each key is interpolated. Between two keys it never leaves their range. */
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

    private record Point(double time, double value, Segment next) {}

    private final List<Point> points = new ArrayList<>();

    /** Adds a key. Keys may come in any order. */
    public CurveBuilder add(double time, double value, Segment next) {
        points.add(new Point(time, value, next));
        return this;
    }

    public Curve build() {
        points.sort(Comparator.comparingDouble(Point::time));
        List<Curve.Knot> knots = new ArrayList<>(points.size());
        for (int i = 0; i < points.size(); i++) {
            Point point = points.get(i);
            knots.add(
                    new Curve.Knot(point.time, point.value, slope(i - 1, i), slope(i, i), point.next == Segment.STEP));
        }
        return new Curve(knots);
    }

    /** Returns the slope that the segment which starts at one key has at a key at either of its ends. */
    private double slope(int start, int key) {
        if (start < 0 || start == points.size() - 1) {
            return 0;
        }
        return switch (points.get(start).next) {
            case STEP, EASED -> 0;
            case LINEAR -> secant(start, start + 1);
            case SMOOTH -> key == 0 || key == points.size() - 1 ? 0 : smoothSlope(key);
        };
    }

    /** Joins the segment on the key's other side, within Fritsch and Carlson's limit, which rules out overshoot. */
    private double smoothSlope(int key) {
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
