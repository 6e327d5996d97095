package org.diorama.animation.ui;

import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.diorama.animation.keys.Curve;
import org.diorama.animation.ui.rows.Row;
import org.diorama.animation.ui.rows.Sheet;
import org.diorama.animation.ui.rows.Snapper;
import org.diorama.graph.Viewpoint;
import org.diorama.model.Property;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Camera;
import org.diorama.model.scene.Conductor;
import org.diorama.model.scene.Marker;
import org.diorama.model.scene.SceneFactory;
import org.diorama.scene.edit.SceneEdits;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.keys.KeyTimes;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.ui.document.SceneDocument;
import org.eclipse.emf.ecore.EObject;

/** Sets keys, markers and the ends of the loop range at the playhead. */
record Keying(SceneDocument document) {
    /** Keys the selection's transforms, and whatever else of it has a track. */
    void keySelection() {
        document.history().edit("Set Keys", () -> {
            for (EObject object : document.selection()) {
                properties(object).forEach(property -> KeyTracks.setKey(property, time()));
            }
        });
    }

    /** Keys the selected camera, or else the first. A scene without one gets one. */
    void keyCamera(Viewpoint view) {
        Camera camera = Stream.concat(
                        document.selection().stream(), Scenes.all(document.scene(), Camera.class).stream())
                .filter(Camera.class::isInstance)
                .map(Camera.class::cast)
                .findFirst()
                .orElseGet(() -> Scenes.named(
                        SceneFactory.eINSTANCE.createCamera(), SceneEdits.uniqueName(document.scene(), "Camera")));
        document.history().edit("Key Camera", () -> {
            if (camera.eContainer() == null) {
                document.scene().getNodes().add(camera);
                SceneParts.aim(camera, view);
            }
            KeyTracks.keyView(camera, view, time());
        });
        document.select(List.of(camera));
    }

    void addMarker() {
        List<Marker> markers = conductor().getMarkers();
        if (markers.stream().noneMatch(marker -> KeyTimes.isSameTime(marker.getTime(), time()))) {
            Marker marker = SceneFactory.eINSTANCE.createMarker();
            marker.setTime(time());
            marker.setName("Marker " + (markers.size() + 1));
            document.history().edit("Add Marker", () -> markers.add(marker));
        }
    }

    void startLoop() {
        document.history().edit("Set Loop Range", () -> {
            conductor().setLoopStart(time());
            conductor()
                    .setLoopEnd(conductor().getLoopEnd() > time() ? conductor().getLoopEnd() : 0);
        });
    }

    void endLoop() {
        document.history().edit("Set Loop Range", () -> {
            conductor().setLoopEnd(time());
            conductor()
                    .setLoopStart(
                            conductor().getLoopStart() < time() ? conductor().getLoopStart() : 0);
        });
    }

    /** Goes to the next or previous key, marker or end of a clip: of the selection, if that has any. */
    void jump(boolean forward) {
        List<Row> all = Row.of(document.scene(), Set.of());
        Set<EObject> selected = Sheet.rowElements(document.selection());
        List<Row> own =
                all.stream().filter(row -> selected.contains(row.element())).toList();
        NavigableSet<Double> times =
                Snapper.times(own.isEmpty() ? all : own, conductor().getMarkers(), item -> true);
        double now = document.playback().time();
        Optional.ofNullable(forward ? times.higher(now + Curve.SAME_TIME) : times.lower(now - Curve.SAME_TIME))
                .ifPresent(document.playback()::seek);
    }

    /** Of what has neither a transform nor a track, such as the sun, the first keyable property. */
    private static List<Property<Object>> properties(EObject object) {
        List<Property<Object>> keyable =
                Property.allOf(object).stream().filter(Property::isKeyable).toList();
        List<Property<Object>> usual = keyable.stream()
                .filter(property -> KeyTracks.isTransform(property) || KeyTracks.hasTrack(property))
                .toList();
        return usual.isEmpty() ? keyable.stream().limit(1).toList() : usual;
    }

    private Conductor conductor() {
        return document.scene().getConductor();
    }

    /** During playback, the nearest frame. */
    private double time() {
        return KeyTimes.tidyTime(document.playback().keyTime());
    }
}
