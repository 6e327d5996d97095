package org.diorama.runtime.motion;

import java.util.Arrays;

/**
 * The keys of one part of one instance's pose, at times of its own. It is linear between them, and holds before the
 * first and after the last. A part that never changes has one key. Neighbouring quaternions lie on the same side.
 *
 * @param times of the scene, rising
 * @param grain a power of two, to whose multiples the values may be rounded without missing the accuracy
 */
public record KeyTrack(TrackKind kind, float[] times, float[] values, double grain) {
    public boolean changes() {
        return times.length > 1;
    }

    /** Writes the values at a time into their places among an instance's numbers, of its transform or of its paint. */
    public void at(double time, float[] result) {
        int found = Arrays.binarySearch(times, (float) time > time ? Math.nextDown((float) time) : (float) time);
        int key = Math.max(0, found < 0 ? -found - 2 : found);
        int next = Math.min(key + 1, times.length - 1);
        double share = key < next && time > times[key] ? (time - times[key]) / ((double) times[next] - times[key]) : 0;
        int size = kind.planes();
        double square = 0;
        for (int i = 0; i < size; i++) {
            double value = values[size * key + i] + share * (values[size * next + i] - values[size * key + i]);
            result[kind.first() + i] = (float) value;
            square += value * value;
        }
        for (int i = 0; kind == TrackKind.ROTATION && square > 0 && i < size; i++) {
            result[kind.first() + i] /= (float) Math.sqrt(square);
        }
    }
}
