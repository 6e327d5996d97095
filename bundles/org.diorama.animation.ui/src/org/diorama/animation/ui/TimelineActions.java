package org.diorama.animation.ui;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.diorama.animation.ui.curves.CurveSheet;
import org.diorama.animation.ui.rows.TimelineModel;
import org.diorama.model.scene.Clip;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.Lane;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.Marker;
import org.diorama.model.scene.SoundClip;
import org.diorama.model.scene.Track;
import org.diorama.scene.edit.LegClipboard;
import org.diorama.scene.edit.LegEdits;
import org.diorama.scene.edit.Retiming;
import org.diorama.scene.edit.SceneEdits;
import org.diorama.scene.formation.Legs;
import org.diorama.scene.keys.KeyClipboard;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.sound.Beats;
import org.diorama.scene.sound.SoundClips;
import org.diorama.scene.ui.document.SceneDocument;
import org.eclipse.emf.ecore.EObject;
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
    private final TimingActions timing;

    TimelineActions(Timeline timeline, IShellProvider window) {
        this.timeline = timeline;
        this.window = window;
        document = timeline.document();
        model = timeline.model();
        timing = new TimingActions(timeline, window);
    }

    TimingActions timing() {
        return timing;
    }

    void selectAll() {
        timeline.select(timeline.curves()
                .<List<? extends EObject>>map(CurveSheet::keys)
                .orElseGet(() -> model.rows().stream()
                        .filter(row -> row.depth() == 0)
                        .flatMap(row -> row.items().stream())
                        .toList()));
    }

    /** Deletes what is selected. An animator goes with its clip, but only if nothing but such clips is selected. */
    void delete() {
        List<EObject> parts = new ArrayList<>(model.selectedLegs());
        model.selected().stream()
                .filter(item -> !(item instanceof Clip || item instanceof Leg || item instanceof Key))
                .forEach(parts::add);
        List<Key> keys = model.selected(Key.class);
        List<EObject> deleted = parts.isEmpty() && keys.isEmpty() ? model.subjects() : parts;
        // The selection is cleared, so that a second press does not delete the clips' animators by surprise.
        timeline.select(List.of());
        document.edit(deleted.isEmpty() ? "Delete Keys" : "Delete", () -> {
            keys.forEach(KeyTracks::remove);
            if (!deleted.isEmpty()) {
                SceneEdits.delete(document.scene(), deleted);
            }
        });
    }

    boolean canSplit() {
        return !splits().isEmpty() || !soundsToSplit().isEmpty();
    }

    /** Splits the selected sounds and legs, and the legs of the selected clips, at the playhead. */
    void split() {
        Map<Leg, Double> splits = splits();
        document.create(
                splits.isEmpty() ? "Split Sounds" : "Split Legs",
                () -> Stream.<EObject>concat(
                                splits.entrySet().stream()
                                        .map(split -> LegEdits.split(split.getKey(), split.getValue())),
                                soundsToSplit().stream()
                                        .map(own -> SoundClips.split(
                                                own.clip(),
                                                own.placed(),
                                                document.playback().keyTime())))
                        .toList());
    }

    void addKey(Track track, double time) {
        timeline.select(document.history().create("Add Key", () -> List.of(KeyTracks.keyOnCurve(track, time))));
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

    boolean canDuplicate() {
        return canCopy() || !model.selected(SoundClip.class).isEmpty();
    }

    /** Puts copies of the selected keys or sounds at the playhead, or a copy of each selected leg after it. */
    void duplicate() {
        if (!canCopy()) {
            List<SoundClip> sounds = model.selected(SoundClip.class);
            double shift = document.playback().keyTime() - new Retiming(document.scene(), sounds).start();
            document.create(
                    "Duplicate Sounds",
                    () -> sounds.stream()
                            .map(clip -> SoundClips.copy(clip, clip.getStart() + shift))
                            .toList());
        } else if (model.selected(Key.class).isEmpty()) {
            document.create("Duplicate Legs", () -> SceneEdits.duplicate(document.scene(), model.selectedLegs()));
        } else {
            paste("Duplicate Keys", new KeyClipboard(model.selected(Key.class)));
        }
    }

    void toggleMute(List<Lane> lanes) {
        boolean on = !lanes.stream().allMatch(Lane::isMuted);
        document.edit(on ? "Mute" : "Unmute", () -> lanes.forEach(lane -> lane.setMuted(on)));
    }

    void toggleSolo(List<Lane> lanes) {
        boolean on = !lanes.stream().allMatch(Lane::isSolo);
        document.edit(on ? "Solo" : "End Solo", () -> lanes.forEach(lane -> lane.setSolo(on)));
    }

    /** Returns the selection if it is one leg or one marker. */
    Optional<EObject> renamable() {
        return model.selected().stream()
                .findFirst()
                .filter(item -> model.selected().size() == 1 && (item instanceof Leg || item instanceof Marker));
    }

    void renameSelected() {
        renamable().ifPresent(this::rename);
    }

    /** Asks for a new name of a leg or a marker. */
    void rename(EObject item) {
        String title = "Rename " + item.eClass().getName();
        String name = item instanceof Leg leg ? Legs.label(leg) : ((Marker) item).getName();
        InputDialog dialog = new InputDialog(window.getShell(), title, "Name:", name, null);
        if (dialog.open() == Window.OK && !dialog.getValue().equals(name)) {
            document.edit(
                    title,
                    () -> item.eSet(
                            item.eClass().getEStructuralFeature("name"),
                            dialog.getValue().strip()));
        }
    }

    private List<Beats> soundsToSplit() {
        return model.selected(SoundClip.class).stream()
                .flatMap(clip -> document.beatsOf(clip).stream())
                .filter(own ->
                        SoundClips.canSplit(own.placed(), document.playback().keyTime()))
                .toList();
    }

    /** Returns the selected legs that the playhead is in, with the seconds since the start of each. */
    private Map<Leg, Double> splits() {
        Map<Leg, Double> splits = new LinkedHashMap<>();
        for (Clip clip : timeline.conductor().getClips()) {
            for (Leg leg : clip.getAnimator().getLegs()) {
                double seconds = document.playback().keyTime() - LegEdits.startOf(clip, leg);
                if ((model.selected().contains(clip) || model.selected().contains(leg))
                        && LegEdits.canSplit(leg, seconds)) {
                    splits.put(leg, seconds);
                }
            }
        }
        return splits;
    }

    private void paste(String label, KeyClipboard keys) {
        double time = document.playback().time();
        List<Key> pasted =
                document.history().create(label, () -> keys.paste(document.scene(), document.selection(), time));
        if (!pasted.isEmpty()) {
            timeline.select(pasted);
        }
    }
}
