package org.diorama.animation.ui.rows;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoublePredicate;
import java.util.stream.Stream;
import org.diorama.animation.ui.rows.TimelineHit.Kind;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.Marker;
import org.diorama.model.scene.Track;
import org.diorama.scene.edit.Retiming.Grip;
import org.diorama.scene.keys.KeyTimes;
import org.diorama.scene.keys.PlayRange;
import org.eclipse.emf.ecore.EObject;

/**
 * Finds what lies at a point or in a box of the Timeline.
 *
 * @param hasComponents whether properties have a switch for each curve, in place of mute and solo
 */
public record HitTest(TimelineLayout layout, TimelineModel model, PlayRange loop, boolean hasComponents) {
    /** The least width of a bar, in pixels. */
    public static final int NARROWEST_BAR = 8;

    /** How far the sides of the selection's box lie outside it, in pixels. */
    public static final int BOX_MARGIN = 12;

    /** How near the pointer must come, in pixels. */
    public static final int REACH = 6;

    public TimelineHit at(int x, int y) {
        int index = layout.rowAt(y);
        List<TimelineRow> rows = model.rows();
        if (y < layout.headerHeight()) {
            return x < TimelineLayout.NAMES_WIDTH ? TimelineHit.of(Kind.NOTHING, 0) : inHeader(x, y);
        } else if (index >= rows.size()) {
            return TimelineHit.of(x < TimelineLayout.NAMES_WIDTH ? Kind.NOTHING : Kind.SPACE, layout.timeAt(x));
        } else if (x < TimelineLayout.NAMES_WIDTH) {
            return inNames(rows.get(index), x);
        }
        return model.box()
                .filter(box -> index >= box.firstRow() && index <= box.lastRow())
                .flatMap(box -> onSide(layout, box.start(), box.end(), x))
                .orElseGet(() -> inLane(rows.get(index), x));
    }

    /** Returns the side of a box around a span of time that lies in a column. */
    public static Optional<TimelineHit> onSide(TimelineLayout layout, double start, double end, int x) {
        if (Math.abs(x - layout.x(end) - BOX_MARGIN) < REACH - 1) {
            return Optional.of(TimelineHit.of(Kind.BOX, Grip.END, List.of(), end));
        }
        return Math.abs(x - layout.x(start) + BOX_MARGIN) < REACH - 1
                ? Optional.of(TimelineHit.of(Kind.BOX, Grip.START, List.of(), start))
                : Optional.empty();
    }

    /**
     * Returns the clips and legs that touch a span of time in a span of rows, and the keys, cuts and folded groups
     * inside it. Either span may run backwards, and one that reaches above the rows takes markers too.
     */
    public Set<EObject> within(double time, double otherTime, int row, int otherRow) {
        double from = Math.min(time, otherTime);
        double to = Math.max(time, otherTime);
        DoublePredicate isInside = moment -> moment >= from && moment <= to;
        Set<EObject> items = new LinkedHashSet<>();
        List<TimelineRow> rows = model.rows();
        for (int i = Math.max(0, Math.min(row, otherRow)); i <= Math.max(row, otherRow) && i < rows.size(); i++) {
            for (Bar bar : rows.get(i).bars()) {
                boolean isTaken = bar instanceof Bar.Summary
                        ? rows.get(i).fold() == TimelineRow.Fold.FOLDED && bar.start() >= from && bar.end() <= to
                        : bar instanceof Bar.Shot ? isInside.test(bar.start()) : bar.start() <= to && bar.end() >= from;
                if (isTaken && !(bar instanceof Bar.Whole)) {
                    items.addAll(bar.items());
                }
            }
            rows.get(i).keys().stream()
                    .filter(key -> isInside.test(key.getTime()))
                    .forEach(items::add);
        }
        if (Math.min(row, otherRow) < layout.scrolledRows()) {
            model.markers().stream()
                    .filter(marker -> isInside.test(marker.getTime()))
                    .forEach(items::add);
        }
        return items;
    }

    private TimelineHit inHeader(int x, int y) {
        if (y >= layout.markersTop()) {
            Optional<Marker> marker = model.markers().stream()
                    .filter(each -> x >= layout.x(each.getTime()) - REACH
                            && x
                                    <= layout.x(each.getTime())
                                            + REACH * (2 + each.getName().length()))
                    .max(Comparator.comparingDouble(Marker::getTime));
            if (marker.isPresent()) {
                return TimelineHit.of(
                        Kind.MARKER,
                        Grip.WHOLE,
                        List.of(marker.get()),
                        marker.get().getTime());
            }
        } else if (y >= layout.rowHeight() && loop.end() > loop.start()) {
            if (Math.abs(x - layout.x(loop.end())) <= REACH) {
                return TimelineHit.of(Kind.LOOP, Grip.END, List.of(), loop.end());
            } else if (Math.abs(x - layout.x(loop.start())) <= REACH) {
                return TimelineHit.of(Kind.LOOP, Grip.START, List.of(), loop.start());
            } else if (loop.contains(layout.timeAt(x))) {
                return TimelineHit.of(Kind.LOOP, loop.start());
            }
        }
        return TimelineHit.of(Kind.RULER, layout.timeAt(x));
    }

    private TimelineHit inNames(TimelineRow row, int x) {
        if (hasComponents && row.kind() == TimelineRow.Kind.PROPERTY) {
            for (Track track : row.tracks()) {
                int left = TimelineLayout.componentLeft(track, row.tracks());
                if (x >= left && x < left + TimelineLayout.SWITCH_WIDTH) {
                    return TimelineHit.in(row, Kind.COMPONENT, List.of(track), 0);
                }
            }
        }
        Kind kind = Kind.NAME;
        if (x >= TimelineLayout.MUTE_LEFT && !hasComponents && !row.lanes().isEmpty()) {
            kind = x >= TimelineLayout.SOLO_LEFT ? Kind.SOLO : Kind.MUTE;
        } else if (x < TimelineLayout.indent(row) + TimelineLayout.SWITCH_WIDTH
                && row.fold() != TimelineRow.Fold.NONE) {
            kind = Kind.FOLD;
        }
        return TimelineHit.in(row, kind, row.items(), 0);
    }

    private TimelineHit amongBeats(TimelineRow row, SoundBar bar, int x) {
        double time = layout.timeAt(x);
        Optional<Double> beat = bar.beatNearest(time).filter(near -> Math.abs(layout.x(near) - x) <= REACH);
        Kind kind =
                beat.isPresent() ? Kind.BEAT : time > bar.start() && time < bar.end() ? Kind.BETWEEN_BEATS : Kind.SPACE;
        return new TimelineHit(kind, Grip.WHOLE, Optional.of(row), Optional.of(bar), List.of(), beat.orElse(time));
    }

    private TimelineHit inLane(TimelineRow row, int x) {
        if (row.kind() == TimelineRow.Kind.BEATS) {
            return amongBeats(row, (SoundBar) row.bars().get(0), x);
        }
        List<Key> keys = row.keys();
        Optional<Key> nearest = keys.stream()
                .filter(key -> Math.abs(layout.x(key.getTime()) - x) <= REACH)
                .min(Comparator.comparingDouble(key -> Math.abs(key.getTime() - layout.timeAt(x))));
        if (nearest.isPresent()) {
            double time = nearest.get().getTime();
            return TimelineHit.in(
                    row,
                    Kind.KEY,
                    keys.stream()
                            .filter(key -> KeyTimes.isSameTime(key.getTime(), time))
                            .toList(),
                    time);
        }
        // Where two blocks meet, the edge is the end of the earlier leg, or the cut to the later shot.
        Stream<TimelineHit> hits = row.bars().stream().flatMap(bar -> onBar(row, bar, x).stream());
        return (row.kind() == TimelineRow.Kind.CUTS ? hits.reduce((earlier, later) -> later) : hits.findFirst())
                .orElseGet(() -> TimelineHit.in(row, Kind.SPACE, List.of(), layout.timeAt(x)));
    }

    private Optional<TimelineHit> onBar(TimelineRow row, Bar bar, int x) {
        int left = layout.x(bar.start());
        int right = Math.max(left + NARROWEST_BAR, layout.x(bar.end()));
        if (x < left - REACH / 2 || x > right + REACH / 2) {
            return Optional.empty();
        }
        // The middle of a narrow bar stays free for moving it.
        int width =
                bar.end() > bar.start() && !(bar instanceof Bar.Shot) ? Math.min(REACH, (right - left) / 4) : -REACH;
        boolean hasStart = !(bar instanceof Bar.Whole
                || bar instanceof Bar.LegBlock && bar != row.bars().get(0));
        Grip grip = x > right - width ? Grip.END : x < left + width && hasStart ? Grip.START : Grip.WHOLE;
        if (bar instanceof Bar.LegBlock block
                && (block.leg().getHold() == 0
                        ? grip == Grip.END
                        : grip == Grip.WHOLE && Math.abs(x - layout.x(block.arrival())) < width)) {
            return Optional.of(new TimelineHit(
                    Kind.ARRIVAL, Grip.END, Optional.of(row), Optional.of(bar), bar.items(), block.arrival()));
        }
        return Optional.of(new TimelineHit(
                Kind.BAR,
                grip,
                Optional.of(row),
                Optional.of(bar),
                bar.items(),
                grip == Grip.END ? bar.end() : bar.start()));
    }
}
