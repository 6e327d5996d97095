package org.diorama.scene.ui.editor;

import java.util.Objects;
import java.util.Optional;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.scene.ui.handles.Stamp;
import org.diorama.scene.ui.properties.ScenePropertiesPage;
import org.diorama.ui.UiThread;
import org.diorama.ui.file.FileEditor;
import org.diorama.viewport.Viewport;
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

/** The editor of *.diorama files. It adapts to its {@link SceneDocument} and its {@link Viewport}. */
public final class SceneEditor extends FileEditor<OpenScene> implements IPersistableEditor {
    public static final String ID = "org.diorama.ui.sceneEditor";

    private @Nullable ScenePane pane;
    private Optional<IMemento> restored = Optional.empty();

    static {
        SceneObjectAdapters.register();
    }

    public SceneEditor() {
        super(OpenScene.class, OpenScene::new);
    }

    @Override
    protected void createContent(Composite parent) {
        pane = new ScenePane(parent, getEditorSite(), file());
        restored.ifPresent(pane()::restore);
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
    protected void show() {
        pane().catchUp();
        UiThread.EXECUTOR.execute(this::remindOutline);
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
    protected void focusContent() {
        pane().viewer().getControl().setFocus();
    }

    /** Selects the element with an id, as soon as the scene has been read. */
    public void reveal(String id) {
        file().markers().reveal(id);
    }

    void connect(IActionBars bars) {
        pane().connect(bars);
    }

    @Override
    @NonNullByDefault({})
    public <T> T getAdapter(Class<T> type) {
        if (type == SceneDocument.class) {
            return type.cast(document());
        } else if (type == IGotoMarker.class) {
            return type.cast(file().markers());
        } else if (type == IPropertySheetPage.class) {
            return type.cast(new ScenePropertiesPage(document()));
        } else if (type == Viewport.class && pane != null) {
            return type.cast(pane().viewer());
        } else if (type == Stamp.class && pane != null) {
            return type.cast(pane().stamp());
        } else if (type == IContentOutlinePage.class && pane != null) {
            return type.cast(new SceneOutlinePage(document(), pane()));
        }
        return super.getAdapter(type);
    }

    private SceneDocument document() {
        return file().document();
    }

    private ScenePane pane() {
        return Objects.requireNonNull(pane);
    }
}
