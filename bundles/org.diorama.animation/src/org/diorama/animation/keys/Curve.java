package org.diorama.animation.keys;

import java.util.Collection;
import java.util.List;

/**
 * One number over time: a cubic Hermite spline through knots. Before the first knot and after the last it is level.
 *
 * @param knots at least one, in the order of their times
 */
public record Curve(List<Knot> knots) {
    /** Times this close, in seconds, are the same. Files keep six decimals, which a frame's time seldom has. */
    public static final double SAME_TIME = 2e-6;

    /**
     * @param slopeIn with which the curve arrives, in units a second
     * @param slopeOut with which it leaves
     * @param holds whether the value stays until the next knot, whatever the slopes
     */
    public record Knot(double time, double value, double slopeIn, double slopeOut, boolean holds) {}

    public Curve {
        knots = List.copyOf(knots);
        if (knots.isEmpty()) {
            throw new IllegalArgumentException("a curve needs a knot");
        }
    }

    public static Curve constant(double value) {
        return new Curve(List.of(new Knot(0, value, 0, 0, true)));
    }

    /** Whether each of the curves has the same value at both times. */
    public static boolean areSameAt(List<Curve> curves, double time, double otherTime) {
        return curves.stream().allMatch(curve -> curve.at(time) == curve.at(otherTime));
    }

    public double at(double time) {
        int index = lastKnotUpTo(time + SAME_TIME);
        Knot from = knots.get(index);
        if (index == knots.size() - 1 || from.holds || time <= from.time + SAME_TIME) {
            return from.value;
        }
        Knot to = knots.get(index + 1);
        double span = to.time - from.time;
        double t = (time - from.time) / span;
        double rise = to.value - from.value;
        // Written as a line and what bends it, so that a straight segment is exact.
        double bend = (from.slopeOut - rise / span) * (1 - t) - (to.slopeIn - rise / span) * t;
        return from.value + rise * t + span * t * (1 - t) * bend;
    }

    /** Adds the times at which straight lines between samples follow the curve. Level spans get none inside. */
    public void addSampleTimes(double rate, Collection<Double> times) {
        for (int i = 0; i + 1 < knots.size(); i++) {
            Knot from = knots.get(i);
            Knot to = knots.get(i + 1);
            if (from.value != to.value || from.slopeOut != 0 || to.slopeIn != 0) {
                if (from.holds) {
                    times.add(Math.max(0, to.time - Math.max(1e-4, 4 * Math.ulp((float) to.time))));
                } else {
                    times.add(from.time);
                    for (long n = (long) (from.time * rate) + 1; n / rate < to.time; n++) {
                        times.add(n / rate);
                    }
                }
                times.add(to.time);
            }
        }
    }

    private int lastKnotUpTo(double time) {
        int low = 0;
        for (int high = knots.size() - 1; low < high; ) {
            int middle = (low + high + 1) >>> 1;
            if (knots.get(middle).time <= time) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }
}
