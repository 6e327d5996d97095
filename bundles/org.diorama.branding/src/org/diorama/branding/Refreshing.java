package org.diorama.branding;

import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.PlatformUI;

/** Finds the files that other programs have added or removed, such as Git or Blender, when the user comes back. */
final class Refreshing {

    private Refreshing() {}

    static void onReturn() {
        Job refresh = Job.createSystem("Looking for new files", monitor -> {
            // Closing activates the window, and saves the workspace for the last time.
            if (PlatformUI.isWorkbenchRunning() && !PlatformUI.getWorkbench().isClosing()) {
                ResourcesPlugin.getWorkspace().getRoot().refreshLocal(IResource.DEPTH_INFINITE, monitor);
            }
        });
        PlatformUI.getWorkbench().getDisplay().addFilter(SWT.Activate, event -> {
            if (event.widget instanceof Shell shell && shell.getParent() == null && refresh.getState() == Job.NONE) {
                refresh.schedule();
            }
        });
    }
}
