package org.diorama.scene.keys;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Lane;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.Track;
import org.diorama.scene.query.Lanes;
import org.diorama.scene.query.NodeSpace;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/**
 * Runs an edit on the model as it is at one time, so that no edit needs to know about keys. Keyed properties hold their
 * values at that time while it runs. Afterwards those that it changed get a key, and all get their own values back.
 */
public final class KeyedEdit {
    /** A property, with its own value and the one that the edit saw. */
    private record Watched(Element element, EStructuralFeature feature, Object own, Object shown, boolean keyed) {}

    /** Where a node hung before the edit. */
    private record Hanging(EObject parent, Matrix4dc parentToWorld) {
        static Hanging of(Element element) {
            return new Hanging(element.eContainer(), NodeSpace.toWorld(element.eContainer()));
        }
    }

    private final Scene scene;
    private final double time;
    private final List<Watched> watched = new ArrayList<>();
    private final Map<Element, Hanging> hangings = new HashMap<>();

    private KeyedEdit(Scene scene, double time) {
        this.scene = scene;
        this.time = time;
    }

    /** @param autoKey whether a keyable property that has no track gets one when it changes */
    public static void run(Scene scene, double time, boolean autoKey, Runnable edit) {
        KeyedEdit keyed = new KeyedEdit(scene, time);
        keyed.pose(autoKey);
        edit.run();
        keyed.finish();
    }

    private void pose(boolean autoKey) {
        Predicate<Lane> playing = Lanes.playing(scene.getConductor());
        Set<List<Object>> tracked = new HashSet<>();
        for (Track track : scene.getConductor().getTracks()) {
            KeyTracks.feature(track).ifPresent(feature -> {
                Element element = track.getTarget();
                if (tracked.add(List.of(element, feature)) && playing.test(track)) {
                    KeyTracks.value(track, time).ifPresent(value -> {
                        watched.add(new Watched(element, feature, element.eGet(feature), value, true));
                        element.eSet(feature, value);
                    });
                }
            });
        }
        for (Element element : autoKey ? Scenes.all(scene, Element.class) : List.<Element>of()) {
            for (EAttribute feature : element.eClass().getEAllAttributes()) {
                if (KeyTracks.isKeyable(element, feature) && !tracked.contains(List.of(element, feature))) {
                    watched.add(new Watched(element, feature, element.eGet(feature), element.eGet(feature), false));
                }
            }
        }
        for (List<Object> property : tracked) {
            hangings.computeIfAbsent((Element) property.get(0), Hanging::of);
        }
        watched.forEach(each -> hangings.computeIfAbsent(each.element, Hanging::of));
    }

    private void finish() {
        Map<Element, Matrix4d> rehung = new HashMap<>();
        hangings.forEach((element, before) -> {
            if (element.eContainer() != before.parent) {
                rehung.put(
                        element,
                        NodeSpace.toWorld(element.eContainer()).invertAffine().mul(before.parentToWorld));
            }
        });
        Set<List<Object>> tracked = new HashSet<>();
        for (Track track : scene.getConductor().getTracks()) {
            tracked.add(Arrays.asList(track.getTarget(), track.getFeature()));
            if (rehung.containsKey(track.getTarget())
                    && KeyTracks.value(track, time).isPresent()) {
                KeyTracks.feature(track)
                        .filter(KeyTracks.TRANSFORM::contains)
                        .ifPresent(feature -> KeySpace.convert(track, feature, rehung.get(track.getTarget())));
            }
        }
        for (Watched each : watched) {
            // A property that has lost its track keeps the value that it showed.
            boolean keyed = tracked.contains(Arrays.asList(each.element, each.feature.getName()));
            boolean converted = rehung.containsKey(each.element) && KeyTracks.TRANSFORM.contains(each.feature);
            if (!EcoreUtil.isAncestor(scene, each.element)) {
                each.element.eSet(each.feature, each.own);
            } else if (!converted && (keyed || !each.keyed)) {
                keyIfChanged(each);
            }
        }
    }

    private void keyIfChanged(Watched each) {
        Object edited = each.element.eGet(each.feature);
        each.element.eSet(each.feature, each.own);
        if (KeyTimes.differ(edited, each.shown)) {
            KeyTracks.keepEarlierValue(each.element, each.feature, time);
            KeyTracks.setKey(each.element, each.feature, time, edited);
        }
    }
}
