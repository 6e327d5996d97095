package org.diorama.scene.ui.compare;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.diorama.base.Progress;
import org.diorama.scene.merge.Comparison;
import org.diorama.scene.merge.Document;
import org.diorama.ui.Errors;
import org.diorama.ui.Jobs;
import org.diorama.ui.UndoHistory;

/**
 * Keeps the comparison of some sides up to date, and makes edits from it. It runs one job at a time, and an edit always
 * starts from the latest content, so nothing that an editor does meanwhile is lost. It belongs to the UI thread.
 */
final class Session {
    /** Makes the own side's next content. It runs off the UI thread. */
    @FunctionalInterface
    interface Step {
        Document apply(Comparison comparison, Progress progress) throws IOException;
    }

    /** @param merges whether it completes a three-way merge, apart from the conflicts that it leaves */
    record Edit(String label, boolean merges, Step step) {}

    private final Sides sides;
    private final Runnable changed;
    private CompletableFuture<?> job = CompletableFuture.completedFuture(null);
    private List<Object> comparedRevisions = List.of();
    private Optional<Outcome> outcome = Optional.empty();
    private Optional<Edit> waiting = Optional.empty();
    private String failure = "";

    /** The own side's revision before it was merged. Undo can lead back to it. */
    private Optional<Object> beforeMerge = Optional.empty();

    /** @param changed runs when a job starts or ends */
    Session(Sides sides, Runnable changed) {
        this.sides = sides;
        this.changed = changed;
    }

    Sides sides() {
        return sides;
    }

    /** Returns the last comparison, which lags while the session is busy. */
    Optional<Outcome> outcome() {
        return outcome;
    }

    /** Returns why the sides cannot be compared, or an empty text. */
    String failure() {
        return failure;
    }

    boolean isBusy() {
        return !job.isDone() || waiting.isPresent() || !revisions().equals(comparedRevisions);
    }

    /** Whether a three-way merge has been made, and not undone. */
    boolean isMerged() {
        return beforeMerge.isPresent() && !beforeMerge.equals(sides.own().side().revision());
    }

    boolean hasWaitingEdit() {
        return waiting.isPresent();
    }

    void edit(Edit edit) {
        sides.own().side().beginEditing();
        waiting = Optional.of(edit);
        advance();
        changed.run();
    }

    /** Starts whatever is due: comparing again if a side has changed, or else the edit that waits. */
    void advance() {
        List<Object> now = revisions();
        if (!job.isDone() || now.contains(Optional.empty())) {
            return;
        } else if (!now.equals(comparedRevisions)) {
            compare(now);
        } else if (waiting.isPresent() && outcome.isPresent()) {
            make(waiting.get(), outcome.get().comparison());
        }
    }

    void close() {
        CompletableFuture<?> last = job;
        job = new CompletableFuture<>();
        last.cancel(false);
    }

    private void compare(List<Object> revisions) {
        Side own = sides.own().side();
        if (own.history().flatMap(UndoHistory::nextUndo).isEmpty()) {
            // The merge may have gone with its editor.
            beforeMerge = Optional.empty();
        }
        run(
                "Comparing " + sides.own().label(),
                Outcome.comparing(sides, isMerged()),
                result -> {
                    comparedRevisions = revisions;
                    outcome = Optional.of(result);
                    failure = "";
                },
                cause -> {
                    comparedRevisions = revisions;
                    outcome = Optional.empty();
                    waiting = Optional.empty();
                    failure = Errors.explain(cause);
                });
    }

    private void make(Edit edit, Comparison comparison) {
        Side own = sides.own().side();
        run(
                edit.label,
                progress -> own.replacing(
                        edit.label,
                        comparison.own(),
                        edit.step.apply(comparison, progress.part(0, 0.8)),
                        progress.part(0.8, 1)),
                replace -> {
                    if (revisions().equals(comparedRevisions)) {
                        waiting = Optional.empty();
                        if (edit.merges && sides.base().isPresent() && !isMerged()) {
                            beforeMerge = own.revision();
                        }
                        replace.run();
                    }
                },
                cause -> {
                    waiting = Optional.empty();
                    Errors.show("Cannot change " + sides.own().label(), cause);
                });
    }

    private <T> void run(String name, Jobs.Work<T> work, Consumer<T> then, Consumer<Throwable> otherwise) {
        CompletableFuture<T> started = Jobs.run(name, work);
        job = started;
        started.handle((result, cause) -> {
                    if (job == started) {
                        if (cause == null) {
                            then.accept(started.join());
                        } else {
                            otherwise.accept(cause);
                        }
                        advance();
                        changed.run();
                    }
                    return null;
                })
                .exceptionally(fault -> {
                    Errors.log(fault);
                    return null;
                });
        changed.run();
    }

    private List<Object> revisions() {
        return sides.all().<Object>map(Side::revision).toList();
    }
}
