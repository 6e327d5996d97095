package org.diorama.ui;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.jface.action.IAction;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.actions.ActionFactory;

/**
 * Edit > Undo and Redo over one or more histories. Each takes the step that was last done, or last undone, in any of
 * them.
 */
public final class UndoActions {
    private final Supplier<List<UndoHistory>> histories;
    private final IAction undo = Actions.of("&Undo", false, () -> take(UndoHistory::nextUndo, UndoHistory::undo));
    private final IAction redo = Actions.of("&Redo", false, () -> take(UndoHistory::nextRedo, UndoHistory::redo));
    private CompletableFuture<?> waiting = CompletableFuture.completedFuture("");

    public UndoActions(Supplier<List<UndoHistory>> histories) {
        this.histories = histories;
    }

    /** Brings the actions' texts and enablement up to date. */
    public void update() {
        describe(undo, "&Undo", UndoHistory::nextUndo);
        describe(redo, "&Redo", UndoHistory::nextRedo);
    }

    public void connect(IActionBars bars) {
        bars.setGlobalActionHandler(ActionFactory.UNDO.getId(), undo);
        bars.setGlobalActionHandler(ActionFactory.REDO.getId(), redo);
        bars.updateActionBars();
    }

    private void take(Function<UndoHistory, Optional<UndoHistory.Step>> next, Consumer<UndoHistory> action) {
        List<UndoHistory> all = histories.get();
        if (all.size() == 1) {
            action.accept(all.get(0));
            return;
        }
        // Which step is the latest shows only once the edits that run in the background have ended.
        waiting = waiting.handle((done, failure) -> all)
                .thenCompose(same -> CompletableFuture.allOf(same.stream()
                        .<CompletableFuture<?>>map(history -> history.settled())
                        .toArray(CompletableFuture<?>[]::new)))
                .thenRunAsync(() -> latest(next).ifPresent(action), UiThread.EXECUTOR);
    }

    private Optional<UndoHistory> latest(Function<UndoHistory, Optional<UndoHistory.Step>> next) {
        return histories.get().stream()
                .filter(history -> next.apply(history).isPresent())
                .max(Comparator.comparingLong(
                        history -> next.apply(history).orElseThrow().at()));
    }

    private void describe(IAction action, String verb, Function<UndoHistory, Optional<UndoHistory.Step>> next) {
        Optional<UndoHistory.Step> step = latest(next).flatMap(next);
        action.setText(verb + step.map(known -> " " + known.label()).orElse(""));
        action.setEnabled(step.isPresent());
    }
}
