package org.diorama.scene.keys;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.diorama.animation.Angles;
import org.diorama.animation.keys.Turns;
import org.diorama.base.Vec3;
import org.diorama.model.Property;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.Track;
import org.diorama.runtime.motion.Transforms;
import org.diorama.scene.query.NodeSpace;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Keeps a keyed node's path in the world when it gets another parent. */
public final class KeySpace {
    private KeySpace() {}

    /** Applies a change within its parent's space to a node and to all the keys of its transform. */
    public static void transform(Node node, Matrix4d change) {
        List<Property<Object>> parts = KeyTracks.transformOf(node);
        List<Object> before = parts.stream().map(Property::get).toList();
        NodeSpace.place(node, new Matrix4d(), NodeSpace.UNKEYED.local(node).under(change));
        parts.forEach(part -> convert(part, before.get(parts.indexOf(part)), change));
    }

    /**
     * Rewrites the keys of a node's position, rotation or scale.
     *
     * @param unkeyed the property's own value under the old parent, which components without a track have
     * @param change from the old parent's space to the new one's
     */
    public static void convert(Property<Object> property, Object unkeyed, Matrix4d change) {
        List<Track> tracks = KeyTracks.of(property);
        if (!change.isFinite() || tracks.isEmpty()) {
            return;
        }
        KeyedValue before = KeyedValue.of(property, unkeyed, tracks);
        Quaterniond turn = new Quaterniond();
        Vector3d size = new Vector3d();
        Transforms.decompose(change, turn, size);
        Set<Double> times = new TreeSet<>();
        tracks.forEach(track -> track.getKeys().forEach(key -> times.add(key.getTime())));
        // What the change added to the previous key's angles. Staying near it keeps whole turns between keys.
        Vec3 added = Vec3.ZERO;
        for (double time : times) {
            Vec3 old = (Vec3) before.at(time);
            Vector3d vector = new Vector3d(old.x(), old.y(), old.z());
            if (property.equals(Property.of(property.owner(), ScenePackage.Literals.NODE__ROTATION))) {
                Vec3 angles = Turns.nearest(
                        Angles.fromQuaternion(Angles.toQuaternion(old).premul(turn)),
                        new Vec3(old.x() + added.x(), old.y() + added.y(), old.z() + added.z()));
                added = new Vec3(angles.x() - old.x(), angles.y() - old.y(), angles.z() - old.z());
                vector.set(angles.x(), angles.y(), angles.z());
            } else if (property.equals(Property.of(property.owner(), ScenePackage.Literals.NODE__POSITION))) {
                change.transformPosition(vector);
            } else {
                vector.mul(size);
            }
            KeyTracks.setKey(property, time, new Vec3(vector.x, vector.y, vector.z));
        }
    }
}
