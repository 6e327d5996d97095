package org.diorama.animation.ui;

import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import org.diorama.animation.keys.Curve;
import org.diorama.animation.ui.rows.RowBuilder;
import org.diorama.animation.ui.rows.Snapper;
import org.diorama.animation.ui.rows.TimelineModel;
import org.diorama.animation.ui.rows.TimelineRow;
import org.diorama.graph.Viewpoint;
import org.diorama.model.scene.Camera;
import org.diorama.model.scene.Conductor;
import org.diorama.model.scene.SoundClip;
import org.diorama.scene.edit.TimeEdits;
import org.diorama.scene.keys.KeyTimes;
import org.diorama.scene.ui.document.SceneDocument;
import org.eclipse.emf.ecore.EObject;

/**
 * The actions that work at the playhead: setting keys, markers, cuts and the ends of the loop range, and jumping on.
 */
record PlayheadActions(SceneDocument document) {
    void keySelection() {
        document.edit("Set Keys", () -> TimeEdits.key(document.selection(), time()));
    }

    void keyCamera(Viewpoint view) {
        Optional<Camera> camera = document.cameraInHand();
        document.create(
                "Key Camera",
                () -> List.of(TimeEdits.keyCamera(document.scene(), camera, view, document.space(), time())));
    }

    void addMarker() {
        document.edit("Add Marker", () -> TimeEdits.addMarker(conductor(), time()));
    }

    /** Cuts to a selected camera, or else to the next after the one that shows. */
    void cut() {
        TimeEdits.nextCamera(document.scene(), document.selected(Camera.class), time())
                .ifPresent(this::cutTo);
    }

    void cutTo(Camera camera) {
        document.edit("Add Cut", () -> TimeEdits.cutTo(document.scene(), camera, time()));
    }

    void startLoop() {
        document.edit("Set Loop Range", () -> TimeEdits.startLoopAt(conductor(), time()));
    }

    void endLoop() {
        document.edit("Set Loop Range", () -> TimeEdits.endLoopAt(conductor(), time()));
    }

    /**
     * Goes to the next or previous key, marker or end of a clip. If the selection has rows, the others are passed over.
     * The beats of a selected sound count too.
     */
    void jump(boolean forward) {
        List<TimelineRow> all = RowBuilder.rows(
                document.scene(), RowBuilder.Choice.all(document.compiled().sounds()));
        Set<EObject> selected = TimelineModel.rowSubjects(document.selection());
        List<TimelineRow> own =
                all.stream().filter(row -> selected.contains(row.subject())).toList();
        NavigableSet<Double> times = Snapper.times(
                own.isEmpty() ? all : own,
                conductor().getMarkers(),
                item -> !(item instanceof SoundClip) || selected.contains(item));
        double now = document.playback().time();
        Optional.ofNullable(forward ? times.higher(now + Curve.SAME_TIME) : times.lower(now - Curve.SAME_TIME))
                .ifPresent(document.playback()::seek);
    }

    private Conductor conductor() {
        return document.scene().getConductor();
    }

    /** Returns the playhead's time, or during playback that of the nearest frame. */
    private double time() {
        return KeyTimes.tidyTime(document.playback().keyTime());
    }
}
