package org.diorama.base;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;

/** Receives the progress of long work, and tells that work when it is cancelled. Any thread may call it. */
public interface Progress {
    /** This progress reports to nobody, and is never cancelled. */
    Progress NONE = fraction -> {};

    /** Shows the user work that may turn out long, and lets them cancel it. */
    @FunctionalInterface
    interface Watcher {
        Watcher NONE = (name, ended) -> Progress.NONE;

        /** Returns the progress that work of this name reports to, until it has ended. */
        Progress watch(String name, CompletableFuture<?> ended);
    }

    /** Returns a progress that passes its reports to one function, and asks the other whether it is cancelled. */
    static Progress of(DoubleConsumer reports, BooleanSupplier cancelled) {
        return new Progress() {
            @Override
            public void report(double fraction) {
                reports.accept(fraction);
            }

            @Override
            public boolean isCancelled() {
                return cancelled.getAsBoolean();
            }
        };
    }

    /** Reports the fraction of the whole work that is done, from 0 to 1. */
    void report(double fraction);

    default boolean isCancelled() {
        return false;
    }

    /** Reports the fraction, then throws a {@link CancellationException} if the work was cancelled. */
    default void step(double fraction) {
        report(fraction);
        if (isCancelled()) {
            throw new CancellationException();
        }
    }

    /** Returns the progress of a part of this work that spans the given fractions. */
    default Progress part(double from, double to) {
        return of(fraction -> report(from + (to - from) * fraction), this::isCancelled);
    }

    /** Returns the progress of one of so many equal parts of this work, counted from 0. */
    default Progress share(int index, int count) {
        return part((double) index / count, (index + 1.0) / count);
    }
}
