package org.diorama.scene.keys;

import org.diorama.animation.keys.Curve;
import org.diorama.base.FrameRate;
import org.diorama.base.Numbers;
import org.diorama.model.scene.Conductor;

/** The times of keys, clips and markers, in seconds. */
public final class KeyTimes {
    public static final double LATEST = 86_400;

    private KeyTimes() {}

    /** Returns a scene's frames a second. */
    public static double frameRate(Conductor conductor) {
        return FrameRate.exact(conductor.getFrameRate());
    }

    /** Rounds a time to the six decimals that files keep. */
    public static double tidyTime(double seconds) {
        return Math.round(Numbers.clamp(seconds, 0, LATEST) * 1e6) / 1e6;
    }

    /** Rounds a time, and puts it on a frame if it is all but on one, so that many moves add up to no error. */
    public static double tidyTime(double seconds, double frameRate) {
        double frame = Math.rint(seconds * frameRate) / frameRate;
        return tidyTime(Math.abs(frame - seconds) < 1e-5 ? frame : seconds);
    }

    public static boolean isSameTime(double time, double other) {
        return Math.abs(time - other) <= Curve.SAME_TIME;
    }
}
