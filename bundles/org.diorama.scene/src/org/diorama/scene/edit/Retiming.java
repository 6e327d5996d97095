package org.diorama.scene.edit;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.diorama.base.Numbers;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.Marker;
import org.diorama.model.scene.Track;
import org.diorama.scene.keys.KeyTimes;
import org.eclipse.emf.common.util.ECollections;
import org.eclipse.emf.ecore.EObject;

/**
 * Moves or stretches clips, keys and markers. Each shift counts from where they were at first, so that a drag can go to
 * and fro.
 */
public final class Retiming {
    /** The part of each clip that is shifted. Keys and markers are shifted only with {@link #WHOLE}. */
    public enum Grip {
        WHOLE,
        START,
        END
    }

    private final Grip grip;
    private final double frameRate;
    private final List<ClipTiming> clips = new ArrayList<>();
    private final Map<Key, Double> keys = new HashMap<>();
    private final Map<Marker, Double> markers = new HashMap<>();
    private final Set<Track> tracks = new HashSet<>();
    private double leastShift = Double.NEGATIVE_INFINITY;
    private double mostShift = Double.POSITIVE_INFINITY;

    public Retiming(Collection<? extends EObject> items, Grip grip, double frameRate) {
        this.grip = grip;
        this.frameRate = frameRate;
        items.stream()
                .flatMap(item -> ClipTiming.of(item).stream())
                .filter(clip -> grip == Grip.WHOLE || clip.length() > 0)
                .forEach(this::hold);
        for (EObject item : grip == Grip.WHOLE ? items : Set.<EObject>of()) {
            if (item instanceof Key key && key.eContainer() instanceof Track track) {
                keys.put(key, key.getTime());
                tracks.add(track);
                keepInTime(key.getTime());
            } else if (item instanceof Marker marker) {
                markers.put(marker, marker.getTime());
                keepInTime(marker.getTime());
            }
        }
    }

    /** Returns the name of the undo step. */
    public String label() {
        if (grip != Grip.WHOLE) {
            return "Stretch Clips";
        }
        return !clips.isEmpty() ? "Move Clips" : !keys.isEmpty() ? "Move Keys" : "Move Markers";
    }

    /** Shifts the items. The shift is limited so that nothing goes before 0, and no clip gets shorter than a frame. */
    public void apply(double seconds) {
        double shift = Numbers.clamp(seconds, leastShift, mostShift);
        for (ClipTiming clip : clips) {
            clip.retimer()
                    .set(
                            grip == Grip.END ? clip.start() : tidy(clip.start() + shift),
                            grip == Grip.WHOLE ? clip.length() : clip.length() + (grip == Grip.END ? shift : -shift));
        }
        keys.forEach((key, time) -> key.setTime(tidy(time + shift)));
        markers.forEach((marker, time) -> marker.setTime(tidy(time + shift)));
        tracks.forEach(track -> ECollections.sort(track.getKeys(), Comparator.comparingDouble(Key::getTime)));
    }

    /** Removes the keys on which moved ones have landed. */
    public void drop() {
        for (Key moved : keys.keySet()) {
            if (moved.eContainer() instanceof Track track) {
                track.getKeys()
                        .removeIf(key -> !keys.containsKey(key) && KeyTimes.isSameTime(key.getTime(), moved.getTime()));
            }
        }
    }

    private void hold(ClipTiming clip) {
        clips.add(clip);
        double spare = Math.max(0, clip.length() - 1.0 / frameRate);
        if (grip == Grip.END) {
            leastShift = Math.max(leastShift, -spare);
        } else {
            keepInTime(clip.start());
            mostShift = grip == Grip.START ? Math.min(mostShift, spare) : mostShift;
        }
    }

    private void keepInTime(double time) {
        leastShift = Math.max(leastShift, -time);
        mostShift = Math.min(mostShift, KeyTimes.LATEST - time);
    }

    private double tidy(double time) {
        return KeyTimes.tidyTime(time, frameRate);
    }
}
