package org.diorama.ui.editor;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.model.SceneFile;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Scene;
import org.diorama.scene.ScenePaths;
import org.diorama.ui.RecoveringEditor;
import org.diorama.ui.UiThread;
import org.diorama.ui.draft.DraftKeeper;
import org.diorama.ui.scene.SceneDocument;
import org.diorama.viewport.SceneViewer;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPersistableEditor;
import org.eclipse.ui.IViewReference;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.ide.IGotoMarker;
import org.eclipse.ui.part.PageBookView;
import org.eclipse.ui.views.contentoutline.IContentOutlinePage;
import org.eclipse.ui.views.properties.IPropertySheetPage;

/** The editor of *.diorama files. It adapts to its {@link SceneDocument} and its {@link SceneViewer}. */
public final class SceneEditor extends RecoveringEditor<Scene> implements IPersistableEditor {
    public static final String ID = "org.diorama.ui.sceneEditor";
    private static final String DRAFT = "scene." + SceneFile.EXTENSION;

    private final SceneDocument document = new SceneDocument(this::path);
    private final ProblemMarkers markers = new ProblemMarkers(document, this::workspaceFile);
    private final DraftKeeper keeper = new DraftKeeper(this::snapshot);
    private @Nullable ScenePane pane;
    private Optional<IMemento> restored = Optional.empty();
    private boolean savedElsewhere;
    private boolean shownDirty;

    @Override
    protected void createContent(Composite parent) {
        pane = new ScenePane(parent, getSite(), document, this::path);
        restored.ifPresent(pane()::restore);
        addPropertyListener((source, property) -> shownDirty = property == PROP_DIRTY ? isDirty() : shownDirty);
        document.history().changed().add(() -> {
            if (isDirty()) {
                keeper.edited();
            } else {
                keeper.restart();
            }
            // Each such event makes the workbench look at all its handlers.
            if (shownDirty != isDirty()) {
                firePropertyChange(PROP_DIRTY);
            }
        });
    }

    @Override
    @NonNullByDefault({})
    public void saveState(IMemento state) {
        if (pane != null) {
            pane().save(state);
        }
    }

    @Override
    @NonNullByDefault({})
    public void restoreState(IMemento state) {
        restored = Optional.ofNullable(state);
    }

    @Override
    protected Scene read(Path file, Progress progress) throws IOException {
        return SceneFile.read(file);
    }

    @Override
    @NonNullByDefault({})
    protected void show(Scene content) {
        boolean keepsHistory = !savedElsewhere && !isDirty() && takePaths(content);
        savedElsewhere = false;
        if (!keepsHistory) {
            document.load(content);
        }
        UiThread.EXECUTOR.execute(this::remindOutline);
    }

    @Override
    protected void hide() {
        document.unload();
    }

    /** Only the copying is left to the UI thread. */
    private Optional<DraftKeeper.Snapshot> snapshot() {
        if (!isDirty()) {
            return Optional.empty();
        }
        Scene copy = EcoreUtil.copy(document.scene());
        return Optional.of(new DraftKeeper.Snapshot(
                path(), stamp(), (folder, progress) -> SceneFile.write(folder.resolve(DRAFT), copy)));
    }

    @Override
    protected Scene blank() {
        return Scenes.empty();
    }

    @Override
    protected Runnable readDraft(Path folder, Scene saved, Progress progress) throws IOException {
        Scene edited = SceneFile.read(folder.resolve(DRAFT));
        return () -> document.history().replace(RESTORE, edited);
    }

    @Override
    protected DraftKeeper keeper() {
        return keeper;
    }

    /** A refactoring changes nothing but paths. Taking only those keeps the undo history and the Outline. */
    private boolean takePaths(Scene content) {
        var paths = ScenePaths.read(content);
        Scene renamed = EcoreUtil.copy(document.scene());
        if (ScenePaths.replace(renamed, paths).equals(paths) || !EcoreUtil.equals(renamed, content)) {
            return false;
        }
        ScenePaths.replace(document.scene(), paths);
        document.compilation().request();
        return true;
    }

    /** After a restart the Outline may have missed this editor, and would stay empty until a click on it. */
    private void remindOutline() {
        IWorkbenchPage page =
                pane().viewer().getControl().isDisposed() ? null : getSite().getPage();
        if (page != null && page.getActiveEditor() == this) {
            IViewReference outline = page.findViewReference(IPageLayout.ID_OUTLINE);
            if (outline != null && outline.getView(false) instanceof PageBookView view) {
                view.partActivated(this);
            }
        }
    }

    @Override
    protected boolean isText() {
        return true;
    }

    @Override
    protected Save prepareSave(Path target) {
        boolean elsewhere = !target.getParent().equals(document.folder());
        Scene saved = elsewhere ? EcoreUtil.copy(document.scene()) : document.scene();
        if (elsewhere) {
            ScenePaths.replace(saved, ScenePaths.afterMove(saved, document.folder(), target.getParent(), file -> file));
        }
        byte[] bytes = SceneFile.toBytes(saved);
        long state = document.history().state();
        return new Save() {
            @Override
            public void write(Progress progress) throws IOException {
                SafeFiles.write(target, bytes);
            }

            @Override
            public void done() {
                document.history().markSaved(state);
                savedElsewhere = elsewhere;
                keeper.restart();
            }
        };
    }

    @Override
    protected void moved(Path oldPath) {
        if (savedElsewhere) {
            // The history's paths are relative to the old folder, so it cannot go on.
            reload();
        } else {
            document.compilation().request();
            keeper.restart();
        }
    }

    @Override
    protected void checkOtherFiles() {
        document.compilation().checkFiles();
    }

    @Override
    public boolean isDirty() {
        return isLoaded() && document.history().isDirty();
    }

    @Override
    protected void focusContent() {
        pane().viewer().getControl().setFocus();
    }

    void connect(IActionBars bars) {
        pane().connect(bars);
    }

    @Override
    @NonNullByDefault({})
    public <T> T getAdapter(Class<T> type) {
        if (type == SceneDocument.class) {
            return type.cast(document);
        } else if (type == IGotoMarker.class) {
            return type.cast(markers);
        } else if (type == IPropertySheetPage.class) {
            return type.cast(new ScenePropertiesPage(document));
        } else if (type == SceneViewer.class && pane != null) {
            return type.cast(pane().viewer());
        } else if (type == IContentOutlinePage.class && pane != null) {
            return type.cast(new SceneOutlinePage(document, pane()));
        }
        return super.getAdapter(type);
    }

    @Override
    public void dispose() {
        keeper.close();
        document.dispose();
        markers.clear();
        super.dispose();
    }

    private ScenePane pane() {
        return Objects.requireNonNull(pane);
    }
}
