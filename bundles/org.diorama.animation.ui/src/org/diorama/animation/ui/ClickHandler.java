package org.diorama.animation.ui;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.diorama.animation.ui.rows.Bar;
import org.diorama.animation.ui.rows.ClipBar;
import org.diorama.animation.ui.rows.SoundBar;
import org.diorama.animation.ui.rows.TimelineHit;
import org.diorama.animation.ui.rows.TimelineLayout;
import org.diorama.animation.ui.rows.TimelineModel;
import org.diorama.animation.ui.rows.TimelineRow;
import org.diorama.model.scene.Element;
import org.diorama.model.scene.Leg;
import org.diorama.model.scene.Track;
import org.diorama.scene.edit.Retiming.Grip;
import org.diorama.scene.keys.KeyTimes;
import org.diorama.scene.ui.document.Playback;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.swt.SWT;

/** Handles presses and double clicks of the left button on each part of the Timeline. */
final class ClickHandler {
    private final Timeline timeline;
    private final TimelineActions actions;
    private final TimelineModel model;

    /** The row of the last name that was clicked without Shift. */
    private int anchorRow;

    ClickHandler(Timeline timeline, TimelineActions actions) {
        this.timeline = timeline;
        this.actions = actions;
        model = timeline.model();
    }

    /** Handles a press, and returns the drag that it starts, if any. */
    Optional<TimelineDrag> press(TimelineHit hit, TimelineDrag.MouseState pointer, TimelineLayout layout) {
        boolean adding = (pointer.keys() & (SWT.MOD1 | SWT.SHIFT)) != 0;
        TimeDrags times = new TimeDrags(timeline, hit, layout.timeAt(pointer.x()));
        Optional<CurveDrags> curves = timeline.curves().map(sheet -> new CurveDrags(times, sheet, pointer));
        return switch (hit.kind()) {
            case RULER -> Optional.of(new PlayheadDrag(timeline, pointer, layout));
            case LOOP -> Optional.of(times.loop());
            case BEAT, BETWEEN_BEATS -> {
                SoundBar bar = hit.bar(SoundBar.class).orElseThrow();
                select(bar.items(), false);
                yield hit.kind() == TimelineHit.Kind.BEAT
                        ? Optional.of(new SoundGestures(times, bar).moveBeat())
                        : Optional.empty();
            }
            case SPACE -> Optional.of(new BandDrag(timeline, layout, pointer, adding));
            case CURVE ->
                Optional.of(new BandDrag(timeline, layout, pointer, adding)
                        .orClick(() -> select(((Track) hit.items().get(0)).getKeys(), adding)));
            case KEY ->
                Optional.of(grab(
                        hit, adding, () -> curves.map(CurveDrags::moveKeys).orElseGet(() -> times.move(selection()))));
            case MARKER -> Optional.of(grab(hit, adding, () -> times.move(selection())));
            case BAR, ARRIVAL -> Optional.of(pressBar(times, pointer, adding));
            case BOX ->
                curves.map(CurveDrags::scaleTimes)
                        .or(() -> model.box()
                                .map(box -> times.scale(
                                        model.retimed(), hit.grip() == Grip.END ? box.start() : box.end())));
            case VALUE_BOX -> curves.map(CurveDrags::scaleValues);
            case HANDLE -> curves.map(CurveDrags::moveHandle);
            case NAME, FOLD, MUTE, SOLO, COMPONENT, NOTHING -> {
                hit.row().ifPresent(row -> pressName(hit, row, pointer.keys()));
                yield Optional.empty();
            }
        };
    }

    /** @param time the time under the pointer */
    void doubleClick(TimelineHit hit, double time) {
        double frame = KeyTimes.tidyTime(timeline.ruler().nearestFrame(time));
        Playback playback = timeline.document().playback();
        switch (hit.kind()) {
            case KEY -> playback.seek(hit.time());
            case SPACE -> playback.seek(frame);
            case BEAT, BETWEEN_BEATS ->
                new SoundGestures(
                                new TimeDrags(timeline, hit, time),
                                hit.bar(SoundBar.class).orElseThrow())
                        .toggleBeat();
            case CURVE -> actions.addKey((Track) hit.items().get(0), frame);
            case MARKER -> actions.rename(hit.items().get(0));
            case LOOP -> actions.timing().clearLoop();
            case BAR -> {
                hit.bar(Bar.Whole.class).ifPresent(whole -> actions.timing().changeSpeed(Set.of(whole.scene())));
                hit.bar(Bar.LegBlock.class).ifPresent(block -> actions.rename(block.leg()));
                hit.bar(Bar.Shot.class).ifPresent(shot -> playback.seek(shot.start()));
                hit.bar(ClipBar.class).stream()
                        .flatMap(bar -> bar.parts().stream())
                        .filter(part -> time >= part.from() && time < part.to())
                        .forEach(part -> timeline.document().select(List.of(part.object())));
            }
            default -> {}
        }
    }

    private TimelineDrag pressBar(TimeDrags times, TimelineDrag.MouseState pointer, boolean adding) {
        TimelineHit hit = times.hit();
        Bar bar = hit.bar().orElseThrow();
        boolean isWhole = hit.grip() == Grip.WHOLE;
        if (bar instanceof Bar.Whole || bar instanceof Bar.Summary) {
            // Retiming a whole group needs no selection, which for a large one would take long to show.
            Set<EObject> items = new HashSet<>(bar.items());
            TimelineDrag drag =
                    isWhole ? times.move(items) : times.scale(items, hit.grip() == Grip.END ? bar.start() : bar.end());
            return drag.orClick(() -> select(bar instanceof Bar.Whole ? List.of() : bar.items(), adding));
        } else if (bar instanceof Bar.LegBlock block && !isWhole) {
            return times.resizeLeg(block, hit.kind() == TimelineHit.Kind.BAR || (pointer.keys() & SWT.MOD1) != 0)
                    .orClick(() -> select(bar.items(), adding));
        } else if (bar instanceof SoundBar sound && !isWhole && sound.placed().isPresent()) {
            return new SoundGestures(times, sound).trim().orClick(() -> select(bar.items(), adding));
        }
        return grab(hit, adding, () -> {
            boolean isReordering = bar instanceof Bar.LegBlock block
                    && model.selected().stream()
                            .allMatch(item -> item instanceof Leg
                                    && item.eContainer() == block.leg().eContainer());
            return isReordering
                    ? new LegDrag(timeline, hit.row().orElseThrow(), model.selectedLegs())
                    : isWhole ? times.move(selection()) : times.resize(selection());
        });
    }

    /** A press on what is selected keeps the selection for a drag, and changes it only if no drag follows. */
    private TimelineDrag grab(TimelineHit hit, boolean adding, Supplier<TimelineDrag> drag) {
        if (model.selected().containsAll(hit.items())) {
            return drag.get().orClick(() -> select(hit.items(), adding));
        }
        select(hit.items(), adding);
        return drag.get();
    }

    private void select(List<? extends EObject> items, boolean adding) {
        timeline.select(adding ? model.toggled(items) : items);
    }

    private Set<EObject> selection() {
        return new HashSet<>(model.selected());
    }

    private void pressName(TimelineHit hit, TimelineRow row, int keys) {
        switch (hit.kind()) {
            case FOLD -> timeline.fold(List.of((Element) row.subject()), row.fold() == TimelineRow.Fold.OPEN);
            case MUTE -> actions.toggleMute(row.lanes());
            case SOLO -> actions.toggleSolo(row.lanes());
            case COMPONENT -> showCurves(List.of((Track) hit.items().get(0)), row, keys);
            default -> {
                if (timeline.curves().isPresent()) {
                    showCurves(row.allTracks(), row, keys);
                } else {
                    selectRow(row, keys);
                }
            }
        }
    }

    private void showCurves(List<Track> tracks, TimelineRow row, int keys) {
        if ((keys & (SWT.MOD1 | SWT.SHIFT)) != 0) {
            timeline.changeCurves(sheet -> sheet.toggle(tracks));
        } else {
            timeline.changeCurves(sheet -> sheet.choose(tracks));
            timeline.selectInDocument(List.of(row.subject()));
        }
        // Keys that are out of sight must not be edited unawares.
        timeline.curves()
                .ifPresent(sheet -> timeline.select(
                        sheet.keys().stream().filter(model.selected()::contains).toList()));
    }

    private void selectRow(TimelineRow row, int keys) {
        List<TimelineRow> rows = model.rows();
        int index = rows.indexOf(row);
        if ((keys & SWT.SHIFT) != 0 && anchorRow < rows.size()) {
            timeline.select(rows.subList(Math.min(index, anchorRow), Math.max(index, anchorRow) + 1).stream()
                    .flatMap(each -> each.items().stream())
                    .toList());
            return;
        }
        anchorRow = index;
        if ((keys & SWT.MOD1) != 0) {
            select(row.items(), true);
        } else {
            timeline.selectRow(row);
        }
    }
}
