package org.diorama.terrain.layer;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.diorama.base.spline.SplinePoint;

/**
 * Works on the heights of a line's stations. Every result depends only on the stations nearby, to the last bit, so that
 * moving one point leaves the far ground alone.
 */
final class Profile {
    private final List<SplinePoint> stations;

    /** The level distance from each station to the next. */
    private final double[] steps;

    Profile(List<SplinePoint> stations) {
        this.stations = stations;
        steps = new double[stations.size()];
        for (int i = 0; i + 1 < steps.length; i++) {
            steps[i] = stations.get(i)
                    .levelDistance(stations.get(i + 1).x(), stations.get(i + 1).z());
        }
    }

    double[] sample(ToDoubleFunction<SplinePoint> valueAt) {
        return stations.stream().mapToDouble(valueAt).toArray();
    }

    double step(int station) {
        return steps[station];
    }

    /** Returns for each station the level distance along the line to the nearest that passes a test, or infinity. */
    double[] distancesTo(IntPredicate test) {
        return ceiling(
                IntStream.range(0, steps.length)
                        .mapToDouble(i -> test.test(i) ? 0 : Double.POSITIVE_INFINITY)
                        .toArray(),
                1);
    }

    /** Returns the highest line that stays under the heights, and is nowhere steeper than a grade. */
    double[] ceiling(double[] heights, double grade) {
        double[] line = heights.clone();
        for (int i = 1; i < line.length; i++) {
            line[i] = Math.min(line[i], line[i - 1] + grade * steps[i - 1]);
        }
        for (int i = line.length - 2; i >= 0; i--) {
            line[i] = Math.min(line[i], line[i + 1] + grade * steps[i]);
        }
        return line;
    }

    /** Returns the lowest line that stays over the heights, and is nowhere steeper than a grade. */
    double[] floor(double[] heights, double grade) {
        return negated(ceiling(negated(heights), grade));
    }

    /** Returns the weighted means within a distance of each station. That shrinks towards the ends, which stay. */
    double[] smoothed(double[] heights, double distance) {
        double[] toEnd = distancesTo(i -> i == 0 || i == steps.length - 1);
        double[] means = heights.clone();
        for (int i = 0; i < means.length; i++) {
            double reach = Math.min(distance, toEnd[i]);
            double sum = 0;
            double total = 0;
            for (int way = -1; way <= 1; way += 2) {
                double away = 0;
                for (int j = i; away < reach && j + way >= 0 && j + way < steps.length; j += way) {
                    double step = steps[Math.min(j, j + way)];
                    double part = Math.min(step, reach - away);
                    double weight = part * (1 - (away + part / 2) / reach);
                    sum += step == 0
                            ? 0
                            : weight * (heights[j] - heights[i] + (heights[j + way] - heights[j]) * part / step / 2);
                    total += weight;
                    away += step;
                }
            }
            means[i] += total == 0 ? 0 : sum / total;
        }
        return means;
    }

    /** Replaces the heights within each run of free stretches by a straight line between its ends. */
    void span(double[] heights, boolean[] isFree) {
        for (int first = 0, last = 0; first < heights.length - 1; first = Math.max(last, first + 1)) {
            double length = 0;
            for (last = first; last < heights.length - 1 && isFree[last]; last++) {
                length += steps[last];
            }
            double done = 0;
            for (int i = first + 1; i < last && length > 0; i++) {
                done += steps[i - 1];
                heights[i] = heights[first] + (heights[last] - heights[first]) * done / length;
            }
        }
    }

    private static double[] negated(double[] values) {
        return DoubleStream.of(values).map(value -> -value).toArray();
    }
}
