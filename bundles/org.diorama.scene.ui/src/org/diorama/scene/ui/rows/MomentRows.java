package org.diorama.scene.ui.rows;

import java.util.List;
import java.util.Optional;
import org.diorama.animation.keys.Curve;
import org.diorama.base.parameter.Parameter;
import org.diorama.model.Features;
import org.diorama.model.Property;
import org.diorama.model.scene.Handles;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.Track;
import org.diorama.scene.edit.Retiming;
import org.diorama.scene.keys.KeyHandles;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.keys.TrackCurves;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;

/** Adds the keys, markers and cuts that are selected in the Timeline to Properties. */
public final class MomentRows {
    /** Up to so many keys of different curves each get a row for their value. */
    private static final int MOST_VALUES = 6;

    private MomentRows() {}

    /** Things of several kinds have only their time in common. */
    public static void add(FormRows rows, List<EObject> moments) {
        if (moments.isEmpty()) {
            return;
        }
        EClass type = moments.get(0).eClass();
        boolean areAlike = moments.stream().allMatch(type::isInstance);
        rows.shape().add(moments);
        rows.startSection(!areAlike ? "In the Timeline" : type.getName() + (moments.size() > 1 ? "s" : ""));
        addTime(rows, moments);
        if (areAlike && moments.get(0) instanceof Key) {
            addKeys(rows, moments.stream().map(Key.class::cast).toList());
        } else if (areAlike) {
            Features.editable(type).stream()
                    .filter(feature -> feature != timeOf(moments.get(0)))
                    .forEach(feature -> addShared(rows, moments, feature));
        }
    }

    /** Shows the earliest time, which moves them all. */
    private static void addTime(FormRows rows, List<EObject> moments) {
        Scene scene = rows.document().scene();
        rows.add(
                Property.of(moments.get(0), timeOf(moments.get(0))).parameter(),
                List.of(moments),
                all -> all.stream()
                        .mapToDouble(moment -> (Double) moment.eGet(timeOf(moment)))
                        .min()
                        .orElse(0),
                (all, time) -> {
                    Retiming move = new Retiming(scene, all);
                    move.shift((Double) time - move.start());
                    // Dragging the number passes other keys, which must not be replaced on the way.
                    if (move.coversOthers()) {
                        move.shift(0);
                    }
                });
    }

    private static void addKeys(FormRows rows, List<Key> keys) {
        List<Track> tracks =
                keys.stream().map(key -> (Track) key.eContainer()).distinct().toList();
        if (keys.size() == tracks.size() && keys.size() <= MOST_VALUES) {
            keys.forEach(key -> addValue(rows, key));
        } else {
            addShared(rows, keys, ScenePackage.Literals.KEY__VALUE);
        }
        for (EStructuralFeature feature : Features.editable(ScenePackage.Literals.KEY)) {
            if (feature == ScenePackage.Literals.KEY__HANDLES) {
                rows.add(
                        Property.of(keys.get(0), feature).parameter(),
                        keys,
                        Key::getHandles,
                        (key, kind) -> KeyHandles.setKind(key, (Handles) kind));
            } else if (feature != ScenePackage.Literals.KEY__TIME && feature != ScenePackage.Literals.KEY__VALUE) {
                addShared(rows, keys, feature);
            }
        }
        rows.startSection(
                "Repeat and noise",
                tracks.stream()
                        .noneMatch(track ->
                                Features.editable(track.eClass()).stream().anyMatch(track::eIsSet)));
        Features.editable(ScenePackage.Literals.TRACK).forEach(feature -> addShared(rows, tracks, feature));
    }

    /** Adds a key's value under the name of its property, and in that one's unit. */
    private static void addValue(FormRows rows, Key key) {
        Track track = (Track) key.eContainer();
        String label = (KeyTracks.label(track) + " " + KeyTracks.componentLabel(track)).strip();
        Optional<Parameter<Object>> keyed = KeyTracks.property(track).map(Property::parameter);
        if (KeyTracks.isSwitch(track)) {
            rows.add(
                    Parameter.toggle("value", label, true),
                    List.of(key),
                    same -> key.getValue() >= 0.5,
                    (same, isOn) -> key.setValue(isOn ? 1 : 0));
            return;
        }
        Curve limits = TrackCurves.of(track).orElse(Curve.constant(0));
        Parameter<Double> value =
                Parameter.number("value", label, 0, Math.max(-1e9, limits.least()), Math.min(1e9, limits.most()));
        rows.add(value.in(keyed.map(Parameter::unit).orElse("")), List.of(key), Key::getValue, Key::setValue);
    }

    private static void addShared(FormRows rows, List<? extends EObject> objects, EStructuralFeature feature) {
        if (objects.stream().allMatch(object -> Features.applies(object, feature))) {
            rows.add(
                    Property.of(objects.get(0), feature).parameter(),
                    objects,
                    object -> Property.of(object, feature).get(),
                    (object, value) -> Property.of(object, feature).set(value));
        }
    }

    private static EStructuralFeature timeOf(EObject moment) {
        return moment.eClass().getEStructuralFeature("time");
    }
}
