package org.diorama.graph.export;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.diorama.animation.encoding.KeyFitter;
import org.diorama.assets.skeleton.PoseCurve;
import org.diorama.graph.actor.Performance;

/** Sets linear keys that follow the morph weights of one bone of a performance. */
final class WeightKeys {
    /** The shares of a span at which it is tested. They are uneven, since an eased curve meets its chord half way. */
    private static final double[] PROBES = {0.21, 0.47, 0.79, 0.97};

    private final DoubleFunction<double[]> weights;
    private final double tolerance;
    private final SortedMap<Float, double[]> keys = new TreeMap<>();

    private WeightKeys(DoubleFunction<double[]> weights, double tolerance) {
        this.weights = weights;
        this.tolerance = tolerance;
    }

    /** Returns a curve that is off by no more than the tolerance, or nothing if the weights never change. */
    static Optional<PoseCurve> of(Performance performance, int bone, double end, double tolerance) {
        int size = performance.rig().bones().get(bone).morphs().size();
        WeightKeys fitter = new WeightKeys(time -> performance.pose(bone, time).weights, tolerance);
        double[] corners = size == 0 ? new double[0] : performance.corners(bone, end);
        for (int i = 1; i < corners.length; i++) {
            fitter.follow((float) corners[i - 1], (float) corners[i]);
        }
        List<double[]> rows = List.copyOf(fitter.keys.values());
        if (rows.stream().allMatch(row -> Arrays.equals(row, rows.get(0)))) {
            return Optional.empty();
        }
        FloatBuffer times = FloatBuffer.allocate(rows.size());
        FloatBuffer values = FloatBuffer.allocate(size * rows.size());
        fitter.keys.forEach((time, row) -> {
            times.put(time);
            Arrays.stream(row).forEach(weight -> values.put((float) weight));
        });
        return Optional.of(
                new PoseCurve(PoseCurve.Target.WEIGHTS, PoseCurve.Interpolation.LINEAR, times.array(), values.array()));
    }

    /** Sets keys at both ends of a span, and halves it until a line between them will do. */
    private void follow(float from, float to) {
        double[] first = keys.computeIfAbsent(from, weights::apply);
        double[] last = keys.computeIfAbsent(to, weights::apply);
        boolean strays = Arrays.stream(PROBES).anyMatch(share -> {
            double[] exact = weights.apply(from + share * (to - from));
            return IntStream.range(0, exact.length)
                    .anyMatch(i -> Math.abs(first[i] + share * (last[i] - first[i]) - exact[i]) > tolerance);
        });
        if (strays && to - from > 2 * KeyFitter.gap(to)) {
            follow(from, (from + to) / 2);
            follow((from + to) / 2, to);
        }
    }
}
