package org.diorama.animation.encoding;

import org.diorama.animation.flight.Tween;
import org.diorama.runtime.motion.Flight;
import org.diorama.runtime.motion.Motion;

/**
 * A motion in one of the forms that exports store. An exporter handles every form, so a new kind of {@link Motion}
 * needs no export code.
 */
public final class MotionEncoding {
    private MotionEncoding() {}

    /** Returns the legs of a live flight. */
    public static Flight<Tween> legs(Motion motion) {
        Flight<?> flight = (Flight<?>) motion;
        return flight.withProgress(flight.stages().stream().map(stage -> (Tween) stage.progress()).toList());
    }
}
