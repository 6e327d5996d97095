package org.diorama.assets.skeleton;

import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Where a bone is in its parent's space. It is a buffer that its owner changes. */
public final class BonePose {
    public final Vector3d position = new Vector3d();
    public final Quaterniond rotation = new Quaterniond();
    public final Vector3d scale = new Vector3d(1);

    public BonePose set(BonePose other) {
        position.set(other.position);
        rotation.set(other.rotation);
        scale.set(other.scale);
        return this;
    }

    /** Goes a share of the way to another pose. */
    public BonePose blend(BonePose other, double share) {
        position.lerp(other.position, share);
        rotation.slerp(other.rotation, share).normalize();
        scale.lerp(other.scale, share);
        return this;
    }

    public Matrix4d appendTo(Matrix4d parent) {
        return parent.translate(position).rotate(rotation).scale(scale);
    }
}
