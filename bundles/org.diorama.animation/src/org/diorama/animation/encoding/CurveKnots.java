package org.diorama.animation.encoding;

import java.util.Arrays;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import org.diorama.animation.Easing;
import org.diorama.animation.flight.LegPaths;
import org.diorama.animation.flight.Tween;
import org.diorama.runtime.motion.Flight;

/** Finds points from 0 to 1 between which straight lines follow a curve. */
public final class CurveKnots {
    /** The share of the accuracy that a curve may use. */
    private static final double SHARE = 0.4;

    private static final double NARROWEST = 0x1p-22;
    private static final double FINEST = 1e-6;
    private static final double CLEARANCE = 1e-5;

    /** Where a span is probed. The probes are uneven, so that they do not all meet the same phase of a wave. */
    private static final double[] PROBES = {0.03, 0.13, 0.29, 0.41, 0.5, 0.61, 0.73, 0.89, 0.97};

    private CurveKnots() {}

    /**
     * Returns the points of a leg's easing, each with its value there. Those of a stair hold until the next.
     *
     * @param accuracy by which a point may be off, in the flight's own space
     * @param reach of such points from an instance's origin
     */
    public static SortedMap<Double, Double> of(Flight.Stage<Tween> stage, double accuracy, double reach) {
        Easing easing = stage.progress().easing();
        return easing.curve() == Easing.Curve.STEP
                ? ofStair(easing::apply, easing.steps())
                : of(easing::apply, SHARE * accuracy / Math.max(accuracy, LegPaths.longestWay(stage.path(), reach)));
    }

    private static SortedMap<Double, Double> of(DoubleUnaryOperator curve, double tolerance) {
        SortedMap<Double, Double> knots = new TreeMap<>(Map.of(0.0, curve.applyAsDouble(0)));
        add(curve, 0, 1, Math.max(FINEST, tolerance), knots);
        return knots;
    }

    /**
     * Returns the points from which each step of a stair holds. Frames often fall on an edge, so edges move a little,
     * away from the side that the curve itself takes there.
     */
    private static SortedMap<Double, Double> ofStair(DoubleUnaryOperator curve, int steps) {
        SortedMap<Double, Double> knots = new TreeMap<>(Map.of(0.0, 0.0, 1.0, 1.0));
        for (int half = 0; half < 2 * steps; half++) {
            double edge = (float) (half / (2.0 * steps));
            double level = curve.applyAsDouble((half + 0.5) / (2 * steps));
            knots.put(Math.max(0, edge + (curve.applyAsDouble(edge) == level ? -CLEARANCE : CLEARANCE)), level);
        }
        return knots;
    }

    private static void add(
            DoubleUnaryOperator curve, double from, double to, double tolerance, Map<Double, Double> knots) {
        double first = curve.applyAsDouble(from);
        double rise = curve.applyAsDouble(to) - first;
        boolean strays = Arrays.stream(PROBES)
                .anyMatch(share ->
                        Math.abs(curve.applyAsDouble(from + share * (to - from)) - first - share * rise) > tolerance);
        if (strays && to - from > NARROWEST) {
            add(curve, from, (from + to) / 2, tolerance, knots);
            add(curve, (from + to) / 2, to, tolerance, knots);
        } else {
            knots.put(to, first + rise);
        }
    }
}
