package org.diorama.driver;

import java.util.concurrent.Semaphore;
import java.util.function.Predicate;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;

/** Counts the events of one type that any widget gets, until it is closed. */
final class Events implements AutoCloseable {
    private final Semaphore seen = new Semaphore(0);
    private final int type;
    private final Listener counter;

    Events(int type, Predicate<Event> counts) {
        this.type = type;
        counter = event -> seen.release(counts.test(event) ? 1 : 0);
        Bot.run(() -> Bot.display().addFilter(type, counter));
    }

    /** Whether there has been an event that {@link #await} has not taken. */
    boolean isWaiting() {
        return seen.availablePermits() > 0;
    }

    /** Takes one event, and waits for it if need be. */
    void await(String what) {
        Bot.await(what, seen::tryAcquire);
    }

    @Override
    public void close() {
        Bot.run(() -> Bot.display().removeFilter(type, counter));
    }
}
