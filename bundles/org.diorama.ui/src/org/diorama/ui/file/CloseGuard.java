package org.diorama.ui.file;

import java.util.stream.Stream;
import org.diorama.ui.UiThread;
import org.diorama.ui.draft.DraftOpener;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;

/**
 * Decides what becomes of an {@link EditedFile} whose last editor has gone. The workbench does not always ask first:
 * deleting a file or removing a project closes dirty editors at once. The question is then asked here.
 */
final class CloseGuard {
    private static final int MODAL = SWT.APPLICATION_MODAL | SWT.PRIMARY_MODAL | SWT.SYSTEM_MODAL;
    private static final int POLL_MILLIS = 100;

    private final EditedFile<?> file;
    private final Runnable expire = this::expire;
    private boolean isBeingAsked;

    CloseGuard(EditedFile<?> file) {
        this.file = file;
    }

    /** Notes that the workbench is about to ask the user whether to save. The workbench does not pass on the answer. */
    void workbenchAsks() {
        isBeingAsked = true;
        Display.getCurrent().timerExec(POLL_MILLIS, expire);
    }

    /**
     * Forgets the workbench's question once all dialogs and saves have ended. Editors close at that moment, so one that
     * is still open was kept by the user.
     */
    private void expire() {
        isBeingAsked = isDialogOpen() || OpenFile.all().stream().anyMatch(OpenFile::isBusy);
        if (isBeingAsked) {
            Display.getCurrent().timerExec(POLL_MILLIS, expire);
        }
    }

    void lastEditorLeft() {
        if (file.holdsWork() && !isBeingAsked && !PlatformUI.getWorkbench().isClosing()) {
            UiThread.EXECUTOR.execute(this::ask);
        } else {
            file.close();
        }
    }

    private void ask() {
        if (file.hasEditors()
                || !OpenFile.all().contains(file)
                || PlatformUI.getWorkbench().isClosing()) {
            return;
        } else if (isDialogOpen()) {
            Display.getCurrent().timerExec(POLL_MILLIS, this::ask);
        } else if (FileQuestions.askToDiscard(file)) {
            file.close();
        } else {
            DraftOpener.open(file.path());
        }
    }

    private static boolean isDialogOpen() {
        return Stream.of(Display.getCurrent().getShells()).anyMatch(shell -> (shell.getStyle() & MODAL) != 0);
    }
}
