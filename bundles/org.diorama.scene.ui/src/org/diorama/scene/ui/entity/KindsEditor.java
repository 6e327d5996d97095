package org.diorama.scene.ui.entity;

import java.nio.file.Path;
import java.util.Objects;
import org.diorama.model.entity.KindsFile;
import org.diorama.scene.compile.ProjectKinds;
import org.diorama.ui.Errors;
import org.diorama.ui.Manual;
import org.diorama.ui.WorkspaceFiles;
import org.diorama.ui.file.FileEditor;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.IWorkbenchWizard;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.ide.ResourceUtil;
import org.eclipse.ui.part.EditorActionBarContributor;

/** Edits the file in which a project declares its kinds of entity. */
public final class KindsEditor extends FileEditor<OpenKinds> {
    public static final String ID = "org.diorama.ui.kindsEditor";

    private static final String WIZARD = "org.diorama.ui.newKinds";

    /** Connects the Edit menu to the active editor of kinds. */
    public static final class Contributor extends EditorActionBarContributor {
        @Override
        @NonNullByDefault({})
        public void setActiveEditor(IEditorPart part) {
            if (part instanceof KindsEditor editor) {
                editor.file().connectUndo(getActionBars());
            }
        }
    }

    private @Nullable KindsPane pane;

    public KindsEditor() {
        super(OpenKinds.class, OpenKinds::new);
    }

    /** Opens a scene's kinds. If it has none, this offers to make their file at the top of its project. */
    public static void open(ProjectKinds kinds, Path sceneFile) {
        IWorkbenchWindow window = PlatformUI.getWorkbench().getActiveWorkbenchWindow();
        try {
            if (kinds.file().isPresent()) {
                window.getActivePage()
                        .openEditor(WorkspaceFiles.inputFor(kinds.file().get()), ID);
                return;
            }
            IFile scene = ResourceUtil.getFile(WorkspaceFiles.inputFor(sceneFile));
            IWorkbenchWizard wizard = window.getWorkbench()
                    .getNewWizardRegistry()
                    .findWizard(WIZARD)
                    .createWizard();
            wizard.init(
                    window.getWorkbench(),
                    scene == null ? StructuredSelection.EMPTY : new StructuredSelection(scene.getProject()));
            new WizardDialog(window.getShell(), wizard).open();
        } catch (CoreException e) {
            Errors.show("Cannot open " + KindsFile.NAME, e);
        }
    }

    @Override
    protected void createContent(Composite parent) {
        Manual.ENTITIES.link(parent);
        pane = new KindsPane(parent, file());
    }

    @Override
    protected void show() {
        Objects.requireNonNull(pane).show();
    }

    @Override
    protected void focusContent() {
        Objects.requireNonNull(pane).setFocus();
    }
}
