package org.diorama.assets.skeleton;

import java.util.Arrays;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * The transform of a bone or a node in its parent's space, with the weights of its morph targets. It is a buffer that
 * its owner changes.
 */
public final class BonePose {
    public final Vector3d position = new Vector3d();
    public final Quaterniond rotation = new Quaterniond();
    public final Vector3d scale = new Vector3d(1);

    /** One for each morph target of the node's mesh. The array may be shared, so replace it to change it. */
    public double[] weights = {};

    public BonePose set(BonePose other) {
        weights = other.weights;
        position.set(other.position);
        rotation.set(other.rotation);
        scale.set(other.scale);
        return this;
    }

    /** Takes the ten numbers of {@link #toArray}. */
    public BonePose set(double[] numbers) {
        position.set(numbers[0], numbers[1], numbers[2]);
        rotation.set(numbers[3], numbers[4], numbers[5], numbers[6]);
        scale.set(numbers[7], numbers[8], numbers[9]);
        return this;
    }

    /** Decomposes an affine transform. A mirror becomes a negative X scale, and shear is lost. */
    public BonePose set(Matrix4dc transform) {
        transform.getTranslation(position);
        Transforms.decompose(transform, rotation, scale);
        return this;
    }

    /** Returns the position's x, y and z, the quaternion's x, y, z and w, and the scale's x, y and z. */
    public double[] toArray() {
        return new double[] {
            position.x,
            position.y,
            position.z,
            rotation.x,
            rotation.y,
            rotation.z,
            rotation.w,
            scale.x,
            scale.y,
            scale.z
        };
    }

    /** Moves a share of the way to another pose. */
    public BonePose blend(BonePose other, double share) {
        position.lerp(other.position, share);
        rotation.slerp(other.rotation, share).normalize();
        scale.lerp(other.scale, share);
        double[] from = weights;
        weights = new double[from.length];
        Arrays.setAll(weights, i -> from[i] + share * (other.weights[i] - from[i]));
        return this;
    }

    public Matrix4d appendTo(Matrix4d parent) {
        return parent.translate(position).rotate(rotation).scale(scale);
    }
}
