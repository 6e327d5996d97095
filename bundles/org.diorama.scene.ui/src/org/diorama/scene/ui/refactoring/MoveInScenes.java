package org.diorama.scene.ui.refactoring;

import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ltk.core.refactoring.participants.CheckConditionsContext;
import org.eclipse.ltk.core.refactoring.participants.ISharableParticipant;
import org.eclipse.ltk.core.refactoring.participants.MoveArguments;
import org.eclipse.ltk.core.refactoring.participants.MoveParticipant;
import org.eclipse.ltk.core.refactoring.participants.RefactoringArguments;

/**
 * Updates paths when files and folders are moved. One instance sees them all, since a scene may move with its assets.
 */
@NonNullByDefault({})
public final class MoveInScenes extends MoveParticipant implements ISharableParticipant {
    private final FileMoves moves = new FileMoves();

    @Override
    protected boolean initialize(Object element) {
        addElement(element, getArguments());
        return getArguments().getUpdateReferences();
    }

    @Override
    public void addElement(Object element, RefactoringArguments arguments) {
        if (element instanceof IResource resource
                && ((MoveArguments) arguments).getDestination() instanceof IContainer folder) {
            String name = resource.getName();
            moves.add(
                    resource,
                    folder.getFullPath().append(name),
                    folder.getLocation() == null ? null : folder.getLocation().append(name));
        }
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
