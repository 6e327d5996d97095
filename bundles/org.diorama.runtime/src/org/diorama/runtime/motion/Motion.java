package org.diorama.runtime.motion;

import java.util.List;
import java.util.function.IntConsumer;

/** The transforms of a fixed number of instances, as a pure function of time. Any thread may call it. */
public interface Motion {
    int count();

    /** Returns the duration in seconds. Before 0 and after the duration, the instances hold still. */
    double duration();

    /** Writes the pose at a time in seconds into transforms of {@link #count} instances, allocating nothing. */
    void pose(double time, Transforms result);

    /** Writes the pose of at least the instances from the first up to, but not including, the end. */
    default void pose(double time, Transforms result, int first, int end) {
        pose(time, result);
    }

    /** Writes the pose as {@link #pose} does, but may spread very many instances over the cores. */
    default void poseInParallel(double time, Transforms result) {
        pose(time, result);
    }

    /** Returns whether a pose also writes {@link Paint}, into transforms that have room for it. */
    default boolean isPainted() {
        return false;
    }

    /** Returns a motion with the same transforms, in the simplest form that it has without its paint. */
    default Motion unpainted() {
        return this;
    }

    /** Returns new transforms that have room for all of a pose. */
    default Transforms blankPose() {
        return isPainted() ? new Transforms(count()).withPaint() : new Transforms(count());
    }

    /** Names the instances that rest, at a time, on the same transform as an earlier one. */
    default void forEachStacked(double time, IntConsumer instance) {}

    /** Returns the poses in which the instances come to rest, in their order. The first is that of time 0. */
    default List<Transforms> restingPoses() {
        List<Transforms> ends = List.of(new Transforms(count()), new Transforms(count()));
        pose(0, ends.get(0));
        pose(duration(), ends.get(1));
        return ends;
    }

    /** Returns where the instances take their part of a continuous texture, as the same object on every call. */
    Anchors anchors();

    /** Returns a motion whose instances stay in their places. */
    static Motion still(Transforms places) {
        return Flight.of(places, List.of());
    }
}
