package org.diorama.game.setup;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import org.diorama.base.Progress;
import org.diorama.ui.Errors;
import org.diorama.ui.Jobs;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.FileLocator;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExecutableExtension;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.wizards.newresource.BasicNewProjectResourceWizard;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;
import org.osgi.framework.FrameworkUtil;

/** Creates a game's project, and opens its level. */
@NonNullByDefault({})
public final class NewGameWizard extends BasicNewResourceWizard implements IExecutableExtension {
    private final NewGamePage page = new NewGamePage();
    private IConfigurationElement declaration;

    @Override
    public void setInitializationData(IConfigurationElement element, String property, Object data) {
        declaration = element;
    }

    @Override
    public void addPages() {
        setWindowTitle("New Diorama Game");
        setNeedsProgressMonitor(true);
        addPage(page);
    }

    @Override
    public boolean performFinish() {
        IProject project = page.getProjectHandle();
        IProjectDescription description = project.getWorkspace().newProjectDescription(project.getName());
        description.setLocationURI(page.useDefaults() ? null : page.getLocationURI());
        Path folder = page.getLocationPath()
                .append(page.useDefaults() ? project.getName() : "")
                .toPath();
        GameTemplate template = page.template();
        try {
            Jobs.runModal(
                    getContainer(),
                    "Creating " + project.getName(),
                    progress -> create(template, folder, project, description, progress));
            BasicNewProjectResourceWizard.updatePerspective(declaration);
            selectAndReveal(project.getFile(GameTemplate.SCENE));
            IDE.openEditor(
                    getWorkbench().getActiveWorkbenchWindow().getActivePage(), project.getFile(GameTemplate.SCENE));
        } catch (InvocationTargetException | PartInitException e) {
            Errors.show("Cannot create " + project.getName(), e);
        }
        return project.exists();
    }

    private static IProject create(
            GameTemplate template, Path folder, IProject project, IProjectDescription description, Progress progress)
            throws IOException, CoreException {
        Path bundle = FileLocator.getBundleFileLocation(FrameworkUtil.getBundle(NewGameWizard.class))
                .orElseThrow()
                .toPath();
        template.write(bundle, folder, progress);
        project.create(description, null);
        project.open(null);
        project.setDefaultCharset("UTF-8", null);
        project.refreshLocal(IResource.DEPTH_INFINITE, null);
        if (!project.getFolder("target").exists()) {
            // The exported meshes are then not offered as assets.
            project.getFolder("target").create(IResource.DERIVED, true, null);
        }
        // Without a snapshot, a crash would bring the project back closed.
        project.getWorkspace().save(false, null);
        return project;
    }
}
