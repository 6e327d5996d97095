package org.diorama.graph;

import org.diorama.animation.Angles;
import org.diorama.animation.keys.Turns;
import org.diorama.base.Vec3;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * Where a node stands in its parent's space.
 *
 * @param rotation in degrees, as {@link Angles} takes them
 */
public record LocalTransform(Vec3 position, Vec3 rotation, Vec3 scale) {
    public static final LocalTransform IDENTITY = new LocalTransform(Vec3.ZERO, Vec3.ZERO, Vec3.ONE);

    /**
     * Takes a matrix apart, and drops any shear.
     *
     * @param nearRotation chooses among the angles that mean the same rotation
     */
    public static LocalTransform of(Matrix4dc matrix, Vec3 nearRotation) {
        Quaterniond rotation = new Quaterniond();
        Vector3d scale = new Vector3d();
        Transforms.decompose(matrix, rotation, scale);
        return new LocalTransform(
                new Vec3(matrix.m30(), matrix.m31(), matrix.m32()),
                Turns.nearest(Angles.fromQuaternion(rotation), nearRotation),
                new Vec3(scale.x, scale.y, scale.z));
    }

    public Quaterniond quaternion() {
        return Angles.toQuaternion(rotation);
    }

    /** Given the transform from the parent's space to some other, returns the one from the node's own space. */
    public Matrix4d under(Matrix4dc parent) {
        return new Matrix4d(parent)
                .translate(position.x(), position.y(), position.z())
                .rotate(quaternion())
                .scale(scale.x(), scale.y(), scale.z());
    }
}
