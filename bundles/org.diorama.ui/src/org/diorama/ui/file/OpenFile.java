package org.diorama.ui.file;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import org.diorama.base.FileStamp;
import org.diorama.base.Progress;
import org.diorama.base.tick.Workers;
import org.diorama.ui.ChangeNotifier;
import org.diorama.ui.Errors;
import org.diorama.ui.Jobs;
import org.diorama.ui.UiThread;
import org.diorama.ui.WorkspaceFiles;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.ui.IURIEditorInput;
import org.eclipse.ui.SaveablesLifecycleEvent;
import org.eclipse.ui.ide.ResourceUtil;
import org.eclipse.ui.part.FileEditorInput;

/**
 * The one document of a local file, which all its editors share, in every window. It reads off the UI thread, follows
 * the file when it moves, and reloads it when it changes. It belongs to the UI thread.
 *
 * @param <T> what reading the file gives
 */
public abstract class OpenFile<T> {
    record Version<T>(T content, FileStamp stamp) {}

    /** Fires when any file has been opened, read, edited, saved or closed. */
    public static final ChangeNotifier CHANGED = new ChangeNotifier();

    private static final List<OpenFile<?>> ALL = new CopyOnWriteArrayList<>();

    private final List<FileEditor<?>> editors = new ArrayList<>();

    /** The other files that this one's editors edit in place, and the files whose editors edit this one so. */
    private final List<EditedFile<?>> companions = new ArrayList<>();

    private final List<OpenFile<?>> hosts = new ArrayList<>();
    private final ChangeNotifier companionsChanged = new ChangeNotifier();
    private final IResourceChangeListener workspaceListener = this::workspaceChanged;
    private volatile IURIEditorInput input;
    private Path path;
    private FileStamp stamp = FileStamp.MISSING;
    /** The last version on disk that has been dealt with: by loading it, by failing to, or by keeping edits instead. */
    private FileStamp noticed = FileStamp.MISSING;

    private CompletableFuture<?> loading = CompletableFuture.completedFuture(null);
    private Optional<Notice> notice = Optional.empty();
    private boolean loaded;

    protected OpenFile(IURIEditorInput input) {
        this.input = input;
        path = pathOf(input);
    }

    /** Reads the file. It runs off the UI thread. */
    protected abstract T read(Path file, Progress progress) throws IOException;

    /** Takes the file's content, on opening and on each reload. */
    protected abstract void show(T content);

    /** Called when a reload fails, so that a message takes the content's place. */
    protected void hide() {}

    /** Called after a rename, a move or Save As. */
    protected void moved(Path oldPath) {}

    /** Called whenever this file has been checked for changes, so that the files which it names can be checked too. */
    protected void checkOtherFiles() {}

    /** Called once no editor shows the file any more. */
    protected void closed() {}

    /** Whether the content holds the other side of a merge. */
    protected boolean hasConflicts() {
        return false;
    }

    /** Whether a file that cannot be read may be mended in a text editor. */
    protected boolean isText() {
        return false;
    }

    public static List<OpenFile<?>> all() {
        return List.copyOf(ALL);
    }

    /** Returns the open files of one kind. */
    public static <F> List<F> all(Class<F> kind) {
        return ALL.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    public static <F extends OpenFile<?>> Optional<F> find(Class<F> kind, Path file) {
        return all(kind).stream().filter(open -> open.path().equals(file)).findFirst();
    }

    static Path pathOf(IURIEditorInput input) {
        return Path.of(input.getURI()).toAbsolutePath().normalize();
    }

    /** Returns the absolute path of the file. */
    public final Path path() {
        return path;
    }

    public final String name() {
        return String.valueOf(path.getFileName());
    }

    /** Returns the file as a resource, if it is in the workspace. Any thread may call this. */
    public final Optional<IFile> workspaceFile() {
        return Optional.ofNullable(ResourceUtil.getFile(input));
    }

    /** Whether {@link #show} has been called, and {@link #hide} not since. */
    public final boolean isLoaded() {
        return loaded;
    }

    /** Whether there is something to save. */
    public boolean isDirty() {
        return false;
    }

    protected final <E> List<E> editors(Class<E> kind) {
        return editors.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    /** Brings the editors' titles, dirty marks and messages up to date. */
    protected final void updateEditors() {
        List.copyOf(editors).forEach(FileEditor::update);
        CHANGED.fire();
        for (OpenFile<?> host : List.copyOf(hosts)) {
            host.updateEditors();
            host.companionsChanged.fire();
        }
    }

    /**
     * Returns the document of another file, which this one's editors edit and save with their own from now on.
     *
     * @param opener makes the document if there is none yet
     */
    public final <F extends EditedFile<?>> F companion(Class<F> kind, Path file, Function<IURIEditorInput, F> opener) {
        F found = find(kind, file).orElseGet(() -> opener.apply(WorkspaceFiles.inputFor(file)));
        OpenFile<?> other = found;
        if (!companions.contains(found)) {
            companions.add(found);
            other.hosts.add(this);
            editors.forEach(editor -> editor.announce(SaveablesLifecycleEvent.POST_OPEN, found));
            other.register();
            other.updateEditors();
        }
        return found;
    }

    public final List<EditedFile<?>> companions() {
        return List.copyOf(companions);
    }

    /** Fires when a companion comes, goes or changes. */
    public final ChangeNotifier companionsChanged() {
        return companionsChanged;
    }

    /** Returns why the content is not there, or is being read again, if that is so. */
    public final Optional<String> whyUnavailable() {
        return notice.map(Notice::text);
    }

    private void release(EditedFile<?> companion) {
        OpenFile<?> other = companion;
        companions.remove(companion);
        other.hosts.remove(this);
        editors.forEach(editor -> editor.announce(SaveablesLifecycleEvent.POST_CLOSE, companion));
        updateEditors();
        companionsChanged.fire();
        if (!other.hasEditors()) {
            other.lastEditorLeft();
        }
    }

    final IURIEditorInput input() {
        return input;
    }

    final Optional<Notice> notice() {
        return notice;
    }

    /** Returns the version on disk that the content was read from, or saved as. */
    final FileStamp stamp() {
        return stamp;
    }

    /** Whether the file no longer holds the version that the content came from. */
    final boolean isOutOfSync() {
        return !stamp.exists() || !stamp.equals(noticed);
    }

    final void setStamps(FileStamp ofContent, FileStamp onDisk) {
        stamp = ofContent;
        noticed = onDisk;
    }

    final void join(FileEditor<?> editor, IURIEditorInput opened) {
        editors.add(editor);
        if (workspaceFile().filter(file -> file.getProject().isOpen()).isEmpty()) {
            input = opened;
        }
        register();
    }

    private void register() {
        if (!ALL.contains(this)) {
            ALL.add(this);
            ResourcesPlugin.getWorkspace()
                    .addResourceChangeListener(workspaceListener, IResourceChangeEvent.POST_CHANGE);
            start();
        }
    }

    final void leave(FileEditor<?> editor) {
        if (editors.remove(editor) && editors.isEmpty()) {
            companions().forEach(this::release);
            if (hosts.isEmpty()) {
                lastEditorLeft();
            }
        }
    }

    final boolean hasEditors() {
        return !editors.isEmpty() || !hosts.isEmpty();
    }

    void start() {
        reload();
    }

    void lastEditorLeft() {
        close();
    }

    void close() {
        ALL.remove(this);
        ResourcesPlugin.getWorkspace().removeResourceChangeListener(workspaceListener);
        replaceLoading(CompletableFuture.completedFuture(null));
        closed();
        CHANGED.fire();
    }

    final void closeEditors() {
        if (this instanceof EditedFile<?> edited) {
            List.copyOf(hosts).forEach(host -> host.release(edited));
        }
        List.copyOf(editors).forEach(editor -> editor.getSite().getPage().closeEditor(editor, false));
    }

    /** Reads the file again. */
    protected void reload() {
        load(this::showVersion);
    }

    final void load(Consumer<Version<T>> then) {
        Path file = path;
        AtomicReference<FileStamp> seen = new AtomicReference<>(FileStamp.MISSING);
        step(
                progress -> {
                    seen.set(FileStamp.of(file));
                    return new Version<>(read(file, progress), seen.get());
                },
                then,
                failure -> showFailure(seen.get(), failure));
    }

    /**
     * Runs a step of opening as a job. Its outcome is dropped if another step has started, or the file has been closed.
     */
    final <R> void step(Jobs.Work<R> work, Consumer<R> then, Consumer<Throwable> otherwise) {
        showNotice(Optional.of(new Notice("Opening " + name() + "…")));
        CompletableFuture<R> running = Jobs.run("Opening " + name(), work);
        replaceLoading(running);
        running.handle((result, failure) -> {
                    if (loading == running) {
                        // The future would keep the first content in memory for good.
                        loading = CompletableFuture.completedFuture(null);
                        if (failure == null) {
                            then.accept(running.join());
                        } else {
                            otherwise.accept(failure);
                        }
                    }
                    return null;
                })
                .exceptionally(failure -> {
                    Errors.log(failure);
                    return null;
                });
    }

    private void replaceLoading(CompletableFuture<?> next) {
        CompletableFuture<?> earlier = loading;
        loading = next;
        earlier.cancel(false);
    }

    final void showNotice(Optional<Notice> next) {
        notice = next;
        updateEditors();
    }

    void showVersion(Version<T> version) {
        setStamps(version.stamp(), version.stamp());
        loaded = true;
        show(version.content());
        showNotice(Optional.empty());
        List.copyOf(editors).forEach(FileEditor::showContent);
    }

    void showFailure(FileStamp onDisk, Throwable failure) {
        noticed = onDisk;
        if (loaded) {
            loaded = false;
            hide();
        }
        showFailure(name(), Errors.explain(failure), List.of(new Notice.Choice("Try &Again", editor -> reload())));
    }

    /** Says why something cannot be opened. A text file also gets a button that opens it as text. */
    final void showFailure(String name, String cause, List<Notice.Choice> remedies) {
        List<Notice.Choice> choices = new ArrayList<>(remedies);
        if (isText() && FileEditor.hasTextEditor()) {
            choices.add(new Notice.Choice("Open as &Text", FileEditor::openAsText));
        }
        showNotice(Optional.of(new Notice("Cannot open " + name + "\n\n" + cause, choices)));
    }

    void moveTo(IFile file) {
        Path oldPath = path;
        input = new FileEditorInput(file);
        path = pathOf(input);
        updateEditors();
        moved(oldPath);
    }

    /** Checks, off the UI thread, whether the file or a companion has changed on disk. */
    final void checkDisk() {
        companions.forEach(OpenFile::checkDisk);
        Path file = path;
        FileStamp expected = noticed;
        CompletableFuture.supplyAsync(() -> FileStamp.of(file), Workers.INTERACTIVE)
                .thenAcceptAsync(
                        onDisk -> {
                            if (!file.equals(path) || !expected.equals(noticed) || isBusy() || !hasEditors()) {
                                return;
                            } else if (onDisk.equals(noticed)) {
                                checkOtherFiles();
                            } else {
                                changedOutside(onDisk);
                            }
                        },
                        UiThread.EXECUTOR);
    }

    /** Whether the file is being read or saved. */
    public boolean isBusy() {
        return !loading.isDone();
    }

    void changedOutside(FileStamp onDisk) {
        if (onDisk.exists()) {
            reload();
        } else {
            closeEditors();
        }
    }

    private void workspaceChanged(@Nullable IResourceChangeEvent event) {
        IResourceDelta changes = Objects.requireNonNull(event).getDelta();
        Optional<IFile> destination = workspaceFile()
                .map(file -> changes.findMember(file.getFullPath()))
                .map(IResourceDelta::getMovedToPath)
                .map(ResourcesPlugin.getWorkspace().getRoot()::getFile);
        UiThread.EXECUTOR.execute(() -> {
            if (ALL.contains(this)) {
                destination.or(this::returnedFile).ifPresent(this::moveTo);
                checkDisk();
            }
        });
    }

    /** Returns the file as a resource if it was in no project and now is, as after undoing a project's removal. */
    private Optional<IFile> returnedFile() {
        return workspaceFile().isPresent()
                ? Optional.empty()
                : Optional.ofNullable(ResourcesPlugin.getWorkspace().getRoot().getFileForLocation(IPath.fromPath(path)))
                        .filter(IFile::exists);
    }
}
