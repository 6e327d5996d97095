package org.diorama.navigation;

import org.diorama.base.SeededRandom;
import org.joml.Matrix4dc;

/** Mixes numbers into 64 bits. It is run over all of a scene after each edit, for which SHA-256 would be too slow. */
final class Hash {
    private long state;

    /** @param kind keeps equal numbers of different meanings apart */
    Hash(String kind) {
        add(kind.hashCode());
    }

    Hash add(long value) {
        state = SeededRandom.bits(state ^ value, 0);
        return this;
    }

    Hash addAll(double... values) {
        for (double value : values) {
            add(Double.doubleToLongBits(value));
        }
        return this;
    }

    Hash add(float[] values) {
        add(values.length);
        for (float value : values) {
            add(Float.floatToIntBits(value));
        }
        return this;
    }

    Hash add(Matrix4dc transform) {
        return addAll(transform.get(new double[16]));
    }

    long value() {
        return state;
    }
}
