package org.diorama.scene.keys;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.diorama.model.Property;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.Track;
import org.diorama.scene.query.Lanes;
import org.diorama.scene.query.NodeSpace;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/**
 * Runs an edit on the model as it is at one time, so that no edit needs to know about keys. Keyed properties hold their
 * values at that time while it runs. Afterwards those that it changed get a key, and all get their own values back.
 */
public final class KeyedEdit {
    /** A property, with its own value and the one that the edit saw. */
    private record Watched(Property<Object> property, Object own, Object shown, boolean keyed) {}

    /** A node's parent before the edit, and the node's position, rotation and scale in it. */
    private record Parent(EObject object, Matrix4dc toWorld, List<Object> transform) {
        static Parent of(Node child) {
            return new Parent(
                    child.eContainer(),
                    NodeSpace.UNKEYED.toWorld(child.eContainer()),
                    List.of(child.getPosition(), child.getRotation(), child.getScale()));
        }
    }

    private final Scene scene;
    private final double time;
    private final List<Watched> watched = new ArrayList<>();
    private final Map<Node, Parent> parents = new HashMap<>();

    private KeyedEdit(Scene scene, double time) {
        this.scene = scene;
        this.time = time;
    }

    /** @param autoKey whether a keyable property that has no track gets one when it changes */
    public static void run(Scene scene, double time, boolean autoKey, Runnable edit) {
        KeyedEdit keyed = new KeyedEdit(scene, time);
        Set<Property<Object>> tracked = keyed.pose();
        if (autoKey) {
            AutoKeys.valuesBefore(scene, edit).forEach((property, before) -> {
                if (!tracked.contains(property)) {
                    keyed.watched.add(new Watched(property, before, before, false));
                }
            });
        } else {
            edit.run();
        }
        keyed.finish();
    }

    /** Gives the keyed properties their values at the time, and returns all that have tracks. */
    private Set<Property<Object>> pose() {
        SceneKeys playing = SceneKeys.of(scene);
        for (Property<Object> property : playing.properties()) {
            Object shown = playing.value(property, time);
            watched.add(new Watched(property, property.get(), shown, true));
            property.set(shown);
        }
        Set<Property<Object>> tracked = playing.tracked();
        tracked.stream()
                .map(Property::owner)
                .filter(Node.class::isInstance)
                .forEach(node -> parents.computeIfAbsent((Node) node, Parent::of));
        return tracked;
    }

    private void finish() {
        Set<Property<Object>> reparented = new HashSet<>();
        parents.forEach((node, before) -> {
            if (node.eContainer() != before.object && !NodeSpace.isCarried(node)) {
                Matrix4d change = NodeSpace.UNKEYED
                        .toWorld(node.eContainer())
                        .invertAffine()
                        .mul(before.toWorld);
                List<Property<Object>> parts = KeyTracks.transformOf(node);
                parts.forEach(part -> KeySpace.convert(part, before.transform.get(parts.indexOf(part)), change));
                reparented.addAll(parts);
            }
        });
        Map<Property<Object>, List<Track>> tracked =
                KeyTracks.byProperty(scene.getConductor().getTracks());
        boolean solo = Lanes.hasSolo(scene.getConductor());

        for (Watched each : watched) {
            // A property that has lost its track keeps the value that it showed.
            boolean hasLostTrack = each.keyed && !tracked.containsKey(each.property);
            if (!EcoreUtil.isAncestor(scene, each.property.owner())) {
                each.property.set(each.own);
            } else if (!reparented.contains(each.property) && !hasLostTrack) {
                keyIfChanged(each, tracked.getOrDefault(each.property, List.of()), solo);
            }
        }
    }

    private void keyIfChanged(Watched each, List<Track> tracks, boolean solo) {
        Object edited = each.property.get();
        each.property.set(each.own);
        if (Components.differ(edited, each.shown)) {
            KeyTracks.keyChange(each.property, tracks, solo, time, edited);
        }
    }
}
