package org.diorama.ui;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.jface.dialogs.MessageDialog;

/** Tells the user about failures. Bad input is only shown; a fault in Diorama is logged as well. */
public final class Errors {
    private Errors() {}

    /** Opens a dialog with the cause, unless the work was merely cancelled. */
    public static void show(String title, Throwable failure) {
        if (!isCancellation(failure)) {
            MessageDialog.openError(UiThread.dialogParent(), title, Texts.plain(explain(failure)));
        }
    }

    public static boolean isCancellation(Throwable failure) {
        Throwable cause = unwrap(failure);
        return cause instanceof CancellationException || cause instanceof OperationCanceledException;
    }

    /** Returns the cause of a failure in words for the user, and logs the failure if it is unexpected. */
    public static String explain(Throwable failure) {
        Throwable cause = unwrap(failure);
        if (isCancellation(cause)) {
            return "It was cancelled.";
        } else if (cause instanceof IOException || cause instanceof CoreException) {
            return String.valueOf(cause.getMessage());
        } else if (cause instanceof OutOfMemoryError) {
            return "There is not enough memory. Raise -Xmx in eclipse.ini or in DIORAMA_JAVA_OPTIONS.";
        }
        log(cause);
        return "Diorama failed with " + cause + ". The Error Log view has the details.";
    }

    public static void log(Throwable failure) {
        ILog.of(Errors.class).error("Unexpected failure in Diorama", unwrap(failure));
    }

    private static Throwable unwrap(Throwable failure) {
        boolean wrapper = failure instanceof CompletionException || failure instanceof InvocationTargetException;
        return wrapper && failure.getCause() != null ? unwrap(failure.getCause()) : failure;
    }
}
