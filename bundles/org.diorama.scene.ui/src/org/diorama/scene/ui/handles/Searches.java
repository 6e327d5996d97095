package org.diorama.scene.ui.handles;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.diorama.base.tick.Workers;
import org.diorama.ui.Errors;
import org.diorama.ui.UiThread;
import org.eclipse.swt.widgets.Widget;

/** Runs a tool's searches of the scene on a worker, one after another, and hands their results to the UI thread. */
public final class Searches {
    /** @param work returns what is to run on the UI thread */
    private record Search(Supplier<Runnable> work, boolean isDroppable) {}

    private final Widget owner;
    private final Deque<Search> waiting = new ArrayDeque<>();
    private boolean isBusy;

    /** @param owner results are dropped once this is disposed */
    public Searches(Widget owner) {
        this.owner = owner;
    }

    /** Asks a question that is dropped if another comes before its turn, as those of a moving mouse do. */
    public <T> void latest(Supplier<T> question, Consumer<T> answer) {
        add(question, answer, true);
    }

    /** Asks a question that is always answered. */
    <T> void each(Supplier<T> question, Consumer<T> answer) {
        add(question, answer, false);
    }

    /** Runs work on the UI thread once all questions so far are answered, which may be at once. */
    void afterwards(Runnable work) {
        if (isBusy) {
            waiting.add(new Search(() -> work, false));
        } else {
            work.run();
        }
    }

    private <T> void add(Supplier<T> question, Consumer<T> answer, boolean isDroppable) {
        if (!waiting.isEmpty() && waiting.getLast().isDroppable) {
            waiting.removeLast();
        }
        waiting.add(new Search(
                () -> {
                    T result = question.get();
                    return () -> answer.accept(result);
                },
                isDroppable));
        if (!isBusy) {
            next();
        }
    }

    private void next() {
        isBusy = !waiting.isEmpty() && !owner.isDisposed();
        if (isBusy) {
            CompletableFuture.supplyAsync(waiting.remove().work, Workers.INTERACTIVE)
                    .exceptionally(failure -> () -> Errors.log(failure))
                    .thenAccept(answer -> UiThread.EXECUTOR.execute(() -> {
                        try {
                            if (!owner.isDisposed()) {
                                answer.run();
                            }
                        } finally {
                            next();
                        }
                    }));
        }
    }
}
