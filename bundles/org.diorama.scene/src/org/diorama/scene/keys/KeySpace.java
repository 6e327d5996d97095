package org.diorama.scene.keys;

import java.util.List;
import java.util.Optional;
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
import org.joml.Matrix3d;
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
        Quaterniond turn = new Quaterniond();
        Vector3d size = new Vector3d();
        Transforms.decompose(change, turn, size);
        boolean isPosition = property.equals(Property.of(property.owner(), ScenePackage.Literals.NODE__POSITION));
        boolean isRotation = property.equals(Property.of(property.owner(), ScenePackage.Literals.NODE__ROTATION));
        boolean keepsAxes = change.get3x3(new Matrix3d()).equals(new Matrix3d().scaling(size), 1e-9);
        if (!isRotation && (keepsAxes || !isPosition)) {
            Vector3d shift = isPosition ? change.getTranslation(new Vector3d()) : new Vector3d();
            tracks.stream()
                    .filter(track -> track.getComponent() >= 0 && track.getComponent() < 3)
                    .forEach(track -> stretch(track, size, shift));
        } else if (!keepsAxes) {
            mix(
                    property,
                    KeyedValue.of(property, unkeyed, tracks),
                    change,
                    isRotation ? Optional.of(turn) : Optional.empty());
        }
    }

    /** Scales and shifts one component by itself, which keeps the shape of its curve. */
    private static void stretch(Track track, Vector3d factors, Vector3d shifts) {
        double factor = factors.get(track.getComponent());
        new Revaluing(track.getKeys()).apply(factor, same -> shifts.get(track.getComponent()));
        track.setNoise(NodeSpace.rounded(track.getNoise() * Math.abs(factor)));
    }

    /**
     * A turn mixes the components, so each gets a key wherever any has one.
     *
     * @param turn that of the change if the property is a rotation, and nothing if it is a position
     */
    private static void mix(Property<Object> property, KeyedValue before, Matrix4d change, Optional<Quaterniond> turn) {
        Set<Double> times = new TreeSet<>();
        KeyTracks.of(property).forEach(track -> track.getKeys().forEach(key -> times.add(key.getTime())));
        // What the change added to the previous key's angles. Staying near it keeps whole turns between keys.
        Vec3 added = Vec3.ZERO;
        for (double time : times) {
            Vec3 old = (Vec3) before.at(time);
            Vector3d vector = new Vector3d(old.x(), old.y(), old.z());
            if (turn.isPresent()) {
                Vec3 angles = Turns.nearest(
                        Angles.fromQuaternion(Angles.toQuaternion(old).premul(turn.get())),
                        new Vec3(old.x() + added.x(), old.y() + added.y(), old.z() + added.z()));
                added = new Vec3(angles.x() - old.x(), angles.y() - old.y(), angles.z() - old.z());
                vector.set(angles.x(), angles.y(), angles.z());
            } else {
                change.transformPosition(vector);
            }
            KeyTracks.setKey(property, time, new Vec3(vector.x, vector.y, vector.z));
        }
    }
}
