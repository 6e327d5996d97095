package org.diorama.animation.encoding;

import java.util.Arrays;
import org.diorama.runtime.motion.KeyTrack;
import org.diorama.runtime.motion.TrackKind;

/** Collects the keys of a track in their order, and keeps none inside a still span. */
final class TrackBuilder {
    private final TrackKind kind;
    private final int size;
    private float[] times = new float[2];
    private float[] values;
    private int count;

    TrackBuilder(TrackKind kind) {
        this.kind = kind;
        size = kind.planes();
        values = new float[size * times.length];
    }

    /** Adds a key whose values start at an index. */
    void add(double time, float[] source, int at) {
        if (count > 1 && isKey(count - 1, source, at) && isKey(count - 2, source, at)) {
            count--;
        } else if (count == times.length) {
            times = Arrays.copyOf(times, 2 * count);
            values = Arrays.copyOf(values, size * times.length);
        }
        System.arraycopy(source, at, values, size * count, size);
        times[count] = count == 0 ? (float) time : Math.max((float) time, Math.nextUp(times[count - 1]));
        count++;
    }

    /** Adds a key with the values of the last. */
    void hold(double time) {
        add(time, values, size * (count - 1));
    }

    /** Returns one of the last key's values. */
    float last(int component) {
        return values[size * (count - 1) + component];
    }

    KeyTrack build(double grain) {
        int end = count > 1 && isKey(count - 2, values, size * (count - 1)) ? count - 1 : count;
        int first = end > 1 && isKey(1, values, 0) ? 1 : 0;
        return new KeyTrack(
                kind,
                Arrays.copyOfRange(times, first, end),
                Arrays.copyOfRange(values, size * first, size * end),
                grain);
    }

    private boolean isKey(int key, float[] source, int at) {
        return Arrays.equals(values, size * key, size * (key + 1), source, at, at + size);
    }
}
