package org.diorama.render;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Future;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.diorama.assets.light.HdrImage;
import org.diorama.base.tick.Workers;
import org.diorama.render.frame.DeepFrame;
import org.diorama.render.frame.Frame;
import org.diorama.render.frame.View;
import org.diorama.render.internal.FrameInputs;
import org.diorama.render.internal.FramePasses;
import org.diorama.render.internal.Sample;

/**
 * Draws the frames of one viewport or sequence, one after another, and keeps on the GPU what the last one used. Any
 * thread may call it.
 */
public final class ViewRenderer implements AutoCloseable {
    private FrameInputs inputs = FrameInputs.NONE;
    private CompletableFuture<?> queue = CompletableFuture.completedFuture(null);
    private volatile double progress;

    /**
     * Poses and loads on a worker, then draws; and so for each sample that the picture does not have yet.
     * The result fails with a {@link GraphicsException} without OpenGL. Cancelling it takes effect between samples, and
     * makes a software renderer give a sample up part way.
     */
    public CompletableFuture<Frame> request(View view) {
        return request(view, (passes, frame) -> frame);
    }

    /** Like {@link #request(View)}, and reads the frame back in floats. */
    public CompletableFuture<DeepFrame> requestDeep(View view, DeepFrame.Encoding encoding) {
        return request(view, (passes, frame) -> passes.readDeep(frame, encoding));
    }

    /** Returns the share of its samples that the frame being drawn has so far. */
    public double progress() {
        return progress;
    }

    private synchronized <T> CompletableFuture<T> request(View view, BiFunction<FramePasses, Frame, T> reader) {
        CompletableFuture<T> frame = new CompletableFuture<>();
        CompletableFuture<T> drawing = queue.thenCompose(done -> {
            progress = 0;
            if (view.take().wanted() == 1) {
                return goOn(view, 1, frame, reader);
            }
            Supplier<CompletableFuture<T>> attempt = () -> submit(frame, passes -> passes.samplesOf(view))
                    .thenCompose(samples -> goOn(view, samples, frame, reader));
            // A reset of the driver loses the samples so far.
            return attempt.get()
                    .exceptionallyCompose(failure -> failure.getCause() instanceof GraphicsException
                            ? attempt.get()
                            : CompletableFuture.failedFuture(failure));
        });
        queue = drawing.handle((drawn, failure) -> true);
        // The queue moves on first, so that whoever gets the frame can close at once.
        queue.thenRun(() -> drawing.handle(
                (drawn, failure) -> failure == null ? frame.complete(drawn) : frame.completeExceptionally(failure)));
        return frame;
    }

    /** Draws the samples that are missing. Each is a task of its own, so that other views are drawn in between. */
    private <T> CompletableFuture<T> goOn(
            View view, int samples, Future<?> frame, BiFunction<FramePasses, Frame, T> reader) {
        int wanted = view.take().wanted();
        progress = (samples - 1.0) / wanted;
        if (samples < wanted) {
            return CompletableFuture.supplyAsync(() -> Sample.of(view, samples), Workers.INTERACTIVE)
                    .thenComposeAsync(
                            sample -> {
                                FrameInputs prepared = prepare(sample.view(), view.time());
                                return submit(frame, passes -> passes.add(view, samples, sample, prepared));
                            },
                            Workers.INTERACTIVE)
                    .thenCompose(more -> goOn(view, more, frame, reader));
        }
        return CompletableFuture.supplyAsync(() -> prepare(view, view.time()), Workers.INTERACTIVE)
                .thenCompose(prepared -> submit(frame, passes -> reader.apply(passes, passes.draw(view, prepared))));
    }

    private <T> CompletableFuture<T> submit(Future<?> frame, Function<FramePasses, T> work) {
        return RenderThread.submit(device -> {
            if (frame.isCancelled()) {
                throw new CancellationException();
            }
            device.abandonWhen(frame::isCancelled);
            return work.apply(device.owned(this, FramePasses.class, FramePasses::new));
        });
    }

    /** Draws a frame and waits for it, so neither the UI thread nor a worker may call it. */
    public Frame render(View view) throws GraphicsException {
        try {
            return request(view).join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof GraphicsException failure) {
                throw failure;
            }
            throw e;
        }
    }

    /** Waits for a frame's light in linear floats, before exposure and bloom. Ask for no other frame meanwhile. */
    public HdrImage renderLinear(View view) throws GraphicsException {
        render(view);
        return RenderThread.submit(device ->
                        device.owned(this, FramePasses.class, FramePasses::new).readLinear())
                .join();
    }

    /** Frees the GPU's memory once the frames asked for are done. It does not wait, and later frames still work. */
    @Override
    public synchronized void close() {
        queue = queue.thenRun(() -> {
            inputs = FrameInputs.NONE;
            RenderThread.release(this);
        });
    }

    private FrameInputs prepare(View view, double frameTime) {
        FrameInputs previous = inputs;
        // A pose that fails leaves its reused arrays half written.
        inputs = FrameInputs.NONE;
        inputs = previous.next(view, frameTime);
        return inputs;
    }
}
