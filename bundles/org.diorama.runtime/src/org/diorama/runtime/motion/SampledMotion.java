package org.diorama.runtime.motion;

import java.util.Arrays;
import java.util.List;

/** Instances that pass through given poses, in straight lines and turning the short way at an even speed. */
public final class SampledMotion implements Motion {
    private final double[] times;
    private final List<Transforms> poses;
    private final Anchors anchors;

    /**
     * Makes a motion that is anchored in its last pose. It shares the array and the poses.
     *
     * @param times of the poses, in seconds, rising from 0
     * @param poses at least one, all of the same instances
     */
    public SampledMotion(double[] times, List<Transforms> poses) {
        this.times = times;
        this.poses = List.copyOf(poses);
        Transforms last = poses.get(poses.size() - 1);
        anchors = new Anchors(last, last.cells());
    }

    @Override
    public int count() {
        return poses.get(0).count();
    }

    @Override
    public double duration() {
        return times[times.length - 1];
    }

    @Override
    public Anchors anchors() {
        return anchors;
    }

    @Override
    public void pose(double time, Transforms result) {
        int found = Arrays.binarySearch(times, time);
        int before = found < 0 ? -found - 2 : found;
        if (before < 0 || before == times.length - 1) {
            result.copyRange(poses.get(Math.max(0, before)), 0, count());
            return;
        }
        double share = (time - times[before]) / (times[before + 1] - times[before]);
        float[][] from = poses.get(before).planes();
        float[][] to = poses.get(before + 1).planes();
        for (int i = 0; i < count(); i++) {
            double cosine = 0;
            for (int plane = Transforms.ROTATION; plane < Transforms.SCALE; plane++) {
                cosine += (double) from[plane][i] * to[plane][i];
            }
            double angle = Math.acos(Math.min(1, Math.abs(cosine)));
            double fromWeight = weight(1 - share, angle);
            double toWeight = Math.copySign(weight(share, angle), cosine);
            for (int plane = 0; plane < Transforms.PLANES; plane++) {
                boolean turns = plane >= Transforms.ROTATION && plane < Transforms.SCALE;
                result.plane(plane)[i] = (float)
                        (from[plane][i] * (turns ? fromWeight : 1 - share) + to[plane][i] * (turns ? toWeight : share));
            }
        }
    }

    /** Returns the weight of a quaternion in a spherical interpolation across the angle. */
    private static double weight(double share, double angle) {
        return angle == 0 ? share : Math.sin(share * angle) / Math.sin(angle);
    }
}
