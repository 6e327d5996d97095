package org.diorama.ui;

import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbench;

/** Chooses the selection with which a wizard for a new file starts. */
@NonNullByDefault({})
public final class WizardSelection {
    private WizardSelection() {}

    /** Returns the selection if it stands for a resource, and otherwise the active editor's file, if it has one. */
    public static IStructuredSelection orEditedFile(IWorkbench workbench, IStructuredSelection selection) {
        IEditorPart editor =
                workbench.getActiveWorkbenchWindow().getActivePage().getActiveEditor();
        IFile file = editor == null ? null : Adapters.adapt(editor.getEditorInput(), IFile.class);
        return file == null || Adapters.adapt(selection.getFirstElement(), IResource.class) != null
                ? selection
                : new StructuredSelection(file);
    }
}
