package org.diorama.viewer;

import org.diorama.base.Numbers;

/** Refuses a wrong argument where it is given, and not later on another thread. */
final class Checks {
    private Checks() {}

    static void require(boolean condition, String rule) {
        if (!condition) {
            throw new IllegalArgumentException(rule);
        }
    }

    static double finite(double value, String name) {
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException(name + " must be finite");
        }
        return value;
    }

    static double within(double value, double min, double max, String name) {
        if (!(value >= min && value <= max)) {
            throw new IllegalArgumentException(
                    name + " must be from " + Numbers.exact(min) + " to " + Numbers.exact(max) + ", not " + value);
        }
        return value;
    }
}
