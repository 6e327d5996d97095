package org.diorama.scene.keys;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.diorama.animation.keys.Curve;
import org.diorama.base.Numbers;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.Track;
import org.diorama.scene.query.NodeSpace;

/**
 * Shifts and scales the values of keys. Each change counts from what they were at first, so a drag can go to and fro.
 */
public final class Revaluing {
    private record Before(Key key, double value, double slope, double slopeIn) {}

    private final Map<Track, List<Before>> keys = new HashMap<>();
    private final Map<Track, Curve> curves = new HashMap<>();

    public Revaluing(Collection<Key> chosen) {
        chosen.forEach(key -> keys.computeIfAbsent((Track) key.eContainer(), none -> new ArrayList<>())
                .add(new Before(key, key.getValue(), key.getSlope(), key.getSlopeIn())));
        keys.keySet().forEach(track -> curves.put(track, TrackCurves.of(track).orElse(Curve.constant(0))));
    }

    /**
     * Multiplies the values and slopes by a factor, and adds what is given for each track to its values. They stay in
     * their property's range.
     */
    public void apply(double factor, ToDoubleFunction<Track> added) {
        keys.forEach((track, own) -> {
            double shift = added.applyAsDouble(track);
            Curve range = curves.get(track);
            for (Before before : own) {
                boolean stays = factor == 1 && shift == 0;
                before.key.setValue(
                        stays
                                ? before.value
                                : Numbers.clamp(
                                        NodeSpace.rounded(before.value * factor + shift), range.least(), range.most()));
                before.key.setSlope(factor == 1 ? before.slope : NodeSpace.rounded(before.slope * factor));
                before.key.setSlopeIn(factor == 1 ? before.slopeIn : NodeSpace.rounded(before.slopeIn * factor));
            }
        });
    }
}
