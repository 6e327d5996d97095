package org.diorama.base.tick;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.diorama.base.Progress;
import org.diorama.tick.EditorTickable;

/**
 * Long work in numbered slices. Each tick hands slices to the workers and collects the finished ones in order, so the
 * result does not depend on the number of threads.
 */
public final class SlicedWork<T> implements EditorTickable {
    /** This many slices are enough to keep every worker busy from one tick to the next. */
    private static final int MOST_IN_FLIGHT = Workers.COUNT * 16;

    private final int slices;
    private final IntFunction<CompletableFuture<T>> start;
    private final Consumer<T> collect;
    private final Progress progress;
    private final Deque<CompletableFuture<T>> inFlight = new ArrayDeque<>();
    private final CompletableFuture<Void> done = new CompletableFuture<>();
    private int collected;

    /**
     * Creates work whose slices are computed on the background workers.
     *
     * @param compute gives the result of a slice, on a worker
     * @param collect runs on the ticker's thread, in the order of the slices
     */
    public SlicedWork(int slices, IntFunction<T> compute, Consumer<T> collect, Progress progress) {
        this(slices, collect, progress, i -> CompletableFuture.supplyAsync(() -> compute.apply(i), Workers.BACKGROUND));
    }

    /**
     * Creates work whose slices are computed elsewhere, such as on the render thread.
     *
     * @param start runs on the ticker's thread, and hands a slice to whatever computes it
     */
    public SlicedWork(int slices, Consumer<T> collect, Progress progress, IntFunction<CompletableFuture<T>> start) {
        this.slices = slices;
        this.start = start;
        this.collect = collect;
        this.progress = progress;
    }

    /**
     * Returns a future that completes on the ticker's thread. Cancelling it stops the work, as cancelling the progress
     * does.
     */
    public CompletableFuture<Void> done() {
        return done;
    }

    @Override
    public boolean editorTick(long deadline) {
        if (progress.isCancelled()) {
            done.cancel(false);
        }
        if (!done.isDone()) {
            collectFinished(deadline);
        }
        if (done.isDone()) {
            inFlight.forEach(slice -> slice.cancel(false));
            inFlight.clear();
            return false;
        }
        while (inFlight.size() < MOST_IN_FLIGHT && collected + inFlight.size() < slices) {
            inFlight.add(start.apply(collected + inFlight.size()));
        }
        return true;
    }

    private void collectFinished(long deadline) {
        try {
            while (!inFlight.isEmpty() && inFlight.peek().isDone()) {
                collect.accept(inFlight.remove().join());
                collected++;
                if (System.nanoTime() - deadline > 0) {
                    break;
                }
            }
            progress.report(slices == 0 ? 1 : (double) collected / slices);
            if (collected == slices) {
                done.complete(null);
            }
        } catch (CompletionException e) {
            done.completeExceptionally(e.getCause());
        }
    }
}
