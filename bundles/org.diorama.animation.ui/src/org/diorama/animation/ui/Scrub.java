package org.diorama.animation.ui;

import java.util.List;
import org.diorama.animation.ui.paint.Feedback;
import org.diorama.animation.ui.rows.Ruler;
import org.diorama.animation.ui.rows.Snapper;
import org.diorama.animation.ui.rows.TimelineLayout;
import org.diorama.base.Numbers;
import org.diorama.scene.keys.KeyTimes;
import org.diorama.scene.ui.document.Playback;

/** Drags the playhead. It goes frame by frame, and starts and ends on a key, marker or clip's end that is near. */
final class Scrub implements Drag {
    private final Playback playback;
    private final Ruler ruler;
    private final Snapper snapper;
    private final double before;
    private double restingTime;

    Scrub(Timeline timeline, Pointer start, TimelineLayout layout) {
        playback = timeline.document().playback();
        ruler = timeline.ruler();
        snapper = new Snapper(
                ruler, Snapper.times(timeline.sheet().rows(), timeline.sheet().markers(), item -> true));
        playback.pause();
        before = playback.time();
        aim(start, layout);
        playback.seek(restingTime);
    }

    @Override
    public Feedback move(Pointer pointer, TimelineLayout layout) {
        playback.seek(aim(pointer, layout));
        return Feedback.NONE;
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
    private double aim(Pointer pointer, TimelineLayout layout) {
        double time = KeyTimes.tidyTime(
                layout.timeAt(Numbers.clamp(pointer.x(), TimelineLayout.NAMES_WIDTH, layout.width())));
        restingTime = pointer.isFree()
                ? time
                : snapper.snap(List.of(0.0), time, layout.pixelsPerSecond()).shift();
        return pointer.isFree() ? time : ruler.nearestFrame(time);
    }
}
