package org.diorama.scene.ui.refactoring;

import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ltk.core.refactoring.participants.CheckConditionsContext;
import org.eclipse.ltk.core.refactoring.participants.RenameParticipant;

/** Updates paths when a file, folder or project is renamed. */
@NonNullByDefault({})
public final class RenameInScenes extends RenameParticipant {
    private final FileMoves moves = new FileMoves();

    @Override
    protected boolean initialize(Object element) {
        if (!(element instanceof IResource resource) || resource.getLocation() == null) {
            return false;
        }
        String name = getArguments().getNewName();
        IPath folder = resource.getLocation().removeLastSegments(1);
        // Renaming a project that lies outside the workspace's folder leaves its own folder as it is.
        boolean stays = resource instanceof IProject
                && !folder.equals(resource.getParent().getLocation());
        moves.add(
                resource,
                resource.getFullPath().removeLastSegments(1).append(name),
                stays ? null : folder.append(name));
        return getArguments().getUpdateReferences();
    }

    @Override
    public String getName() {
        return "Diorama scenes";
    }

    @Override
    public RefactoringStatus checkConditions(IProgressMonitor monitor, CheckConditionsContext context) {
        return moves.plan(monitor);
    }

    @Override
    public Change createChange(IProgressMonitor monitor) {
        return moves.change();
    }
}
