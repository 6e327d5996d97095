package org.diorama.level;

import org.joml.Vector3d;

/**
 * One or more numbers over time. They are linear between their keys, and hold before the first and after the last.
 *
 * @noimplement Methods may be added.
 */
public interface Track {

    /** How many numbers make one value, such as three for a colour. */
    int size();

    /** Whether it has more than one key. */
    boolean changes();

    /**
     * One number of the value at a time, in seconds of the level.
     *
     * @throws IndexOutOfBoundsException unless the component is below the {@link #size}
     */
    double at(double time, int component);

    /** The first number of the value. */
    default double at(double time) {
        return at(time, 0);
    }

    /** Writes the first three numbers of the value, and returns the result. */
    default Vector3d at(double time, Vector3d result) {
        return result.set(at(time, 0), at(time, 1), at(time, 2));
    }
}
