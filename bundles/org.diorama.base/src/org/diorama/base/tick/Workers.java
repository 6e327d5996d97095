package org.diorama.base.tick;

import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Two sets of worker threads, each with one thread for each core. The threads end when there is nothing to do. */
public final class Workers {
    public static final int COUNT = Math.max(2, Runtime.getRuntime().availableProcessors());

    /** Runs what the user is waiting for: compiling, posing and picking. It never waits for background work. */
    public static final Executor INTERACTIVE = createPool("Diorama worker", Thread.NORM_PRIORITY);

    /** Runs the slices of long work. */
    public static final Executor BACKGROUND = createPool("Diorama background worker", Thread.MIN_PRIORITY);

    private Workers() {}

    private static Executor createPool(String name, int priority) {
        var pool = new ThreadPoolExecutor(COUNT, COUNT, 10, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            thread.setPriority(priority);
            return thread;
        });
        pool.allowCoreThreadTimeOut(true);
        return pool;
    }
}
