package org.diorama.branding;

import org.diorama.scene.ui.export.ExportsOnSave;
import org.diorama.ui.Errors;
import org.diorama.ui.Jobs;
import org.diorama.ui.UiThread;
import org.diorama.ui.draft.DraftOpener;
import org.diorama.ui.setup.ExampleProject;
import org.eclipse.core.resources.IWorkspaceRoot;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;

/** Opens the examples in a new workspace, once, and after a crash the files that had unsaved edits. */
public final class FirstStart implements IStartup {
    private static final String STARTED_BEFORE = "startedBefore";

    @Override
    public void earlyStartup() {
        var preferences = InstanceScope.INSTANCE.getNode("org.diorama.branding");
        IWorkspaceRoot root = ResourcesPlugin.getWorkspace().getRoot();
        if (!preferences.getBoolean(STARTED_BEFORE, false) && root.getProjects().length == 0) {
            UiThread.EXECUTOR.execute(() -> openExamples(root));
        }
        preferences.putBoolean(STARTED_BEFORE, true);
        UiThread.EXECUTOR.execute(DraftOpener::openAllOnce);
        UiThread.EXECUTOR.execute(ExportsOnSave::watch);
        UiThread.EXECUTOR.execute(UnusedItems::hideInEveryWindow);
        UiThread.EXECUTOR.execute(Refreshing::onReturn);
    }

    private static void openExamples(IWorkspaceRoot root) {
        IWorkbenchWindow window = PlatformUI.getWorkbench().getWorkbenchWindows()[0];
        window.getShell().setMaximized(true);
        Jobs.run(
                        "Creating the examples",
                        progress -> ExampleProject.create(root.getProject(ExampleProject.NAME), null, progress))
                .thenAccept(project -> {
                    // The user may have quit meanwhile.
                    if (window.getActivePage() != null) {
                        ExampleProject.open(project, window);
                    }
                })
                .exceptionally(failure -> {
                    Errors.show("Cannot create the examples", failure);
                    return null;
                });
    }
}
