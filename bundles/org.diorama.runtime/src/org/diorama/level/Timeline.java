package org.diorama.level;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/**
 * A playhead in a level, which calls back on the events that it passes. It starts at 0, playing once. It is for one
 * thread.
 */
public final class Timeline {

    private final List<Consumer<LevelEvent>> listeners = new CopyOnWriteArrayList<>();
    private Level level;
    private double time;
    private boolean isPlaying = true;
    private boolean loops;

    /** Whether the events at the playhead itself are still to come. */
    private boolean hasJumped = true;

    /** Plays a level's events. */
    public Timeline(Level level) {
        this.level = level;
    }

    /** In seconds, from 0 to the level's duration. */
    public double time() {
        return time;
    }

    /** False while it is paused. */
    public boolean isPlaying() {
        return isPlaying;
    }

    /** Goes on from where it is. */
    public void play() {
        isPlaying = true;
    }

    /** Holds the time until {@link #play}. */
    public void pause() {
        isPlaying = false;
    }

    /** Jumps to a time. The events in between are left out, and one at that very time is the next. */
    public void seek(double seconds) {
        time = seconds > 0 ? Math.min(seconds, level.duration()) : 0;
        hasJumped = true;
    }

    /** Whether it starts again at the end. */
    public boolean loops() {
        return loops;
    }

    /** Without looping, it rests at the end. */
    public void setLooping(boolean looping) {
        loops = looping;
    }

    /** Goes on at the same time in a newer export of the level. */
    public void setLevel(Level newer) {
        level = newer;
        time = Math.min(time, newer.duration());
    }

    /** Calls back on each event. A listener may pause or seek, which takes effect at its event's time. */
    public void addListener(Consumer<LevelEvent> listener) {
        listeners.add(listener);
    }

    /** Does nothing if the listener was not added. */
    public void removeListener(Consumer<LevelEvent> listener) {
        listeners.remove(listener);
    }

    /**
     * Lets seconds pass, if it is playing. Of a step longer than a whole loop, only the remainder beyond one loop is
     * played.
     */
    public void advance(double seconds) {
        double end = level.duration();
        if (!isPlaying || !(seconds >= 0)) {
            return;
        }
        double target = time + seconds;
        if (playTo(Math.min(target, end)) && loops && end > 0 && target >= end) {
            seek(0);
            playTo(target % end);
        }
    }

    /** Returns false if a listener has paused or jumped. */
    private boolean playTo(double target) {
        double from = time;
        boolean includesStart = hasJumped;
        hasJumped = false;
        for (LevelEvent event : level.events()) {
            boolean isInterrupted = hasJumped || !isPlaying;
            // Events of one moment all come, even if the first of them pauses.
            if (event.time() > target || hasJumped || isInterrupted && event.time() > time) {
                break;
            } else if (event.time() > from || includesStart && event.time() == from) {
                time = event.time();
                listeners.forEach(listener -> listener.accept(event));
            }
        }
        if (hasJumped || !isPlaying) {
            return false;
        }
        time = target;
        return true;
    }
}
