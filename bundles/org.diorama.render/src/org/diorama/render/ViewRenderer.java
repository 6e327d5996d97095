package org.diorama.render;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.diorama.assets.light.HdrImage;
import org.diorama.base.tick.Workers;
import org.diorama.render.frame.Frame;
import org.diorama.render.frame.View;
import org.diorama.render.internal.FrameInputs;
import org.diorama.render.internal.FramePasses;

/**
 * Draws the frames of one viewport or sequence, one after another, and keeps on the GPU what the last one used. Any
 * thread may call it.
 */
public final class ViewRenderer implements AutoCloseable {
    private FrameInputs inputs = FrameInputs.NONE;
    private CompletableFuture<?> queue = CompletableFuture.completedFuture(null);

    /**
     * Poses and loads on a worker, then draws. The result fails with a {@link GraphicsException} without OpenGL.
     * Cancelling it makes a software renderer give the frame up part way.
     */
    public synchronized CompletableFuture<Frame> request(View view) {
        CompletableFuture<Frame> frame = new CompletableFuture<>();
        CompletableFuture<Frame> drawing = queue.thenApplyAsync(done -> prepare(view), Workers.INTERACTIVE)
                .thenCompose(prepared -> RenderThread.submit(device -> {
                    device.abandonWhen(frame::isCancelled);
                    return device.owned(this, FramePasses.class, FramePasses::new)
                            .draw(view, prepared);
                }));
        queue = drawing.handle((drawn, failure) -> true);
        // The queue moves on first, so that whoever gets the frame can close at once.
        queue.thenRun(() -> drawing.handle(
                (drawn, failure) -> failure == null ? frame.complete(drawn) : frame.completeExceptionally(failure)));
        return frame;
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

    private FrameInputs prepare(View view) {
        FrameInputs previous = inputs;
        // A pose that fails leaves its reused arrays half written.
        inputs = FrameInputs.NONE;
        inputs = previous.next(view);
        return inputs;
    }
}
