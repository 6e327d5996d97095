package org.diorama.ui;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspaceRoot;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.ui.IURIEditorInput;
import org.eclipse.ui.ide.FileStoreEditorInput;
import org.eclipse.ui.part.FileEditorInput;

/**
 * Refreshes files that were written directly to the disk, if they lie in the workspace. These methods must not be
 * called on the UI thread.
 */
public final class WorkspaceFiles {
    private WorkspaceFiles() {}

    public static void refresh(Path file) throws CoreException {
        refresh(root().findFilesForLocationURI(file.toUri()), IResource.DEPTH_ZERO);
    }

    /** @param depth as for {@link IResource#refreshLocal} */
    public static void refreshFolder(Path folder, int depth) throws CoreException {
        refresh(root().findContainersForLocationURI(folder.toUri()), depth);
    }

    private static void refresh(IResource[] resources, int depth) throws CoreException {
        for (IResource resource : resources) {
            resource.refreshLocal(depth, null);
        }
    }

    private static IWorkspaceRoot root() {
        return ResourcesPlugin.getWorkspace().getRoot();
    }

    /** Returns the input by which an editor opens a file, in the workspace or outside it. */
    public static IURIEditorInput inputFor(Path file) {
        return Stream.of(ResourcesPlugin.getWorkspace().getRoot().findFilesForLocationURI(file.toUri()))
                .filter(candidate -> candidate.getProject().isOpen())
                .<IURIEditorInput>map(FileEditorInput::new)
                .findFirst()
                .orElseGet(
                        () -> new FileStoreEditorInput(EFS.getLocalFileSystem().getStore(file.toUri())));
    }
}
