package org.diorama.scene.ui.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.diorama.base.merge.Change;
import org.diorama.base.merge.Marks;
import org.diorama.scene.merge.Comparison;
import org.diorama.ui.Texts;
import org.diorama.ui.UndoHistory;
import org.eclipse.compare.ICompareContainer;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.handlers.IHandlerActivation;
import org.eclipse.ui.handlers.IHandlerService;

/** Says how a comparison stands, and offers what can be done about it. */
final class ChoiceBar {
    private final ICompareContainer container;
    private final Runnable pressed;
    private final CLabel status;
    private final Button merge;
    private final Button take;
    private final Button keep;
    private final Button takeAll;
    private final Button keepAll;
    private final Button swap;
    private final Button undo;
    private final Button redo;
    private final Button save;
    private final List<IHandlerActivation> handlers = new ArrayList<>();
    private Optional<Session> session = Optional.empty();
    private List<Row> selection = List.of();

    /**
     * @param pressed runs after any button's action
     * @param restart begins a comparison of other sides
     */
    ChoiceBar(Composite parent, ICompareContainer container, Runnable pressed, Consumer<Sides> restart) {
        this.container = container;
        this.pressed = pressed;
        status = new CLabel(parent, SWT.NONE);
        status.setMargins(8, 5, 8, 3);
        GridDataFactory.fillDefaults().hint(0, SWT.DEFAULT).applyTo(status);
        Composite row = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .extendedMargins(6, 6, 0, 5)
                .applyTo(row);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(row);
        Composite choices = new Composite(row, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(choices);
        RowLayoutFactory.fillDefaults().spacing(4).applyTo(choices);
        // These stand apart, so that a click too many does not hit one that has moved up.
        Composite steps = new Composite(row, SWT.NONE);
        GridDataFactory.fillDefaults().applyTo(steps);
        RowLayoutFactory.fillDefaults().spacing(4).wrap(false).applyTo(steps);
        merge = button(
                choices,
                "Merge",
                () -> edit("Merge", true, (now, progress) -> now.conflicts().document(progress)));
        keep = button(choices, "Keep Ours", () -> settle(selected(Row.Group.CONFLICT), false));
        take = button(choices, "", this::takeSelection);
        keepAll = button(choices, "Keep All Ours", () -> settle(conflicts(), false));
        takeAll = button(choices, "Take All Theirs", () -> settle(conflicts(), true));
        swap = button(
                choices,
                "Swap Sides",
                () -> restart.accept(session.orElseThrow().sides().swapped()));
        undo = button(steps, "Undo", () -> history().ifPresent(UndoHistory::undo));
        redo = button(steps, "Redo", () -> history().ifPresent(UndoHistory::redo));
        save = button(steps, "Save", () -> own().ifPresent(Side::save));
        parent.addDisposeListener(event -> bindKeys(false));
    }

    void update(Optional<Session> next, List<Row> selected) {
        session = next;
        selection = selected;
        Optional<Outcome> outcome = next.flatMap(Session::outcome);
        boolean isEditable = own().isPresent();
        boolean isReady = outcome.isPresent() && next.filter(Session::isBusy).isEmpty();
        boolean holds = outcome.filter(shown -> shown.isSettling()
                        && shown.comparison().own().unsettled().isPresent())
                .isPresent();
        boolean hasConflicts = isEditable && !conflicts().isEmpty();
        boolean hasIncoming = isEditable
                && outcome.filter(shown -> !shown.comparison().incoming().isEmpty())
                        .isPresent();
        boolean isMerge = outcome.filter(Outcome::isMerge).isPresent();
        boolean isOnConflict = !selected(Row.Group.CONFLICT).isEmpty();
        merge.setText(holds ? "Finish" : "Merge");
        take.setText(isMerge ? "Take Theirs" : "Take Selected");
        offer(merge, holds ? isEditable && !hasConflicts : isMerge && (hasConflicts || hasIncoming), isReady);
        offer(keep, hasConflicts, isReady && isOnConflict);
        offer(
                take,
                hasConflicts || hasIncoming,
                isReady && (isOnConflict || !selected(Row.Group.INCOMING).isEmpty()));
        offer(keepAll, hasConflicts, isReady);
        offer(takeAll, hasConflicts, isReady);
        offer(swap, next.filter(open -> open.sides().canSwap()).isPresent(), isReady);
        offer(undo, isEditable, history().flatMap(UndoHistory::nextUndo).isPresent());
        offer(redo, isEditable, history().flatMap(UndoHistory::nextRedo).isPresent());
        offer(
                save,
                own().filter(FileSide.class::isInstance).isPresent(),
                own().filter(Side::isDirty).isPresent());
        undo.setToolTipText(history()
                .flatMap(UndoHistory::nextUndo)
                .map(step -> "Undo " + step.label())
                .orElse(""));
        String text = Texts.plain(next.map(open -> describe(open, holds)).orElse("Only one side has this file."));
        if (!text.equals(status.getText())) {
            status.setText(text);
            status.setToolTipText(text);
        }
        bindKeys(isEditable);
        handlers.forEach(bound -> ((AbstractHandler) bound.getHandler()).setEnabled(null));
    }

    private String describe(Session open, boolean holds) {
        if (open.isBusy() || open.outcome().isEmpty()) {
            return open.isBusy() ? "Comparing…" : open.failure();
        }
        Outcome outcome = open.outcome().orElseThrow();
        boolean isEditable = own().isPresent();
        if (holds && conflicts().isEmpty()) {
            return "The two sides no longer differ. Finish drops the other one.";
        } else if (outcome.isSettling() ? conflicts().isEmpty() : open.isMerged()) {
            return "No conflict is left. " + (own().filter(Side::isDirty).isPresent() ? "Save the file, and" : "Now")
                    + " mark it as resolved, as with git add.";
        } else if (outcome.rows().isEmpty()) {
            return "The two have the same content.";
        } else if (outcome.isSettling()) {
            return "All else has been merged. Choose a side for each conflict.";
        } else if (!isEditable) {
            return "Select a change to see it. Space flips between the versions.";
        }
        String file = open.sides().own().label();
        return outcome.isMerge()
                ? "Merge brings their changes into " + file + ". So does choosing a side for a conflict."
                : "You can take differences from the other version into " + file + ".";
    }

    private void takeSelection() {
        if (selected(Row.Group.CONFLICT).isEmpty()) {
            Marks chosen = Marks.of(selected(Row.Group.INCOMING));
            edit("Take Change", false, (now, progress) -> now.taking(chosen, progress));
        } else {
            settle(selected(Row.Group.CONFLICT), true);
        }
    }

    private void settle(List<Change> conflicts, boolean takesTheirs) {
        Marks chosen = Marks.of(conflicts);
        edit(
                takesTheirs ? "Take Theirs" : "Keep Ours",
                true,
                (now, progress) -> now.conflicts().settling(chosen, takesTheirs, progress));
    }

    private void edit(String label, boolean merges, Session.Step step) {
        session.ifPresent(open -> open.edit(new Session.Edit(label, merges, step)));
    }

    private List<Change> conflicts() {
        return session.flatMap(Session::outcome)
                .map(Outcome::comparison)
                .map(Comparison::conflicts)
                .map(all -> all.open())
                .orElse(List.of());
    }

    private List<Change> selected(Row.Group group) {
        return selection.stream()
                .filter(row -> row.group == group)
                .flatMap(row -> row.change.stream())
                .toList();
    }

    /** Returns the side that edits go into. */
    private Optional<Side> own() {
        return session.map(open -> open.sides().own())
                .filter(Sides.Named::isEditable)
                .map(Sides.Named::side);
    }

    private Optional<UndoHistory> history() {
        return own().flatMap(Side::history);
    }

    private Button button(Composite parent, String text, Runnable action) {
        Button button = new Button(parent, SWT.PUSH);
        button.setText(text);
        button.setLayoutData(new RowData());
        button.addListener(SWT.Selection, event -> {
            action.run();
            pressed.run();
        });
        return button;
    }

    private static void offer(Button button, boolean isShown, boolean isEnabled) {
        RowData place = (RowData) button.getLayoutData();
        button.setEnabled(isShown && isEnabled);
        if (place.exclude == isShown) {
            place.exclude = !isShown;
            button.setVisible(isShown);
            button.requestLayout();
        }
    }

    /** Makes the usual keys of the part that shows the comparison press Undo, Redo and Save. */
    private void bindKeys(boolean bound) {
        if (!bound) {
            handlers.forEach(handler -> handler.getHandlerService().deactivateHandler(handler));
            handlers.clear();
        } else if (handlers.isEmpty() && container.getWorkbenchPart() != null) {
            bind(IWorkbenchCommandConstants.EDIT_UNDO, undo);
            bind(IWorkbenchCommandConstants.EDIT_REDO, redo);
            if (own().orElseThrow() instanceof FileSide) {
                bind(IWorkbenchCommandConstants.FILE_SAVE, save);
            }
        }
    }

    private void bind(String command, Button button) {
        IHandlerService service = container.getWorkbenchPart().getSite().getService(IHandlerService.class);
        handlers.add(service.activateHandler(command, new AbstractHandler() {
            @Override
            @NonNullByDefault({})
            public void setEnabled(Object context) {
                setBaseEnabled(!button.isDisposed() && button.isEnabled());
            }

            @Override
            @NonNullByDefault({})
            public Object execute(ExecutionEvent event) {
                button.notifyListeners(SWT.Selection, null);
                return null;
            }
        }));
    }
}
