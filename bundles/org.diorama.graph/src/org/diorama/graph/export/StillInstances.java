package org.diorama.graph.export;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.diorama.graph.AnimatedObject;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** Finds the instances that an export writes as {@code EXT_mesh_gpu_instancing}. */
final class StillInstances {
    private StillInstances() {}

    /**
     * Returns the places of those that show, by their index. It returns none if each needs a node: where they move, are
     * mirrored, or have a continuous texture.
     */
    static Map<Integer, Matrix4dc> of(AnimatedObject animator, GlbOptions options) {
        if (!options.instancesStill()
                || animator.plays() && animator.motion().duration() > 0
                || animator.mesh().isContinuous()) {
            return Map.of();
        }
        Transforms pose = new Transforms(animator.motion().count());
        animator.pose(0, pose);
        Map<Integer, Matrix4dc> places = new LinkedHashMap<>();
        IntStream.range(0, pose.count())
                .forEach(instance -> places.put(instance, pose.matrix(instance, new Matrix4d())));
        places.values().removeIf(place -> place.getScale(new Vector3d()).lengthSquared() == 0);
        return GlbNodes.canInstance(List.copyOf(places.values())) ? places : Map.of();
    }
}
