package org.diorama.assets.skeleton;

import java.util.List;
import java.util.Map;

/**
 * One animation of a mesh file.
 *
 * @param duration the time of its last key, in seconds
 * @param curves by bone
 */
public record SkeletalAnimation(String name, double duration, Map<Integer, List<TransformCurve>> curves) {
    public List<TransformCurve> curvesOf(int bone) {
        return curves.getOrDefault(bone, List.of());
    }

    /** Changes the parts of a bone's pose that it animates. */
    public BonePose apply(int bone, double time, BonePose pose) {
        curvesOf(bone).forEach(curve -> curve.apply(time, pose));
        return pose;
    }
}
