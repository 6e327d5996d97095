package org.diorama.scene.ui.setup;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import org.diorama.ui.Errors;
import org.diorama.ui.WizardSelection;
import org.eclipse.core.resources.IFile;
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

/** Creates a file with some first content, and opens it. */
@NonNullByDefault({})
abstract class NewFileWizard extends BasicNewResourceWizard implements IExecutableExtension {
    private WizardNewFileCreationPage page;
    private IConfigurationElement declaration;

    private final String title;
    private final String description;
    private final String extension;
    private final String editorId;

    NewFileWizard(String title, String description, String extension, String editorId) {
        this.title = title;
        this.description = description;
        this.extension = extension;
        this.editorId = editorId;
    }

    abstract byte[] content();

    /** Returns the name with which the page starts. */
    abstract String firstName();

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
        setWindowTitle("New " + title);
        page = new WizardNewFileCreationPage(extension, getSelection()) {
            @Override
            protected InputStream getInitialContents() {
                return new ByteArrayInputStream(content());
            }

            @Override
            protected void createAdvancedControls(Composite parent) {
                // A new file is never a link to another.
            }

            @Override
            protected void createLinkTarget() {
                // A new file is never a link to another.
            }

            @Override
            protected IStatus validateLinkedResource() {
                return Status.OK_STATUS;
            }
        };
        page.setTitle(title);
        page.setDescription(description);
        page.setFileExtension(extension);
        page.setFileName(firstName());
        addPage(page);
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
            IDE.openEditor(getWorkbench().getActiveWorkbenchWindow().getActivePage(), file, editorId);
        } catch (PartInitException e) {
            Errors.show("Cannot open " + file.getName(), e);
        }
        return true;
    }
}
