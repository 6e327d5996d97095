package org.diorama.animation.ui;

import java.util.List;
import org.diorama.animation.ui.paint.DragFeedback;
import org.diorama.animation.ui.rows.Ruler;
import org.diorama.animation.ui.rows.Snapper;
import org.diorama.animation.ui.rows.TimelineLayout;
import org.diorama.base.Numbers;
import org.diorama.scene.keys.KeyTimes;
import org.diorama.scene.ui.document.Playback;

/**
 * Drags the playhead frame by frame. At the press and the release it snaps to a nearby key, marker or end of a clip.
 */
final class PlayheadDrag implements TimelineDrag {
    private final Playback playback;
    private final Ruler ruler;
    private final Snapper snapper;
    private final double before;
    private double restingTime;

    PlayheadDrag(Timeline timeline, MouseState start, TimelineLayout layout) {
        playback = timeline.document().playback();
        ruler = timeline.ruler();
        snapper = new Snapper(
                ruler, Snapper.times(timeline.model().rows(), timeline.model().markers(), item -> true));
        playback.pause();
        before = playback.time();
        aim(start, layout);
        playback.seek(restingTime);
    }

    @Override
    public DragFeedback move(MouseState pointer, TimelineLayout layout) {
        playback.seek(aim(pointer, layout));
        return DragFeedback.NONE;
    }

    @Override
    public void release(boolean moved) {
        playback.seek(restingTime);
    }

    @Override
    public void cancel() {
        playback.seek(before);
    }

    /** Returns the time to show while the button is down. */
    private double aim(MouseState pointer, TimelineLayout layout) {
        double time = KeyTimes.tidyTime(
                layout.timeAt(Numbers.clamp(pointer.x(), TimelineLayout.NAMES_WIDTH, layout.width())));
        restingTime = pointer.isFree()
                ? time
                : snapper.snap(List.of(0.0), time, layout.pixelsPerSecond()).shift();
        return pointer.isFree() ? time : ruler.nearestFrame(time);
    }
}
