package org.diorama.render;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.gl.GlFailure;
import org.eclipse.jdt.annotation.Nullable;

/** The one thread that owns the OpenGL context, which it opens on first use. */
public final class RenderThread {
    private static final int LONGEST_SHUTDOWN_SECONDS = 20;

    private static final Executor THREAD = Executors.newSingleThreadExecutor(work -> {
        Thread thread = new Thread(work, "Diorama renderer");
        thread.setDaemon(true);
        return thread;
    });

    /** Only the thread touches it. */
    private static @Nullable Device device;

    private static volatile boolean isInUse;
    private static volatile boolean isExiting;

    static {
        // Some drivers crash the process if it exits with a live context.
        Runtime.getRuntime().addShutdownHook(new Thread(RenderThread::exit, "Diorama renderer shutdown"));
    }

    private RenderThread() {}

    /** @param hasCompute whether what draws has OpenGL 4.3 */
    public record Graphics(String name, boolean isSoftware, boolean hasCompute) {}

    /** Waits for the context. Not for the UI thread. */
    public static Graphics graphics() {
        return submit(open -> new Graphics(open.name(), open.isSoftware(), open.hasCompute()))
                .join();
    }

    /** Finishes the queued frames, releases the context with all that it holds, and waits. Later use starts anew. */
    public static void shutdown() {
        if (isInUse) {
            isInUse = false;
            CompletableFuture.runAsync(RenderThread::closeDevice, THREAD)
                    .completeOnTimeout(null, LONGEST_SHUTDOWN_SECONDS, TimeUnit.SECONDS)
                    .join();
        }
    }

    /** The result fails with a {@link GraphicsException} where OpenGL is to blame. */
    static <T> CompletableFuture<T> submit(Function<Device, T> work) {
        CompletableFuture<T> result = new CompletableFuture<>();
        isInUse = true;
        THREAD.execute(() -> {
            try {
                result.complete(work.apply(openDevice()));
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
        THREAD.execute(() -> {
            Device open = device;
            if (open != null) {
                open.release(owner);
            }
        });
    }

    private static void exit() {
        isExiting = true;
        shutdown();
    }

    private static Device openDevice() {
        if (isExiting) {
            throw new CancellationException("The program is ending.");
        }
        Device open = device;
        if (open == null) {
            open = Device.open();
            device = open;
        }
        return open;
    }

    private static void closeDevice() {
        Device open = device;
        device = null;
        if (open != null) {
            open.close();
        }
    }
}
