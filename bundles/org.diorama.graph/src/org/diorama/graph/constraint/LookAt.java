package org.diorama.graph.constraint;

import java.util.Collection;
import java.util.Optional;
import org.diorama.animation.Angles;
import org.diorama.animation.keys.Curve;
import org.diorama.base.Vec3;
import org.diorama.graph.LocalTransform;
import org.diorama.graph.NodeDriver;
import org.diorama.graph.WorldTrack;
import org.diorama.graph.keys.TransformKeys;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * Turns a node's front towards an anchor, level but for its own rotation about Z.
 *
 * @param own the node's transform, keyed or not
 * @param carried what else turns the node, and so gives the rotation from which a weight under 1 starts
 * @param front the sign of the Z axis that looks
 */
public record LookAt(
        Anchor target, Curve weight, WorldTrack parent, TransformKeys own, Optional<Riding> carried, int front)
        implements NodeDriver {
    @Override
    public boolean moves() {
        return target.moves() || parent.moves() || weight.varies();
    }

    @Override
    public LocalTransform move(LocalTransform transform, double time) {
        LocalTransform unturned =
                carried.map(each -> each.move(transform, time)).orElseGet(() -> own.at(time));
        Matrix4d above = parent.apply(time);
        Vector3d way = target.at(time)
                .getTranslation(new Vector3d())
                .sub(above.transformPosition(new Vector3d(transform.position().toArray())))
                .mul(front);
        Matrix4d aimed = above.invertAffine()
                .rotateYXZ(
                        Math.atan2(way.x, way.z),
                        -Math.atan2(way.y, Math.hypot(way.x, way.z)),
                        Math.toRadians(own.at(time).rotation().z()));
        Quaterniond turn = unturned.quaternion();
        if (aimed.isFinite() && way.length() > 0) {
            turn.slerp(LocalTransform.of(aimed, Vec3.ZERO).quaternion(), weight.at(time));
        }
        return new LocalTransform(transform.position(), Angles.fromQuaternion(turn), transform.scale());
    }

    @Override
    public boolean isSameAt(double time, double otherTime) {
        return target.isSameAt(time, otherTime)
                && parent.isSameAt(time, otherTime)
                && weight.at(time) == weight.at(otherTime);
    }

    @Override
    public void addSampleTimes(double rate, double end, Collection<Double> times) {
        target.addSampleTimes(rate, end, times);
        parent.addSampleTimes(rate, end, times);
        weight.addSampleTimes(rate, end, times);
    }
}
