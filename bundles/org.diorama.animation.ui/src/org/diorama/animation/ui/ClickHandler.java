package org.diorama.animation.ui;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.diorama.animation.ui.rows.TimelineHit;
import org.diorama.animation.ui.rows.TimelineLayout;
import org.diorama.animation.ui.rows.TimelineRow;
import org.diorama.model.scene.Marker;
import org.diorama.scene.ui.document.SceneDocument;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.swt.SWT;

/** Handles presses and double clicks of the left button on each part of the Timeline. */
final class ClickHandler {
    private final Timeline timeline;
    private final TimelineActions actions;
    /** The row of the last name that was clicked without Shift. */
    private int anchorRow;

    ClickHandler(Timeline timeline, TimelineActions actions) {
        this.timeline = timeline;
        this.actions = actions;
    }

    /** Handles a press, and returns the drag that it starts, if any. */
    Optional<TimelineDrag> press(TimelineHit hit, TimelineDrag.MouseState pointer, TimelineLayout layout) {
        boolean adding = (pointer.keys() & (SWT.MOD1 | SWT.SHIFT)) != 0;
        double time = layout.timeAt(pointer.x());
        switch (hit.kind()) {
            case RULER -> {
                return Optional.of(new PlayheadDrag(timeline, pointer, layout));
            }
            case LOOP, LOOP_START, LOOP_END -> {
                return Optional.of(TimeDrag.ofLoop(timeline, hit, time));
            }
            case SPACE -> {
                return Optional.of(new BandDrag(timeline, layout, pointer, adding));
            }
            case KEY, MARKER, BAR, BAR_START, BAR_END -> {
                return Optional.of(grab(hit, time, adding));
            }
            case NAME -> selectRow(hit, layout.rowAt(pointer.y()), pointer.keys());
            case FOLD ->
                hit.row().ifPresent(row -> timeline.fold(List.of(row.element()), row.kind() == TimelineRow.Kind.OPEN));
            case MUTE -> hit.row().ifPresent(row -> actions.toggleMute(row.lanes()));
            case SOLO -> hit.row().ifPresent(row -> actions.toggleSolo(row.lanes()));
            case NOTHING -> {}
        }
        return Optional.empty();
    }

    /** @param time the time under the pointer */
    void doubleClick(TimelineHit hit, double time) {
        SceneDocument document = timeline.document();
        switch (hit.kind()) {
            case KEY -> document.playback().seek(hit.time());
            case SPACE -> document.playback().seek(timeline.ruler().nearestFrame(time));
            case MARKER -> actions.rename((Marker) hit.items().get(0));
            case LOOP, LOOP_START, LOOP_END -> actions.clearLoop();
            case BAR ->
                hit.bar().stream()
                        .flatMap(bar -> bar.parts().stream())
                        .filter(part -> time >= part.from() && time < part.to())
                        .forEach(part -> document.select(List.of(part.object())));
            default -> {}
        }
    }

    /** A press on what is selected keeps the selection for a drag, and changes it only if no drag follows. */
    private TimelineDrag grab(TimelineHit hit, double time, boolean adding) {
        Collection<? extends EObject> wanted = adding ? timeline.model().toggled(hit.items()) : hit.items();
        if (timeline.model().selected().containsAll(hit.items())) {
            return TimeDrag.ofSelection(timeline, hit, time, () -> timeline.select(wanted));
        }
        timeline.select(wanted);
        return TimeDrag.ofSelection(timeline, hit, time, () -> {});
    }

    private void selectRow(TimelineHit hit, int index, int keys) {
        List<TimelineRow> rows = timeline.model().rows();
        if ((keys & SWT.SHIFT) != 0 && anchorRow < rows.size()) {
            timeline.select(rows.subList(Math.min(index, anchorRow), Math.max(index, anchorRow) + 1).stream()
                    .flatMap(row -> row.items().stream())
                    .toList());
        } else {
            anchorRow = index;
            timeline.select((keys & SWT.MOD1) != 0 ? timeline.model().toggled(hit.items()) : hit.items());
        }
    }
}
