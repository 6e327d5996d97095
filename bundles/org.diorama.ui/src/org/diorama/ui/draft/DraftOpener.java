package org.diorama.ui.draft;

import java.nio.file.Path;
import org.diorama.ui.Errors;
import org.diorama.ui.Jobs;
import org.diorama.ui.WorkspaceFiles;
import org.eclipse.ui.IEditorDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;

/** Opens every file that has a draft. Its editor then offers the edits back. It belongs to the UI thread. */
public final class DraftOpener {
    private static boolean hasLooked;

    private DraftOpener() {}

    /**
     * Opens the files with drafts, unless that has been done. The first Diorama editor calls this, since nothing of
     * Diorama runs in a user's own IDE until then.
     */
    public static void openAllOnce() {
        if (!hasLooked) {
            hasLooked = true;
            openAll();
        }
    }

    public static void openAll() {
        Jobs.run("Looking for unsaved edits", progress -> Draft.orphans())
                .thenAccept(drafts -> drafts.stream()
                        .map(orphan -> orphan.label().file())
                        .distinct()
                        .forEach(DraftOpener::open))
                .exceptionally(failure -> {
                    Errors.show("Cannot look for unsaved edits", failure);
                    return null;
                });
    }

    /** Opens the file in its editor, even if it or its project has gone. */
    public static void open(Path file) {
        IWorkbenchWindow[] windows = PlatformUI.getWorkbench().getWorkbenchWindows();
        if (windows.length == 0) {
            return;
        }
        IEditorInput input = WorkspaceFiles.inputFor(file);
        try {
            for (IEditorDescriptor editor :
                    PlatformUI.getWorkbench().getEditorRegistry().getEditors(input.getName())) {
                if (editor.getId().startsWith("org.diorama.")) {
                    windows[0]
                            .getActivePage()
                            .openEditor(
                                    input, editor.getId(), true, IWorkbenchPage.MATCH_ID | IWorkbenchPage.MATCH_INPUT);
                }
            }
        } catch (PartInitException e) {
            Errors.show("Cannot open " + input.getName(), e);
        }
    }
}
