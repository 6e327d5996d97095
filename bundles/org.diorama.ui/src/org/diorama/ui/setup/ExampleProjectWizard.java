package org.diorama.ui.setup;

import java.lang.reflect.InvocationTargetException;
import org.diorama.ui.Errors;
import org.diorama.ui.Jobs;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExecutableExtension;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.dialogs.WizardNewProjectCreationPage;
import org.eclipse.ui.wizards.newresource.BasicNewProjectResourceWizard;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;

/** Creates a project with the examples in it, and opens them. */
@NonNullByDefault({})
public final class ExampleProjectWizard extends BasicNewResourceWizard implements IExecutableExtension {
    private final WizardNewProjectCreationPage page = new WizardNewProjectCreationPage("examples");
    private IConfigurationElement declaration;

    @Override
    public void setInitializationData(IConfigurationElement element, String property, Object data) {
        declaration = element;
    }

    @Override
    public void addPages() {
        setWindowTitle("New Example Project");
        setNeedsProgressMonitor(true);
        page.setTitle("Diorama Examples");
        page.setDescription("Create a project with the example scenes, and the files for the tutorials.");
        String name = ExampleProject.NAME;
        for (int number = 2;
                ResourcesPlugin.getWorkspace().getRoot().getProject(name).exists();
                number++) {
            name = ExampleProject.NAME + " " + number;
        }
        page.setInitialProjectName(name);
        addPage(page);
    }

    @Override
    public boolean performFinish() {
        IProject project = page.getProjectHandle();
        IProjectDescription description = project.getWorkspace().newProjectDescription(project.getName());
        description.setLocationURI(page.useDefaults() ? null : page.getLocationURI());
        try {
            Jobs.runModal(
                    getContainer(),
                    "Creating " + project.getName(),
                    progress -> ExampleProject.create(project, description, progress));
        } catch (InvocationTargetException e) {
            Errors.show("Cannot create " + project.getName(), e);
            return false;
        }
        BasicNewProjectResourceWizard.updatePerspective(declaration);
        ExampleProject.open(project, getWorkbench().getActiveWorkbenchWindow());
        return true;
    }
}
