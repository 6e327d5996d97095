package org.diorama.runtime.terrain;

import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.diorama.base.Progress;

/** Spreads independent pieces of work over the cores and waits for them. */
public final class Parallel {
    private Parallel() {}

    /** Computes the pieces, and returns the results in the order of their indices. */
    public static <T> List<T> map(int count, IntFunction<T> piece) {
        return IntStream.range(0, count).parallel().mapToObj(piece).toList();
    }

    /**
     * Computes the pieces in the same way, and reports the progress before each. Throws if the progress is cancelled.
     */
    public static <T> List<T> map(int count, Progress progress, IntFunction<T> piece) {
        AtomicInteger done = new AtomicInteger();
        return map(count, index -> {
            progress.step((double) done.getAndIncrement() / count);
            return piece.apply(index);
        });
    }

    /** Computes a piece for each of some indices as {@link #map} does, and returns the results by their indices. */
    public static <T> Map<Integer, T> byIndex(int[] indices, Progress progress, IntFunction<T> piece) {
        List<T> results = map(indices.length, progress, i -> piece.apply(indices[i]));
        return IntStream.range(0, indices.length).boxed().collect(Collectors.toMap(i -> indices[i], results::get));
    }
}
