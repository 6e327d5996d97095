package org.diorama.ui;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.diorama.base.Progress;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.IJobChangeEvent;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.core.runtime.jobs.JobChangeAdapter;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.operation.IRunnableContext;

/** Runs long work off the UI thread, with an entry and a cancel button in the Progress view. */
public final class Jobs {
    /** The family of every job started here, for {@code IJobManager.join}. */
    public static final String FAMILY = "org.diorama";

    private static final int STEPS = 1000;
    private static final int MILLIS_UNTIL_SHOWN = 300;

    /** Work that runs off the UI thread. */
    @FunctionalInterface
    public interface Work<T> {
        T run(Progress progress) throws IOException, CoreException;
    }

    private Jobs() {}

    /** Starts the work as a job. The future completes on the UI thread; cancelling it cancels the work. */
    public static <T> CompletableFuture<T> run(String name, Work<T> work) {
        CompletableFuture<T> outcome = new CompletableFuture<>();
        Job job = new FamilyJob(name, () -> outcome.cancel(false)) {
            @Override
            void work(Progress progress) {
                try {
                    outcome.complete(work.run(progress));
                } catch (IOException | CoreException | RuntimeException | OutOfMemoryError e) {
                    outcome.completeExceptionally(e);
                }
            }
        };
        job.schedule();
        return handOver(outcome, job::cancel);
    }

    /**
     * Shows work that advances on editor ticks in the Progress view, until its future completes. The future
     * that is returned completes on the UI thread; cancelling it cancels the work.
     *
     * @param start starts the work at once, on the calling thread, with the progress that it is to report to
     */
    public static <T> CompletableFuture<T> track(String name, Function<Progress, CompletableFuture<T>> start) {
        AtomicReference<Double> fraction = new AtomicReference<>(0.0);
        AtomicBoolean cancelled = new AtomicBoolean();
        Runnable cancel = () -> cancelled.set(true);
        CompletableFuture<T> work = start.apply(Progress.of(fraction::set, cancelled::get));
        new FamilyJob(name, cancel) {
            @Override
            void work(Progress shown) {
                while (!work.isDone() && !shown.isCancelled()) {
                    shown.report(fraction.get());
                    LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(40));
                }
            }
        }.schedule();
        return handOver(work, cancel);
    }

    /**
     * Runs the work on another thread and returns its result, keeping the event loop alive meanwhile. This is for a
     * save or a wizard's finish, where the workbench wants the answer before it goes on.
     *
     * @throws InvocationTargetException holding the failure, which {@link Errors#show} understands
     */
    public static <T> T runModal(IRunnableContext context, String name, Work<T> work) throws InvocationTargetException {
        CompletableFuture<T> result = new CompletableFuture<>();
        try {
            context.run(true, true, monitor -> {
                try {
                    result.complete(work.run(new MonitorProgress(name, monitor)));
                } catch (IOException | CoreException e) {
                    throw new InvocationTargetException(e);
                }
            });
        } catch (InterruptedException e) {
            throw new InvocationTargetException(new CancellationException());
        }
        return result.join();
    }

    /**
     * Shows work that runs on a thread of its own in the Progress view, once it has taken long enough to be noticed.
     * This is a {@link Progress.Watcher}.
     */
    public static Progress watch(String name, CompletableFuture<?> ended) {
        CompletableFuture<Progress> shown = new CompletableFuture<>();
        CompletableFuture.delayedExecutor(MILLIS_UNTIL_SHOWN, TimeUnit.MILLISECONDS)
                .execute(() -> {
                    if (!ended.isDone()) {
                        track(name, progress -> {
                            shown.complete(progress);
                            return ended;
                        });
                    }
                });
        return Progress.of(
                done -> shown.getNow(Progress.NONE).report(done),
                () -> shown.getNow(Progress.NONE).isCancelled());
    }

    /** Returns a future that gets the work's outcome on the UI thread, and that stops the work if it is cancelled. */
    private static <T> CompletableFuture<T> handOver(CompletableFuture<T> work, Runnable stop) {
        CompletableFuture<T> result = new CompletableFuture<>();
        work.whenCompleteAsync(
                (value, failure) -> {
                    if (failure == null) {
                        result.complete(value);
                    } else {
                        result.completeExceptionally(failure);
                    }
                },
                UiThread.EXECUTOR);
        result.whenComplete((value, failure) -> stop.run());
        return result;
    }

    private abstract static class FamilyJob extends Job {
        /** @param ended runs when the job ends, even if it was cancelled before it started */
        FamilyJob(String name, Runnable ended) {
            super(name);
            addJobChangeListener(new JobChangeAdapter() {
                @Override
                @NonNullByDefault({})
                public void done(IJobChangeEvent event) {
                    ended.run();
                }
            });
        }

        abstract void work(Progress progress);

        @Override
        @NonNullByDefault({})
        protected IStatus run(IProgressMonitor monitor) {
            work(new MonitorProgress(getName(), monitor));
            return Status.OK_STATUS;
        }

        @Override
        @NonNullByDefault({})
        public boolean belongsTo(Object family) {
            return FAMILY.equals(family);
        }
    }

    private static final class MonitorProgress implements Progress {
        private final IProgressMonitor monitor;
        private int shownSteps;

        MonitorProgress(String name, IProgressMonitor monitor) {
            this.monitor = monitor;
            monitor.beginTask(name, STEPS);
        }

        @Override
        public synchronized void report(double fraction) {
            int steps = (int) (fraction * STEPS);
            if (steps > shownSteps) {
                monitor.worked(steps - shownSteps);
                shownSteps = steps;
            }
        }

        @Override
        public boolean isCancelled() {
            return monitor.isCanceled();
        }
    }
}
