package org.diorama.runtime.motion;

/** How far along its way each instance is, at any point of one leg: 0 at the start and 1 at the target. */
public interface LegProgress {
    /**
     * @param instance one that does not move always has 0
     * @param fraction of the leg's duration, from 0 to 1
     */
    float progress(int instance, double fraction);

    /** Writes the progress of a range of instances, each at its own index. */
    void progress(double fraction, float[] result, int start, int end);

    /** How far the progress can pass 0 or 1. */
    double overshoot();

    /** Whether it moves in jumps, which a bake must not smooth. */
    boolean jumps();
}
