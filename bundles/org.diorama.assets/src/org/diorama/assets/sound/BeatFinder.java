package org.diorama.assets.sound;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds a tempo, and then the chain of beats that best keeps it while falling on onsets. The method is that of Ellis,
 * "Beat Tracking by Dynamic Programming", 2007. Periods are counted in the steps of a {@link Spectrum}.
 */
final class BeatFinder {

    private static final int STEPS_PER_MINUTE = 60 * Spectrum.STEPS_PER_SECOND;
    private static final int SHORTEST_PERIOD = STEPS_PER_MINUTE / 210;
    private static final int LONGEST_PERIOD = STEPS_PER_MINUTE / 40;
    private static final int LIKELIEST_PERIOD = STEPS_PER_MINUTE / 120;

    /** Onsets that repeat less than this are no rhythm, but speech or noise. */
    private static final double LEAST_CORRELATION = 0.1;

    /** What straying from the period costs, against onsets whose deviation is 1. */
    private static final double STIFFNESS = 600;

    /** The least mean rise in the roots of amplitudes, at the strongest onset, for a sound to have any. */
    private static final double FAINTEST_ONSET = 1e-3;

    private BeatFinder() {}

    /** Returns the beats in seconds, or none if the sound has no rhythm. */
    static List<Double> find(Spectrum spectrum) {
        double[] onsets = onsets(spectrum);
        double period = period(onsets);
        if (period == 0) {
            return List.of();
        }
        return withoutSilentEnds(chain(onsets, period), onsets).stream()
                .map(step -> (double) riseOf(step, onsets) / Spectrum.STEPS_PER_SECOND)
                .toList();
    }

    /** Returns how much the bands rise at each step, less the mean around it, with a deviation of 1. */
    private static double[] onsets(Spectrum spectrum) {
        int count = spectrum.amplitudes(0).length;
        double[] rises = new double[count];
        for (int band = 0; band < Spectrum.BANDS; band++) {
            float[] amplitudes = spectrum.amplitudes(band);
            double recent = 0;
            for (int step = 0; step < count; step++) {
                double level = Math.sqrt(amplitudes[step]);
                rises[step] += Math.max(0, level - recent) / Spectrum.BANDS;
                recent = Math.max(level, 0.97 * recent);
            }
        }
        double[] around = smoothed(rises, LIKELIEST_PERIOD);
        double[] onsets = smoothed(rises, 2);
        Arrays.setAll(onsets, step -> onsets[step] - around[step]);
        double deviation = Math.sqrt(correlation(onsets, 0));
        boolean hasAny = Arrays.stream(onsets).anyMatch(onset -> onset > FAINTEST_ONSET);
        Arrays.setAll(onsets, step -> hasAny ? onsets[step] / deviation : 0);
        return onsets;
    }

    /** Returns the period at which the onsets repeat, or 0. */
    private static double period(double[] onsets) {
        double[] correlations = new double[8 * LONGEST_PERIOD + 2];
        Arrays.setAll(correlations, lag -> correlation(onsets, lag));
        double best = 0;
        double bestScore = LEAST_CORRELATION;
        for (double period = SHORTEST_PERIOD; period <= LONGEST_PERIOD; period += 0.125) {
            double octaves = Math.log(period / LIKELIEST_PERIOD) / Math.log(2);
            double score = regularity(correlations, period) * Math.exp(-octaves * octaves / 2);
            if (score > bestScore && near(correlations, period) > regularity(correlations, period) / 10) {
                best = period;
                bestScore = score;
            }
        }
        boolean skipsEqualBeats =
                best / 2 >= SHORTEST_PERIOD && near(correlations, best / 2) > 0.9 * near(correlations, best);
        return skipsEqualBeats ? best / 2 : best;
    }

    /**
     * Returns the mean correlation after one, two, four and eight periods. Music repeats by bars, which tells its beat
     * from a syncopated figure.
     */
    private static double regularity(double[] correlations, double period) {
        return IntStream.of(1, 2, 4, 8)
                .mapToDouble(beats -> correlations[(int) Math.round(beats * period)])
                .average()
                .orElseThrow();
    }

    /** Returns the steps of the best chain of beats. */
    private static List<Integer> chain(double[] onsets, double period) {
        double[] costs = new double[(int) (2 * period) + 1];
        Arrays.setAll(costs, gap -> STIFFNESS * Math.pow(Math.log(gap / period), 2));
        double[] scores = new double[onsets.length];
        int[] previous = new int[onsets.length];
        int last = onsets.length - 1;
        for (int step = 0; step < onsets.length; step++) {
            double best = 0;
            previous[step] = -1;
            for (int gap = (int) (period / 2); gap <= Math.min(step, costs.length - 1); gap++) {
                if (scores[step - gap] - costs[gap] > best) {
                    best = scores[step - gap] - costs[gap];
                    previous[step] = step - gap;
                }
            }
            scores[step] = best + onsets[step];
            last = step == 0 || scores[step] > scores[last] ? step : last;
        }
        List<Integer> steps = new ArrayList<>();
        for (int step = last; step >= 0; step = previous[step]) {
            steps.add(step);
        }
        Collections.reverse(steps);
        return steps;
    }

    private static List<Integer> withoutSilentEnds(List<Integer> steps, double[] onsets) {
        double faint =
                steps.stream().mapToDouble(step -> onsets[step]).average().orElse(0) / 5;
        int first = 0;
        int end = steps.size();
        while (first < end && onsets[steps.get(first)] < faint) {
            first++;
        }
        while (end > first && onsets[steps.get(end - 1)] < faint) {
            end--;
        }
        return steps.subList(first, end);
    }

    /** Returns the step at which an onset begins, which is a little before it is strongest. */
    private static int riseOf(int peak, double[] onsets) {
        int step = peak;
        while (step > Math.max(0, peak - 3) && onsets[peak] > 0 && onsets[step - 1] > 0.8 * onsets[peak]) {
            step--;
        }
        return step;
    }

    private static double near(double[] correlations, double period) {
        int lag = (int) Math.round(period);
        return Math.max(correlations[lag], Math.max(correlations[lag - 1], correlations[lag + 1]));
    }

    private static double correlation(double[] values, int lag) {
        double sum = 0;
        for (int i = lag; i < values.length; i++) {
            sum += values[i] * values[i - lag];
        }
        return sum / Math.max(1, values.length);
    }

    /** Returns the means under a triangle that reaches so many steps to each side. */
    private static double[] smoothed(double[] values, int reach) {
        double[] means = new double[values.length];
        for (int i = 0; i < values.length; i++) {
            for (int j = Math.max(0, i - reach); j <= Math.min(values.length - 1, i + reach); j++) {
                means[i] += values[j] * (reach + 1 - Math.abs(i - j));
            }
            means[i] /= (reach + 1) * (reach + 1);
        }
        return means;
    }
}
