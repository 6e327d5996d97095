package org.diorama.ui;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** A file's undo history, as an editor sees it that edits several files and undoes their steps in the order of time. */
public interface UndoHistory {
    /** @param at the {@link System#nanoTime} at which it was last done or undone */
    record Step(String label, long at) {}

    Optional<Step> nextUndo();

    Optional<Step> nextRedo();

    void undo();

    void redo();

    /** Returns a future that completes, on any thread, once the steps reflect every edit that has been asked for. */
    default CompletableFuture<?> settled() {
        return CompletableFuture.completedFuture(this);
    }
}
