package org.diorama.scene.edit;

import java.util.Comparator;
import java.util.List;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.Track;
import org.diorama.scene.keys.KeyTimes;
import org.eclipse.emf.common.util.ECollections;
import org.eclipse.emf.ecore.EObject;

/** Some or all keys of one track. Their slopes follow a scaling, and so does the noise if they are all. */
final class TimedKeys implements Timed {
    private record Before(Key key, double time, double slope, double slopeIn) {}

    private final Track track;
    private final List<Before> keys;
    private final double noiseFrequency;
    private final double frameRate;

    /** @param chosen at least one */
    TimedKeys(Track track, List<Key> chosen, double frameRate) {
        this.track = track;
        this.frameRate = frameRate;
        noiseFrequency = track.getNoiseFrequency();
        keys = chosen.stream()
                .map(key -> new Before(key, key.getTime(), key.getSlope(), key.getSlopeIn()))
                .sorted(Comparator.comparingDouble(Before::time))
                .toList();
    }

    @Override
    public EObject owner() {
        return track.getTarget();
    }

    @Override
    public double start() {
        return keys.get(0).time;
    }

    @Override
    public double end() {
        return keys.get(keys.size() - 1).time;
    }

    @Override
    public void map(TimeMap map) {
        for (Before before : keys) {
            before.key.setTime(KeyTimes.tidyTime(map.start(before.time), frameRate));
            if (before.slope != 0 || before.slopeIn != 0) {
                before.key.setSlope(Timed.times(before.slope, 1 / map.scale()));
                before.key.setSlopeIn(Timed.times(before.slopeIn, 1 / map.scale()));
            }
        }
        if (keys.size() < track.getKeys().size()) {
            ECollections.sort(track.getKeys(), Comparator.comparingDouble(Key::getTime));
        } else if (track.getNoise() > 0) {
            track.setNoiseFrequency(Timed.times(noiseFrequency, 1 / map.scale()));
        }
    }
}
