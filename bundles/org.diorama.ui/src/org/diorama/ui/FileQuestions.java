package org.diorama.ui;

import java.util.Optional;
import org.diorama.base.SafeFiles;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.dialogs.SaveAsDialog;

/** What a {@link FileEditor} asks its user. */
final class FileQuestions {
    private FileQuestions() {}

    /** @param verb labels the button that goes ahead */
    static boolean confirm(FileEditor<?> editor, String title, String question, String verb) {
        return MessageDialog.open(
                        MessageDialog.CONFIRM, shell(editor), title, Texts.plain(question), SWT.NONE, verb, "Cancel")
                == 0;
    }

    /** About a file that was changed outside the editor. The default answer is no. */
    static boolean askAboutChange(FileEditor<?> editor, String question, String yes, String no) {
        String message = editor.getPartName() + " was changed outside this editor. " + question;
        var dialog = new MessageDialog(
                shell(editor), "File Changed", null, Texts.plain(message), MessageDialog.QUESTION, 1, yes, no);
        return dialog.open() == 0;
    }

    /** Where to save, with the extension of the editor's file. */
    static Optional<IFile> chooseNewPlace(FileEditor<?> editor) {
        SaveAsDialog dialog = new SaveAsDialog(shell(editor));
        editor.workspaceFile()
                .ifPresentOrElse(dialog::setOriginalFile, () -> dialog.setOriginalName(editor.getPartName()));
        if (dialog.open() != Window.OK) {
            return Optional.empty();
        }
        IPath chosen = dialog.getResult();
        String extension = SafeFiles.extension(editor.path());
        boolean complete = extension.equalsIgnoreCase(chosen.getFileExtension());
        return Optional.of(ResourcesPlugin.getWorkspace()
                .getRoot()
                .getFile(complete ? chosen : chosen.addFileExtension(extension)));
    }

    private static Shell shell(FileEditor<?> editor) {
        return editor.getSite().getShell();
    }
}
