package org.diorama.animation.ui.rows;

import java.util.ArrayList;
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

/** Moves or stretches a selection, always from where it was at the start, so that a drag can go to and fro. */
public final class Retiming {
    /** What of each bar follows the pointer. Keys and markers go only with a move. */
    public enum Grip {
        WHOLE,
        START,
        END
    }

    private record HeldBar(Bar.Retimer retimer, double start, double length) {}

    private final Grip grip;
    private final int frameRate;
    private final List<HeldBar> bars = new ArrayList<>();
    private final Map<Key, Double> keys = new HashMap<>();
    private final Map<Marker, Double> markers = new HashMap<>();
    private final Set<Track> tracks = new HashSet<>();
    private double leastShift = Double.NEGATIVE_INFINITY;
    private double mostShift = Double.POSITIVE_INFINITY;

    public Retiming(List<Row> rows, Set<EObject> items, Grip grip, int frameRate) {
        this.grip = grip;
        this.frameRate = frameRate;
        rows.stream()
                .flatMap(row -> row.bars().stream())
                .filter(bar -> items.contains(bar.lane()) && (grip == Grip.WHOLE || bar.length() > 0))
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

    /** The name of the undo step. */
    public String label() {
        if (grip != Grip.WHOLE) {
            return "Stretch Clips";
        }
        return !bars.isEmpty() ? "Move Clips" : !keys.isEmpty() ? "Move Keys" : "Move Markers";
    }

    /** The shift is held so that nothing goes before 0, and no bar gets shorter than a frame. */
    public void apply(double seconds) {
        double shift = Numbers.clamp(seconds, leastShift, mostShift);
        for (HeldBar bar : bars) {
            bar.retimer.set(
                    grip == Grip.END ? bar.start : tidy(bar.start + shift),
                    grip == Grip.WHOLE ? bar.length : bar.length + (grip == Grip.END ? shift : -shift));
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
                        .removeIf(
                                key -> !keys.containsKey(key) && KeyTimes.isSameTime(key.getTime(), moved.getTime()));
            }
        }
    }

    private void hold(Bar bar) {
        bars.add(new HeldBar(bar.retimer(), bar.start(), bar.length()));
        double spare = Math.max(0, bar.length() - 1.0 / frameRate);
        if (grip == Grip.END) {
            leastShift = Math.max(leastShift, -spare);
        } else {
            keepInTime(bar.start());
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
