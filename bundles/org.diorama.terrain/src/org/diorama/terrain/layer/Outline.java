package org.diorama.terrain.layer;

import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.diorama.base.spline.Segment;
import org.diorama.base.spline.Spline;
import org.diorama.base.spline.SplinePoint;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.Region;
import org.diorama.terrain.field.Plot;
import org.diorama.terrain.source.LayerInput;

/** The area within a closed line. One or two points give the area within their width instead. */
record Outline(List<Segment> edges, boolean isClosed) {
    /** Returns the outline of a layer that has at least one point. */
    static Outline of(LayerInput input) {
        Spline spline = input.layer().spline();
        List<SplinePoint> points = spline.points();
        if (!spline.isClosed()) {
            return new Outline(List.of(new Segment(points.get(0), points.get(points.size() - 1))), false);
        }
        double step = 2 * input.grid().scale().cell();
        return new Outline(spline.trace(width -> step).map(station -> station.withWidth(0)).segments(), true);
    }

    Bounds bounds(double margin) {
        return edges.stream().map(edge -> edge.bounds(margin)).reduce(Bounds.EMPTY, Bounds::union);
    }

    /** Returns the heights that the layers below have along the edge. */
    DoubleSummaryStatistics ground(LayerInput input) {
        return edges.stream().flatMap(edge -> Stream.of(edge.from(), edge.to()))
                .mapToDouble(point -> input.heightAt(point.x(), point.z())).summaryStatistics();
    }

    /** Returns each sample's distance from the edge, which is negative inside, and is cut off at the reach. */
    float[] distances(Plot plot, double reach) {
        float[] distances = Corridor.distances(plot, edges, reach);
        Region region = plot.region();
        for (int y = region.y0(); y < region.y1(); y++) {
            BitSet inside = insideAlong(y, plot.scale(), region.x1());
            for (int x = region.x0(); x < region.x1(); x++) {
                int at = region.offset(x, y);
                distances[at] = (float) Math.min(distances[at], reach) * (inside.get(x) ? -1 : 1);
            }
        }
        return distances;
    }

    /** Returns those columns of a row, up to a limit, whose samples lie within a closed outline. */
    BitSet insideAlong(int row, GridScale scale, int limit) {
        double z = row * scale.spacingZ();
        BitSet inside = new BitSet();
        for (Segment edge : edges) {
            SplinePoint from = edge.from();
            SplinePoint to = edge.to();
            if (isClosed && from.z() > z != to.z() > z) {
                double x = from.x() + (z - from.z()) / (to.z() - from.z()) * (to.x() - from.x());
                inside.flip(0, (int) Numbers.clamp(Math.ceil(x / scale.spacingX()), 0, limit));
            }
        }
        return inside;
    }

    Outline shifted(double east, double south) {
        UnaryOperator<SplinePoint> shift = point -> point.at(point.x() + east, point.z() + south);
        return new Outline(edges.stream().map(edge -> new Segment(shift.apply(edge.from()), shift.apply(edge.to()))).toList(), isClosed);
    }
}
