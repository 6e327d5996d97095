package org.diorama.level;

import java.util.Arrays;
import java.util.Objects;
import org.joml.Quaterniond;

/** @param times rising; the values follow each other, key by key */
record Keys(double[] times, double[] values) implements Track {

    static Keys still(double... value) {
        return new Keys(new double[1], value);
    }

    @Override
    public int size() {
        return values.length / times.length;
    }

    @Override
    public boolean changes() {
        return times.length > 1;
    }

    @Override
    public double at(double time, int component) {
        int key = keyAt(time);
        int at = key * size() + Objects.checkIndex(component, size());
        double share = shareAt(time, key);
        return share == 0 ? values[at] : values[at] + share * (values[at + size()] - values[at]);
    }

    /** Returns the value as a rotation, which turns evenly between keys. */
    Quaterniond rotationAt(double time) {
        int key = keyAt(time);
        double share = shareAt(time, key);
        return (share == 0 ? rotation(key) : rotation(key).slerp(rotation(key + 1), share)).normalize();
    }

    private Quaterniond rotation(int key) {
        return new Quaterniond(values[4 * key], values[4 * key + 1], values[4 * key + 2], values[4 * key + 3]);
    }

    private int keyAt(double time) {
        int found = Arrays.binarySearch(times, time);
        return Math.max(0, found < 0 ? -found - 2 : found);
    }

    private double shareAt(double time, int key) {
        return key + 1 < times.length && time > times[key] ? (time - times[key]) / (times[key + 1] - times[key]) : 0;
    }
}
