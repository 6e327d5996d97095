package org.diorama.animation.ui.curves;

import java.util.ArrayList;
import java.util.Collection;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.animation.ui.rows.HitTest;
import org.diorama.animation.ui.rows.TimelineHit;
import org.diorama.animation.ui.rows.TimelineHit.Kind;
import org.diorama.animation.ui.rows.TimelineLayout;
import org.diorama.animation.ui.rows.TimelineModel;
import org.diorama.model.scene.Key;
import org.diorama.model.scene.Track;
import org.diorama.scene.edit.Retiming.Grip;
import org.diorama.scene.keys.KeyHandles;
import org.diorama.scene.keys.TrackCurves;
import org.eclipse.emf.ecore.EObject;

/**
 * The curves that the curve editor shows, and where they lie. Until the user zooms or pans, it keeps them all in view.
 * With none chosen, it shows those of all rows.
 */
public final class CurveSheet {
    /** More curves than this could not be told apart. */
    public static final int MOST_CURVES = 60;

    /** With more keys selected, their handles would hide the curves. */
    private static final int MOST_KEYS_WITH_HANDLES = 60;

    /** The span of time and of heights that several selected keys cover. Its sides scale them. */
    public record Box(double start, double end, double low, double high) {}

    /** A handle of a selected key. */
    public record Handle(TrackPlot plot, Key key, boolean isAfter, KeyHandles.Tip tip) {}

    private final TimelineModel model;
    private final Map<Track, TrackPlot> plots = new LinkedHashMap<>();
    private Set<Track> chosen = Set.of();
    private int wanted;
    private boolean isNormalised;
    private boolean isFraming = true;

    /** What was last framed. While that is the same and still in view, an edit leaves the axis alone. */
    private List<Object> framed = List.of();

    private ValueAxis axis = new ValueAxis(-1, 1, 1, 0);

    public CurveSheet(TimelineModel model) {
        this.model = model;
    }

    /**
     * Reads the curves again.
     *
     * @param isDragging whether the scales must hold, so that what is dragged stays under the pointer
     */
    public void update(int top, int bottom, boolean isDragging) {
        List<Track> all = model.rows().stream()
                .filter(row -> row.depth() == 0)
                .flatMap(row -> row.allTracks().stream())
                .toList();
        List<Track> shown = all.stream().anyMatch(chosen::contains)
                ? all.stream().filter(chosen::contains).toList()
                : all;
        wanted = shown.size();
        Map<Track, TrackPlot> before = new HashMap<>(isDragging ? plots : Map.of());
        plots.clear();
        for (Track track : shown.subList(0, Math.min(wanted, MOST_CURVES))) {
            TrackPlot old = before.get(track);
            TrackCurves.of(track)
                    .ifPresent(curve ->
                            plots.put(track, old == null ? TrackPlot.of(track, curve, isNormalised) : old.with(curve)));
        }
        axis = new ValueAxis(axis.low(), axis.high(), bottom, top);
        double lowest = plots().stream()
                .mapToDouble(plot -> plot.height(plot.lowest()))
                .min()
                .orElse(0);
        double highest = plots().stream()
                .mapToDouble(plot -> plot.height(plot.highest()))
                .max()
                .orElse(0);
        List<Object> showing = List.of(List.copyOf(plots.keySet()), isNormalised, top, bottom);
        if (isFraming && !isDragging && (!showing.equals(framed) || lowest < axis.low() || highest > axis.high())) {
            axis = axis.framing(lowest, highest);
            framed = showing;
        }
    }

    public Collection<TrackPlot> plots() {
        return plots.values();
    }

    public Optional<TrackPlot> plotOf(Track track) {
        return Optional.ofNullable(plots.get(track));
    }

    /** Returns how many curves are left out, because there are too many. */
    public int leftOut() {
        return Math.max(0, wanted - MOST_CURVES);
    }

    /** Chooses the curves to show from the next {@link #update} on, and frames them. */
    public void choose(Collection<Track> tracks) {
        isFraming |= !chosen.equals(Set.copyOf(tracks));
        chosen = Set.copyOf(tracks);
    }

    /** Adds curves to those that show, or takes them out if they all do. */
    public void toggle(Collection<Track> tracks) {
        Set<Track> result = new HashSet<>(plots.keySet());
        if (!result.addAll(tracks)) {
            tracks.forEach(result::remove);
        }
        choose(result);
    }

    public boolean isNormalised() {
        return isNormalised;
    }

    public void setNormalised(boolean normalised) {
        isNormalised = normalised;
        isFraming = true;
    }

    public ValueAxis axis() {
        return axis;
    }

    public void show(ValueAxis moved) {
        isFraming &= moved.equals(axis);
        axis = moved;
    }

    /** Frames the heights of the selection's box, or else from the next {@link #update} on all curves. */
    public void frame() {
        isFraming = true;
        framed = List.of();
        box().filter(box -> box.high > box.low).ifPresent(box -> show(axis.framing(box.low, box.high)));
    }

    /** Returns the keys of the curves that show. */
    public List<Key> keys() {
        return plots.keySet().stream()
                .flatMap(track -> track.getKeys().stream())
                .toList();
    }

    /** Returns the box around the selected keys, if they lie at several times. */
    public Optional<Box> box() {
        return boxAround(model.selected()::contains);
    }

    /** Returns the box around the selected keys, or without one that around all. */
    public Optional<Box> toFrame() {
        return box().or(() -> boxAround(key -> true));
    }

    private Optional<Box> boxAround(Predicate<Key> isWanted) {
        DoubleSummaryStatistics times = new DoubleSummaryStatistics();
        DoubleSummaryStatistics heights = new DoubleSummaryStatistics();
        forEachKey((plot, key) -> {
            if (isWanted.test(key)) {
                times.accept(key.getTime());
                heights.accept(plot.height(key.getValue()));
            }
        });
        return times.getMax() > times.getMin()
                ? Optional.of(new Box(times.getMin(), times.getMax(), heights.getMin(), heights.getMax()))
                : Optional.empty();
    }

    public List<Handle> handles() {
        List<Handle> handles = new ArrayList<>();
        if (model.selected().size() <= MOST_KEYS_WITH_HANDLES) {
            for (Key key : model.selected(Key.class)) {
                plotOf((Track) key.eContainer())
                        .ifPresent(plot -> Stream.of(false, true)
                                .forEach(isAfter -> KeyHandles.tip(key, isAfter, plot.curve())
                                        .ifPresent(tip -> handles.add(new Handle(plot, key, isAfter, tip)))));
            }
        }
        return handles;
    }

    /** Finds what lies at a point right of the names. Of keys in one place, a selected one is preferred. */
    public TimelineHit at(TimelineLayout layout, int x, int y) {
        NavigableMap<Double, TimelineHit> near = new TreeMap<>();
        forEachKey((plot, key) -> {
            double distance = Math.hypot(layout.x(key.getTime()) - x, axis.y(plot.height(key.getValue())) - y);
            if (distance <= HitTest.REACH + 1) {
                near.putIfAbsent(
                        distance - (model.selected().contains(key) ? 1.5 : 0),
                        TimelineHit.of(Kind.KEY, Grip.WHOLE, List.of(key), key.getTime()));
            }
        });
        for (Handle handle : handles()) {
            double distance =
                    Math.hypot(layout.x(handle.tip.time()) - x, axis.y(handle.plot.height(handle.tip.value())) - y);
            if (distance <= HitTest.REACH + 1) {
                near.putIfAbsent(
                        distance,
                        TimelineHit.of(
                                Kind.HANDLE,
                                handle.isAfter ? Grip.END : Grip.START,
                                List.of(handle.key),
                                handle.tip.time()));
            }
        }
        return near.values().stream()
                .findFirst()
                .or(() -> box().flatMap(box -> onBox(box, layout, x, y)))
                .or(() -> onCurve(layout, x, y))
                .orElseGet(() -> TimelineHit.of(Kind.SPACE, layout.timeAt(x)));
    }

    /** Returns the keys in a span of time and of heights. Either may run backwards. */
    public Set<EObject> within(double time, double otherTime, double height, double otherHeight) {
        Set<EObject> keys = new LinkedHashSet<>();
        forEachKey((plot, key) -> {
            double own = plot.height(key.getValue());
            if ((key.getTime() - time) * (key.getTime() - otherTime) <= 0
                    && (own - height) * (own - otherHeight) <= 0) {
                keys.add(key);
            }
        });
        return keys;
    }

    private Optional<TimelineHit> onBox(Box box, TimelineLayout layout, int x, int y) {
        int top = axis.y(box.high) - HitTest.BOX_MARGIN;
        int bottom = axis.y(box.low) + HitTest.BOX_MARGIN;
        boolean isBetween = x > layout.x(box.start) && x < layout.x(box.end);
        if (isBetween && box.high > box.low && Math.min(Math.abs(y - top), Math.abs(y - bottom)) < HitTest.REACH - 1) {
            return Optional.of(TimelineHit.of(
                    Kind.VALUE_BOX, y < (top + bottom) / 2 ? Grip.END : Grip.START, List.of(), box.start));
        }
        return y >= top && y <= bottom ? HitTest.onSide(layout, box.start, box.end, x) : Optional.empty();
    }

    /** A steep curve counts as near if it passes the pointer's height within reach. */
    private Optional<TimelineHit> onCurve(TimelineLayout layout, int x, int y) {
        return plots().stream()
                .filter(plot -> {
                    IntSummaryStatistics rows = IntStream.of(x - 3, x, x + 3)
                            .map(column -> axis.y(plot.height(plot.curve().at(layout.timeAt(column)))))
                            .summaryStatistics();
                    return y >= rows.getMin() - 3 && y <= rows.getMax() + 3;
                })
                .findFirst()
                .map(plot -> TimelineHit.of(Kind.CURVE, Grip.WHOLE, List.of(plot.track()), layout.timeAt(x)));
    }

    private void forEachKey(BiConsumer<TrackPlot, Key> action) {
        plots.forEach((track, plot) -> track.getKeys().forEach(key -> action.accept(plot, key)));
    }
}
