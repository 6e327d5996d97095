package org.diorama.scene.ui.properties;

import java.util.List;
import java.util.Objects;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.ui.form.ParameterForm;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.part.Page;
import org.eclipse.ui.views.properties.IPropertySheetPage;

/** Shows the document's selection as a form. */
@NonNullByDefault({})
public final class ScenePropertiesPage extends Page implements IPropertySheetPage {
    private final SceneDocument document;
    private ScrolledComposite scroller;
    private ParameterForm form;
    private List<Object> shownShape;
    private List<EObject> shownSelection = List.of();
    private boolean showsTracks;
    private boolean updateQueued;

    public ScenePropertiesPage(SceneDocument document) {
        this.document = document;
    }

    @Override
    public void createControl(Composite parent) {
        scroller = new ScrolledComposite(parent, SWT.V_SCROLL) {
            /** The view calls this when a click activates it. Focusing the first field would scroll to the top. */
            @Override
            public boolean setFocus() {
                return forceFocus();
            }
        };
        scroller.setExpandHorizontal(true);
        scroller.setExpandVertical(true);
        scroller.setShowFocusedControl(true);
        form = new ParameterForm(scroller);
        form.setFolder(document::folder);
        scroller.setContent(form.getControl());
        scroller.addListener(SWT.Resize, event -> fit());
        document.connectUndo(getSite().getActionBars());
        document.selectionChanged().add(scroller, this::queueUpdate);
        document.modelChanged().add(scroller, this::queueUpdate);
        document.compilation().changed().add(scroller, this::queueUpdate);
        document.playback().changed().add(scroller, () -> {
            if (showsTracks && !updateQueued) {
                form.refresh();
            }
        });
        update();
    }

    /** Updates the form later, because the edit may come from a control that the update disposes. */
    private void queueUpdate() {
        if (!updateQueued) {
            updateQueued = true;
            scroller.getDisplay().asyncExec(() -> {
                updateQueued = false;
                if (!scroller.isDisposed()) {
                    update();
                }
            });
        }
    }

    private void update() {
        PropertyRows rows = new PropertyRows(document, this::queueUpdate);
        showsTracks = rows.showsTracks();
        if (Objects.equals(rows.shape(), shownShape)) {
            form.refresh();
            return;
        }
        shownShape = rows.shape();
        Point origin = document.selection().equals(shownSelection) ? scroller.getOrigin() : new Point(0, 0);
        shownSelection = document.selection();
        if (form.hasFocus()) {
            scroller.forceFocus();
        }
        form.clear();
        rows.addTo(form);
        if (document.selection().isEmpty()) {
            Label hint = new Label(form.getControl(), SWT.WRAP);
            hint.setText("Select something in the viewport or the Outline to edit it here.");
            GridDataFactory.fillDefaults()
                    .span(2, 1)
                    .grab(true, true)
                    .hint(100, SWT.DEFAULT)
                    .applyTo(hint);
        }
        fit();
        scroller.setOrigin(origin);
    }

    private void fit() {
        scroller.setMinHeight(form.fitTo(scroller.getClientArea().width));
    }

    @Override
    public Control getControl() {
        return scroller;
    }

    @Override
    public void setFocus() {
        scroller.forceFocus();
    }

    @Override
    public void selectionChanged(IWorkbenchPart part, ISelection selection) {
        // The page follows the document, whichever part changed its selection.
    }
}
