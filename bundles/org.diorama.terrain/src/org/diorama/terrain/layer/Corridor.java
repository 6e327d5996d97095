package org.diorama.terrain.layer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.diorama.base.spline.Segment;
import org.diorama.base.spline.SplinePoint;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.TerrainGrid;
import org.diorama.terrain.field.Plot;
import org.diorama.terrain.source.Piece;

/** The ground along the segments of a road or a river, within one tile. */
final class Corridor {
    /** The shape across a road or a river. Heights count from its surface, and distances from its edge, in metres. */
    interface Section {
        Banks banks();

        /** Returns the distance up to which the ground has exactly the shape of {@link #ceiling}. */
        double bed();

        /** Returns the highest that the ground may be. */
        double ceiling(double beyond, double halfWidth);

        /** Returns the lowest that the ground may be, beyond the bed. */
        double floor(double beyond);

        /** Returns whether a free stretch is cut, though it is not filled. */
        boolean cutsFreeStretches();
    }

    /** The metres over which the ground is given back, at a bridge and at another road. */
    static final double HANDOVER = 2;

    private final Plot plot;
    private final Section section;

    /** For each sample, the distances beyond the edge of the nearest solid segment and of the nearest free one. */
    private final float[] solid;

    private final float[] free;

    /** The ceiling and the floor that the nearest segment alone gives. */
    private final float[] nearest;

    private final float[] nearestFloors;

    private final float[] floors;
    private final float[] ceilings;

    Corridor(Plot plot, List<Segment> segments, Section section) {
        this.plot = plot;
        this.section = section;
        solid = filled(plot, Float.MAX_VALUE);
        free = filled(plot, Float.MAX_VALUE);
        nearest = filled(plot, 0);
        nearestFloors = filled(plot, 0);
        floors = filled(plot, -Float.MAX_VALUE);
        ceilings = filled(plot, Float.MAX_VALUE);
        Swath.of(segments, section.bed() + section.banks().reach()).forEach(this::add);
    }

    /** Sorts segments by the tiles that they reach with a margin in metres. */
    static Map<Integer, List<Segment>> byTile(List<Segment> segments, double margin, TerrainGrid grid) {
        return byTile(segments, segment -> segment.bounds(margin), grid);
    }

    static <T> Map<Integer, List<T>> byTile(List<T> things, Function<T, Bounds> bounds, TerrainGrid grid) {
        Map<Integer, List<T>> tiles = new HashMap<>();
        for (T thing : things) {
            for (int tile : grid.samples().touching(Region.under(bounds.apply(thing), grid.scale()))) {
                tiles.computeIfAbsent(tile, absent -> new ArrayList<>()).add(thing);
            }
        }
        return tiles;
    }

    /** Returns for each sample how far it lies beyond the nearest edge. Past the reach it is merely more than that. */
    static float[] distances(Plot plot, List<Segment> segments, double reach) {
        float[] distances = filled(plot, Float.MAX_VALUE);
        for (Swath swath : Swath.of(segments, reach)) {
            swath.visit(plot, (at, share, right, past, beyond) -> distances[at] = Math.min(distances[at], beyond));
        }
        return distances;
    }

    /** Returns how fully a solid stretch applies where a free one is near too. It ends where that is the nearer. */
    static double beforeFree(double solid, double free) {
        return Numbers.smoothStep(1 + (free - solid) / HANDOVER);
    }

    /** The beds of the spared roads stay as they are even under this one's, so that the two meet without a step. */
    Piece.Relief relief(Spared spared) {
        double near = HANDOVER + section.bed();
        float[] roads = distances(plot, spared.roads(), near);
        float[] others = spared.distances(plot, near);
        float[] fills = new float[solid.length];
        float[] cuts = new float[solid.length];
        for (int i = 0; i < solid.length; i++) {
            float beyond = section.cutsFreeStretches() ? Math.min(solid[i], free[i]) : solid[i];
            if (beyond < section.bed() + section.banks().reach()) {
                double weight = section.banks().weight(beyond - section.bed())
                        * Math.min(
                                Numbers.smoothStep(roads[i] / near),
                                Spared.freedom(others[i], near, beyond - section.bed()));
                fills[i] = (float) (weight * beforeFree(solid[i], free[i]));
                cuts[i] = section.cutsFreeStretches() ? (float) weight : fills[i];
                // Where two stretches leave no room for both banks, the nearer has its way.
                floors[i] = beyond <= section.bed()
                        ? nearest[i]
                        : Math.min(Math.max(floors[i], nearestFloors[i]), nearest[i]);
                ceilings[i] =
                        beyond <= section.bed() ? nearest[i] : Math.max(Math.min(ceilings[i], nearest[i]), floors[i]);
            }
        }
        return Banks.between(floors, ceilings, fills, cuts, plot.scale().stretch());
    }

    private void add(Swath swath) {
        SplinePoint from = swath.segment().from();
        SplinePoint to = swath.segment().to();
        double firstLean = StrictMath.tan(Math.toRadians(from.roll()));
        double lastLean = StrictMath.tan(Math.toRadians(to.roll()));
        double grade =
                Math.abs(to.y() - from.y()) / Math.max(1e-9, swath.segment().length());
        double reach = section.bed() + section.banks().reach();
        float[] distances = from.isFree() ? free : solid;
        boolean shapes = !from.isFree() || section.cutsFreeStretches();
        swath.visit(plot, (at, share, right, past, beyond) -> {
            double half = (from.width() + (to.width() - from.width()) * share) / 2;
            if (shapes && beyond < reach) {
                double surface = from.y()
                        + (to.y() - from.y()) * share
                        - Numbers.clamp(right, -half - section.bed(), half + section.bed())
                                * (firstLean + (lastLean - firstLean) * share);
                double ceiling = surface + section.ceiling(beyond, half);
                if (beyond < (section.cutsFreeStretches() ? Math.min(solid[at], free[at]) : solid[at])) {
                    nearest[at] = (float) ceiling;
                    nearestFloors[at] = (float) (surface + section.floor(beyond));
                }
                // Past a segment's end its banks give way, or on a slope they would undercut those of the next.
                ceilings[at] = Math.min(ceilings[at], (float) (ceiling + 2 * grade * past));
                floors[at] = Math.max(floors[at], (float) (surface + section.floor(beyond) - 2 * grade * past));
            }
            distances[at] = Math.min(distances[at], beyond);
        });
    }

    private static float[] filled(Plot plot, float value) {
        float[] values = new float[plot.region().area()];
        Arrays.fill(values, value);
        return values;
    }
}
