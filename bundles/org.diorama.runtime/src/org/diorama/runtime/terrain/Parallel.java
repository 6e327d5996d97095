package org.diorama.runtime.terrain;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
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
}
