package org.diorama.ui;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import org.diorama.base.FileStamp;
import org.diorama.base.Progress;
import org.diorama.base.tick.Workers;
import org.diorama.ui.export.ExportsOnSave;
import org.diorama.ui.form.ParameterForm;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.commands.ActionHandler;
import org.eclipse.jface.operation.IRunnableContext;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IURIEditorInput;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.ide.ResourceUtil;
import org.eclipse.ui.part.EditorPart;
import org.eclipse.ui.part.FileEditorInput;

/**
 * An editor of one local file, in the workspace or outside it. It reads and writes off the UI thread, follows the file
 * when it moves, reloads it when it changes, and asks before either version would be lost.
 *
 * @param <T> what reading the file gives
 */
public abstract class FileEditor<T> extends EditorPart {
    /** One save of a snapshot of the editor's content. */
    public interface Save {
        /** Runs off the UI thread. */
        void write(Progress progress) throws IOException;

        /** Runs on the UI thread after a successful write; the snapshot is now the clean state. */
        void done();
    }

    record Loaded<T>(T content, FileStamp stamp) {}

    private static final String TEXT_EDITOR = "org.eclipse.ui.DefaultTextEditor";

    private @Nullable EditorPages pages;
    private volatile Optional<IFile> workspaceFile = Optional.empty();
    private Path path = Path.of("");
    private FileStamp stamp = FileStamp.MISSING;
    /** The version on disk that the user has already been asked about. */
    private FileStamp noticed = FileStamp.MISSING;

    private CompletableFuture<?> loading = CompletableFuture.completedFuture(null);
    private boolean loaded;
    private boolean busy;
    /** Whether the IDE's start has brought the editor back, and it is still to be read. */
    private boolean isRestoring;

    /** Builds the editor's controls, which show once the file has been read. The parent has a fill layout. */
    protected abstract void createContent(Composite parent);

    /** Runs off the UI thread. */
    protected abstract T read(Path file, Progress progress) throws IOException;

    /** Replaces the editor's content and undo history, on opening and on each reload. */
    protected abstract void show(T content);

    /** Takes a snapshot of the content, to be written to the given file. */
    protected abstract Save prepareSave(Path target);

    protected abstract void focusContent();

    /** Called when a reload fails and there are no unsaved edits, so that a message takes the content's place. */
    protected void hide() {}

    /** Called after a rename, a move or Save As. */
    protected void moved(Path oldPath) {}

    /** Called whenever other files may have changed too. */
    protected void checkOtherFiles() {}

    /** Called when the unsaved edits are kept although the file that they were made to has gone or been replaced. */
    protected void lostSavedVersion() {}

    /** Whether a file that cannot be read may be mended in a text editor. */
    protected boolean isText() {
        return false;
    }

    /** Goes back to the saved file. */
    protected void revert() {
        reload();
    }

    /** The absolute path of the file. */
    public final Path path() {
        return path;
    }

    public final Optional<IFile> workspaceFile() {
        return workspaceFile;
    }

    /** The version on disk that the content came from, or was saved as. */
    protected final FileStamp stamp() {
        return stamp;
    }

    /** Whether {@link #show} has been called, and {@link #hide} not since. */
    public final boolean isLoaded() {
        return loaded;
    }

    @Override
    @NonNullByDefault({})
    public void init(IEditorSite site, IEditorInput input) throws PartInitException {
        if (!(input instanceof IURIEditorInput located
                && located.getURI() != null
                && "file".equals(located.getURI().getScheme()))) {
            throw new PartInitException(input.getName() + " is not a local file. Copy it into a project to open it.");
        }
        setSite(site);
        useInput(located);
    }

    @Override
    @NonNullByDefault({})
    public final void createPartControl(Composite parent) {
        EditorPages created = new EditorPages(parent);
        pages = created;
        isRestoring = PlatformUI.getWorkbench().isStarting();
        Perspectives.followEditors(getSite().getPage());
        createContent(created.content());
        FileWatch.start(this, created.content(), this::workspaceFile, this::follow, this::checkDisk);
        IAction revert = new Action() {
            @Override
            public void run() {
                confirmRevert();
            }
        };
        revert.setEnabled(false);
        addPropertyListener((source, property) -> revert.setEnabled(isDirty()));
        getSite()
                .getService(IHandlerService.class)
                .activateHandler(IWorkbenchCommandConstants.FILE_REVERT, new ActionHandler(revert));
        reload();
    }

    /** Reads the file again, dropping unsaved edits. */
    public void reload() {
        Path file = path;
        open(
                progress -> {
                    FileStamp before = FileStamp.of(file);
                    return new Loaded<>(read(file, progress), before);
                },
                (result, failure) -> {
                    if (result != null) {
                        showLoaded(result);
                    } else if (failure != null) {
                        showFailure(failure);
                    }
                });
    }

    /** Runs a step of opening as a job. Its outcome is dropped if another has started, or the editor has closed. */
    final <R> void open(Jobs.Work<R> work, BiConsumer<@Nullable R, @Nullable Throwable> then) {
        EditorPages shown = pages;
        if (shown == null) {
            return;
        }
        CompletableFuture<?> earlier = loading;
        shown.showMessage("Opening " + getPartName() + "…");
        CompletableFuture<R> reading = Jobs.run("Opening " + getPartName(), work);
        loading = reading;
        earlier.cancel(false);
        reading.handle((result, failure) -> {
                    if (!shown.content().isDisposed() && loading == reading) {
                        // The future would keep the first content in memory for good.
                        loading = CompletableFuture.completedFuture(null);
                        then.accept(result, failure);
                    }
                    return null;
                })
                .exceptionally(failure -> {
                    Errors.log(failure);
                    return null;
                });
    }

    final EditorPages pages() {
        return Objects.requireNonNull(pages);
    }

    final void showLoaded(Loaded<T> result) {
        stamp = result.stamp();
        noticed = stamp;
        loaded = true;
        pages().showContent();
        show(result.content());
        firePropertyChange(PROP_DIRTY);
        // The start activates some view, and the Outline and Properties follow only an activated editor.
        if (isRestoring && getSite().getPage().getActiveEditor() == this) {
            getSite().getPage().activate(this);
        }
        isRestoring = false;
        refocus();
    }

    /** Passes the focus on to what is shown now, if the editor has it. */
    final void refocus() {
        if (getSite().getPage().getActivePart() == this) {
            setFocus();
        }
    }

    @Override
    public final void setFocus() {
        if (!pages().focusOffer()) {
            focusContent();
        }
    }

    /** Says that the content does not come from the file, so that saving asks before it replaces one. */
    final void forgetSavedVersion() {
        stamp = FileStamp.MISSING;
        lostSavedVersion();
    }

    private void showFailure(Throwable failure) {
        if (loaded && isDirty()) {
            pages().showContent();
            lostSavedVersion();
            Errors.show("Cannot reload " + getPartName(), failure);
        } else {
            if (loaded) {
                loaded = false;
                hide();
            }
            pages().showMessage("Cannot open " + getPartName() + "\n\n" + Errors.explain(failure));
            pages().offer("Try &Again", this::reload);
            if (isText() && PlatformUI.getWorkbench().getEditorRegistry().findEditor(TEXT_EDITOR) != null) {
                pages().offer("Open as &Text", this::openAsText);
            }
            refocus();
        }
    }

    private void openAsText() {
        try {
            getSite()
                    .getPage()
                    .openEditor(
                            getEditorInput(), TEXT_EDITOR, true, IWorkbenchPage.MATCH_ID | IWorkbenchPage.MATCH_INPUT);
        } catch (PartInitException e) {
            Errors.show("Cannot open " + getPartName(), e);
        }
    }

    private void confirmRevert() {
        String question = "Go back to the saved " + getPartName() + "? Your unsaved edits cannot be brought back.";
        if (FileQuestions.confirm(this, "Revert", question, "Revert")) {
            revert();
        }
    }

    @Override
    @NonNullByDefault({})
    public final void doSave(IProgressMonitor monitor) {
        if (!save(path, workspaceFile, true)) {
            monitor.setCanceled(true);
        }
    }

    @Override
    public boolean isSaveAsAllowed() {
        return loaded;
    }

    @Override
    public final void doSaveAs() {
        FileQuestions.chooseNewPlace(this).ifPresent(file -> {
            if (save(file.getLocation().toPath(), Optional.of(file), false)) {
                follow(file);
            }
        });
    }

    private boolean save(Path target, Optional<IFile> inWorkspace, boolean guardChanges) {
        IRunnableContext context = (fork, cancellable, work) ->
                PlatformUI.getWorkbench().getProgressService().busyCursorWhile(work);
        String name = "Saving " + target.getFileName();
        ParameterForm.commitTyping(getSite().getShell().getDisplay());
        busy = true;
        try {
            FileStamp onDisk = Jobs.runModal(context, name, progress -> FileStamp.of(target));
            if (guardChanges
                    && onDisk.exists()
                    && !onDisk.equals(stamp)
                    && !FileQuestions.askAboutChange(this, "Overwrite it?", "Overwrite", "Cancel")) {
                return false;
            }
            Save save = prepareSave(target);
            stamp = Jobs.runModal(context, name, progress -> {
                Files.createDirectories(target.getParent());
                save.write(progress);
                return FileStamp.of(target);
            });
            noticed = stamp;
            save.done();
            ExportsOnSave.saved(target);
            firePropertyChange(PROP_DIRTY);
            inWorkspace.ifPresent(file -> Jobs.run("Refreshing " + file.getName(), progress -> {
                file.refreshLocal(IResource.DEPTH_ZERO, null);
                return file;
            }));
            return true;
        } catch (InvocationTargetException e) {
            Errors.show("Cannot save " + target.getFileName(), e);
            return false;
        } finally {
            busy = false;
        }
    }

    private void follow(IFile file) {
        Path oldPath = path;
        useInput(new FileEditorInput(file));
        firePropertyChange(PROP_INPUT);
        moved(oldPath);
    }

    private void useInput(IURIEditorInput input) {
        setInput(input);
        setPartName(input.getName());
        path = Path.of(input.getURI()).toAbsolutePath().normalize();
        workspaceFile = Optional.ofNullable(ResourceUtil.getFile(input));
    }

    private void checkDisk() {
        Path file = path;
        FileStamp expected = noticed;
        CompletableFuture.supplyAsync(() -> FileStamp.of(file), Workers.INTERACTIVE)
                .thenAcceptAsync(
                        onDisk -> {
                            EditorPages shown = pages;
                            boolean current = file.equals(path) && expected.equals(noticed) && loading.isDone();
                            if (current
                                    && !busy
                                    && shown != null
                                    && !shown.content().isDisposed()) {
                                react(onDisk);
                            }
                        },
                        UiThread.EXECUTOR);
    }

    private void react(FileStamp onDisk) {
        // A reload brings new paths, so a check with the old ones would only show false problems.
        if (onDisk.equals(noticed) || isDirty()) {
            checkOtherFiles();
        }
        if (onDisk.equals(noticed)) {
            return;
        }
        noticed = onDisk;
        if (!onDisk.exists()) {
            if (!isDirty()) {
                getSite().getPage().closeEditor(this, false);
            }
        } else if (!isDirty()
                || FileQuestions.askAboutChange(
                        this, "Load it, and drop your unsaved edits?", "Load the File", "Keep My Edits")) {
            reload();
            return;
        }
        if (isDirty()) {
            lostSavedVersion();
        }
    }

    @Override
    public void dispose() {
        CompletableFuture<?> unfinished = loading;
        loading = CompletableFuture.completedFuture(null);
        unfinished.cancel(false);
        super.dispose();
    }
}
