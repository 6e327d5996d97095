package org.diorama.graph;

/**
 * What makes the copies of a plant look alive: the wind bends them, as a function of the time, and each has a shade of
 * its own.
 *
 * @param bendX with bendZ, the most by which the top gives way, as a share of the height, in the object's own space
 * @param shadeSpread the most by which a copy is lighter or darker, as a share of its colour
 */
public record Liveliness(double bendX, double bendZ, double shadeSpread) {
    public static final Liveliness NONE = new Liveliness(0, 0, 0);

    /** Returns the most by which the top gives way, as a share of the height. */
    public double bend() {
        return Math.hypot(bendX, bendZ);
    }

    public boolean sways() {
        return bendX != 0 || bendZ != 0;
    }
}
