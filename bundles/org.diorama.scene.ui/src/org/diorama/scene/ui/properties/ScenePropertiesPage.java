package org.diorama.scene.ui.properties;

import java.util.List;
import java.util.Objects;
import org.diorama.scene.ui.document.ManualPages;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.ui.Deferred;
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
    private List<List<EObject>> shownSelection = List.of();
    private boolean showsTracks;

    /** The form is updated later, because the edit may come from a control that the update disposes. */
    private Deferred updating;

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
        ManualPages.link(scroller, document);
        scroller.setExpandHorizontal(true);
        scroller.setExpandVertical(true);
        scroller.setShowFocusedControl(true);
        form = new ParameterForm(scroller);
        form.setFolder(document::folder);
        scroller.setContent(form.getControl());
        scroller.addListener(SWT.Resize, event -> fit());
        document.connectUndo(getSite().getActionBars());
        updating = new Deferred(scroller, this::update);
        document.selectionChanged().add(scroller, updating::request);
        document.momentsChanged().add(scroller, updating::request);
        document.modelChanged().add(scroller, updating::request);
        document.compilation().changed().add(scroller, updating::request);
        document.playback().changed().add(scroller, () -> {
            if (showsTracks && !updating.isDue()) {
                form.refresh();
            }
        });
        update();
    }

    private void update() {
        PropertyRows rows = new PropertyRows(document, updating::request);
        showsTracks = rows.showsTracks();
        if (Objects.equals(rows.shape(), shownShape)) {
            form.refresh();
            return;
        }
        shownShape = rows.shape();
        List<List<EObject>> selection = List.of(document.selection(), document.moments());
        Point origin = selection.equals(shownSelection) ? scroller.getOrigin() : new Point(0, 0);
        shownSelection = selection;
        if (form.hasFocus()) {
            scroller.forceFocus();
        }
        form.clear();
        rows.addTo(form);
        if (document.selection().isEmpty() && document.moments().isEmpty()) {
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
