package org.diorama.animation.ui.rows;

import java.util.Arrays;
import java.util.List;
import java.util.NavigableSet;
import java.util.OptionalDouble;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.diorama.model.scene.Marker;
import org.eclipse.emf.ecore.EObject;

/** Snaps dragged times to nearby edges, and otherwise to frames. */
public record Snapper(Ruler ruler, NavigableSet<Double> edges) {
    private static final int PIXELS = 6;

    /** @param edge the time that was snapped to, if it was not just a frame */
    public record Snapped(double shift, OptionalDouble edge) {}

    /** Returns the times of those bars' edges, keys and markers that pass a test. */
    public static NavigableSet<Double> times(List<TimelineRow> rows, List<Marker> markers, Predicate<EObject> wanted) {
        NavigableSet<Double> times = new TreeSet<>();
        for (TimelineRow row : rows) {
            row.bars().stream()
                    .filter(bar ->
                            !(bar instanceof Bar.Whole) && bar.items().stream().allMatch(wanted))
                    .forEach(bar -> times.addAll(bar.edges()));
            row.keys().stream().filter(wanted).forEach(key -> times.add(key.getTime()));
        }
        markers.stream().filter(wanted).forEach(marker -> times.add(marker.getTime()));
        return times;
    }

    /** @param held the times that move by the shift; the first is the one that goes to a frame */
    public Snapped snap(List<Double> held, double shift, double pixelsPerSecond) {
        Snapped best = new Snapped(ruler.nearestFrame(held.get(0) + shift) - held.get(0), OptionalDouble.empty());
        double bestGap = PIXELS / pixelsPerSecond;
        for (double time : held) {
            for (Double edge : Arrays.asList(edges.floor(time + shift), edges.ceiling(time + shift))) {
                if (edge != null && Math.abs(edge - time - shift) < bestGap) {
                    bestGap = Math.abs(edge - time - shift);
                    best = new Snapped(edge - time, OptionalDouble.of(edge));
                }
            }
        }
        return best;
    }
}
