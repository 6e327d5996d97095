package org.diorama.scene.export;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.diorama.model.Features;
import org.diorama.model.Scenes;
import org.diorama.model.scene.ActorClip;
import org.diorama.model.scene.Clip;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Lane;
import org.diorama.model.scene.Marker;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.Track;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.query.Lanes;
import org.eclipse.emf.ecore.EClass;

/**
 * What a scene model holds that its compiled form no longer shows, for the list of what an export loses.
 *
 * @param kinds of the nodes, by id
 * @param muted the names of the muted tracks and clips
 * @param timeMarkers the names of the Timeline's markers
 */
public record Inventory(Map<String, EClass> kinds, List<String> muted, List<String> timeMarkers) {
    static Inventory of(Scene scene) {
        Map<String, EClass> kinds = new HashMap<>();
        Scenes.all(scene, Node.class).forEach(node -> kinds.put(node.getId(), node.eClass()));
        return new Inventory(
                kinds,
                Lanes.all(scene.getConductor()).stream()
                        .filter(Lane::isMuted)
                        .map(Inventory::nameOf)
                        .toList(),
                scene.getConductor().getMarkers().stream().map(Marker::getName).toList());
    }

    private static String nameOf(Lane lane) {
        if (lane instanceof Track track && track.getTarget() != null) {
            Element target = track.getTarget();
            return target.getName() + ": "
                    + KeyTracks.feature(track)
                            .map(feature -> Features.parameter(target, feature).label())
                            .orElse(track.getFeature());
        } else if (lane instanceof Clip clip && clip.getAnimator() != null) {
            return clip.getAnimator().getName();
        } else if (lane instanceof ActorClip clip && clip.eContainer() instanceof Element actor) {
            return actor.getName() + ": " + clip.getAction();
        }
        return lane.eClass().getName();
    }
}
