package org.diorama.scene.edit;

import org.diorama.animation.keys.Curve;

/**
 * Gives each time a new one. Those before {@code from} stay, and the others are scaled and shifted, but never to
 * before it.
 */
record TimeMap(double from, double scale, double shift) {
    static TimeMap shifted(double seconds) {
        return new TimeMap(Double.NEGATIVE_INFINITY, 1, seconds);
    }

    /** Scales the distances from a time, and puts that at another. */
    static TimeMap scaled(double pivot, double newPivot, double factor) {
        return new TimeMap(Double.NEGATIVE_INFINITY, factor, newPivot - pivot * factor);
    }

    /**
     * Returns the new time of a moment, or of something's start. What starts where time is inserted comes after that.
     */
    double start(double time) {
        return time < from - Curve.SAME_TIME ? time : Math.max(from, time * scale + shift);
    }

    /** Returns the new time of something's end. What ends where time is inserted stays before that. */
    double end(double time) {
        return time <= from + Curve.SAME_TIME ? time : start(time);
    }
}
