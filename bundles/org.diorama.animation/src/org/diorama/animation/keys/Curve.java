package org.diorama.animation.keys;

import java.util.Collection;
import java.util.List;
import org.diorama.base.Numbers;

/**
 * One number over time: a spline through knots, what goes on beyond them, and noise over both.
 *
 * @param knots at least one, in the order of their times. Two at the same time are a jump.
 * @param noise counts its time from the first knot, so that it moves with the knots
 * @param least with most, the range to which the value is held
 */
public record Curve(List<Knot> knots, Beyond before, Beyond after, Noise noise, double least, double most) {
    /** Times this close, in seconds, are the same. Files keep six decimals, which a frame's time seldom has. */
    public static final double SAME_TIME = 2e-6;

    /**
     * @param slopeIn with which the curve arrives, in units a second
     * @param slopeOut with which it leaves
     */
    public record Knot(double time, double value, double slopeIn, double slopeOut, Join next) {
        /** Makes a knot of a cubic Hermite spline. */
        public Knot(double time, double value, double slopeIn, double slopeOut, boolean holds) {
            this(time, value, slopeIn, slopeOut, holds ? Join.HOLD : Join.CUBIC);
        }

        /** Whether the value stays until the next knot, whatever the slopes. */
        public boolean holds() {
            return next instanceof Join.Hold;
        }
    }

    public Curve {
        knots = List.copyOf(knots);
        if (knots.isEmpty()) {
            throw new IllegalArgumentException("a curve needs a knot");
        }
    }

    /** Makes a curve that is level beyond its knots, and has neither noise nor limits. */
    public Curve(List<Knot> knots) {
        this(knots, Beyond.LEVEL, Beyond.LEVEL, Noise.NONE, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }

    public static Curve constant(double value) {
        return new Curve(List.of(new Knot(0, value, 0, 0, true)));
    }

    /** Whether each of the curves has the same value at both times. */
    public static boolean areSameAt(List<Curve> curves, double time, double otherTime) {
        return curves.stream().allMatch(curve -> curve.at(time) == curve.at(otherTime));
    }

    public double at(double time) {
        return at(time, SAME_TIME);
    }

    /** Returns the part of the value that is noise. */
    public double noiseAt(double time) {
        return noise.amount() > 0 ? noise.at(time - first().time) : 0;
    }

    /** Whether the value may differ between two times. */
    public boolean varies() {
        return knots.size() > 1 || noise.amount() > 0 || before == Beyond.STRAIGHT || after == Beyond.STRAIGHT;
    }

    /**
     * Returns a curve that is the same from time 0 to an end, and that its knots alone describe: each either holds or
     * starts a cubic Hermite spline. Repeats are unrolled, and all that is no cubic is fitted to within 1/10,000 of the
     * range of the values.
     */
    public Curve plain(double end) {
        return new CurveFitter(this).fit(end);
    }

    /**
     * Adds the times at which straight lines between samples follow the curve, at least as far as an end. Level spans
     * get none inside.
     */
    public void addSampleTimes(double rate, double end, Collection<Double> times) {
        List<Knot> plain = plain(end).knots;
        for (int i = 0; i + 1 < plain.size(); i++) {
            Knot from = plain.get(i);
            Knot to = plain.get(i + 1);
            if (from.value != to.value || from.slopeOut != 0 || to.slopeIn != 0) {
                if (from.holds()) {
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

    Knot first() {
        return knots.get(0);
    }

    Knot last() {
        return knots.get(knots.size() - 1);
    }

    /** @param slack how near to a knot a time counts as the knot's own */
    double at(double time, double slack) {
        double keyed = time < first().time - slack
                ? beyond(before, first().value + first().slopeIn * (time - first().time), time, slack)
                : time > last().time + slack
                        ? beyond(after, last().value + last().slopeOut * (time - last().time), time, slack)
                        : within(time, slack);
        return Numbers.clamp(noise.amount() > 0 ? keyed + noiseAt(time) : keyed, least, most);
    }

    /** @param straight the value on the line that leaves the nearer end */
    private double beyond(Beyond how, double straight, double time, double slack) {
        double length = last().time - first().time;
        if (!how.repeats() || length <= SAME_TIME) {
            return how == Beyond.STRAIGHT ? straight : time < first().time ? first().value : last().value;
        }
        double round = Math.floor((time - first().time + slack) / length);
        double offset = time - first().time - round * length;
        double value =
                within(how == Beyond.PING_PONG && round % 2 != 0 ? last().time - offset : first().time + offset, slack);
        return how == Beyond.REPEAT_AND_ADD ? value + round * (last().value - first().value) : value;
    }

    private double within(double time, double slack) {
        int index = lastKnotUpTo(time + slack);
        Knot from = knots.get(index);
        if (index == knots.size() - 1 || time <= from.time + slack) {
            return from.value;
        }
        Knot to = knots.get(index + 1);
        return from.next.value(from, to, (time - from.time) / (to.time - from.time));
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
