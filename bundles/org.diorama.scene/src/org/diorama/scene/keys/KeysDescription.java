package org.diorama.scene.keys;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.diorama.animation.keys.KeyCurve;
import org.diorama.graph.keys.KeyedNode;
import org.diorama.graph.keys.SceneKeys;
import org.diorama.model.scene.Scene;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.query.EditingAids;

/**
 * The key tracks of a scene model that play, copied into plain records.
 *
 * @param nodes those that keys move, by id
 * @param end the time of the last key, whether or not its track plays
 */
public record KeysDescription(Map<String, KeyedNode> nodes, List<ValueTrack> values, double end, int frameRate) {
    static final KeysDescription NONE = new KeysDescription(Map.of(), List.of(), 0, SceneKeys.NONE.frameRate());
    /** What a keyed value belongs to. */
    public enum Owner {
        CAMERA,
        MATERIAL,
        LIGHT
    }

    /** A keyed property other than a transform, of the element with the id. */
    public record ValueTrack(Owner owner, String id, String feature, String label, Class<?> type, KeyCurve curve) {
        Object at(double time) {
            return KeyTimes.value(curve.at(time), type);
        }
    }

    public static KeysDescription of(Scene scene, EditingAids aids, Collection<Problem> problems) {
        return new KeysDescriber(scene, aids, problems).describe();
    }
}
