package org.diorama.runtime.motion;

import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A range of instances that is large enough to be worth a core of its own.
 *
 * @param end the index after the last instance
 */
public record InstanceRange(int first, int end) {
    private static final int MOST = 1 << 15;

    /** Returns the ranges of so many instances, as a parallel stream. A single range runs on the calling thread. */
    public static Stream<InstanceRange> inParallel(int count) {
        return IntStream.range(0, (count + MOST - 1) / MOST)
                .parallel()
                .mapToObj(i -> new InstanceRange(i * MOST, Math.min(count, (i + 1) * MOST)));
    }
}
