package org.diorama.assets.solid;

import java.util.Arrays;

/** A list of numbers that are not boxed. */
final class IntList {
    private int[] values = new int[8];
    private int size;

    void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
        }
        values[size++] = value;
    }

    void add(int first, int second) {
        add(first);
        add(second);
    }

    int get(int index) {
        return values[index];
    }

    int size() {
        return size;
    }

    /** Keeps only so many of the first values. */
    void truncate(int count) {
        size = count;
    }

    int[] toArray() {
        return Arrays.copyOf(values, size);
    }
}
