package org.diorama.ui;

import java.util.concurrent.Executor;
import org.diorama.base.tick.EditorTicker;
import org.diorama.viewport.DisplayTicker;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.PlatformUI;

/** Runs work on the UI thread. */
public final class UiThread {
    /** Runs work later on the UI thread. Work that arrives after the workbench has closed is dropped. */
    public static final Executor EXECUTOR = work -> {
        Display display = display();
        synchronized (Display.class) {
            if (!display.isDisposed()) {
                display.asyncExec(work);
            }
        }
    };

    private UiThread() {}

    /** Returns the IDE's one ticker, for use on the UI thread. Its timer runs only while it has work. */
    public static EditorTicker ticker() {
        return DisplayTicker.of(display());
    }

    /** Returns the shell over which a dialog is to open, so that it lies behind no other dialog. */
    public static Shell dialogParent() {
        return PlatformUI.getWorkbench().getModalDialogShellProvider().getShell();
    }

    private static Display display() {
        return PlatformUI.getWorkbench().getDisplay();
    }
}
