package org.diorama.ui;

import org.eclipse.swt.widgets.Widget;

/**
 * Work that runs in an event of its own, once for any number of requests before then. So a view's update adds nothing
 * to the time for which an edit holds the UI thread.
 */
public final class Deferred {
    private final Widget owner;
    private final Runnable work;
    private boolean isDue;

    /** @param owner the work is dropped once this is disposed */
    public Deferred(Widget owner, Runnable work) {
        this.owner = owner;
        this.work = work;
    }

    public void request() {
        if (!isDue) {
            isDue = true;
            owner.getDisplay().asyncExec(() -> {
                isDue = false;
                if (!owner.isDisposed()) {
                    work.run();
                }
            });
        }
    }

    public boolean isDue() {
        return isDue;
    }
}
