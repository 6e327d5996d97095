package org.diorama.ui.setup;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.ui.Errors;
import org.diorama.ui.tutorial.TutorialView;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.wiring.BundleWiring;

/** A copy, in the workspace, of the examples that this bundle carries. */
public final class ExampleProject {
    public static final String NAME = "Diorama Examples";

    private static final String FOLDER = "examples/";

    private ExampleProject() {}

    /**
     * Creates the project, off the UI thread. Files that are already in its folder are kept.
     *
     * @param description with its location, or none for the default
     */
    public static IProject create(IProject project, @Nullable IProjectDescription description, Progress progress)
            throws CoreException, IOException {
        project.create(description, null);
        project.open(null);
        // Unlike the bundle's entries, its class path has the examples also when PDE runs it from a workspace.
        Bundle bundle = FrameworkUtil.getBundle(ExampleProject.class);
        int options = BundleWiring.LISTRESOURCES_LOCAL | BundleWiring.LISTRESOURCES_RECURSE;
        List<String> entries = List.copyOf(bundle.adapt(BundleWiring.class).listResources(FOLDER, "*", options));
        for (String entry : entries) {
            progress.report((double) entries.indexOf(entry) / entries.size());
            String name = entry.substring(FOLDER.length());
            Path file = project.getLocation().toPath().resolve(name);
            if (!name.endsWith("/") && !name.startsWith(".") && !Files.exists(file)) {
                Files.createDirectories(file.getParent());
                try (InputStream in = bundle.getResource(entry).openStream()) {
                    SafeFiles.write(file, in::transferTo);
                }
            }
        }
        project.refreshLocal(IResource.DEPTH_INFINITE, null);
        // Without a snapshot, a crash would bring the project back closed.
        project.getWorkspace().save(false, null);
        return project;
    }

    /** Opens the example scenes, with the valley in front, and the tutorial. */
    public static void open(IProject project, IWorkbenchWindow window) {
        TutorialView.setOpenIn(window.getActivePage(), true);
        try {
            for (String name : List.of("house.diorama", "valley.diorama")) {
                BasicNewResourceWizard.selectAndReveal(project.getFile(name), window);
                IDE.openEditor(window.getActivePage(), project.getFile(name));
            }
        } catch (PartInitException e) {
            Errors.show("Cannot open the examples", e);
        }
    }
}
