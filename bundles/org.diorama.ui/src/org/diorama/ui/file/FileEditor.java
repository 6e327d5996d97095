package org.diorama.ui.file;

import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.diorama.ui.Errors;
import org.diorama.ui.StateFolder;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.commands.ActionHandler;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.ISaveablesLifecycleListener;
import org.eclipse.ui.ISaveablesSource;
import org.eclipse.ui.IURIEditorInput;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.Saveable;
import org.eclipse.ui.SaveablesLifecycleEvent;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.ide.FileStoreEditorInput;
import org.eclipse.ui.part.EditorPart;

/**
 * One view of an {@link OpenFile}, in the workspace or outside it. The content and its history belong to that file, so
 * split editors and other windows show the same.
 *
 * @param <F> the kind of file
 */
public abstract class FileEditor<F extends OpenFile<?>> extends EditorPart implements ISaveablesSource {
    private static final String TEXT_EDITOR = "org.eclipse.ui.DefaultTextEditor";
    private static final String SETTLE_CONFLICTS = "org.diorama.ui.settleConflicts";

    private final Class<F> kind;
    private final Function<IURIEditorInput, F> opener;
    private final IAction revert = new Action() {
        @Override
        public void run() {
            allEdited().filter(EditedFile::isDirty).forEach(FileEditor::confirmRevert);
        }
    };
    private @Nullable F file;
    private @Nullable EditorPages pages;
    private Optional<Notice> shownNotice = Optional.empty();
    private boolean shownDirty;
    /** Whether the editor was restored when the IDE started, and its file has not been read yet. */
    private boolean isRestoring;

    /** @param opener makes the document of a file that has none yet */
    protected FileEditor(Class<F> kind, Function<IURIEditorInput, F> opener) {
        this.kind = kind;
        this.opener = opener;
    }

    /** Builds the editor's controls, which show once the file has been read. The parent has a fill layout. */
    protected abstract void createContent(Composite parent);

    /** Called when the editor first has the file's content, and after each reload. */
    protected abstract void show();

    protected abstract void focusContent();

    protected final F file() {
        return Objects.requireNonNull(file);
    }

    /** Returns the absolute path of the file. */
    public final Path path() {
        return file().path();
    }

    public final boolean isLoaded() {
        return pages != null && file().isLoaded();
    }

    @Override
    @NonNullByDefault({})
    public void init(IEditorSite site, IEditorInput input) {
        setSite(site);
        setInput(input);
        setPartName(input.getName());
        if (input instanceof IURIEditorInput located
                && located.getURI() != null
                && "file".equals(located.getURI().getScheme())) {
            file = OpenFile.find(kind, OpenFile.pathOf(located)).orElseGet(() -> opener.apply(located));
            file().join(this, located);
        } else {
            refuse(input);
        }
    }

    /**
     * Shows a notice for an input that is no local file, such as a version from Local History. The editor gets a
     * document that is never read, because refusing the input with an exception would log an error.
     */
    private void refuse(IEditorInput input) {
        URI nowhere = StateFolder.resolve("unread").toUri();
        file = opener.apply(new FileStoreEditorInput(EFS.getLocalFileSystem().getStore(nowhere)));
        file().showFailure(input.getName(), "It is not a local file. Copy it into a project to open it.", List.of());
    }

    @Override
    @NonNullByDefault({})
    public final void createPartControl(Composite parent) {
        EditorPages created = new EditorPages(parent, this::settleConflicts);
        isRestoring = PlatformUI.getWorkbench().isStarting();
        PerspectiveSwitcher.followEditors(getSite().getPage());
        createContent(created.content());
        created.showContent();
        pages = created;
        checkDiskOnReturn(created.content());
        revert.setEnabled(false);
        getSite()
                .getService(IHandlerService.class)
                .activateHandler(IWorkbenchCommandConstants.FILE_REVERT, new ActionHandler(revert));
        update();
        if (isLoaded()) {
            showContent();
        }
    }

    /**
     * Checks the file whenever the editor or its window is activated. Files change outside the workspace too, mostly
     * while the user is in another editor or program.
     */
    private void checkDiskOnReturn(Control control) {
        IPartListener2 partListener = new IPartListener2() {
            @Override
            @NonNullByDefault({})
            public void partActivated(IWorkbenchPartReference activated) {
                if (activated.getPart(false) == FileEditor.this) {
                    file().checkDisk();
                }
            }
        };
        Listener windowListener = event -> file().checkDisk();
        Shell window = getSite().getShell();
        IWorkbenchPage page = getSite().getPage();
        page.addPartListener(partListener);
        window.addListener(SWT.Activate, windowListener);
        control.addDisposeListener(event -> {
            page.removePartListener(partListener);
            if (!window.isDisposed()) {
                window.removeListener(SWT.Activate, windowListener);
            }
        });
    }

    /**
     * Follows the file's location, notice and dirty state. It fires an event only for a real change, because each makes
     * the workbench update all its handlers.
     */
    final void update() {
        EditorPages shown = pages;
        if (shown == null || shown.content().isDisposed()) {
            return;
        }
        if (file().hasEditors() && !file().input().equals(getEditorInput())) {
            setInputWithNotify(file().input());
            setPartName(file().name());
        }
        if (!shownNotice.equals(file().notice())) {
            shownNotice = file().notice();
            shownNotice.ifPresentOrElse(notice -> shown.showNotice(notice, this), shown::showContent);
            if (shownNotice.filter(notice -> !notice.choices().isEmpty()).isPresent()) {
                refocus();
            }
        }
        shown.showConflicts(file().isLoaded() && file().hasConflicts());
        if (shownDirty != isDirty()) {
            shownDirty = !shownDirty;
            revert.setEnabled(shownDirty);
            firePropertyChange(IEditorPart.PROP_DIRTY);
        }
    }

    final void showContent() {
        EditorPages shown = pages;
        if (shown == null || shown.content().isDisposed()) {
            return;
        }
        show();
        // When the IDE starts it activates some view, but the Outline and Properties follow only an activated editor.
        if (isRestoring && getSite().getPage().getActiveEditor() == this) {
            getSite().getPage().activate(this);
        }
        isRestoring = false;
        refocus();
    }

    /** Passes the focus on to what is shown now, if the editor has it. */
    private void refocus() {
        if (getSite().getPage().getActivePart() == this) {
            setFocus();
        }
    }

    @Override
    public final void setFocus() {
        if (!Objects.requireNonNull(pages).focusNotice()) {
            focusContent();
        }
    }

    static boolean hasTextEditor() {
        return PlatformUI.getWorkbench().getEditorRegistry().findEditor(TEXT_EDITOR) != null;
    }

    final void openAsText() {
        try {
            getSite()
                    .getPage()
                    .openEditor(
                            getEditorInput(), TEXT_EDITOR, true, IWorkbenchPage.MATCH_ID | IWorkbenchPage.MATCH_INPUT);
        } catch (PartInitException e) {
            Errors.show("Cannot open " + getPartName(), e);
        }
    }

    /** Shows the conflicts of this editor, which must be the active one. */
    public final void settleConflicts() {
        try {
            getSite().getService(IHandlerService.class).executeCommand(SETTLE_CONFLICTS, null);
        } catch (CommandException e) {
            Errors.show("Cannot show the conflicts", e);
        }
    }

    private static void confirmRevert(EditedFile<?> edited) {
        String question = "Go back to the saved " + edited.name() + "? Your unsaved edits cannot be brought back.";
        if (FileQuestions.confirm("Revert", question, "Revert")) {
            edited.revert();
        }
    }

    private Optional<EditedFile<?>> edited() {
        return file instanceof EditedFile<?> edited ? Optional.of(edited) : Optional.empty();
    }

    /** Returns the files that the editor edits in place, and then its own. */
    private Stream<EditedFile<?>> allEdited() {
        return file == null ? Stream.empty() : Stream.concat(file().companions().stream(), edited().stream());
    }

    /** Tells the workbench that the editor has begun or ceased to save another file. */
    final void announce(int change, EditedFile<?> companion) {
        getSite()
                .getService(ISaveablesLifecycleListener.class)
                .handleLifecycleEvent(
                        new SaveablesLifecycleEvent(this, change, new Saveable[] {companion.saving()}, true));
    }

    @Override
    public final boolean isDirty() {
        return allEdited().anyMatch(EditedFile::isDirty);
    }

    @Override
    @NonNullByDefault({})
    public final Saveable[] getSaveables() {
        return allEdited().map(EditedFile::saving).toArray(Saveable[]::new);
    }

    @Override
    @NonNullByDefault({})
    public final Saveable[] getActiveSaveables() {
        return getSaveables();
    }

    /** The workbench calls this just before it asks the user, and never when it closes an editor unasked. */
    @Override
    public final boolean isSaveOnCloseNeeded() {
        allEdited().forEach(edited -> edited.closing().workbenchAsks());
        return isDirty();
    }

    @Override
    @NonNullByDefault({})
    public final void doSave(IProgressMonitor monitor) {
        allEdited()
                .filter(edited -> edited == file || edited.isDirty())
                .forEach(edited -> edited.saving().doSave(monitor));
    }

    @Override
    public final boolean isSaveAsAllowed() {
        return isLoaded() && edited().isPresent();
    }

    @Override
    public final void doSaveAs() {
        edited().ifPresent(edited -> edited.saving().saveAs());
    }

    @Override
    public void dispose() {
        if (file != null && file().hasEditors()) {
            file().leave(this);
        } else if (file != null) {
            file().close();
        }
        super.dispose();
    }
}
