package org.diorama.viewport;

import org.diorama.base.tick.EditorTicker;
import org.eclipse.swt.widgets.Display;

/** Gives each display one ticker, whose timer runs only while it has work. */
public final class DisplayTicker {
    private static final String KEY = DisplayTicker.class.getName();
    private static final int MILLIS_BETWEEN_TICKS = 8;

    private final Display display;
    private final EditorTicker ticker = new EditorTicker(() -> schedule(0));
    private final Runnable timer = this::queue;

    private DisplayTicker(Display display) {
        this.display = display;
    }

    /** Returns the display's ticker. Call it on the display's thread. */
    public static EditorTicker of(Display display) {
        if (display.getData(KEY) == null) {
            display.setData(KEY, new DisplayTicker(display).ticker);
        }
        return (EditorTicker) display.getData(KEY);
    }

    private void schedule(int millis) {
        display.timerExec(millis, timer);
    }

    /**
     * Queues a tick behind the other pending work. SWT serves timers and painting first, so a busy ticker would starve
     * that work.
     */
    private void queue() {
        display.asyncExec(() -> {
            try {
                ticker.tick();
            } finally {
                if (!ticker.isIdle() && !display.isDisposed()) {
                    schedule(MILLIS_BETWEEN_TICKS);
                }
            }
        });
    }
}
