package org.diorama.animation.ui;

import java.util.List;
import java.util.NavigableSet;
import java.util.OptionalDouble;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.diorama.animation.ui.rows.Ruler;
import org.diorama.animation.ui.rows.Snapper;
import org.diorama.animation.ui.rows.TimelineModel;
import org.diorama.model.scene.ActorClip;
import org.diorama.model.scene.Interpolation;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.Lane;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.Marker;
import org.diorama.scene.edit.LegClipboard;
import org.diorama.scene.edit.Retiming;
import org.diorama.scene.edit.SceneEdits;
import org.diorama.scene.edit.TimeEdits;
import org.diorama.scene.keys.KeyClipboard;
import org.diorama.scene.keys.KeyTimes;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.ui.document.SceneDocument;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.window.IShellProvider;
import org.eclipse.jface.window.Window;

/** The actions of the Timeline's context menu and of the Edit menu, which work on the Timeline's selection. */
final class TimelineActions {
    /** The copied keys, which all scenes share. */
    private static KeyClipboard clipboard = KeyClipboard.EMPTY;

    /** The copied legs. It holds something only if legs were copied last. */
    private static LegClipboard legClipboard = new LegClipboard(List.of());

    private final Timeline timeline;
    private final SceneDocument document;
    private final TimelineModel model;
    private final IShellProvider window;

    TimelineActions(Timeline timeline, IShellProvider window) {
        this.timeline = timeline;
        this.window = window;
        document = timeline.document();
        model = timeline.model();
    }

    void selectAll() {
        timeline.select(
                model.rows().stream().flatMap(row -> row.items().stream()).toList());
    }

    /** Deletes the selected keys, markers and actors' clips, or with none of those the selected legs or animators. */
    void delete() {
        List<Key> keys = model.selected(Key.class);
        List<Marker> markers = model.selected(Marker.class);
        List<ActorClip> clips = model.selected(ActorClip.class);
        if (keys.isEmpty() && markers.isEmpty() && !clips.isEmpty()) {
            timeline.preview(List.of());
            document.edit("Delete Clips", () -> clips.forEach(EcoreUtil::remove));
        } else if (keys.isEmpty() && markers.isEmpty()) {
            List<EObject> subjects = model.subjects();
            document.edit("Delete", () -> SceneEdits.delete(document.scene(), subjects));
        } else {
            // The selection is cleared, so that a second press does not delete the clips' animators by surprise.
            timeline.preview(List.of());
            document.edit(keys.isEmpty() ? "Delete Markers" : "Delete Keys", () -> {
                keys.forEach(KeyTracks::remove);
                timeline.conductor().getMarkers().removeAll(markers);
            });
        }
    }

    boolean canCopy() {
        return !model.selected(Key.class).isEmpty() || !model.selectedLegs().isEmpty();
    }

    void copy() {
        if (canCopy()) {
            clipboard = new KeyClipboard(model.selected(Key.class));
            legClipboard = new LegClipboard(clipboard.isEmpty() ? model.selectedLegs() : List.of());
        }
    }

    void cut() {
        List<Leg> legs = model.selectedLegs();
        copy();
        if (!model.selected(Key.class).isEmpty()) {
            delete();
        } else {
            document.edit("Cut", () -> SceneEdits.delete(document.scene(), legs));
        }
    }

    boolean canPaste() {
        return !clipboard.isEmpty() || !legClipboard.isEmpty();
    }

    void paste() {
        if (legClipboard.isEmpty()) {
            paste("Paste Keys", clipboard);
        } else {
            document.create("Paste Legs", () -> legClipboard.paste(document.scene(), document.selection()));
        }
    }

    /** Puts copies of the selected keys at the playhead, or with none a copy of each selected leg after it. */
    void duplicate() {
        if (model.selected(Key.class).isEmpty()) {
            document.create("Duplicate Legs", () -> SceneEdits.duplicate(document.scene(), model.selectedLegs()));
        } else {
            paste("Duplicate Keys", new KeyClipboard(model.selected(Key.class)));
        }
    }

    void interpolate(Interpolation kind) {
        document.edit("Set Interpolation", () -> model.selected(Key.class).forEach(key -> key.setInterpolation(kind)));
    }

    void toggleMute(List<Lane> lanes) {
        boolean on = !lanes.stream().allMatch(Lane::isMuted);
        document.edit(on ? "Mute" : "Unmute", () -> lanes.forEach(lane -> lane.setMuted(on)));
    }

    void toggleSolo(List<Lane> lanes) {
        boolean on = !lanes.stream().allMatch(Lane::isSolo);
        document.edit(on ? "Solo" : "End Solo", () -> lanes.forEach(lane -> lane.setSolo(on)));
    }

    void rename(Marker marker) {
        InputDialog dialog = new InputDialog(window.getShell(), "Rename Marker", "Name:", marker.getName(), null);
        if (dialog.open() == Window.OK) {
            document.edit(
                    "Rename Marker", () -> marker.setName(dialog.getValue().strip()));
        }
    }

    /** Moves the selection so that it starts at a typed time. */
    void moveToTime() {
        double first = selectedTimes().first();
        askForTime("Move to Time", first).ifPresent(time -> {
            Retiming move = new Retiming(
                    model.selected(), Retiming.Grip.WHOLE, timeline.ruler().frameRate());
            document.edit(move.label(), () -> {
                move.apply(time - first);
                move.drop();
            });
        });
    }

    void goToTime() {
        askForTime("Go to Time", document.playback().time()).ifPresent(document.playback()::seek);
    }

    void loopSelection() {
        NavigableSet<Double> times = selectedTimes();
        if (times.size() > 1) {
            setLoop("Set Loop Range", times.first(), times.last());
        }
    }

    void clearLoop() {
        setLoop("Clear Loop Range", 0, 0);
    }

    private NavigableSet<Double> selectedTimes() {
        List<Leg> legs = model.selectedLegs();
        if (legs.isEmpty()) {
            return Snapper.times(model.rows(), model.markers(), model.selected()::contains);
        }
        return model.rows().stream()
                .flatMap(row -> row.bars().stream())
                .flatMap(bar -> bar.parts().stream())
                .filter(part -> legs.contains(part.object()))
                .flatMap(part -> Stream.of(part.from(), part.to()))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private void setLoop(String label, double start, double end) {
        document.edit(label, () -> TimeEdits.setLoop(timeline.conductor(), start, end));
    }

    private void paste(String label, KeyClipboard keys) {
        double time = document.playback().time();
        List<Key> pasted =
                document.history().create(label, () -> keys.paste(document.scene(), document.selection(), time));
        if (!pasted.isEmpty()) {
            timeline.select(pasted);
        }
    }

    private OptionalDouble askForTime(String title, double time) {
        Ruler ruler = timeline.ruler();
        InputDialog dialog = new InputDialog(
                window.getShell(), title, ruler.inFrames() ? "Frame:" : "Seconds:", ruler.number(time), text -> {
                    try {
                        return ruler.parse(text) >= 0 && ruler.parse(text) <= KeyTimes.LATEST
                                ? null
                                : "Times run from 0 to " + ruler.label(KeyTimes.LATEST);
                    } catch (NumberFormatException e) {
                        return e.getMessage();
                    }
                });
        boolean changed = dialog.open() == Window.OK && !dialog.getValue().equals(ruler.number(time));
        return changed ? OptionalDouble.of(ruler.parse(dialog.getValue())) : OptionalDouble.empty();
    }
}
