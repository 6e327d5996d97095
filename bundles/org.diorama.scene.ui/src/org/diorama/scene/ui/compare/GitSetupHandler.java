package org.diorama.scene.ui.compare;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.diorama.scene.merge.GitSetup;
import org.diorama.ui.Errors;
import org.diorama.ui.Jobs;
import org.diorama.ui.Texts;
import org.diorama.ui.UiThread;
import org.diorama.ui.WorkspaceFiles;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IResource;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.ide.ResourceUtil;

/** Sets up the Git repository of the selected project, or else of the file that is being edited. */
public final class GitSetupHandler extends AbstractHandler {
    private static final String TITLE = "Set Up Git for Diorama";

    @Override
    @NonNullByDefault({})
    public Object execute(ExecutionEvent event) {
        Optional.ofNullable(ResourceUtil.getResource(
                        HandlerUtil.getCurrentStructuredSelection(event).getFirstElement()))
                .or(() -> Optional.ofNullable(ResourceUtil.getResource(HandlerUtil.getActiveEditorInput(event))))
                .map(resource -> resource.getType() == IResource.FILE ? resource.getParent() : resource)
                .map(IResource::getLocation)
                .ifPresentOrElse(folder -> start(folder.toPath()), () -> tell("Select a project first."));
        return null;
    }

    private static void start(Path folder) {
        Jobs.run(TITLE, progress -> {
                    Path repository = GitSetup.repositoryOf(folder);
                    List<Path> changed = GitSetup.run(repository, GitSetup.thisProgram());
                    for (Path file : changed) {
                        WorkspaceFiles.refresh(file);
                    }
                    return report(repository, changed);
                })
                .whenComplete((report, failure) -> {
                    if (failure == null) {
                        tell(report);
                    } else {
                        Errors.show("Cannot set up Git", failure);
                    }
                });
    }

    private static String report(Path repository, List<Path> changed) {
        if (changed.isEmpty()) {
            return repository + " was set up already.";
        }
        return changed.stream()
                .map(file -> (file.startsWith(repository) ? repository.relativize(file) : file).toString())
                .collect(Collectors.joining(
                        ", ",
                        "Git now compares and merges the scenes and terrains in " + repository + ".\n\nWritten: ",
                        ".\n\nCommit .gitattributes and .gitignore, and do this once in every other clone."));
    }

    private static void tell(String message) {
        MessageDialog.openInformation(UiThread.dialogParent(), TITLE, Texts.plain(message));
    }
}
