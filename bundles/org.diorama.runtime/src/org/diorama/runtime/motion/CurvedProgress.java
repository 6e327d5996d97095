package org.diorama.runtime.motion;

import java.util.Arrays;
import org.diorama.base.Numbers;

/**
 * The progress of a leg, played from the knots of its easing and the timing of each instance. It shares the arrays.
 *
 * @param shares of the knots, rising from 0 to 1
 * @param values at the knots
 * @param jumps whether a value holds until the next knot
 * @param leaves the fraction of the leg at which each instance leaves, which is above 1 if it never does
 * @param speeds the inverse of the fraction that each is under way
 * @param exponents to which each raises its share of that
 */
public record CurvedProgress(
        double[] shares, double[] values, boolean jumps, float[] leaves, float[] speeds, float[] exponents)
        implements LegProgress {
    @Override
    public float progress(int instance, double fraction) {
        float share =
                fraction >= 1 && leaves[instance] <= 1 ? 1 : ((float) fraction - leaves[instance]) * speeds[instance];
        if (!(share > 0 && share < 1)) {
            return share >= 1 ? 1 : 0;
        }
        double along = exponents[instance] == 1 ? share : Math.pow(share, exponents[instance]);
        int found = Arrays.binarySearch(shares, along);
        int knot = Numbers.clamp(found < 0 ? -found - 2 : found, 0, shares.length - 2);
        double part = jumps ? 0 : (along - shares[knot]) / (shares[knot + 1] - shares[knot]);
        return (float) (values[knot] + part * (values[knot + 1] - values[knot]));
    }

    @Override
    public void progress(double fraction, float[] result, int start, int end) {
        for (int i = start; i < end; i++) {
            result[i] = progress(i, fraction);
        }
    }

    @Override
    public double overshoot() {
        return 0.5;
    }
}
