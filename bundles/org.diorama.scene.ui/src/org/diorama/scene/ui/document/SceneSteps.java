package org.diorama.scene.ui.document;

import java.util.Optional;
import org.diorama.scene.edit.SceneHistory;
import org.diorama.ui.UndoHistory;

/** A scene's history as one among several. */
public record SceneSteps(SceneHistory history) implements UndoHistory {
    @Override
    public Optional<Step> nextUndo() {
        return history.undoLabel().map(label -> new Step(label, history.doneAt()));
    }

    @Override
    public Optional<Step> nextRedo() {
        return history.redoLabel().map(label -> new Step(label, history.undoneAt()));
    }

    @Override
    public void undo() {
        history.undo();
    }

    @Override
    public void redo() {
        history.redo();
    }
}
