package org.diorama.graph.export;

import java.util.List;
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
     * Returns the places of the instances that show. It returns none if each needs a node: where they move, are
     * mirrored, or have a continuous texture.
     */
    static List<Matrix4dc> of(AnimatedObject animator, GlbOptions options) {
        if (!options.instancesStill()
                || animator.plays() && animator.motion().duration() > 0
                || ProjectedMesh.isContinuous(animator.mesh())) {
            return List.of();
        }
        Transforms pose = new Transforms(animator.motion().count());
        animator.pose(0, pose);
        List<Matrix4dc> places = IntStream.range(0, pose.count())
                .<Matrix4dc>mapToObj(instance -> pose.matrix(instance, new Matrix4d()))
                .filter(place -> place.getScale(new Vector3d()).lengthSquared() > 0)
                .toList();
        return GlbNodes.canInstance(places) ? places : List.of();
    }
}
