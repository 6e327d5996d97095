package org.diorama.scene.ui.compare;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.diorama.ui.Deferred;
import org.diorama.ui.Manual;
import org.diorama.ui.file.OpenFile;
import org.eclipse.compare.CompareConfiguration;
import org.eclipse.compare.CompareEditorInput;
import org.eclipse.compare.CompareUI;
import org.eclipse.compare.INavigatable;
import org.eclipse.compare.IPropertyChangeNotifier;
import org.eclipse.compare.contentmergeviewer.IFlushable;
import org.eclipse.compare.structuremergeviewer.ICompareInput;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.util.IPropertyChangeListener;
import org.eclipse.jface.util.PropertyChangeEvent;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.Viewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** Compare's viewer of scenes and terrains: a bar of choices over the tree of changes and a picture. */
@NonNullByDefault({})
final class VersionsViewer extends Viewer implements IFlushable, IPropertyChangeNotifier {
    private final CompareConfiguration configuration;
    private final Composite control;
    private final ChoiceBar bar;
    private final ChangeTree tree;
    private final PicturePane pictures;
    private final List<IPropertyChangeListener> listeners = new CopyOnWriteArrayList<>();
    private Object input;
    private Optional<Session> session = Optional.empty();
    private Optional<Outcome> shown = Optional.empty();
    private boolean wasDirty;

    VersionsViewer(Composite parent, CompareConfiguration configuration) {
        this.configuration = configuration;
        control = new Composite(parent, SWT.NONE) {
            @Override
            public boolean setFocus() {
                return tree.control().setFocus();
            }
        };
        Manual.GIT.link(control);
        control.setData(CompareUI.COMPARE_VIEWER_TITLE, "Diorama Compare");
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(control);
        bar = new ChoiceBar(control, configuration.getContainer(), this::pressed, sides -> begin(Optional.of(sides)));
        SashForm sash = new SashForm(control, SWT.HORIZONTAL);
        GridDataFactory.fillDefaults().grab(true, true).hint(0, 0).applyTo(sash);
        tree = new ChangeTree(sash, this::selected);
        pictures = new PicturePane(sash);
        sash.setWeights(11, 9);
        control.setData(INavigatable.NAVIGATOR_PROPERTY, tree);
        tree.control().addListener(SWT.KeyDown, event -> {
            if (event.character == ' ') {
                event.doit = false;
                pictures.flip();
            }
        });
        OpenFile.CHANGED.add(control, new Deferred(control, this::refresh)::request);
        // Out of sight it does not follow edits, and so catches up when it is drawn again.
        tree.control().addListener(SWT.Paint, event -> session.ifPresent(Session::advance));
        control.addDisposeListener(event -> session.ifPresent(Session::close));
    }

    @Override
    public void setInput(Object next) {
        if (next != input && !control.isDisposed()) {
            input = next;
            begin(next instanceof ICompareInput compared ? Sides.of(compared, configuration) : Optional.empty());
        }
    }

    private void begin(Optional<Sides> sides) {
        if (session.isPresent()
                && !sides.equals(
                        session.map(Session::sides).filter(Sides::canSwap).map(Sides::swapped))) {
            askToKeepEdits();
        }
        session.ifPresent(Session::close);
        session = sides.map(present -> new Session(present, this::update));
        session.ifPresent(Session::advance);
        update();
    }

    private void askToKeepEdits() {
        if (unsaved().findAny().isPresent()
                && MessageDialog.openQuestion(control.getShell(), "Compare", "Keep the changes that you have taken?")) {
            flush(null);
        }
    }

    @Override
    public void refresh() {
        if (!control.isDisposed()) {
            session.filter(open -> control.isVisible() || open.hasWaitingEdit()).ifPresent(Session::advance);
            update();
        }
    }

    private void pressed() {
        tree.control().setFocus();
        refresh();
    }

    private void update() {
        if (control.isDisposed()) {
            return;
        }
        Optional<Outcome> latest = session.flatMap(Session::outcome);
        if (latest.orElse(null) != shown.orElse(null)) {
            shown = latest;
            List<String> names = session.map(Session::sides)
                    .filter(sides -> latest.isPresent() && !latest.get().isMerge())
                    .map(Sides::shortLabels)
                    .orElse(latest.isPresent() ? List.of("Ours", "Theirs", "Base") : List.of("", ""));
            pictures.show(latest, names);
            tree.show(latest.map(Outcome::rows).orElse(List.of()), names.get(0), names.get(1));
            selected();
        }
        bar.update(session, tree.selection());
        if (wasDirty != unsaved().findAny().isPresent()) {
            wasDirty = !wasDirty;
            var event = new PropertyChangeEvent(this, CompareEditorInput.DIRTY_STATE, !wasDirty, wasDirty);
            listeners.forEach(listener -> listener.propertyChange(event));
        }
    }

    private void selected() {
        List<Row> rows = tree.selection();
        pictures.select(rows.stream().flatMap(row -> row.change.stream()).toList());
        bar.update(session, rows);
    }

    /** Returns the sides with edits for Compare to save. Those of a local file are its editor's. */
    private Stream<Side> unsaved() {
        return session.stream()
                .flatMap(open -> open.sides().all())
                .filter(side -> side instanceof StreamSide && side.isDirty());
    }

    @Override
    public void flush(IProgressMonitor monitor) {
        unsaved().forEach(Side::save);
        update();
    }

    @Override
    public void addPropertyChangeListener(IPropertyChangeListener listener) {
        listeners.add(listener);
    }

    @Override
    public void removePropertyChangeListener(IPropertyChangeListener listener) {
        listeners.remove(listener);
    }

    @Override
    public Control getControl() {
        return control;
    }

    @Override
    public Object getInput() {
        return input;
    }

    @Override
    public ISelection getSelection() {
        return StructuredSelection.EMPTY;
    }

    @Override
    public void setSelection(ISelection selection, boolean reveal) {
        // Its rows mean nothing to other parts.
    }
}
