package org.diorama.scene.keys;

import org.diorama.animation.Angles;
import org.diorama.animation.keys.Turns;
import org.diorama.base.Vec3;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.Track;
import org.diorama.runtime.motion.Transforms;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Keeps a keyed node's path in the world when it gets another parent. */
final class KeySpace {
    private KeySpace() {}

    /** @param change from the old parent's space to the new one's */
    static void convert(Track track, EStructuralFeature feature, Matrix4d change) {
        if (!change.isFinite()) {
            return;
        }
        Quaterniond turn = new Quaterniond();
        Vector3d size = new Vector3d();
        Transforms.decompose(change, turn, size);
        // What the change added to the previous key's angles. Staying near it keeps whole turns between keys.
        Vec3 added = Vec3.ZERO;
        for (Key key : track.getKeys()) {
            Vec3 old = Vec3.valueOf(key.getValue());
            Vector3d vector = new Vector3d(old.x(), old.y(), old.z());
            if (feature == ScenePackage.Literals.NODE__ROTATION) {
                Vec3 angles = Turns.nearest(
                        Angles.fromQuaternion(Angles.toQuaternion(old).premul(turn)),
                        new Vec3(old.x() + added.x(), old.y() + added.y(), old.z() + added.z()));
                added = new Vec3(angles.x() - old.x(), angles.y() - old.y(), angles.z() - old.z());
                vector.set(angles.x(), angles.y(), angles.z());
            } else if (feature == ScenePackage.Literals.NODE__POSITION) {
                change.transformPosition(vector);
            } else {
                vector.mul(size);
            }
            key.setValue(KeyTimes.text(new Vec3(vector.x, vector.y, vector.z)));
        }
    }
}
