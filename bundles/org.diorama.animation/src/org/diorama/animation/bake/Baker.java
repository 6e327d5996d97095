package org.diorama.animation.bake;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.diorama.base.Progress;
import org.diorama.base.tick.EditorTicker;
import org.diorama.base.tick.SlicedWork;
import org.diorama.runtime.motion.Flight;
import org.diorama.runtime.motion.LegProgress;
import org.diorama.runtime.motion.SampleLayout;
import org.diorama.runtime.motion.SampledProgress;

/** The plan for sampling one flight. */
public final class Baker {
    private static final int VALUES_PER_SLICE = 1_000_000;

    private record Slice(SampleLayout sampling, LegProgress pace, int first, int end) {
        List<SampledProgress.Row> rows() {
            float[] progress = new float[sampling.path().to().count()];
            return IntStream.range(first, end)
                    .mapToObj(sample -> SampledProgress.Row.of(sampling, pace, sample, progress))
                    .toList();
        }
    }

    private final Flight<?> live;
    private final double rate;
    private final List<SampleLayout> samplings;

    /**
     * Looks at every instance, so it is not for the UI thread.
     *
     * @param rate samples a second
     * @param reach the distance from the mesh's origin to its furthest point
     */
    public Baker(Flight<?> live, double rate, double reach) {
        this.live = live;
        this.rate = rate;
        samplings = live.stages().stream()
                .map(stage -> SampleLayout.of(stage, rate, reach))
                .toList();
    }

    /** What the samples take, in memory and on disk. */
    public long sampleBytes() {
        return samplings.stream().mapToLong(SampleLayout::bytes).sum();
    }

    /** The rate itself if it follows the motion; otherwise the first doubling that does, or that passes the limit. */
    public double sufficientRate(double limit) {
        double needed = rate;
        for (int leg = 0; leg < samplings.size(); leg++) {
            double tried = rate;
            LegProgress pace = live.stages().get(leg).progress();
            for (SampleLayout finer = samplings.get(leg);
                    tried <= limit && !finer.isFineEnough(pace);
                    finer = finer.doubled()) {
                tried *= 2;
            }
            needed = Math.max(needed, tried);
        }
        return needed;
    }

    /** Bakes on the ticker's ticks. The future completes on the ticker's thread; the progress can cancel it. */
    public CompletableFuture<Flight<SampledProgress>> start(EditorTicker ticker, Progress progress) {
        List<Slice> slices = new ArrayList<>();
        for (int leg = 0; leg < samplings.size(); leg++) {
            SampleLayout sampling = samplings.get(leg);
            int step = Math.max(1, VALUES_PER_SLICE / Math.max(1, sampling.movers().length));
            for (int first = 0; first < sampling.samples(); first += step) {
                slices.add(new Slice(
                        sampling, live.stages().get(leg).progress(), first, Math.min(sampling.samples(), first + step)));
            }
        }
        List<SampledProgress.Row> rows = new ArrayList<>();
        var work = new SlicedWork<List<SampledProgress.Row>>(
                slices.size(), i -> slices.get(i).rows(), rows::addAll, progress);
        ticker.add(work);
        return work.done().thenApply(finished -> assemble(rows));
    }

    List<SampleLayout> samplings() {
        return samplings;
    }

    /** @param rows of every leg, in order */
    Flight<SampledProgress> assemble(List<SampledProgress.Row> rows) {
        List<SampledProgress> paces = new ArrayList<>();
        int next = 0;
        for (SampleLayout sampling : samplings) {
            paces.add(new SampledProgress(sampling, rows.subList(next, next + sampling.samples())));
            next += sampling.samples();
        }
        return live.withProgress(paces);
    }
}
