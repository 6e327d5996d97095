package org.diorama.animation.ui;

import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import org.diorama.animation.ui.paint.DragFeedback;
import org.diorama.animation.ui.rows.TimelineLayout;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.swt.graphics.Rectangle;

/** Selects with a rubber band. The band's first corner stays on its time and row while the view scrolls. */
final class BandDrag implements TimelineDrag {
    private final Timeline timeline;
    private final Set<EObject> before;
    private final Set<EObject> kept;
    private final double startTime;
    private final int startRow;
    private final int startInRow;

    /** @param adding whether what is selected stays so */
    BandDrag(Timeline timeline, TimelineLayout layout, MouseState start, boolean adding) {
        this.timeline = timeline;
        before = new LinkedHashSet<>(timeline.model().selected());
        kept = adding ? before : Set.of();
        startTime = layout.timeAt(start.x());
        startRow = layout.rowAt(start.y());
        startInRow = start.y() - layout.top(startRow);
    }

    @Override
    public DragFeedback move(MouseState pointer, TimelineLayout layout) {
        int x = layout.x(startTime);
        int y = layout.top(startRow) + startInRow;
        double time = layout.timeAt(pointer.x());
        Set<EObject> items = new LinkedHashSet<>(kept);
        items.addAll(timeline.curves()
                .map(sheet -> sheet.within(
                        startTime, time, sheet.axis().heightAt(y), sheet.axis().heightAt(pointer.y())))
                .orElseGet(
                        () -> timeline.hitTest(layout).within(startTime, time, startRow, layout.rowAt(pointer.y()))));
        timeline.preview(items);
        Rectangle band = new Rectangle(
                Math.min(x, pointer.x()),
                Math.min(y, pointer.y()),
                Math.abs(x - pointer.x()),
                Math.abs(y - pointer.y()));
        long count =
                timeline.curves().isPresent() ? items.size() : timeline.model().selectedCount();
        return new DragFeedback(Optional.of(band), OptionalDouble.empty(), count + " selected");
    }

    @Override
    public void release(boolean moved) {
        timeline.select(moved ? timeline.model().selected() : kept);
    }

    @Override
    public void cancel() {
        timeline.preview(before);
    }
}
