package org.diorama.render.internal.mesh;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.diorama.assets.Assortment;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MeshAsset;
import org.diorama.base.Bounds;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.Liveliness;
import org.diorama.graph.MeshObject;
import org.diorama.render.internal.pass.PassCamera;
import org.diorama.runtime.motion.InstanceCells;
import org.diorama.runtime.motion.Transforms;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix4dc;
import org.joml.Vector3dc;

/**
 * A mesh to draw once, or once for each instance of a pose.
 *
 * @param bounds in world space, at the frame's time
 * @param reach for ground cover, the distance at which it has gone; otherwise 0
 * @param shadowsOnly as for a {@link MeshObject}
 * @param members if the batch joins equal nodes, the id of each instance's node
 */
public record Batch(
        String id,
        Matrix4dc transform,
        MeshAsset asset,
        @Nullable InstancePose pose,
        Bounds bounds,
        Liveliness liveliness,
        double reach,
        List<String> members,
        boolean shadowsOnly) {
    private static final int TRIANGLES_OF_A_BOX = 12;

    static Batch of(MeshObject still) {
        return new Batch(
                still.id(),
                still.transform(),
                still.mesh(),
                null,
                still.bounds(),
                Liveliness.NONE,
                0,
                List.of(),
                still.shadowsOnly());
    }

    static Batch of(AnimatedObject object, InstancePose pose, double reach, List<String> members) {
        return new Batch(
                object.id(),
                object.transform(),
                object.mesh(),
                pose,
                pose.bounds().transformed(object.transform()),
                object.liveliness(),
                reach,
                members,
                false);
    }

    public int count() {
        InstancePose instances = pose;
        return instances == null ? 1 : instances.transforms().count();
    }

    Assortment assortment() {
        InstancePose instances = pose;
        return instances == null ? Assortment.SINGLE : instances.assortment();
    }

    boolean isPainted() {
        InstancePose instances = pose;
        return instances != null && instances.motion().isPainted();
    }

    boolean glows() {
        InstancePose instances = pose;
        return instances != null && instances.glows();
    }

    /** Returns the cells of its instances, unless they are all drawn alike wherever the camera is. */
    Optional<InstanceCells> cells() {
        InstancePose instances = pose;
        return instances != null
                ? instances.cells()
                : Optional.of(asset)
                        .filter(own -> !own.levels().isEmpty())
                        .map(own -> new InstanceCells(new Transforms(1), own.bounds(), 1));
    }

    /** Returns the bounds in world space of a cell of its instances near a point, or else its own. */
    public Bounds boundsNear(Vector3dc point) {
        if (pose == null || cells().isEmpty()) {
            return bounds;
        }
        InstanceCells.Cell cell = cells().orElseThrow().root();
        while (!cell.halves().isEmpty()) {
            cell = Collections.min(
                    cell.halves(),
                    Comparator.comparingDouble(
                            half -> PassCamera.distance(point, half.bounds().transformed(transform))));
        }
        return cell.bounds().transformed(transform);
    }

    /** Returns whether the batch is a single plane or box, which cannot shadow itself. */
    public boolean isSlab() {
        return pose == null && asset.parts().size() == 1 && asset.triangles() <= TRIANGLES_OF_A_BOX;
    }

    /** Returns whether the batch's triangles alone say where it is solid. */
    public boolean isRigid() {
        return asset.rig() == null
                && !assortment().isMixed()
                && !liveliness.sways()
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
        InstancePose instances = pose;
        double slack = instances == null
                ? 0
                : members.isEmpty()
                        ? asset.bounds().reach()
                        : instances.transforms().extent().minY()
                                - instances.bounds().minY();
        double sunk = 0.02 * Math.min(other.bounds.size().x, other.bounds.size().z);
        return bounds.minY() + slack + sunk >= other.bounds.maxY();
    }
}
