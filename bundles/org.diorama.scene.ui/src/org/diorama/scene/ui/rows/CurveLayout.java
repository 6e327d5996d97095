package org.diorama.scene.ui.rows;

import org.diorama.animation.Easing;
import org.diorama.base.Numbers;
import org.joml.Vector2d;

/** Works out where an easing and its Bezier handles lie in a box of the given size. */
record CurveLayout(Easing easing, int width, int height) {
    private static final int MARGIN = 10;
    private static final double LOWEST_HANDLE = -0.75;
    private static final double HIGHEST_HANDLE = 1.75;

    double x(double time) {
        return MARGIN + time * (width - 2 * MARGIN);
    }

    double y(double progress) {
        return height - MARGIN - (progress + room()) / (1 + 2 * room()) * (height - 2 * MARGIN);
    }

    /**
     * Returns where a point of the ease-in curve shows. Easing out mirrors that curve, and easing both ends halves it.
     */
    Vector2d place(double time, double progress) {
        return new Vector2d(x(shown(time)), y(shown(progress)));
    }

    /** @param index 0 or 1 */
    Vector2d handle(int index) {
        Easing.Bezier bezier = easing.bezier();
        return index == 0 ? place(bezier.x1(), bezier.y1()) : place(bezier.x2(), bezier.y2());
    }

    int nearestHandle(int x, int y) {
        return handle(0).distance(x, y) <= handle(1).distance(x, y) ? 0 : 1;
    }

    Easing.Bezier withHandleAt(int index, int x, int y) {
        Vector2d origin = place(0, 0);
        Vector2d unit = place(1, 1).sub(origin);
        double time = Math.round(100 * Numbers.clamp((x - origin.x) / unit.x, 0, 1)) / 100.0;
        double progress =
                Math.round(100 * Numbers.clamp((y - origin.y) / unit.y, LOWEST_HANDLE, HIGHEST_HANDLE)) / 100.0;
        Easing.Bezier old = easing.bezier();
        return index == 0
                ? new Easing.Bezier(time, progress, old.x2(), old.y2())
                : new Easing.Bezier(old.x1(), old.y1(), time, progress);
    }

    private double shown(double value) {
        return switch (easing.ends()) {
            case IN -> value;
            case OUT -> 1 - value;
            case BOTH -> value / 2;
        };
    }

    /**
     * Returns the room to leave below 0 and above 1. For a Bezier curve it is fixed, so that the picture keeps still
     * during a drag.
     */
    private double room() {
        return easing.curve() == Easing.Curve.BEZIER
                ? -LOWEST_HANDLE * Math.abs(shown(1) - shown(0))
                : easing.overshoot();
    }
}
