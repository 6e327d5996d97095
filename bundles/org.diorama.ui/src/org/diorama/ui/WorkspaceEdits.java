package org.diorama.ui;

import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.diorama.base.Progress;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceRuleFactory;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.ISchedulingRule;
import org.eclipse.core.runtime.jobs.MultiRule;

/**
 * Lets the workspace take part in replacing a file. The workspace's own way of writing empties the file first, so a
 * crash could leave it empty. Here the caller writes atomically, while the workspace locks the file, asks version
 * control and keeps the history. A file that is in no open project needs none of this. These methods must not be called
 * on the UI thread.
 */
public final class WorkspaceEdits {
    private WorkspaceEdits() {}

    /** Runs the work while it holds the file's scheduling rules, and reports the change to the workspace as one. */
    public static <T> T run(Optional<IFile> resource, Jobs.Work<T> work, Progress progress)
            throws IOException, CoreException {
        if (resource.filter(WorkspaceEdits::isInOpenProject).isEmpty()) {
            return work.run(progress);
        }
        IFile file = resource.get();
        IProgressMonitor cancelling = new NullProgressMonitor() {
            @Override
            public boolean isCanceled() {
                return progress.isCancelled();
            }
        };
        CompletableFuture<T> result = new CompletableFuture<>();
        file.getWorkspace()
                .run(
                        monitor -> {
                            file.refreshLocal(IResource.DEPTH_ZERO, null);
                            try {
                                result.complete(work.run(progress));
                            } catch (IOException e) {
                                throw new CoreException(Status.error(e.getMessage(), e));
                            }
                            file.refreshLocal(IResource.DEPTH_ZERO, null);
                        },
                        rule(file),
                        IWorkspace.AVOID_UPDATE,
                        cancelling);
        return result.join();
    }

    /** Lets version control make the file writable, and keeps it in Local History. Call it inside {@link #run}. */
    public static void prepare(Optional<IFile> resource) throws CoreException {
        if (resource.filter(IFile::exists).isEmpty()) {
            return;
        }
        IFile file = resource.get();
        IStatus allowed = file.getWorkspace().validateEdit(new IFile[] {file}, IWorkspace.VALIDATE_PROMPT);
        if (allowed.getSeverity() == IStatus.CANCEL) {
            throw new OperationCanceledException();
        } else if (!allowed.isOK()) {
            throw new CoreException(allowed);
        }
        // Appending nothing is the only way to add a state to the history without rewriting the file.
        file.appendContents(InputStream.nullInputStream(), IResource.FORCE | IResource.KEEP_HISTORY, null);
    }

    private static boolean isInOpenProject(IFile file) {
        return file.getProject().isOpen();
    }

    private static ISchedulingRule rule(IFile file) {
        IResourceRuleFactory rules = file.getWorkspace().getRuleFactory();
        IResource topmostNew = file;
        while (!topmostNew.getParent().exists()) {
            topmostNew = topmostNew.getParent();
        }
        return MultiRule.combine(new ISchedulingRule[] {
            rules.modifyRule(file), rules.refreshRule(topmostNew), rules.validateEditRule(new IResource[] {file})
        });
    }
}
