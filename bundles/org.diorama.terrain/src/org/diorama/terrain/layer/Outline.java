package org.diorama.terrain.layer;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.diorama.base.spline.Course;
import org.diorama.base.spline.Segment;
import org.diorama.base.spline.Spline;
import org.diorama.base.spline.SplinePoint;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.Region;
import org.diorama.terrain.field.Plot;
import org.diorama.terrain.source.LayerInput;

/** The area within a closed line. One or two points give the area within their width instead. */
record Outline(List<Segment> edges) {
    /** The pieces of each round end. */
    private static final int ARC = 32;

    /** Returns the outline of a layer that has at least one point. */
    static Outline of(LayerInput input) {
        Spline spline = input.layer().spline();
        List<SplinePoint> points = spline.points();
        double step = 2 * input.grid().scale().cell();
        Course rim =
                spline.isClosed() ? spline.trace(width -> step) : around(points.get(0), points.get(points.size() - 1));
        return new Outline(rim.map(station -> station.withWidth(0)).segments());
    }

    /** Returns the closed rim round the widths of two points, which may be one. */
    private static Course around(SplinePoint first, SplinePoint last) {
        double ahead = StrictMath.atan2(last.z() - first.z(), last.x() - first.x());
        List<SplinePoint> rim = new ArrayList<>();
        for (int i = 0; i < 2 * ARC; i++) {
            SplinePoint centre = i < ARC ? last : first;
            double angle = ahead + Math.PI * ((i + 0.5) / ARC - 0.5);
            rim.add(centre.at(
                    centre.x() + StrictMath.cos(angle) * centre.width() / 2,
                    centre.z() + StrictMath.sin(angle) * centre.width() / 2));
        }
        rim.add(rim.get(0));
        return new Course(rim);
    }

    /** Returns the edge as a closed line at one height. */
    Course rim(double height) {
        return new Course(Stream.concat(
                        edges.stream().limit(1).map(Segment::from),
                        edges.stream().map(Segment::to))
                .map(point -> point.withY(height))
                .toList());
    }

    Bounds bounds(double margin) {
        return edges.stream().map(edge -> edge.bounds(margin)).reduce(Bounds.EMPTY, Bounds::union);
    }

    /** Returns the heights that the layers below have along the edge. */
    DoubleSummaryStatistics ground(LayerInput input) {
        return edges.stream()
                .flatMap(edge -> Stream.of(edge.from(), edge.to()))
                .mapToDouble(point -> input.heightAt(point.x(), point.z()))
                .summaryStatistics();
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

    /** Returns those columns of a row, up to a limit, whose samples lie within the outline. */
    BitSet insideAlong(int row, GridScale scale, int limit) {
        double z = row * scale.spacingZ();
        BitSet inside = new BitSet();
        for (Segment edge : edges) {
            SplinePoint from = edge.from();
            SplinePoint to = edge.to();
            if (from.z() > z != to.z() > z) {
                double x = from.x() + (z - from.z()) / (to.z() - from.z()) * (to.x() - from.x());
                inside.flip(0, (int) Numbers.clamp(Math.ceil(x / scale.spacingX()), 0, limit));
            }
        }
        return inside;
    }

    Outline shifted(double east, double south) {
        UnaryOperator<SplinePoint> shift = point -> point.at(point.x() + east, point.z() + south);
        return new Outline(edges.stream()
                .map(edge -> new Segment(shift.apply(edge.from()), shift.apply(edge.to())))
                .toList());
    }
}
