package org.diorama.scene.ui.handles;

import org.diorama.ui.Preference;

/** The steps in which a snapped drag moves, turns and scales. With 0 metres, the step suits the distance. */
record SnapSteps(double metres, double degrees, double factor) {
    static SnapSteps preferred() {
        return new SnapSteps(
                Preference.MOVE_STEP.number(),
                Math.max(0.1, Preference.ANGLE_STEP.number()),
                Math.max(0.001, Preference.SCALE_STEP.number()));
    }
}
