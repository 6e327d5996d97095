package org.diorama.ui.file;

import java.nio.file.Path;
import java.util.Optional;
import org.diorama.base.SafeFiles;
import org.diorama.ui.Texts;
import org.diorama.ui.UiThread;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.ui.dialogs.SaveAsDialog;

/** Asks the user about an {@link EditedFile}. Escape always gives the answer that loses nothing. */
public final class FileQuestions {
    /** @param mayBeReplaced whether the user has agreed to replace what is there */
    record NewPlace(IFile file, boolean mayBeReplaced) {}

    private FileQuestions() {}

    /** @param verb labels the button that goes ahead */
    public static boolean confirm(String title, String question, String verb) {
        return MessageDialog.open(
                        MessageDialog.CONFIRM,
                        UiThread.dialogParent(),
                        title,
                        Texts.plain(question),
                        SWT.NONE,
                        verb,
                        "Cancel")
                == 0;
    }

    /** Asks a question about a file that was changed outside the editor, and returns whether the answer was yes. */
    static boolean askAboutChange(OpenFile<?> file, String question, String yes, String no) {
        return ask("File Changed", file.name() + " was changed outside this editor. " + question, yes, no);
    }

    static boolean askToReplace(Path file) {
        return ask("Save As", file.getFileName() + " is there already. Replace it?", "Replace", "Cancel");
    }

    static boolean askToDiscard(OpenFile<?> file) {
        String question = "The editor of " + file.name() + " was closed, and your edits have not been saved.";
        return ask("Unsaved Edits", question, "Discard Edits", "Keep Editing");
    }

    /** Asks a question whose default answer is no. */
    private static boolean ask(String title, String message, String yes, String no) {
        return new MessageDialog(
                                UiThread.dialogParent(),
                                title,
                                null,
                                Texts.plain(message),
                                MessageDialog.QUESTION,
                                1,
                                yes,
                                no)
                        .open()
                == 0;
    }

    /**
     * Asks where to save the file, and adds its extension if the user left that out. The platform's dialog asks before
     * replacing a file only if the workspace knows it by the name as it was typed.
     */
    static Optional<NewPlace> chooseNewPlace(OpenFile<?> file) {
        SaveAsDialog dialog = new SaveAsDialog(UiThread.dialogParent());
        file.workspaceFile()
                .filter(own -> own.getParent().isAccessible())
                .ifPresentOrElse(dialog::setOriginalFile, () -> dialog.setOriginalName(file.name()));
        if (dialog.open() != Window.OK) {
            return Optional.empty();
        }
        IPath chosen = dialog.getResult();
        String extension = SafeFiles.extension(file.path());
        boolean complete = extension.equalsIgnoreCase(chosen.getFileExtension());
        IFile place = ResourcesPlugin.getWorkspace()
                .getRoot()
                .getFile(complete ? chosen : chosen.addFileExtension(extension));
        return Optional.of(new NewPlace(place, complete && place.exists()));
    }
}
