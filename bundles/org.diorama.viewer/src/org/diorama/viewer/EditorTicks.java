package org.diorama.viewer;

import java.util.Objects;
import org.diorama.tick.EditorTickable;
import org.diorama.viewport.DisplayTicker;
import org.eclipse.swt.widgets.Display;

/**
 * The ticks of a display, which the Diorama IDE's playback and baking share. Each tick gives its work about 4 ms in
 * all, and with no work no timer runs. Off the display's thread, or once it is disposed, the methods throw an
 * {@link org.eclipse.swt.SWTException}.
 */
public final class EditorTicks {
    private EditorTicks() {}

    /** Ticks the work, from after this call until it answers false or throws. Adding it twice has no effect. */
    public static void add(Display display, EditorTickable work) {
        DisplayTicker.of(display).add(Objects.requireNonNull(work));
    }

    /** Ends the work's ticks, if it has any. A tick may call it. */
    public static void remove(Display display, EditorTickable work) {
        DisplayTicker.of(display).remove(work);
    }
}
