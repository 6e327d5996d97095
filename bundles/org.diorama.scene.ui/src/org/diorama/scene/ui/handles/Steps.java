package org.diorama.scene.ui.handles;

import org.diorama.ui.Preference;

/** What a snapped drag counts in. With 0 metres, the step suits the distance. */
record Steps(double metres, double degrees, double factor) {
    static Steps preferred() {
        return new Steps(
                Preference.MOVE_STEP.number(),
                Math.max(0.1, Preference.ANGLE_STEP.number()),
                Math.max(0.001, Preference.SCALE_STEP.number()));
    }
}
