package org.diorama.runtime.motion;

/** How far along its path each instance is, at any point of one leg: 0 at the start and 1 at the target. */
public interface LegProgress {
    /**
     * Returns the progress of one instance. One that does not move always has 0.
     *
     * @param fraction of the leg's duration, from 0 to 1
     */
    float progress(int instance, double fraction);

    /** Writes the progress of a range of instances, each at its own index. */
    void progress(double fraction, float[] result, int start, int end);

    /** Returns how far the progress can go below 0 or above 1. */
    double overshoot();

    /** Returns whether the instances move in jumps, which must not be smoothed. */
    boolean jumps();
}
