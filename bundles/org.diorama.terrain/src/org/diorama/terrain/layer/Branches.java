package org.diorama.terrain.layer;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.diorama.base.Numbers;
import org.diorama.base.spline.Spline;
import org.diorama.base.spline.SplinePoint;
import org.diorama.terrain.source.Layer;
import org.diorama.terrain.source.TerrainSource;

/** Keeps the ends of side roads and tributaries on the road or river that they join, when that is reshaped. */
public final class Branches {
    /** The metres between the places at which a line is compared with an end. */
    private static final double STEP = 0.25;

    private static final int MOST_STEPS = 2048;

    /** A place along a spline. */
    private record Spot(int span, double share) {
        SplinePoint on(Spline spline) {
            return spline.at(span, share);
        }
    }

    private Branches() {}

    /** Returns the source with one layer changed, and its branches moved with it. */
    public static TerrainSource reshaped(TerrainSource source, String id, UnaryOperator<Layer> change) {
        return reshaped(source, id, change, new HashSet<>());
    }

    private static TerrainSource reshaped(
            TerrainSource source, String id, UnaryOperator<Layer> change, Set<String> done) {
        TerrainSource result = source.withLayer(id, change);
        Optional<Layer> trunk =
                source.layer(id).filter(layer -> layer.kind() == LayerKinds.ROAD || layer.kind() == LayerKinds.RIVER);
        if (trunk.isEmpty()) {
            return result;
        }
        Layer old = trunk.get();
        Spline now = result.layer(id).orElseThrow().spline();
        if (now.spans() == 0 || now.equals(old.spline())) {
            return result;
        }
        done.add(id);
        for (Layer other : source.layers()) {
            if (other.kind() == old.kind()
                    && !done.contains(other.id())
                    && !other.spline().isClosed()) {
                boolean isAbove =
                        source.layers().indexOf(other) > source.layers().indexOf(old);
                Layer moved = other;
                for (int end : new int[] {0, other.points().size() - 1}) {
                    moved = PointEdits.changed(
                            moved, end, point -> carried(other.points().get(end), old.spline(), now, isAbove));
                }
                Layer branch = moved;
                result = branch.equals(other) ? result : reshaped(result, other.id(), same -> branch, done);
            }
        }
        return result;
    }

    /**
     * @param followsEnds whether it also follows where two lines meet end to end. Only the upper does, or they could
     *     never be parted.
     */
    private static SplinePoint carried(SplinePoint end, Spline old, Spline now, boolean followsEnds) {
        Optional<Spot> junction = nearest(old, end).filter(spot -> isWithin(end, spot.on(old)));
        boolean isAtEnd = !old.isClosed()
                && junction.isPresent()
                && (isWithin(end, old.points().get(0))
                        || isWithin(end, old.points().get(old.spans())));
        if (junction.isEmpty() || isAtEnd && !followsEnds) {
            return end;
        }
        SplinePoint from = junction.get().on(old);
        SplinePoint to = (now.spans() == old.spans() ? junction : nearest(now, from))
                .orElseThrow()
                .on(now);
        return end.at(PointEdits.rounded(end.x() + to.x() - from.x()), PointEdits.rounded(end.z() + to.z() - from.z()));
    }

    private static boolean isWithin(SplinePoint end, SplinePoint middle) {
        return middle.levelDistance(end.x(), end.z()) <= middle.width() / 2;
    }

    private static Optional<Spot> nearest(Spline spline, SplinePoint place) {
        Optional<Spot> best = Optional.empty();
        double least = spline.points().stream()
                        .mapToDouble(point -> point.levelDistance(place.x(), place.z()))
                        .min()
                        .orElse(0)
                + STEP;
        for (int span = 0; span < spline.spans(); span++) {
            SplinePoint first = spline.at(span, 0);
            SplinePoint last = spline.at(span, 1);
            double chord = first.levelDistance(last.x(), last.z());
            // No part of a span lies further than twice its chord from its start.
            int steps = first.levelDistance(place.x(), place.z()) > least + 2 * chord
                    ? -1
                    : Numbers.clamp((int) (chord / STEP), 1, MOST_STEPS);
            for (int i = 0; i <= steps; i++) {
                double distance = spline.at(span, (double) i / steps).levelDistance(place.x(), place.z());
                if (distance < least) {
                    least = distance;
                    best = Optional.of(new Spot(span, (double) i / steps));
                }
            }
        }
        return best;
    }
}
