package org.diorama.render.internal.mesh;

import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MeshAsset;
import org.diorama.base.Bounds;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix4dc;

/**
 * A mesh to draw once, or once for each instance of a pose.
 *
 * @param bounds in world space, at the frame's time
 */
public record Batch(
        String id,
        Matrix4dc transform,
        MeshAsset asset,
        @Nullable InstancePose pose,
        Bounds bounds) {
    private static final int TRIANGLES_OF_A_BOX = 12;

    /** Returns whether the batch is a single plane or box, which cannot shadow itself. */
    public boolean isSlab() {
        return pose == null && asset.parts().size() == 1 && asset.triangles() <= TRIANGLES_OF_A_BOX;
    }

    /** Returns whether the batch's triangles alone say where it is solid. */
    public boolean isRigid() {
        return asset.rig() == null
                && !isSeeThrough()
                && asset.parts().stream().allMatch(part -> part.material().get(MaterialFactor.ALPHA_CUTOFF) == 0);
    }

    /** Returns whether any part is see-through. */
    public boolean isSeeThrough() {
        return asset.parts().stream().anyMatch(part -> part.material().isSeeThrough());
    }

    /**
     * Returns whether this batch is at most slightly sunk into the other. It allows for the loose bounds of instances.
     */
    public boolean standsOn(Batch other) {
        double slack = pose == null ? 0 : asset.bounds().reach();
        double sunk = 0.02 * Math.min(other.bounds.size().x, other.bounds.size().z);
        return bounds.minY() + slack + sunk >= other.bounds.maxY();
    }
}
