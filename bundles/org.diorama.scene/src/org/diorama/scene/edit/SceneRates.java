package org.diorama.scene.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.diorama.model.Property;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Conductor;
import org.diorama.model.scene.Influence;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.PrefabInstance;
import org.diorama.model.scene.RenderSettings;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.Track;
import org.diorama.scene.formation.InfluenceReader;
import org.diorama.scene.keys.KeyTimes;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.plugin.Effectors;

/**
 * What has no place on the Timeline, and follows only when the whole scene is retimed: the loop range, the film's
 * range, the starts and speeds of prefabs, and the rates of effectors, fields and materials.
 */
final class SceneRates {
    private static final Set<String> PER_SECOND = Set.of("Hz", "/s", "m/s");

    private final List<Consumer<TimeMap>> followers = new ArrayList<>();

    SceneRates(Scene scene) {
        Conductor conductor = scene.getConductor();
        addRange(conductor.getLoopStart(), conductor.getLoopEnd(), conductor::setLoopStart, conductor::setLoopEnd);
        RenderSettings film = scene.getRender();
        if (film != null) {
            addRange(film.getStart(), film.getEnd(), film::setStart, film::setEnd);
        }
        for (Influence node : Scenes.all(scene, Influence.class)) {
            addRate(Property.of(node, ScenePackage.Literals.INFLUENCE__DRIFT));
            if (InfluenceReader.listens(node)) {
                add(node.getDecay(), -1, node::setDecay);
            }
            Effectors.settingsOf(node).forEach(this::addRate);
        }
        for (PrefabInstance instance : Scenes.all(scene, PrefabInstance.class)) {
            double delay = instance.getDelay();
            followers.add(map -> instance.setDelay(KeyTimes.tidyTime(map.start(delay))));
            add(instance.getSpeed(), 1, instance::setSpeed);
        }
        scene.getMaterials().forEach(material -> Property.allOf(material).forEach(this::addRate));
    }

    /** Runs after the keys have been given their new times and slopes. */
    void map(TimeMap map) {
        followers.forEach(follower -> follower.accept(map));
    }

    /** A 0 stands for that end of the scene, and so stays. */
    private void addRange(double start, double end, DoubleConsumer setStart, DoubleConsumer setEnd) {
        followers.add(map -> {
            setStart.accept(start > 0 ? KeyTimes.tidyTime(map.start(start)) : 0);
            setEnd.accept(end > 0 ? KeyTimes.tidyTime(map.end(end)) : 0);
        });
    }

    private void addRate(Property<Object> property) {
        if (property.get() instanceof Double own
                && PER_SECOND.contains(property.parameter().unit())) {
            add(own, 1, value -> {
                if (!property.get().equals(value)) {
                    property.set(property.parameter().type().constrain(value));
                }
            });
            for (Track track : KeyTracks.of(property)) {
                add(track.getNoise(), 1, track::setNoise);
                for (Key key : track.getKeys()) {
                    add(key.getValue(), 1, key::setValue);
                    add(key.getSlope(), 2, key::setSlope);
                    add(key.getSlopeIn(), 2, key::setSlopeIn);
                }
            }
        }
    }

    /** @param power of the seconds by which the number's unit is divided */
    private void add(double number, int power, DoubleConsumer setter) {
        followers.add(map -> setter.accept(Timed.times(number, Math.pow(map.scale(), -power))));
    }
}
