package org.diorama.ui.file;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.diorama.base.FileStamp;
import org.diorama.base.Progress;
import org.diorama.ui.Errors;
import org.diorama.ui.draft.Draft;
import org.diorama.ui.draft.DraftKeeper;
import org.diorama.ui.draft.DraftOpener;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.jdt.annotation.NonNull;
import org.eclipse.ui.IURIEditorInput;

/**
 * An open file that can be edited. Its unsaved edits are dropped only when the user has said so: they outlast a crash
 * in a {@link Draft}, a change of the file, and an editor that something closes without asking.
 *
 * @param <T> what reading the file gives
 */
public abstract class EditedFile<T> extends OpenFile<T> {
    /** A snapshot of the content that is being saved. */
    public interface Save {
        /** Writes the snapshot. It runs off the UI thread. */
        void write(Progress progress) throws IOException;

        /** Makes the snapshot the clean state. It runs on the UI thread after a successful write. */
        void done();
    }

    /** The name of the undo step that brings a draft's edits back. */
    protected static final String RESTORE = "Restore Edits";

    private final DraftKeeper keeper = new DraftKeeper(this::snapshot);
    private final FileSaveable saving = new FileSaveable(this);
    private final DraftRecovery<T> recovery = new DraftRecovery<>(this, keeper);
    private final CloseGuard closing = new CloseGuard(this);

    protected EditedFile(IURIEditorInput input) {
        super(input);
    }

    /** Whether the content differs from what was last read or saved. */
    protected abstract boolean hasEdits();

    /** Takes a snapshot of the content, to be written to the given file. */
    protected abstract Save prepareSave(Path target);

    /** Takes a snapshot of the content, to be written as a draft. */
    protected abstract DraftKeeper.Content prepareDraft();

    /**
     * Reads a draft, off the UI thread.
     *
     * @return what makes its edits as one undo step, once the saved content is shown
     */
    protected abstract Runnable readDraft(Path folder, @NonNull T saved, Progress progress) throws IOException;

    /** Returns empty content, which stands in for a file that is missing or cannot be read. */
    protected abstract T blank();

    /** Updates the draft and the editors. A subclass calls it after each edit, undo and redo. */
    protected final void edited() {
        if (holdsWork()) {
            keeper.edited();
        } else {
            keeper.restart();
        }
        updateEditors();
    }

    @Override
    public boolean isDirty() {
        return holdsWork();
    }

    /** Whether the content differs from the file on disk, and so would be lost if this document were closed. */
    public final boolean holdsWork() {
        return isLoaded() && (hasEdits() || isOutOfSync());
    }

    /** Takes a rewritten file as the one that the edits are based on, if they were based on the version before it. */
    protected final void rewritten(FileStamp before, FileStamp after) {
        if (stamp().equals(before)) {
            setStamps(after, after);
        }
        edited();
    }

    public final void save() {
        saving.doSave(new NullProgressMonitor());
    }

    final FileSaveable saving() {
        return saving;
    }

    final CloseGuard closing() {
        return closing;
    }

    /**
     * Reads the file again. If edits are made meanwhile, in views such as Properties, the user is asked which to keep.
     */
    @Override
    protected final void reload() {
        if (recovery.isPending()) {
            recovery.offer();
            return;
        }
        load(version -> {
            if (holdsWork()) {
                showNotice(Optional.empty());
                changedOutside(version.stamp());
            } else {
                showVersion(version);
            }
        });
    }

    /** Goes back to the file's content, dropping unsaved edits. */
    final void revert() {
        load(this::showVersion);
    }

    @Override
    final void start() {
        reload();
        DraftOpener.openAllOnce();
        EditedFileListener.notifyEach(EditedFileListener::opened);
    }

    @Override
    final void showVersion(Version<T> version) {
        super.showVersion(version);
        keeper.restart();
    }

    @Override
    final void showFailure(FileStamp onDisk, Throwable failure) {
        if (holdsWork()) {
            showNotice(Optional.empty());
            keepInsteadOf(onDisk);
            Errors.show("Cannot reload " + name(), failure);
        } else {
            super.showFailure(onDisk, failure);
        }
    }

    @Override
    final void changedOutside(FileStamp onDisk) {
        if (!holdsWork()) {
            super.changedOutside(onDisk);
            return;
        }
        keepInsteadOf(onDisk);
        checkOtherFiles();
        if (onDisk.exists()
                && !onDisk.equals(stamp())
                && FileQuestions.askAboutChange(
                        this, "Load it, and drop your unsaved edits?", "Load the File", "Keep My Edits")) {
            revert();
        }
    }

    private void keepInsteadOf(FileStamp onDisk) {
        setStamps(stamp(), onDisk);
        edited();
    }

    final void saved(FileStamp written) {
        setStamps(written, written);
        keeper.restart();
        updateEditors();
    }

    @Override
    final void moveTo(IFile file) {
        super.moveTo(file);
        // The draft's label names the file.
        edited();
    }

    @Override
    public final boolean isBusy() {
        return super.isBusy() || saving.isRunning();
    }

    @Override
    final void lastEditorLeft() {
        closing.lastEditorLeft();
    }

    @Override
    final void close() {
        keeper.close();
        super.close();
    }

    private Optional<DraftKeeper.Snapshot> snapshot() {
        return holdsWork() ? Optional.of(new DraftKeeper.Snapshot(path(), stamp(), prepareDraft())) : Optional.empty();
    }
}
