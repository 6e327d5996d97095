package org.diorama.scene.keys;

import org.diorama.animation.keys.Curve;
import org.diorama.model.scene.Conductor;

/** The span that playback goes through, in seconds. */
public record PlayRange(double start, double end) {
    /** Returns the conductor's loop range, whose end of 0 stands for the end of the scene. */
    public static PlayRange of(Conductor conductor, double duration) {
        double end = conductor.getLoopEnd() > 0 ? conductor.getLoopEnd() : duration;
        return new PlayRange(conductor.getLoopStart() < end ? Math.max(0, conductor.getLoopStart()) : 0, end);
    }

    public boolean contains(double time) {
        return time >= start && time < end - Curve.SAME_TIME;
    }

    /** Returns where looping playback is, once its clock has come to a time. */
    public double wrapped(double time) {
        return time < end ? Math.max(start, time) : start + (time - start) % (end - start);
    }
}
