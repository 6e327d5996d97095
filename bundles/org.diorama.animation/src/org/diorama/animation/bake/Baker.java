package org.diorama.animation.bake;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.diorama.base.Progress;
import org.diorama.base.tick.EditorTicker;
import org.diorama.base.tick.SlicedWork;
import org.diorama.runtime.motion.Flight;
import org.diorama.runtime.motion.SampledProgress;

/** The plan for sampling the progress of one flight. */
public final class Baker {
    private static final int VALUES_PER_SLICE = 1_000_000;

    private final Flight<?> live;
    private final double rate;
    private final List<LegSampler> legs;

    /**
     * Plans the bake. That looks at every instance, so it is not for the UI thread.
     *
     * @param rate samples a second
     * @param reach the distance from the mesh's origin to its furthest point
     */
    public Baker(Flight<?> live, double rate, double reach) {
        this.live = live;
        this.rate = rate;
        legs = live.stages().stream()
                .map(stage -> LegSampler.of(stage, rate, reach))
                .toList();
    }

    /** Returns the bytes that the samples take, in memory and on disk. */
    public long sampleBytes() {
        return legs.stream().mapToLong(leg -> leg.layout().bytes()).sum();
    }

    /** Returns the rate if it follows the motion, and otherwise the first doubling that does or passes the limit. */
    public double sufficientRate(double limit) {
        double needed = rate;
        for (LegSampler leg : legs) {
            double tried = rate;
            for (LegSampler finer = leg; tried <= limit && !finer.isFineEnough(); finer = finer.doubled()) {
                tried *= 2;
            }
            needed = Math.max(needed, tried);
        }
        return needed;
    }

    /** Bakes on the ticker's ticks. The future completes on the ticker's thread; the progress can cancel it. */
    public CompletableFuture<Flight<SampledProgress>> start(EditorTicker ticker, Progress progress) {
        List<Supplier<List<SampledProgress.Row>>> slices = new ArrayList<>();
        for (LegSampler leg : legs) {
            int samples = leg.layout().samples();
            int step = Math.max(1, VALUES_PER_SLICE / Math.max(1, leg.layout().movers().length));
            IntStream.iterate(0, first -> first < samples, first -> first + step)
                    .forEach(first -> slices.add(() -> leg.rows(first, Math.min(samples, first + step))));
        }
        List<SampledProgress.Row> rows = new ArrayList<>();
        var work = new SlicedWork<List<SampledProgress.Row>>(
                slices.size(), i -> slices.get(i).get(), rows::addAll, progress);
        ticker.add(work);
        return work.done().thenApply(finished -> assemble(rows));
    }

    /** Bakes and waits for the result, so it is not for the UI thread or a worker. */
    public Flight<SampledProgress> bake(Progress progress) {
        return EditorTicker.await(ticker -> start(ticker, progress), progress);
    }

    List<LegSampler> legs() {
        return legs;
    }

    /** Returns the flight that plays these rows, which are those of every leg in order. */
    Flight<SampledProgress> assemble(List<SampledProgress.Row> rows) {
        List<SampledProgress> sampled = new ArrayList<>();
        int next = 0;
        for (LegSampler leg : legs) {
            int end = next + leg.layout().samples();
            sampled.add(new SampledProgress(leg.layout(), rows.subList(next, end)));
            next = end;
        }
        return live.withProgress(sampled);
    }
}
