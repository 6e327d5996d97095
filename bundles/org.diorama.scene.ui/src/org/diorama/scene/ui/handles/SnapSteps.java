package org.diorama.scene.ui.handles;

import org.diorama.ui.Preference;

/** The steps in which a snapped drag moves, turns and scales. With 0 metres, the step suits the distance. */
record SnapSteps(double metres, double degrees, double factor) {
    /** A step that suits the distance is the least power of ten, in metres, that is this many points long. */
    private static final double LEAST_POINTS = 6;

    static double suiting(double metresPerPoint) {
        return Math.pow(10, Math.ceil(Math.log10(LEAST_POINTS * Math.max(metresPerPoint, 1e-7))));
    }

    double metresAt(double metresPerPoint) {
        return metres > 0 ? metres : suiting(metresPerPoint);
    }

    static SnapSteps preferred() {
        return new SnapSteps(
                Preference.MOVE_STEP.number(),
                Math.max(0.1, Preference.ANGLE_STEP.number()),
                Math.max(0.001, Preference.SCALE_STEP.number()));
    }
}
