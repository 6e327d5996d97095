package org.diorama.animation.ui;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.diorama.animation.ui.rows.Row;
import org.diorama.animation.ui.rows.Spot;
import org.diorama.animation.ui.rows.TimelineLayout;
import org.diorama.model.scene.Marker;
import org.diorama.scene.ui.document.SceneDocument;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.swt.SWT;

/** What the left button does on each part of the Timeline. */
final class Clicks {
    private final Timeline timeline;
    private final TimelineEdits edits;
    /** The row of the last name that was clicked without Shift. */
    private int anchorRow;

    Clicks(Timeline timeline, TimelineEdits edits) {
        this.timeline = timeline;
        this.edits = edits;
    }

    /** Returns the drag that starts there. */
    Optional<Drag> press(Spot spot, Drag.Pointer pointer, TimelineLayout layout) {
        boolean adding = (pointer.keys() & (SWT.MOD1 | SWT.SHIFT)) != 0;
        double time = layout.timeAt(pointer.x());
        switch (spot.kind()) {
            case RULER -> {
                return Optional.of(new Scrub(timeline, pointer, layout));
            }
            case LOOP, LOOP_START, LOOP_END -> {
                return Optional.of(TimeDrag.ofLoop(timeline, spot, time));
            }
            case SPACE -> {
                return Optional.of(new BandDrag(timeline, layout, pointer, adding));
            }
            case KEY, MARKER, BAR, BAR_START, BAR_END -> {
                return Optional.of(grab(spot, time, adding));
            }
            case NAME -> selectRow(spot, layout.rowAt(pointer.y()), pointer.keys());
            case FOLD ->
                spot.row().ifPresent(row -> timeline.fold(List.of(row.element()), row.kind() == Row.Kind.OPEN));
            case MUTE -> spot.row().ifPresent(row -> edits.toggleMute(row.lanes()));
            case SOLO -> spot.row().ifPresent(row -> edits.toggleSolo(row.lanes()));
            case NOTHING -> {}
        }
        return Optional.empty();
    }

    /** @param time under the pointer */
    void doubleClick(Spot spot, double time) {
        SceneDocument document = timeline.document();
        switch (spot.kind()) {
            case KEY -> document.playback().seek(spot.time());
            case SPACE -> document.playback().seek(timeline.ruler().nearestFrame(time));
            case MARKER -> edits.rename((Marker) spot.items().get(0));
            case LOOP, LOOP_START, LOOP_END -> edits.clearLoop();
            case BAR ->
                spot.bar().stream()
                        .flatMap(bar -> bar.parts().stream())
                        .filter(part -> time >= part.from() && time < part.to())
                        .forEach(part -> document.select(List.of(part.object())));
            default -> {}
        }
    }

    /** A press on what is selected keeps the selection for a drag, and changes it only if no drag follows. */
    private Drag grab(Spot spot, double time, boolean adding) {
        Collection<? extends EObject> wanted = adding ? timeline.sheet().toggled(spot.items()) : spot.items();
        if (timeline.sheet().selected().containsAll(spot.items())) {
            return TimeDrag.ofSelection(timeline, spot, time, () -> timeline.select(wanted));
        }
        timeline.select(wanted);
        return TimeDrag.ofSelection(timeline, spot, time, () -> {});
    }

    private void selectRow(Spot spot, int index, int keys) {
        List<Row> rows = timeline.sheet().rows();
        if ((keys & SWT.SHIFT) != 0 && anchorRow < rows.size()) {
            timeline.select(rows.subList(Math.min(index, anchorRow), Math.max(index, anchorRow) + 1).stream()
                    .flatMap(row -> row.items().stream())
                    .toList());
        } else {
            anchorRow = index;
            timeline.select((keys & SWT.MOD1) != 0 ? timeline.sheet().toggled(spot.items()) : spot.items());
        }
    }
}
