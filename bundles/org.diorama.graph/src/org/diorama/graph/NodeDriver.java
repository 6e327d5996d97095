package org.diorama.graph;

import java.util.Collection;

/**
 * Changes a node over time, as keys or a skeleton's clips do. Each method is a pure function of its arguments, which
 * replaces what it drives outright, so it can be given its own result. Any thread may call it.
 */
public interface NodeDriver {
    /** Whether {@link #move} changes anything. */
    default boolean moves() {
        return false;
    }

    default LocalTransform move(LocalTransform transform, double time) {
        return transform;
    }

    /** The result may have any transform, since it is put in its node's place afterwards. */
    default Content change(Content content, double time) {
        return content;
    }

    /** Whether the node and all under it have vanished. */
    default boolean hides(double time) {
        return false;
    }

    /** Whether it {@link #hides} the node at some times, and not at others. */
    default boolean blinks() {
        return false;
    }

    boolean isSameAt(double time, double otherTime);

    /** Adds the times between which straight lines follow what {@link #move} gives, at a rate in Hz, up to an end. */
    default void addSampleTimes(double rate, double end, Collection<Double> times) {}

    /** Returns when it comes to rest, in seconds, if that is after the last key or clip on the Timeline. */
    default double end() {
        return 0;
    }
}
