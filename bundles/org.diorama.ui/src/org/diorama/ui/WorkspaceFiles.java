package org.diorama.ui;

import java.nio.file.Path;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspaceRoot;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;

/** Shows what was written to the disk in the workspace, if it lies there. Not for the UI thread. */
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
