package org.diorama.terrain.io.codec;

import java.util.BitSet;
import java.util.stream.IntStream;

/** Collects the values of an alpha channel or a mask, in which 0 hides a sample. */
public final class Coverage {
    private final BitSet hidden = new BitSet();
    private double highest;
    private long atHighest;
    private long between;

    public void add(int index, double value) {
        if (value == 0) {
            hidden.set(index);
        } else if (value > highest) {
            between += atHighest;
            highest = value;
            atHighest = 1;
        } else if (value == highest) {
            atHighest++;
        } else {
            between++;
        }
    }

    /** Returns whether any sample is visible. */
    public boolean showsAny() {
        return atHighest > 0;
    }

    /**
     * Returns the indices of the hidden samples. There are none if most values are partial, since such an alpha channel
     * holds a picture and marks no voids.
     */
    public IntStream hidden() {
        return between > atHighest ? IntStream.empty() : hidden.stream();
    }
}
