package org.diorama.scene.ui.setup;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import org.diorama.model.SceneFile;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.ui.editor.SceneEditor;
import org.diorama.ui.Errors;
import org.diorama.ui.WizardSelection;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExecutableExtension;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.dialogs.WizardNewFileCreationPage;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.wizards.newresource.BasicNewProjectResourceWizard;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;

/** Creates a scene with a sun in it, and opens it. */
@NonNullByDefault({})
public final class NewSceneWizard extends BasicNewResourceWizard implements IExecutableExtension {
    private WizardNewFileCreationPage page;
    private IConfigurationElement declaration;

    @Override
    public void setInitializationData(IConfigurationElement element, String property, Object data) {
        declaration = element;
    }

    @Override
    public void init(IWorkbench workbench, IStructuredSelection selected) {
        super.init(workbench, WizardSelection.orEditedFile(workbench, selected));
    }

    @Override
    public void addPages() {
        setWindowTitle("New Scene");
        page = new WizardNewFileCreationPage("scene", getSelection()) {
            @Override
            protected InputStream getInitialContents() {
                return new ByteArrayInputStream(SceneFile.toBytes(SceneParts.newScene()));
            }

            @Override
            protected void createAdvancedControls(Composite parent) {
                // A new scene is never a link to another file.
            }

            @Override
            protected void createLinkTarget() {
                // A new scene is never a link to another file.
            }

            @Override
            protected IStatus validateLinkedResource() {
                return Status.OK_STATUS;
            }
        };
        page.setTitle("Scene");
        page.setDescription("Create an empty 3D scene.");
        page.setFileExtension(SceneFile.EXTENSION);
        page.setFileName(freeName());
        addPage(page);
    }

    /**
     * Returns a file name that is not taken, because the page gives no reason when it refuses the name that it opens
     * with.
     */
    private String freeName() {
        IResource selected = Adapters.adapt(getSelection().getFirstElement(), IResource.class);
        IResource folder = selected instanceof IFile ? selected.getParent() : selected;
        String name = "scene." + SceneFile.EXTENSION;
        for (int number = 2; folder instanceof IContainer parent && parent.findMember(name) != null; number++) {
            name = "scene-" + number + "." + SceneFile.EXTENSION;
        }
        return name;
    }

    @Override
    public boolean performFinish() {
        IFile file = page.createNewFile();
        if (file == null) {
            return false;
        }
        BasicNewProjectResourceWizard.updatePerspective(declaration);
        selectAndReveal(file);
        try {
            IDE.openEditor(getWorkbench().getActiveWorkbenchWindow().getActivePage(), file, SceneEditor.ID);
        } catch (PartInitException e) {
            Errors.show("Cannot open " + file.getName(), e);
        }
        return true;
    }
}
