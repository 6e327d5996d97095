package org.diorama.ui;

import java.nio.file.Path;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspaceRoot;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;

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
}
