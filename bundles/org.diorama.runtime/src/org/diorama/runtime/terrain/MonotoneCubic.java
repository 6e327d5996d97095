package org.diorama.runtime.terrain;

import java.util.function.IntToDoubleFunction;
import org.diorama.base.Numbers;

/** A curve without kinks through evenly spaced samples, which never passes beyond the two that it lies between. */
final class MonotoneCubic {
    private MonotoneCubic() {}

    /** @param count the number of samples, which is at least two */
    static double at(double place, int count, IntToDoubleFunction samples) {
        int index = Numbers.clamp((int) place, 0, count - 2);
        double t = Numbers.clamp(place - index, 0, 1);
        double from = samples.applyAsDouble(index);
        double to = samples.applyAsDouble(index + 1);
        double rise = to - from;
        double first = index == 0 ? rise : slope(from - samples.applyAsDouble(index - 1), rise);
        double last = index == count - 2 ? rise : slope(rise, samples.applyAsDouble(index + 2) - to);
        return from + t * (rise + (1 - t) * ((1 - t) * (first - rise) - t * (last - rise)));
    }

    /** The harmonic mean of two slopes is at most twice the lesser, which rules out overshooting. */
    private static double slope(double before, double after) {
        return before * after > 0 ? 2 * before * after / (before + after) : 0;
    }
}
