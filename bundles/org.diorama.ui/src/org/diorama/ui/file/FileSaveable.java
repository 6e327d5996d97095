package org.diorama.ui.file;

import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.diorama.base.FileStamp;
import org.diorama.base.InputException;
import org.diorama.ui.Errors;
import org.diorama.ui.Jobs;
import org.diorama.ui.WorkspaceEdits;
import org.diorama.ui.form.ParameterForm;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.operation.IRunnableContext;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.Saveable;

/**
 * Saves an {@link EditedFile}. All its editors give the workbench this one object, so that the user is asked only once
 * whether to save.
 */
final class FileSaveable extends Saveable {
    private final EditedFile<?> file;
    private boolean running;

    FileSaveable(EditedFile<?> file) {
        this.file = file;
    }

    boolean isRunning() {
        return running;
    }

    @Override
    @NonNullByDefault({})
    public void doSave(IProgressMonitor monitor) {
        if (!save(file.path(), file.workspaceFile(), file.stamp()::equals)) {
            monitor.setCanceled(true);
        }
    }

    void saveAs() {
        FileQuestions.chooseNewPlace(file).ifPresent(place -> {
            Path target = place.file().getLocation().toPath();
            List<OpenFile<?>> replaced = OpenFile.all().stream()
                    .filter(other -> other != file && other.path().equals(target))
                    .toList();
            if (replaced.stream().anyMatch(OpenFile::isDirty)) {
                Errors.show(
                        "Cannot save " + target.getFileName(),
                        new InputException(target, "it is open with unsaved edits. Save or close it first"));
            } else if (save(target, Optional.of(place.file()), onDisk -> place.mayBeReplaced())) {
                replaced.forEach(OpenFile::closeEditors);
                file.moveTo(place.file());
            }
        });
    }

    /** @param replaceable the versions of the target that are replaced without a question */
    private boolean save(Path target, Optional<IFile> resource, Predicate<FileStamp> replaceable) {
        ParameterForm.commitTyping(Display.getCurrent());
        running = true;
        try {
            EditedFile.Save save = file.prepareSave(target);
            Attempt attempt = attempt(save, target, resource, replaceable);
            if (!attempt.written()) {
                return mayReplace(target) && save(target, resource, attempt.onDisk()::equals);
            }
            save.done();
            file.saved(attempt.onDisk());
            EditedFileListener.notifyEach(listener -> listener.saved(target));
            return true;
        } catch (InvocationTargetException e) {
            Errors.show("Cannot save " + target.getFileName(), e);
            return false;
        } finally {
            running = false;
        }
    }

    private record Attempt(boolean written, FileStamp onDisk) {}

    /**
     * Writes the file unless it holds a version that may not be replaced. That is checked under the workspace's lock,
     * since whatever held the lock before may have changed the file.
     */
    private static Attempt attempt(
            EditedFile.Save save, Path target, Optional<IFile> resource, Predicate<FileStamp> replaceable)
            throws InvocationTargetException {
        IRunnableContext context = (fork, cancellable, work) ->
                PlatformUI.getWorkbench().getProgressService().busyCursorWhile(work);
        return Jobs.runModal(context, "Saving " + target.getFileName(), progress -> {
            Jobs.Work<Attempt> write = locked -> {
                FileStamp onDisk = FileStamp.of(target);
                if (onDisk.exists() && !replaceable.test(onDisk)) {
                    return new Attempt(false, onDisk);
                }
                WorkspaceEdits.prepare(resource);
                Files.createDirectories(target.getParent());
                save.write(locked);
                return new Attempt(true, FileStamp.of(target));
            };
            return WorkspaceEdits.run(resource, write, progress);
        });
    }

    private boolean mayReplace(Path target) {
        return target.equals(file.path())
                ? FileQuestions.askAboutChange(file, "Overwrite it?", "Overwrite", "Cancel")
                : FileQuestions.askToReplace(target);
    }

    @Override
    public boolean isDirty() {
        return file.isDirty();
    }

    @Override
    public String getName() {
        return file.name();
    }

    @Override
    public String getToolTipText() {
        return file.path().toString();
    }

    @Override
    public ImageDescriptor getImageDescriptor() {
        return PlatformUI.getWorkbench().getEditorRegistry().getImageDescriptor(file.name());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(this);
    }
}
