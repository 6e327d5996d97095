package org.diorama.scene.ui.document;

import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.diorama.base.Numbers;
import org.diorama.model.scene.Scene;
import org.diorama.scene.keys.KeyTimes;
import org.diorama.scene.keys.PlayRange;
import org.diorama.tick.EditorTickable;
import org.diorama.ui.ChangeNotifier;
import org.diorama.ui.UiThread;

/** The playhead. While it plays, editor ticks move it with the wall clock, so slow frames are skipped. */
public final class Playback {
    private static final long NANOS_BETWEEN_STEPS = 15_000_000;

    private final Supplier<Scene> scene;
    private final DoubleSupplier duration;
    private final ChangeNotifier changed = new ChangeNotifier();
    private final EditorTickable clock = deadline -> advance();
    private double time;
    private double speed = 1;
    private long lastStep;
    private long seeks;
    private boolean playing;

    private boolean looping = true;
    private boolean autoKeying;

    Playback(Supplier<Scene> scene, DoubleSupplier duration) {
        this.scene = scene;
        this.duration = duration;
    }

    /** Fires when the time or any setting changes. */
    public ChangeNotifier changed() {
        return changed;
    }

    /** Returns the playhead's time, in seconds. */
    public double time() {
        return time;
    }

    public void seek(double seconds) {
        seeks++;
        moveTo(seconds);
    }

    /** Returns how often the playhead has been put somewhere, other than by playing on. */
    long seeks() {
        return seeks;
    }

    /** Returns when the playhead came to its time, by {@link System#nanoTime}. */
    long lastStep() {
        return lastStep;
    }

    private void moveTo(double seconds) {
        time = Numbers.clamp(seconds, 0, KeyTimes.LATEST);
        lastStep = System.nanoTime();
        changed.fire();
    }

    /** Returns the scene's frames a second. */
    public double frameRate() {
        return KeyTimes.frameRate(scene.get().getConductor());
    }

    public long frame() {
        return Math.round(time * frameRate());
    }

    /** Returns the time at which a key is set now: the playhead's, or during playback that of the nearest frame. */
    public double keyTime() {
        return playing ? frame() / frameRate() : time;
    }

    public void seekFrame(long frame) {
        seek(frame / frameRate());
    }

    /** Returns the span that plays: the scene's loop range, or without one the whole scene. */
    public PlayRange range() {
        return PlayRange.of(scene.get().getConductor(), duration.getAsDouble());
    }

    public boolean isPlaying() {
        return playing;
    }

    /** Plays on from the playhead, or from the start of the range if it is outside that. */
    public void play() {
        playing = true;
        UiThread.ticker().add(clock);
        seek(range().contains(time) ? time : range().start());
    }

    /** Stops on the nearest frame, so that keys which are set there lie on a frame. */
    public void pause() {
        time = keyTime();
        playing = false;
        UiThread.ticker().remove(clock);
        changed.fire();
    }

    public boolean isLooping() {
        return looping;
    }

    public void setLooping(boolean looping) {
        this.looping = looping;
        changed.fire();
    }

    /** Returns how many seconds of the scene play in one second of the clock. */
    public double speed() {
        return speed;
    }

    public void setSpeed(double speed) {
        this.speed = speed;
        changed.fire();
    }

    /** Whether editing a keyable property gives it a track. One that has a track gets a key either way. */
    public boolean isAutoKeying() {
        return autoKeying;
    }

    public void setAutoKeying(boolean autoKeying) {
        this.autoKeying = autoKeying;
        changed.fire();
    }

    private boolean advance() {
        long elapsed = System.nanoTime() - lastStep;
        if (elapsed >= NANOS_BETWEEN_STEPS) {
            PlayRange range = range();
            double next = time + speed * elapsed / 1e9;
            playing = next < range.end() || looping && range.end() > range.start();
            moveTo(playing ? range.wrapped(next) : range.end());
        }
        return playing;
    }
}
