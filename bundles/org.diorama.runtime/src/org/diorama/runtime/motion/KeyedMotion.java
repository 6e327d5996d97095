package org.diorama.runtime.motion;

import java.util.Arrays;
import java.util.function.IntConsumer;

/** Instances that each follow keys of their own. */
public final class KeyedMotion implements Motion {
    private static final ThreadLocal<float[]> NUMBERS = ThreadLocal.withInitial(() -> new float[Transforms.PLANES]);

    private final KeyTrack[][] tracks;
    private final float[][] switches;
    private final double start;
    private final double duration;
    private final Anchors anchors;

    /**
     * Makes a motion that is anchored in its last pose. It shares the arrays.
     *
     * @param tracks the position, rotation and scale of each instance
     * @param switches for each instance, the rising times of the scene at which it joins and leaves a stack in turn
     * @param start the time of the scene at which the motion begins
     */
    public KeyedMotion(KeyTrack[][] tracks, float[][] switches, double start, double duration) {
        this.tracks = tracks;
        this.switches = switches;
        this.start = start;
        this.duration = duration;
        Transforms last = new Transforms(tracks.length);
        pose(duration, last);
        anchors = new Anchors(last, last.cells());
    }

    @Override
    public int count() {
        return tracks.length;
    }

    @Override
    public double duration() {
        return duration;
    }

    @Override
    public Anchors anchors() {
        return anchors;
    }

    @Override
    public void pose(double time, Transforms result) {
        float[] numbers = NUMBERS.get();
        for (int i = 0; i < tracks.length; i++) {
            for (KeyTrack track : tracks[i]) {
                track.at(start + time, numbers);
            }
            for (int plane = 0; plane < Transforms.PLANES; plane++) {
                result.plane(plane)[i] = numbers[plane];
            }
        }
    }

    @Override
    public void forEachStacked(double time, IntConsumer instance) {
        for (int i = 0; i < switches.length; i++) {
            int found = Arrays.binarySearch(switches[i], (float) (start + time));
            if ((found < 0 ? -found - 1 : found + 1) % 2 == 1) {
                instance.accept(i);
            }
        }
    }
}
