package org.diorama.drawing;

import org.diorama.level.LevelNode;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** A node's transform in its parent's space, in the parts that engines keep. */
public record Pose(Vector3f position, Quaternionf rotation, Vector3f scale) {
    public static Pose of(LevelNode node, double time) {
        Matrix4d local = node.localAt(time, new Matrix4d());
        Quaterniond rotation = new Quaterniond();
        Vector3d scale = new Vector3d();
        Transforms.decompose(local, rotation, scale);
        return new Pose(
                new Vector3f().set(local.getTranslation(new Vector3d())),
                new Quaternionf(rotation),
                new Vector3f().set(scale));
    }
}
