package org.diorama.base.tick;

import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Two sets of worker threads, each with one thread for each core. The threads end when there is nothing to do. */
public final class Workers {
    public static final int COUNT = Math.max(2, Runtime.getRuntime().availableProcessors());

    /** Runs what the user is waiting for: compiling, posing and picking. It never waits for background work. */
    public static final Executor INTERACTIVE = createPool("Diorama worker", COUNT, Thread.NORM_PRIORITY);

    /** Runs the slices of long work. */
    public static final Executor BACKGROUND = createPool("Diorama background worker", COUNT, Thread.MIN_PRIORITY);

    private Workers() {}

    /** Returns an executor with a thread of its own, which runs its work in order and ends when there is none. */
    public static Executor serial(String name) {
        return createPool(name, 1, Thread.NORM_PRIORITY);
    }

    private static Executor createPool(String name, int threads, int priority) {
        var pool = new ThreadPoolExecutor(threads, threads, 10, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            thread.setPriority(priority);
            return thread;
        });
        pool.allowCoreThreadTimeOut(true);
        return pool;
    }
}
