package org.diorama.animation.ui.rows;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.diorama.model.scene.ActorClip;
import org.diorama.model.scene.Clip;
import org.diorama.model.scene.Drawn;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.Lane;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.Track;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.query.Lanes;
import org.eclipse.emf.ecore.EObject;

/**
 * One line of the Timeline: an element with its bars, or below that one of its keyed properties.
 *
 * @param tracks all of the element's, or those of the property's components
 */
public record TimelineRow(Kind kind, Element element, List<ClipBar> bars, List<Track> tracks) {
    public enum Kind {
        /** An element without tracks. */
        PLAIN,
        OPEN,
        FOLDED,
        TRACK
    }

    /** Returns a scene's rows: first the elements that have clips, and then those that have only keys. */
    public static List<TimelineRow> of(Scene scene, Set<String> foldedIds) {
        Map<Element, List<ClipBar>> bars = new LinkedHashMap<>();
        Map<Element, List<Track>> tracks = new HashMap<>();
        for (ClipBar bar : bars(scene)) {
            bars.computeIfAbsent(bar.element(), none -> new ArrayList<>()).add(bar);
        }
        for (Track track : scene.getConductor().getTracks()) {
            if (track.getTarget() != null) {
                bars.putIfAbsent(track.getTarget(), List.of());
                tracks.computeIfAbsent(track.getTarget(), none -> new ArrayList<>())
                        .add(track);
            }
        }
        List<TimelineRow> rows = new ArrayList<>();
        bars.forEach((element, own) -> {
            List<Track> keyed = tracks.getOrDefault(element, new ArrayList<>());
            keyed.sort(Comparator.comparingInt(TimelineRow::placeInProperties));
            Kind kind = keyed.isEmpty() ? Kind.PLAIN : foldedIds.contains(element.getId()) ? Kind.FOLDED : Kind.OPEN;
            rows.add(new TimelineRow(kind, element, own, keyed));
            if (kind == Kind.OPEN) {
                keyed.stream()
                        .collect(Collectors.groupingBy(Track::getProperty, LinkedHashMap::new, Collectors.toList()))
                        .values()
                        .forEach(components -> rows.add(new TimelineRow(Kind.TRACK, element, List.of(), components)));
            }
        });
        return rows;
    }

    public String label() {
        return kind == Kind.TRACK ? KeyTracks.label(tracks.get(0)) : element.getName();
    }

    /**
     * Returns the keys that show in the row. An element's row shows those of all its tracks, unless they would cover
     * its bar.
     */
    public List<Key> keys() {
        return kind == Kind.OPEN && !bars.isEmpty()
                ? List.of()
                : tracks.stream().flatMap(track -> track.getKeys().stream()).toList();
    }

    /** Returns the clips and tracks on which the row's mute and solo switches act. */
    public List<Lane> lanes() {
        List<Lane> lanes = new ArrayList<>(tracks);
        bars.forEach(bar -> lanes.add(bar.lane()));
        return lanes;
    }

    /** Returns the clips and keys that a click on the row's name selects. */
    public List<EObject> items() {
        List<EObject> items = new ArrayList<>();
        bars.forEach(bar -> items.add(bar.lane()));
        tracks.forEach(track -> items.addAll(track.getKeys()));
        return items;
    }

    /** Returns a bar for each clip of the scene. A new kind of clip joins the Timeline here. */
    private static List<ClipBar> bars(Scene scene) {
        List<ClipBar> bars = new ArrayList<>();
        for (Lane lane : Lanes.all(scene.getConductor())) {
            if (lane instanceof Clip clip && clip.getAnimator() != null) {
                bars.add(new AnimatorBar(clip));
            } else if (lane instanceof ActorClip clip && clip.eContainer() instanceof Drawn actor) {
                bars.add(new ActorBar(clip, actor));
            }
        }
        return bars;
    }

    private static int placeInProperties(Track track) {
        return Optional.ofNullable(track.getTarget().eClass().getEStructuralFeature(track.getProperty()))
                .map(track.getTarget().eClass()::getFeatureID)
                .orElse(Integer.MAX_VALUE);
    }
}
