package org.diorama.animation.ui.rows;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.diorama.animation.ui.rows.TimelineHit.Kind;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.Marker;
import org.diorama.scene.keys.KeyTimes;
import org.diorama.scene.keys.PlayRange;
import org.eclipse.emf.ecore.EObject;

/** Finds what lies at a point or in a box of the Timeline. */
public record HitTest(TimelineLayout layout, List<TimelineRow> rows, List<Marker> markers, PlayRange loop) {
    /** The least width of a bar, in pixels. */
    public static final int NARROWEST_BAR = 8;

    private static final int REACH = 6;

    public TimelineHit at(int x, int y) {
        int index = layout.rowAt(y);
        if (y < layout.headerHeight()) {
            return x < TimelineLayout.NAMES_WIDTH ? TimelineHit.of(Kind.NOTHING, 0) : inHeader(x, y);
        } else if (index >= rows.size()) {
            return TimelineHit.of(x < TimelineLayout.NAMES_WIDTH ? Kind.NOTHING : Kind.SPACE, layout.timeAt(x));
        }
        return x < TimelineLayout.NAMES_WIDTH ? inNames(rows.get(index), x) : inLane(rows.get(index), x);
    }

    /**
     * Returns the bars that touch a span of time in a span of rows, and the keys inside it. Either span may run
     * backwards.
     */
    public Set<EObject> within(double time, double otherTime, int row, int otherRow) {
        double from = Math.min(time, otherTime);
        double to = Math.max(time, otherTime);
        Set<EObject> items = new LinkedHashSet<>();
        for (int i = Math.max(0, Math.min(row, otherRow)); i <= Math.max(row, otherRow) && i < rows.size(); i++) {
            rows.get(i).bars().stream()
                    .filter(bar -> bar.start() <= to && bar.end() >= from)
                    .forEach(bar -> items.add(bar.lane()));
            rows.get(i).keys().stream()
                    .filter(key -> key.getTime() >= from && key.getTime() <= to)
                    .forEach(items::add);
        }
        return items;
    }

    private TimelineHit inHeader(int x, int y) {
        if (y >= layout.markersTop()) {
            Optional<Marker> marker = markers.stream()
                    .filter(each -> x >= layout.x(each.getTime()) - REACH
                            && x
                                    <= layout.x(each.getTime())
                                            + REACH * (2 + each.getName().length()))
                    .max(Comparator.comparingDouble(Marker::getTime));
            if (marker.isPresent()) {
                return new TimelineHit(
                        Kind.MARKER,
                        Optional.empty(),
                        List.of(marker.get()),
                        marker.get().getTime());
            }
        } else if (y >= layout.rowHeight() && loop.end() > loop.start()) {
            if (Math.abs(x - layout.x(loop.end())) <= REACH) {
                return TimelineHit.of(Kind.LOOP_END, loop.end());
            } else if (Math.abs(x - layout.x(loop.start())) <= REACH) {
                return TimelineHit.of(Kind.LOOP_START, loop.start());
            } else if (loop.contains(layout.timeAt(x))) {
                return TimelineHit.of(Kind.LOOP, loop.start());
            }
        }
        return TimelineHit.of(Kind.RULER, layout.timeAt(x));
    }

    private static TimelineHit inNames(TimelineRow row, int x) {
        Kind kind = Kind.NAME;
        if (x >= TimelineLayout.MUTE_LEFT) {
            kind = x >= TimelineLayout.SOLO_LEFT ? Kind.SOLO : Kind.MUTE;
        } else if (x < TimelineLayout.SWITCH_WIDTH
                && (row.kind() == TimelineRow.Kind.OPEN || row.kind() == TimelineRow.Kind.FOLDED)) {
            kind = Kind.FOLD;
        }
        return new TimelineHit(kind, Optional.of(row), row.items(), 0);
    }

    private TimelineHit inLane(TimelineRow row, int x) {
        List<Key> keys = row.keys();
        Optional<Key> nearest = keys.stream()
                .filter(key -> Math.abs(layout.x(key.getTime()) - x) <= REACH)
                .min(Comparator.comparingDouble(key -> Math.abs(key.getTime() - layout.timeAt(x))));
        if (nearest.isPresent()) {
            double time = nearest.get().getTime();
            List<Key> together = keys.stream()
                    .filter(key -> KeyTimes.isSameTime(key.getTime(), time))
                    .toList();
            return new TimelineHit(Kind.KEY, Optional.of(row), together, time);
        }
        for (ClipBar bar : row.bars()) {
            int left = layout.x(bar.start());
            int right = Math.max(left + NARROWEST_BAR, layout.x(bar.end()));
            // The middle of a narrow bar stays free for moving it.
            int grip = Math.min(REACH, (right - left) / 4);
            if (x >= left - REACH / 2 && x <= right + REACH / 2) {
                Kind kind = bar.length() == 0 || x >= left + grip && x <= right - grip
                        ? Kind.BAR
                        : x < left + grip ? Kind.BAR_START : Kind.BAR_END;
                return new TimelineHit(
                        kind, Optional.of(row), List.of(bar.lane()), kind == Kind.BAR_END ? bar.end() : bar.start());
            }
        }
        return new TimelineHit(Kind.SPACE, Optional.of(row), List.of(), layout.timeAt(x));
    }
}
