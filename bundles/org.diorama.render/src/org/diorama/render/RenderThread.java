package org.diorama.render;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.gl.GlFailure;

/** The one thread that owns the OpenGL context, which it opens on first use and again after a driver reset. */
public final class RenderThread {
    private static final int LONGEST_SHUTDOWN_SECONDS = 20;

    private static final Executor THREAD = Executors.newSingleThreadExecutor(work -> {
        Thread thread = new Thread(work, "Diorama renderer");
        thread.setDaemon(true);
        return thread;
    });

    /** Only the render thread touches the devices. */
    private static final Devices DEVICES = new Devices();

    private static volatile boolean isInUse;
    private static volatile boolean isExiting;

    static {
        // Some drivers crash the process if it exits with a live context.
        Runtime.getRuntime().addShutdownHook(new Thread(RenderThread::exit, "Diorama renderer shutdown"));
    }

    private RenderThread() {}

    /**
     * Describes the device that draws.
     *
     * @param hasCompute whether it has OpenGL 4.3
     */
    public record Graphics(String name, boolean isSoftware, boolean hasCompute) {}

    /** Describes the device that draws. It waits for the context, so the UI thread must not call it. */
    public static Graphics graphics() {
        return submit(open -> new Graphics(open.name(), open.isSoftware(), open.hasCompute()))
                .join();
    }

    /**
     * Returns the names of the GPUs that can draw. The result fails with a {@link GraphicsException} if there is none.
     */
    public static CompletableFuture<List<String>> gpus() {
        return call(DEVICES::names);
    }

    /** Returns the name that a text stands for, which is the name itself or a part of it in any letter case. */
    public static Optional<String> findGpu(List<String> names, String text) {
        return Devices.find(names, text);
    }

    /** Draws all later frames on the GPU that the text stands for. If it is empty or fits none, the system chooses. */
    public static void chooseGpu(String text) {
        THREAD.execute(() -> DEVICES.choose(text));
    }

    /**
     * Returns how many resets of the driver have been noticed. Each has most likely ended the program's other contexts
     * too.
     */
    public static int resets() {
        return DEVICES.resets();
    }

    /** Finishes the queued frames, releases the context with all that it holds, and waits. Later use starts anew. */
    public static void shutdown() {
        if (isInUse) {
            isInUse = false;
            CompletableFuture.runAsync(DEVICES::close, THREAD)
                    .completeOnTimeout(null, LONGEST_SHUTDOWN_SECONDS, TimeUnit.SECONDS)
                    .join();
        }
    }

    /**
     * Runs work on the render thread. The result fails with a {@link GraphicsException} where OpenGL is to blame.
     *
     * @param work it runs again, on a new device, if the driver is reset while it runs
     */
    static <T> CompletableFuture<T> submit(Function<Device, T> work) {
        return call(() -> DEVICES.run(work));
    }

    private static <T> CompletableFuture<T> call(Supplier<T> work) {
        CompletableFuture<T> result = new CompletableFuture<>();
        isInUse = true;
        THREAD.execute(() -> {
            try {
                if (isExiting) {
                    throw new CancellationException("The program is ending.");
                }
                result.complete(work.get());
            } catch (GlFailure e) {
                result.completeExceptionally(new GraphicsException(e.getMessage(), e));
            } catch (RuntimeException | Error e) {
                result.completeExceptionally(e);
            }
        });
        return result;
    }

    /** Frees what the context holds for an owner, without opening a context for that. */
    static void release(Object owner) {
        THREAD.execute(() -> DEVICES.current().ifPresent(open -> open.release(owner)));
    }

    private static void exit() {
        isExiting = true;
        shutdown();
    }
}
