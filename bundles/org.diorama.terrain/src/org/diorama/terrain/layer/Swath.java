package org.diorama.terrain.layer;

import java.util.List;
import java.util.stream.IntStream;
import org.diorama.base.spline.Segment;
import org.diorama.base.spline.SplinePoint;
import org.diorama.runtime.terrain.Region;
import org.diorama.terrain.field.Plot;

/**
 * The samples to which a segment of a chain may be the nearest: a rectangle across it, with some slack at each end for
 * the wedge that a bend opens. A wide road has dozens of segments within reach of each sample, and this spares it most
 * of them.
 *
 * @param reach the metres to either side
 * @param before with after, the metres beyond the two ends
 */
record Swath(Segment segment, double reach, double before, double after) {
    /** The slack on a straight line, as a share of the reach. */
    private static final double OVERLAP = 0.08;

    /** Takes a sample's index in its plot, and how it lies to a segment. */
    interface Visitor {
        /**
         * @param share how far along the segment the nearest point lies, from 0 to 1
         * @param right the metres to the right of the segment's line
         * @param past the metres beyond the nearer end, or 0
         * @param beyond the metres beyond the edge, which are negative within the width
         */
        void visit(int at, double share, double right, double past, float beyond);
    }

    /** Returns the swaths of segments that are given in their order, for a distance beyond their edges. */
    static List<Swath> of(List<Segment> segments, double margin) {
        return IntStream.range(0, segments.size())
                .mapToObj(i -> {
                    Segment own = segments.get(i);
                    double reach = own.halfWidth() + margin;
                    return new Swath(
                            own,
                            reach,
                            reach * (i == 0 ? 1 : slack(segments.get(i - 1), own)),
                            reach * (i == segments.size() - 1 ? 1 : slack(own, segments.get(i + 1))));
                })
                .toList();
    }

    private static double slack(Segment first, Segment second) {
        SplinePoint joint = first.to();
        double ahead = (joint.x() - first.from().x()) * (second.to().x() - joint.x())
                + (joint.z() - first.from().z()) * (second.to().z() - joint.z());
        double cos = ahead / (first.length() * second.length());
        boolean goesOn = joint.equals(second.from()) && first.from().isFree() == joint.isFree() && cos > 0;
        double flare = Math.abs(first.from().width() - joint.width()) / first.length();
        return goesOn ? Math.min(1, Math.sqrt(Math.max(0, 1 - cos * cos)) + flare + OVERLAP) : 1;
    }

    void visit(Plot plot, Visitor visitor) {
        SplinePoint from = segment.from();
        double length = Math.max(1e-9, segment.length());
        double alongX = segment.length() == 0 ? 1 : (segment.to().x() - from.x()) / length;
        double alongZ = (segment.to().z() - from.z()) / length;
        double firstHalf = from.width() / 2;
        double widening = segment.to().width() / 2 - firstHalf;
        double spacing = plot.scale().spacingX();
        Region place = plot.region();
        Region box = Region.under(segment.bounds(reach - segment.halfWidth()), plot.scale())
                .intersection(place);
        for (int y = box.y0(); y < box.y1(); y++) {
            double south = y * plot.scale().spacingZ() - from.z();
            double[] span = {Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY};
            narrow(span, alongX, -before - south * alongZ, length + after - south * alongZ);
            narrow(span, -alongZ, -reach - south * alongX, reach - south * alongX);
            int last = (int) Math.min(box.x1() - 1, Math.floor((from.x() + span[1]) / spacing));
            int row = place.offset(0, y);
            for (int x = (int) Math.max(box.x0(), Math.ceil((from.x() + span[0]) / spacing)); x <= last; x++) {
                double east = x * spacing - from.x();
                double along = east * alongX + south * alongZ;
                double right = south * alongX - east * alongZ;
                double past = along < 0 ? -along : along > length ? along - length : 0;
                double share = along < 0 ? 0 : along > length ? 1 : along / length;
                visitor.visit(row + x, share, right, past, (float)
                        (Math.sqrt(right * right + past * past) - firstHalf - widening * share));
            }
        }
    }

    /** Narrows a span of numbers to those whose product with a factor lies between two bounds. */
    private static void narrow(double[] span, double factor, double low, double high) {
        if (factor != 0) {
            span[0] = Math.max(span[0], (factor > 0 ? low : high) / factor);
            span[1] = Math.min(span[1], (factor > 0 ? high : low) / factor);
        } else if (low > 0 || high < 0) {
            span[1] = Double.NEGATIVE_INFINITY;
        }
    }
}
