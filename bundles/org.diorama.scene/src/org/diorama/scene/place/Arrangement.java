package org.diorama.scene.place;

import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The ways to line bodies up with the last of them, or to spread them out between the outermost. */
public enum Arrangement {
    LOWEST,
    CENTRES,
    HIGHEST,
    ORIGINS,
    EVEN_CENTRES,
    EVEN_GAPS;

    private record Span(double low, double high, double origin) {
        double centre() {
            return (low + high) / 2;
        }
    }

    /** Returns the least number of bodies on which it has an effect. */
    public int fewest() {
        return this == EVEN_CENTRES || this == EVEN_GAPS ? 3 : 2;
    }

    /** Returns the move of each body along a unit direction. */
    public List<Vector3dc> offsets(List<Body> bodies, Vector3dc direction) {
        List<Span> spans = bodies.stream()
                .map(body -> {
                    DoubleSummaryStatistics span = body.span(direction);
                    return new Span(span.getMin(), span.getMax(), body.origin().dot(direction));
                })
                .toList();
        double[] distances =
                switch (this) {
                    case LOWEST -> lineUp(spans, Span::low);
                    case CENTRES -> lineUp(spans, Span::centre);
                    case HIGHEST -> lineUp(spans, Span::high);
                    case ORIGINS -> lineUp(spans, Span::origin);
                    case EVEN_CENTRES -> spread(spans, span -> 0);
                    case EVEN_GAPS -> spread(spans, span -> span.high - span.low);
                };
        return DoubleStream.of(distances)
                .<Vector3dc>mapToObj(distance -> direction.mul(distance, new Vector3d()))
                .toList();
    }

    private static double[] lineUp(List<Span> spans, ToDoubleFunction<Span> mark) {
        return spans.stream()
                .mapToDouble(span -> mark.applyAsDouble(spans.get(spans.size() - 1)) - mark.applyAsDouble(span))
                .toArray();
    }

    /** Keeps the order of the centres, and leaves equal gaps between stretches of these lengths about them. */
    private static double[] spread(List<Span> spans, ToDoubleFunction<Span> length) {
        List<Integer> order = IntStream.range(0, spans.size())
                .boxed()
                .sorted(Comparator.comparingDouble(index -> spans.get(index).centre()))
                .toList();
        double[] packed = new double[spans.size()];
        for (int rank = 1; rank < packed.length; rank++) {
            packed[rank] = packed[rank - 1]
                    + (length.applyAsDouble(spans.get(order.get(rank - 1)))
                                    + length.applyAsDouble(spans.get(order.get(rank))))
                            / 2;
        }
        double[] distances = new double[packed.length];
        int last = packed.length - 1;
        for (int rank = 1; rank < last; rank++) {
            double start = spans.get(order.get(0)).centre();
            double gap = (spans.get(order.get(last)).centre() - start - packed[last]) / last;
            distances[order.get(rank)] = start
                    + packed[rank]
                    + rank * gap
                    - spans.get(order.get(rank)).centre();
        }
        return distances;
    }
}
