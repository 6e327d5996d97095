package org.diorama.scene.edit;

/** Joins the many edits of one drag or stroke into a single undo step. */
public final class EditGesture {
    private final SceneHistory history;
    private boolean hasEdited;
    private boolean isEditing;

    public EditGesture(SceneHistory history) {
        this.history = history;
    }

    /** Runs the gesture's next edit. The first that changes something starts the undo step. */
    public void edit(String label, Runnable edit) {
        run(() -> history.edit(label, hasEdited, edit));
    }

    /** Runs the gesture's next edit as {@link SceneHistory#editDirectly} does. */
    public void editDirectly(String label, Runnable edit) {
        run(() -> history.editDirectly(label, hasEdited, edit));
    }

    private void run(Runnable step) {
        long before = history.state();
        isEditing = true;
        try {
            step.run();
        } finally {
            isEditing = false;
        }
        hasEdited |= history.state() != before;
    }

    /** Whether one of its edits is running, by which a listener can tell them from other changes to the model. */
    public boolean isEditing() {
        return isEditing;
    }

    /** Keeps what has been edited. The next edit starts a new undo step. */
    public void end() {
        hasEdited = false;
    }

    /** Takes back what has been edited since the last {@link #end}. */
    public void cancel() {
        if (hasEdited) {
            hasEdited = false;
            history.undo();
        }
    }
}
