package org.diorama.testing;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.eclipse.swt.widgets.Display;

/** Runs SWT's event loop for a test that owns the display. */
public final class EventLoop {
    private EventLoop() {}

    /** Handles the pending events, and then further ones until the condition holds. */
    public static void waitFor(BooleanSupplier condition) {
        Display display = Display.getCurrent();
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(90);
        do {
            assertTrue(System.nanoTime() < deadline, "the condition never held");
            display.timerExec(10, () -> {});
            display.sleep();
            while (display.readAndDispatch()) {
                continue;
            }
        } while (!condition.getAsBoolean());
    }
}
