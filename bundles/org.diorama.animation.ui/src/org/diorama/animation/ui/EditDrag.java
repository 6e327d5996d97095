package org.diorama.animation.ui;

import org.diorama.animation.ui.paint.DragFeedback;
import org.diorama.animation.ui.rows.TimelineLayout;
import org.diorama.scene.edit.EditGesture;

/** A drag that edits the model as it goes, as one undo step. */
final class EditDrag implements TimelineDrag {
    /** Edits the model for a place of the pointer, counting from how it was at the press. */
    @FunctionalInterface
    interface Step {
        DragFeedback edit(MouseState pointer, TimelineLayout layout);
    }

    private final String label;
    private final Step step;

    private final EditGesture gesture;
    private DragFeedback feedback = DragFeedback.NONE;

    EditDrag(Timeline timeline, String label, Step step) {
        this.label = label;
        this.step = step;

        gesture = new EditGesture(timeline.document().history());
    }

    @Override
    public DragFeedback move(MouseState pointer, TimelineLayout layout) {
        gesture.editDirectly(label, () -> feedback = step.edit(pointer, layout));
        return feedback;
    }

    @Override
    public void cancel() {
        gesture.cancel();
    }
}
