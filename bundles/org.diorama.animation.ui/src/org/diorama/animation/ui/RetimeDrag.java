package org.diorama.animation.ui;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiFunction;
import org.diorama.animation.ui.paint.DragFeedback;
import org.diorama.animation.ui.rows.Preview;
import org.diorama.animation.ui.rows.TimelineLayout;
import org.diorama.scene.edit.EditGesture;
import org.diorama.scene.query.Lanes;
import org.eclipse.swt.widgets.Display;

/**
 * A drag that may retime very much, as one undo step. In a small scene the model follows each move. In a large one that
 * would take longer than a frame, so the moves are only painted, and the model follows whenever the pointer rests.
 */
final class RetimeDrag implements TimelineDrag {
    private static final int MOST_LIVE_ITEMS = 500;
    private static final int MOST_LIVE_LANES = 150;
    private static final int MILLIS_UNTIL_REST = 200;

    /** What a place of the pointer means. Both the preview and the edit count from how the model was at the press. */
    record Plan(Preview preview, OptionalDouble guide, String readout, Runnable edit) {}

    private final String label;
    private final BiFunction<MouseState, TimelineLayout, Plan> planner;
    private final Runnable dropped;
    private final EditGesture gesture;
    private final int laneCount;
    private final Runnable catchUp = this::catchUp;
    private Plan wanted = new Plan(Preview.NONE, OptionalDouble.empty(), "", () -> {});
    private Plan done = wanted;

    /** @param dropped the last edit, which is made at the release */
    RetimeDrag(
            Timeline timeline, String label, BiFunction<MouseState, TimelineLayout, Plan> planner, Runnable dropped) {
        this.label = label;
        this.planner = planner;
        this.dropped = dropped;
        gesture = new EditGesture(timeline.document().history());
        laneCount = Lanes.all(timeline.conductor()).size();
    }

    @Override
    public DragFeedback move(MouseState pointer, TimelineLayout layout) {
        wanted = planner.apply(pointer, layout);
        if (laneCount > MOST_LIVE_LANES || wanted.preview.moving().size() > MOST_LIVE_ITEMS) {
            Display.getCurrent().timerExec(MILLIS_UNTIL_REST, catchUp);
        } else {
            catchUp();
        }
        return new DragFeedback(Optional.empty(), wanted.guide, wanted.readout);
    }

    @Override
    public Preview preview() {
        return wanted == done ? Preview.NONE : wanted.preview.after(done.preview);
    }

    @Override
    public void release(boolean moved) {
        if (moved) {
            catchUp();
            gesture.editDirectly(label, dropped);
        }
    }

    @Override
    public void cancel() {
        done = wanted;
        gesture.cancel();
    }

    private void catchUp() {
        if (done != wanted) {
            done = wanted;
            gesture.editDirectly(label, done.edit);
        }
    }
}
