package org.diorama.game.play;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.diorama.base.FileStamp;
import org.diorama.base.Progress;
import org.diorama.ui.WorkspaceFiles;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspaceRoot;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.NullProgressMonitor;

/** Brings a game's classes up to date, and shows its errors in the Problems view. It is not for the UI thread. */
record GameBuild(GameProject game, GameConsole console) {
    private static final String MARKER = "org.diorama.game.problem";
    private static final String JAVA_NATURE = "org.eclipse.jdt.core.javanature";
    private static final String JAVA_MARKER = "org.eclipse.jdt.core.problem";

    /** Returns the game's project if JDT compiles it, as it does once Eclipse's Maven support has taken it over. */
    Optional<IProject> javaProject() throws CoreException {
        for (IContainer container : containers()) {
            if (container instanceof IProject project && project.isOpen() && project.isNatureEnabled(JAVA_NATURE)) {
                return Optional.of(project);
            }
        }
        return Optional.empty();
    }

    /** @param level the folder of the scene's export */
    void run(Path scene, Path level, Progress progress) throws IOException, CoreException {
        Map<Path, FileStamp> sources = game.sources(scene, level);
        boolean isBuilt = game.isBuiltFrom(sources);
        Optional<IProject> project = javaProject();
        if (project.isPresent()) {
            buildInWorkspace(project.get(), isBuilt, progress);
        } else if (!isBuilt || !Files.exists(game.folder().resolve(GameProject.CLASS_PATH))) {
            buildWithMaven(progress);
        }
        game.builtFrom().write(sources);
    }

    /** Only a full build runs the Maven plug-in, and so writes the level's names anew. */
    private static void buildInWorkspace(IProject project, boolean isBuilt, Progress progress)
            throws IOException, CoreException {
        project.refreshLocal(IResource.DEPTH_INFINITE, null);
        project.build(
                isBuilt ? IncrementalProjectBuilder.INCREMENTAL_BUILD : IncrementalProjectBuilder.FULL_BUILD,
                new NullProgressMonitor() {
                    @Override
                    public boolean isCanceled() {
                        return progress.isCancelled();
                    }
                });
        for (IMarker marker : project.findMarkers(JAVA_MARKER, true, IResource.DEPTH_INFINITE)) {
            if (marker.getAttribute(IMarker.SEVERITY, 0) == IMarker.SEVERITY_ERROR) {
                throw new IOException(marker.getResource().getName() + ": " + marker.getAttribute(IMarker.MESSAGE, "")
                        + "\n\nThe Problems view has all errors.");
            }
        }
    }

    private void buildWithMaven(Progress progress) throws IOException, CoreException {
        // A build that fails may have deleted the classes of the one before.
        game.builtFrom().write(Map.of());
        for (IContainer container : containers()) {
            container.deleteMarkers(MARKER, false, IResource.DEPTH_INFINITE);
        }
        try {
            MavenBuild.run(game, console::println, progress);
        } catch (MavenBuild.Failure failure) {
            for (MavenBuild.CompileError error : failure.errors) {
                mark(error);
            }
            throw failure;
        } finally {
            hideOutput();
        }
    }

    /** Keeps the exported meshes and terrains from being offered as assets. */
    private void hideOutput() throws CoreException {
        Path target = game.folder().resolve("target");
        WorkspaceFiles.refreshFolder(target, IResource.DEPTH_ZERO);
        for (IContainer folder : root().findContainersForLocationURI(target.toUri())) {
            if (folder.exists()) {
                folder.setDerived(true, null);
            }
        }
    }

    private static void mark(MavenBuild.CompileError error) throws CoreException {
        WorkspaceFiles.refresh(error.file());
        for (IFile file : root().findFilesForLocationURI(error.file().toUri())) {
            if (file.exists()) {
                file.createMarker(
                        MARKER,
                        Map.of(
                                IMarker.MESSAGE,
                                error.message(),
                                IMarker.LINE_NUMBER,
                                error.line(),
                                IMarker.SEVERITY,
                                IMarker.SEVERITY_ERROR));
            }
        }
    }

    private IContainer[] containers() {
        return Stream.of(root().findContainersForLocationURI(game.folder().toUri()))
                .filter(IContainer::isAccessible)
                .toArray(IContainer[]::new);
    }

    private static IWorkspaceRoot root() {
        return ResourcesPlugin.getWorkspace().getRoot();
    }
}
