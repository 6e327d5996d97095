package org.diorama.assets.skeleton;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * One animation of a mesh file.
 *
 * @param duration the time of its last key, in seconds
 * @param curves by the index of their bone
 */
public record SkeletalAnimation(String name, double duration, Map<Integer, List<PoseCurve>> curves) {
    public List<PoseCurve> curvesOf(int bone) {
        return curves.getOrDefault(bone, List.of());
    }

    /** Returns the times of all keys of a bone, each once and in no order. */
    public double[] keyTimes(int bone) {
        return curvesOf(bone).stream()
                .flatMapToDouble(
                        curve -> IntStream.range(0, curve.times().length).mapToDouble(i -> curve.times()[i]))
                .distinct()
                .toArray();
    }

    /** Changes the parts of a bone's pose that it animates. */
    public BonePose apply(int bone, double time, BonePose pose) {
        curvesOf(bone).forEach(curve -> curve.apply(time, pose));
        return pose;
    }
}
