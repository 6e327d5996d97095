package org.diorama.scene.edit;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.animation.keys.Curve;
import org.diorama.base.Numbers;
import org.diorama.model.Scenes;
import org.diorama.model.scene.ActorClip;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Clip;
import org.diorama.model.scene.Conductor;
import org.diorama.model.scene.Cut;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.Marker;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SoundClip;
import org.diorama.model.scene.Track;
import org.diorama.scene.keys.KeyTimes;
import org.diorama.scene.query.Lanes;
import org.diorama.scene.sound.SoundDescription;
import org.eclipse.emf.common.util.ECollections;
import org.eclipse.emf.ecore.EObject;

/**
 * Shifts, scales and staggers clips, legs, keys, markers, cuts and sounds, or a whole scene. Each change counts from
 * where they were at first, so that a drag can go to and fro. It sets keyed properties' own values, so it belongs in
 * {@link SceneHistory#editDirectly}. Times are in seconds.
 */
public final class Retiming {
    /** The part of a span that a drag holds. */
    public enum Grip {
        WHOLE,
        START,
        END
    }

    private final Conductor conductor;
    private final double frameRate;
    private final Set<EObject> items;
    private final List<Timed> timed = new ArrayList<>();
    private final Map<Track, List<Key>> keys = new LinkedHashMap<>();
    private final Optional<SceneRates> rates;
    private final double start;
    private final double end;

    /** @param chosen may hold the scene itself, which stands for all that it has */
    public Retiming(Scene scene, Collection<? extends EObject> chosen) {
        conductor = scene.getConductor();
        frameRate = KeyTimes.frameRate(conductor);
        boolean isWhole = chosen.contains(scene);
        rates = isWhole ? Optional.of(new SceneRates(scene)) : Optional.empty();
        items = new LinkedHashSet<>(isWhole ? itemsOf(scene) : chosen);
        items.forEach(this::hold);
        keys.forEach((track, own) -> timed.add(new TimedKeys(track, own, frameRate)));
        for (Clip clip : conductor.getClips()) {
            boolean isAll = items.contains(clip);
            if (clip.getAnimator() != null
                    && (isAll || clip.getAnimator().getLegs().stream().anyMatch(items::contains))) {
                timed.add(new TimedLegs(clip, leg -> isAll || items.contains(leg), frameRate));
            }
        }
        start = timed.stream().mapToDouble(Timed::start).min().orElse(0);
        end = timed.stream().mapToDouble(Timed::end).max().orElse(0);
    }

    /** Returns all clips, keys, markers, cuts and sounds of a scene. */
    public static List<EObject> itemsOf(Scene scene) {
        Conductor conductor = scene.getConductor();
        Set<EObject> items = new LinkedHashSet<>(Lanes.items(Lanes.all(conductor)));
        Stream.of(conductor.getMarkers(), conductor.getCuts()).forEach(items::addAll);
        return List.copyOf(items);
    }

    /** Makes room at a time. What is under way then takes so much longer. */
    public static void insertTime(Scene scene, double time, double seconds) {
        new Retiming(scene, List.of(scene)).map(new TimeMap(time, 1, seconds));
    }

    /**
     * Takes a span out, with the legs, actors' clips and markers that lie wholly in it. Of its cuts, and of each
     * track's keys, the last stays, so that what comes after it is as it was.
     */
    public static void removeTime(Scene scene, double from, double to) {
        List<EObject> inside = new ArrayList<>();
        List<EObject> all = new ArrayList<>(itemsOf(scene));
        Scenes.all(scene, Animator.class).forEach(animator -> all.addAll(animator.getLegs()));
        for (EObject item : all) {
            if (item instanceof Leg || item instanceof ActorClip || item instanceof Marker) {
                Retiming own = new Retiming(scene, List.of(item));
                boolean isWithin = own.start > from - Curve.SAME_TIME && own.end < to + Curve.SAME_TIME;
                if (isWithin && own.start < to - Curve.SAME_TIME) {
                    inside.add(item);
                }
            }
        }
        ECollections.sort(scene.getConductor().getCuts(), Comparator.comparingDouble(Cut::getTime));
        Retiming whole = new Retiming(scene, List.of(scene));
        whole.map(new TimeMap(from, 1, from - to));
        whole.drop();
        SceneEdits.detach(inside);
    }

    /** Returns the earliest time that the items had. */
    public double start() {
        return start;
    }

    /** Returns the latest time that the items had. */
    public double end() {
        return end;
    }

    /** Returns the shift nearest to a wanted one that takes nothing to before 0. */
    public double allowedShift(double seconds) {
        return Numbers.clamp(seconds, -start, Math.max(0, KeyTimes.LATEST - end));
    }

    /** Shifts the items, as far as that is allowed. */
    public void shift(double seconds) {
        map(TimeMap.shifted(allowedShift(seconds)));
    }

    /** Returns the factor nearest to a wanted one that takes nothing to before 0, and leaves the items a frame long. */
    public double allowedFactor(double pivot, double factor) {
        double most = Math.min(
                start < pivot ? pivot / (pivot - start) : Double.MAX_VALUE,
                end > pivot ? Math.max(1, (KeyTimes.LATEST - pivot) / (end - pivot)) : Double.MAX_VALUE);
        double span = Math.max(end, pivot) - Math.min(start, pivot);
        double least = Math.min(1, 1 / frameRate / (span > 0 ? span : 1));
        return Numbers.clamp(factor, least, most);
    }

    /** Scales the items' distances from a time, as far as that is allowed, so that they play faster or slower. */
    public void scale(double pivot, double factor) {
        map(TimeMap.scaled(pivot, pivot, allowedFactor(pivot, factor)));
    }

    /** Returns the shift of one end nearest to a wanted one that leaves each clip after 0, and a frame long. */
    public double allowedResize(Grip grip, double seconds) {
        double shift = seconds;
        for (Timed clip : clips()) {
            double spare = Math.max(0, clip.end() - clip.start() - 1 / frameRate);
            shift = grip == Grip.END ? Math.max(shift, -spare) : Numbers.clamp(shift, -clip.start(), spare);
        }
        return shift;
    }

    /** Shifts one end of each clip, as far as that is allowed. */
    public void resize(Grip grip, double seconds) {
        double shift = allowedResize(grip, seconds);
        for (Timed clip : clips()) {
            clip.resize(clip.start() + (grip == Grip.END ? 0 : shift), clip.end() + (grip == Grip.END ? shift : 0));
        }
    }

    /**
     * Delays the items of each element by a step more than those of the element before it, in the order in which they
     * were given. A negative step starts from the last.
     */
    public void stagger(double step) {
        Map<EObject, Integer> ranks = new HashMap<>();
        items.forEach(item -> ranks.putIfAbsent(ownerOf(item), ranks.size()));
        for (Timed each : timed) {
            int rank = ranks.getOrDefault(each.owner(), 0);
            each.map(TimeMap.shifted(Math.abs(step) * (step < 0 ? ranks.size() - 1 - rank : rank)));
        }
    }

    /** Whether a key now lies on another of its track. */
    public boolean coversOthers() {
        return keys.keySet().stream()
                .map(Track::getKeys)
                .anyMatch(sorted -> IntStream.range(1, sorted.size())
                        .anyMatch(i -> KeyTimes.isSameTime(
                                sorted.get(i - 1).getTime(), sorted.get(i).getTime())));
    }

    /** Removes the keys and cuts on which moved ones have landed. */
    public void drop() {
        keys.keySet().forEach(track -> dropCovered(track.getKeys(), Key::getTime));
        if (conductor.getCuts().stream().anyMatch(items::contains)) {
            ECollections.sort(conductor.getCuts(), Comparator.comparingDouble(Cut::getTime));
            dropCovered(conductor.getCuts(), Cut::getTime);
        }
    }

    /** Returns the element that a clip, leg or key belongs to. Other items stand for themselves. */
    public static EObject ownerOf(EObject item) {
        if (item instanceof Key && item.eContainer() instanceof Track track && track.getTarget() != null) {
            return track.getTarget();
        } else if (item instanceof Clip clip && clip.getAnimator() != null) {
            return clip.getAnimator();
        }
        return item.eContainer() instanceof Element element ? element : item;
    }

    private List<Timed> clips() {
        return timed.stream()
                .filter(each -> !(each instanceof TimedKeys) && each.end() > each.start())
                .toList();
    }

    private void map(TimeMap map) {
        timed.forEach(each -> each.map(map));
        rates.ifPresent(all -> all.map(map));
    }

    /** A new kind of item gets its timing here. */
    private void hold(EObject item) {
        if (item instanceof Key key && key.eContainer() instanceof Track track) {
            keys.computeIfAbsent(track, none -> new ArrayList<>()).add(key);
        } else if (item instanceof ActorClip clip) {
            timed.add(new Timed.Action(clip, frameRate));
        } else if (item instanceof Marker marker) {
            timed.add(new Timed.Moment(marker, marker.getTime(), marker::setTime, frameRate));
        } else if (item instanceof Cut cut) {
            timed.add(new Timed.Moment(cut, cut.getTime(), cut::setTime, frameRate));
        } else if (item instanceof SoundClip sound) {
            timed.add(new Timed.Music(sound, SoundDescription.of(sound, true), frameRate));
        }
    }

    /** Of two neighbours at one time, the one that has moved stays, and otherwise the later. */
    private <T extends EObject> void dropCovered(List<T> sorted, ToDoubleFunction<T> time) {
        for (int i = sorted.size() - 1; i > 0; i--) {
            if (KeyTimes.isSameTime(time.applyAsDouble(sorted.get(i - 1)), time.applyAsDouble(sorted.get(i)))) {
                sorted.remove(items.contains(sorted.get(i)) ? i - 1 : i);
            }
        }
    }
}
