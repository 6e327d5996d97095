package org.diorama.animation.ui.rows;

import java.util.ArrayList;
import java.util.List;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.Lane;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.Track;
import org.diorama.scene.edit.Retiming;
import org.diorama.scene.query.Lanes;
import org.eclipse.emf.ecore.EObject;

/**
 * One line of the Timeline.
 *
 * @param subject whose icon it has: an element, a sound, the scene or its conductor. Legs and properties have their
 *     element.
 * @param depth how far it is indented
 * @param tracks whose keys show in it
 * @param lanes all clips and tracks at or under it, on which its mute and solo switches act
 */
public record TimelineRow(
        Kind kind,
        EObject subject,
        String label,
        int depth,
        Fold fold,
        List<Bar> bars,
        List<Track> tracks,
        List<Lane> lanes) {
    public enum Kind {
        SCENE,
        CUTS,
        /** An element, or anything else that has clips of its own. */
        OBJECT,
        LEGS,
        PROPERTY,
        BEATS
    }

    public enum Fold {
        /** Nothing is under the row. */
        NONE,
        OPEN,
        FOLDED
    }

    /** Makes a row at the top level that has nothing under it. */
    public static TimelineRow plain(
            Kind kind, EObject subject, String label, List<? extends Bar> bars, List<Lane> lanes) {
        return new TimelineRow(kind, subject, label, 0, Fold.NONE, List.copyOf(bars), List.of(), lanes);
    }

    /** Returns the keys that show in the row. */
    public List<Key> keys() {
        List<Key> keys = new ArrayList<>();
        tracks.forEach(track -> keys.addAll(track.getKeys()));
        return keys;
    }

    /** Returns what a click on the row's name selects. */
    public List<EObject> items() {
        return switch (kind) {
            case SCENE -> Retiming.itemsOf((Scene) subject);
            case CUTS, LEGS, BEATS ->
                bars.stream().<EObject>flatMap(bar -> bar.items().stream()).toList();
            case OBJECT, PROPERTY -> Lanes.items(lanes);
        };
    }

    /** Returns all tracks at or under the row. */
    public List<Track> allTracks() {
        return lanes.stream()
                .filter(Track.class::isInstance)
                .map(Track.class::cast)
                .toList();
    }
}
