package org.diorama.base.spline;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Finds where a line comes onto the segments of some roads. */
public final class Junctions {
    private static final int INDEX_SIDE = 64;

    /** The metres beyond a road's edge that still count as on it. */
    private static final double VERGE = 0.5;

    private final List<Segment> roads;
    private final PlanIndex index;

    public Junctions(List<Segment> roads) {
        this.roads = roads;
        index = new PlanIndex(roads.stream().map(road -> road.bounds(VERGE)).toList(), INDEX_SIDE);
    }

    /** Returns the height of the road on which a point lies, or NaN if it lies on none. */
    public double surfaceAt(SplinePoint point) {
        return IntStream.of(index.near(point.x(), point.z()))
                .mapToObj(roads::get)
                .filter(road -> road.beyondEdge(point.x(), point.z()) < VERGE)
                .min(Comparator.comparingDouble(road -> road.beyondEdge(point.x(), point.z())))
                .map(road -> road.surfaceAt(point.x(), point.z()))
                .orElse(Double.NaN);
    }
}
