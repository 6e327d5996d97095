package org.diorama.animation.keys;

import org.diorama.animation.Easing;

/** How a curve goes from one knot to the next. */
public sealed interface Join {
    /** The reach at which a handle gives a plain cubic Hermite spline. */
    double THIRD = 1 / 3.0;

    Join HOLD = new Hold();
    Join CUBIC = new Bezier(THIRD, THIRD);

    /** Returns the value at a share of the time between two knots, from 0 to 1. */
    double value(Curve.Knot from, Curve.Knot to, double share);

    /** Keeps the value until the next knot, whatever the slopes. */
    record Hold() implements Join {
        @Override
        public double value(Curve.Knot from, Curve.Knot to, double share) {
            return from.value();
        }
    }

    /** Follows an easing, whatever the slopes. */
    record Eased(Easing easing) implements Join {
        @Override
        public double value(Curve.Knot from, Curve.Knot to, double share) {
            return from.value() + (to.value() - from.value()) * easing.apply(share);
        }
    }

    /**
     * A cubic curve with the knots' slopes.
     *
     * @param reachOut with reachIn, the shares of the time that the first and the second handle span, up to 1
     */
    record Bezier(double reachOut, double reachIn) implements Join {
        public Bezier {
            // Files keep six decimals.
            reachOut = Math.abs(reachOut - THIRD) < 1e-6 ? THIRD : reachOut;
            reachIn = Math.abs(reachIn - THIRD) < 1e-6 ? THIRD : reachIn;
        }

        @Override
        public double value(Curve.Knot from, Curve.Knot to, double share) {
            double span = to.time() - from.time();
            double rise = to.value() - from.value();
            double t = reachOut == THIRD && reachIn == THIRD ? share : parameter(share);
            // Written as a line and what bends it, so that a straight segment is exact.
            double bend = 3 * reachOut * (from.slopeOut() - rise / span) * (1 - t)
                    - 3 * reachIn * (to.slopeIn() - rise / span) * t;
            return from.value() + rise * share + span * t * (1 - t) * bend;
        }

        /** Finds, by halving, the parameter at which the curve has covered a share of the time. */
        private double parameter(double share) {
            double t = 0.5;
            for (double step = 0.25; step > 1e-15; step /= 2) {
                double covered = 3 * t * (1 - t) * (reachOut * (1 - t) + (1 - reachIn) * t) + t * t * t;
                t += covered < share ? step : -step;
            }
            return t;
        }
    }
}
