package org.diorama.animation.keys;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.diorama.animation.Easing;
import org.diorama.animation.keys.Curve.Knot;

/** Makes the {@link Curve#plain} form of a curve, by halving each span between two corners until a cubic fits it. */
final class CurveFitter {
    /** The share of the range of the values by which a probe may be off. Between probes the error is a little more. */
    private static final double TOLERANCE = 5e-5;

    /** A span of so many seconds is not halved again. */
    private static final double NARROWEST = 2 * Curve.SAME_TIME;

    /** The seconds by which a value is read beside a corner, so that a jump there is seen from one side. */
    private static final double ASIDE = 1e-9;

    /** Repeats and noise end after about so many corners, since a tiny round in a long scene would fill the memory. */
    private static final int MOST_CORNERS = 1_000_000;

    /** The probes are uneven, so that they do not all meet the same phase of a wave. */
    private static final double[] PROBES = {0.01, 0.06, 0.13, 0.22, 0.31, 0.41, 0.5, 0.61, 0.7, 0.79, 0.88, 0.95, 0.99};

    private final Curve curve;
    private final List<Knot> knots = new ArrayList<>();
    private final double tolerance;

    CurveFitter(Curve curve) {
        this.curve = curve;
        DoubleSummaryStatistics values =
                curve.knots().stream().mapToDouble(Knot::value).summaryStatistics();
        tolerance = Math.max(
                1e-7,
                TOLERANCE * (values.getMax() - values.getMin() + curve.noise().amount()));
    }

    Curve fit(double end) {
        if (isPlain()) {
            return new Curve(curve.knots());
        }
        double from = 0;
        for (double to : corners(Math.max(end, curve.last().time()))) {
            if (to - from > 2 * NARROWEST) {
                follow(leave(from), to);
                from = to;
            }
        }
        add(new Knot(from, curve.at(from), 0, 0, true));
        return new Curve(knots);
    }

    private boolean isPlain() {
        List<Knot> own = curve.knots();
        return curve.before() == Beyond.LEVEL
                && curve.after() == Beyond.LEVEL
                && curve.noise().amount() == 0
                && IntStream.range(1, own.size()).allMatch(i -> isPlain(own.get(i - 1), own.get(i)));
    }

    /** A cubic stays within the limits if its handles do. */
    private boolean isPlain(Knot from, Knot to) {
        double reach = Join.THIRD * (to.time() - from.time());
        return from.holds()
                || from.next().equals(Join.CUBIC)
                        && DoubleStream.of(from.value() + reach * from.slopeOut(), to.value() - reach * to.slopeIn())
                                .allMatch(handle -> handle >= curve.least() - 1e-9 && handle <= curve.most() + 1e-9);
    }

    /** Returns the rising times, up to the end, at which the curve may jump or changes its formula. */
    private double[] corners(double end) {
        double start = curve.first().time();
        double length = curve.last().time() - start;
        double[] offsets = offsets();
        boolean hasRounds = length > Curve.SAME_TIME;
        long mostRounds = MOST_CORNERS / offsets.length;
        long firstRound =
                hasRounds && curve.before().repeats() ? -Math.min(mostRounds, (long) (start / length) + 1) : 0;
        long lastRound =
                hasRounds && curve.after().repeats() ? Math.min(mostRounds, (long) ((end - start) / length)) : 0;
        DoubleStream.Builder times = DoubleStream.builder().add(end);
        for (long round = firstRound; round <= lastRound; round++) {
            boolean isBackwards = round % 2 != 0 && (round < 0 ? curve.before() : curve.after()) == Beyond.PING_PONG;
            for (double offset : offsets) {
                times.add(start + round * length + (isBackwards ? length - offset : offset));
            }
        }
        double period = curve.noise().period();
        for (int i = 0; curve.noise().amount() > 0 && i * period < end && i < MOST_CORNERS; i++) {
            times.add(start % period + i * period);
        }
        double[] sorted = times.build().filter(time -> time <= end).sorted().toArray();
        boolean isCutShort = sorted.length > MOST_CORNERS / 2;
        return isCutShort ? Arrays.copyOf(sorted, MOST_CORNERS / 2) : sorted;
    }

    /** Returns the corners of one round, in seconds from the first knot. */
    private double[] offsets() {
        List<Knot> own = curve.knots();
        DoubleStream.Builder times = DoubleStream.builder();
        for (int i = 0; i < own.size(); i++) {
            Knot knot = own.get(i);
            times.add(knot.time());
            if (i + 1 < own.size() && knot.next() instanceof Join.Eased eased) {
                // A stair has its edges at whole or at half steps. Other easings are cut finer than they swing.
                int parts = eased.easing().curve() == Easing.Curve.STEP
                        ? 2 * eased.easing().steps()
                        : 4;
                for (int part = 1; part < parts; part++) {
                    times.add(knot.time() + (own.get(i + 1).time() - knot.time()) * part / parts);
                }
            }
        }
        return times.build().map(time -> time - curve.first().time()).toArray();
    }

    /** Returns the time at which the span after a corner starts. That is later if the value jumps just after it. */
    private double leave(double corner) {
        if (Math.abs(curve.at(corner) - value(corner + ASIDE)) <= tolerance) {
            return corner;
        }
        add(new Knot(corner, curve.at(corner), 0, 0, true));
        return corner + NARROWEST;
    }

    private void follow(double from, double to) {
        double span = to - from;
        double step = span / 1024;
        Knot first = new Knot(from, value(from + ASIDE), 0, slope(from + ASIDE, step), false);
        Knot last = new Knot(to, value(to - ASIDE), slope(to - ASIDE, -step), 0, true);
        boolean strays = Arrays.stream(PROBES)
                .anyMatch(share ->
                        Math.abs(value(from + share * span) - Join.CUBIC.value(first, last, share)) > tolerance);
        if (strays && span > NARROWEST) {
            follow(from, from + span / 2);
            follow(from + span / 2, to);
        } else {
            add(first);
            knots.add(last);
        }
    }

    /** Joins a knot with the one that ends the span before it, unless the value jumps there. */
    private void add(Knot next) {
        int index = knots.size() - 1;
        if (index >= 0 && Math.abs(knots.get(index).value() - next.value()) <= tolerance / 2) {
            knots.set(
                    index,
                    new Knot(next.time(), next.value(), knots.get(index).slopeIn(), next.slopeOut(), next.next()));
        } else {
            knots.add(next);
        }
    }

    /** Measures the slope on one side of a time, by a difference of the second order. */
    private double slope(double time, double step) {
        double here = value(time);
        return (4 * (value(time + step) - here) - (value(time + 2 * step) - here)) / (2 * step);
    }

    private double value(double time) {
        return curve.at(time, 0);
    }
}
