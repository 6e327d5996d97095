package org.diorama.graph.constraint;

import java.util.Collection;
import org.diorama.base.Vec3;
import org.diorama.graph.LocalTransform;
import org.diorama.graph.NodeDriver;
import org.diorama.graph.WorldTrack;
import org.diorama.graph.keys.TransformKeys;
import org.joml.Matrix4d;

/**
 * Has a node's own transform count from an anchor, in place of its parent.
 *
 * @param own the node's transform, keyed or not
 */
public record Riding(Anchor anchor, WorldTrack parent, TransformKeys own) implements NodeDriver {
    @Override
    public boolean moves() {
        return anchor.moves() || parent.moves();
    }

    @Override
    public LocalTransform move(LocalTransform transform, double time) {
        Matrix4d local = own.at(time).under(parent.apply(time).invertAffine().mul(anchor.at(time)));
        return local.isFinite() ? LocalTransform.of(local, Vec3.ZERO) : transform;
    }

    @Override
    public boolean isSameAt(double time, double otherTime) {
        return anchor.isSameAt(time, otherTime) && parent.isSameAt(time, otherTime);
    }

    @Override
    public void addSampleTimes(double rate, double end, Collection<Double> times) {
        anchor.addSampleTimes(rate, end, times);
        parent.addSampleTimes(rate, end, times);
    }
}
