package org.diorama.terrain.layer;

import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.diorama.base.spline.Segment;
import org.diorama.runtime.terrain.Route;
import org.diorama.runtime.terrain.TerrainGrid;
import org.diorama.terrain.field.Plot;
import org.diorama.terrain.source.LayerInput;

/** What the banks of a road or a pad leave alone within one tile: the roads, rivers and pads of the layers below. */
record Spared(List<Segment> roads, List<Segment> rivers, List<Outline> pads) {
    static final Spared NOTHING = new Spared(List.of(), List.of(), List.of());

    /**
     * @param area holds all the ground that the layer moves
     * @param margin the metres around each that are spared in part, besides the {@link Corridor#HANDOVER}
     */
    static IntFunction<Spared> byTile(LayerInput input, Bounds area, double margin) {
        double reach = margin + Corridor.HANDOVER;
        List<Route> near = input.routes(area.grown(reach));
        TerrainGrid grid = input.grid();
        Map<Integer, List<Segment>> roads = Corridor.byTile(segments(near, Route.Use.ROAD), reach, grid);
        Map<Integer, List<Segment>> rivers = Corridor.byTile(segments(near, Route.Use.RIVER), reach, grid);
        Map<Integer, List<Outline>> pads = Corridor.byTile(
                routes(near, Route.Use.PAD)
                        .map(route -> new Outline(route.course().segments()))
                        .toList(),
                pad -> pad.bounds(reach),
                grid);
        return tile -> new Spared(
                roads.getOrDefault(tile, List.of()),
                rivers.getOrDefault(tile, List.of()),
                pads.getOrDefault(tile, List.of()));
    }

    /** Returns the pieces of the routes that have one use, without their bridges. */
    static List<Segment> segments(List<Route> routes, Route.Use use) {
        return routes(routes, use)
                .flatMap(route -> route.solidSegments().stream())
                .toList();
    }

    private static Stream<Route> routes(List<Route> routes, Route.Use use) {
        return routes.stream().filter(route -> route.use() == use);
    }

    /** Returns each sample's distance beyond the nearest edge of them all. Past the reach it is at least that. */
    float[] distances(Plot plot, double reach) {
        float[] distances = Corridor.distances(
                plot, Stream.concat(roads.stream(), rivers.stream()).toList(), reach);
        for (Outline pad : pads) {
            float[] own = pad.distances(plot, reach);
            for (int i = 0; i < own.length; i++) {
                distances[i] = Math.min(distances[i], own[i]);
            }
        }
        return distances;
    }

    /**
     * Returns how freely a layer may move a sample.
     *
     * @param distance from what is spared
     * @param beyond the distance from the layer's own level part, which it always shapes
     */
    static double freedom(double distance, double reach, double beyond) {
        return distance >= reach ? 1 : Numbers.smoothStep(Math.max(distance / reach, 1 - beyond / Corridor.HANDOVER));
    }
}
