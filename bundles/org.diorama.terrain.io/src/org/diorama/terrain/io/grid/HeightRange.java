package org.diorama.terrain.io.grid;

import org.diorama.base.Numbers;

/** The heights in metres for which a file's lowest and highest possible samples stand. */
public record HeightRange(double min, double max) {
    /** Reads {@code MIN:MAX}, or throws an {@link IllegalArgumentException}. */
    public static HeightRange valueOf(String text) {
        String[] parts = text.split(":", -1);
        if (parts.length != 2) {
            throw new IllegalArgumentException("a range such as 0:600 is expected");
        }
        HeightRange range = new HeightRange(Numbers.parse(parts[0]), Numbers.parse(parts[1]));
        if (range.span() <= 0) {
            throw new IllegalArgumentException("the range must end above its start");
        } else if (Math.max(-range.min, range.max) > Grid.LARGEST_HEIGHT) {
            throw new IllegalArgumentException("the range must stay within " + Numbers.count(Grid.LARGEST_HEIGHT));
        }
        return range;
    }

    /** Returns the narrowest range of whole millimetres that holds both heights and is not empty. */
    public static HeightRange around(double lowest, double highest) {
        double first = Math.floor(lowest * 1000);
        return new HeightRange(first / 1000, Math.max(first + 1, Math.ceil(highest * 1000)) / 1000);
    }

    public double span() {
        return max - min;
    }

    /** Returns the height at a fraction of the range. It is exact at both ends. */
    public double at(double fraction) {
        return min * (1 - fraction) + max * fraction;
    }

    /** Returns the whole sample from 0 to the full scale that lies nearest to the height. */
    public int level(double height, int fullScale) {
        return (int) Math.round(Numbers.clamp((height - min) / span(), 0, 1) * fullScale);
    }

    /** Returns the form that {@link #valueOf} reads. */
    @Override
    public String toString() {
        return Numbers.exact(min) + ":" + Numbers.exact(max);
    }
}
