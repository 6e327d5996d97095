package org.diorama.base.tick;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.diorama.base.Progress;
import org.diorama.tick.EditorTickable;

/** Calls every registered {@link EditorTickable} in turn, within a time budget. It belongs to one thread. */
public final class EditorTicker {
    private static final long BUDGET_NANOS = 4_000_000;
    private static final long HEADLESS_PAUSE_NANOS = 200_000;

    private final Deque<EditorTickable> tickables = new ArrayDeque<>();
    private final Runnable wake;

    /** Creates a ticker that is driven by {@link #runUntilIdle}. */
    public EditorTicker() {
        this(() -> {});
    }

    /**
     * Creates a ticker for an event loop.
     *
     * @param wake is called when an idle ticker gets work, and arranges calls of {@link #tick} until that work is done
     */
    public EditorTicker(Runnable wake) {
        this.wake = wake;
    }

    /** Ticks the work until it wants no more. Adding it twice has no effect. */
    public void add(EditorTickable tickable) {
        if (!tickables.contains(tickable)) {
            tickables.add(tickable);
            if (tickables.size() == 1) {
                wake.run();
            }
        }
    }

    public void remove(EditorTickable tickable) {
        tickables.remove(tickable);
    }

    public boolean isIdle() {
        return tickables.isEmpty();
    }

    /** Runs one tick. Work that the budget leaves out comes first in the next; work that throws is dropped. */
    public void tick() {
        long deadline = System.nanoTime() + BUDGET_NANOS;
        for (int turns = tickables.size(); turns > 0 && !tickables.isEmpty(); turns--) {
            EditorTickable next = tickables.remove();
            tickables.add(next);
            boolean wantsMore = false;
            try {
                wantsMore = next.editorTick(deadline);
            } finally {
                if (!wantsMore) {
                    tickables.remove(next);
                }
            }
            if (System.nanoTime() - deadline > 0) {
                return;
            }
        }
    }

    /** Starts work on a ticker of its own and waits for the result, so it is not for the UI thread or a worker. */
    public static <T> T await(Function<EditorTicker, CompletableFuture<T>> start, Progress progress) {
        EditorTicker ticker = new EditorTicker();
        CompletableFuture<T> result = start.apply(ticker);
        ticker.runUntilIdle();
        progress.step(1);
        return result.join();
    }

    /** Drives the ticker where there is no event loop. */
    public void runUntilIdle() {
        for (tick(); !isIdle(); tick()) {
            LockSupport.parkNanos(HEADLESS_PAUSE_NANOS);
        }
    }
}
