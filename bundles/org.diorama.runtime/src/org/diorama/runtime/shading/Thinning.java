package org.diorama.runtime.shading;

/** Each piece of ground cover has a distance of its own at which it has shrunk away, so the cover thins out evenly. */
public final class Thinning {
    /** The cover is complete up to this share of its reach, and a piece shrinks over this share of its distance. */
    private static final double DENSE = 0.3;

    private Thinning() {}

    /** @param chance from 0 to 1, and different for each piece */
    public static double goneAt(double reach, double chance) {
        return reach * (DENSE + (1 - DENSE) * chance * chance);
    }

    /** Returns the share of its size that is left of a piece. It is 0 or less once that has gone. */
    public static double shareLeft(double goneAt, double distance) {
        return Math.min(1, (goneAt - distance) / (DENSE * goneAt));
    }
}
