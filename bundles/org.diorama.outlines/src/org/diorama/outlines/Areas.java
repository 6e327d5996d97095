package org.diorama.outlines;

import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.diorama.base.Numbers;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateList;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.PrecisionModel;
import org.locationtech.jts.geom.util.PolygonExtracter;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.UnaryUnionNG;
import org.locationtech.jts.operation.polygonize.Polygonizer;
import org.locationtech.jts.simplify.TopologyPreservingSimplifier;

/**
 * Polygons with holes, for shapes that are about 1 high. Their corners lie on a fine grid, which makes every operation
 * robust.
 */
final class Areas {
    private static final PrecisionModel GRID = new PrecisionModel(1e5);
    static final GeometryFactory FACTORY = new GeometryFactory();

    /** How far a polygon may lie from its curve: in all, and as a share of the size of the curve's own contour. */
    private static final double FLATNESS = 0.001;

    private static final double RELATIVE_FLATNESS = 0.004;

    private Areas() {}

    /** Returns what a shape fills by its winding rule. Its contours may cross and overlap. */
    static Geometry of(Shape shape) {
        Path2D flat = new Path2D.Double(shape.getPathIterator(null).getWindingRule());
        List<Geometry> lines = new ArrayList<>();
        for (Path2D contour : contours(shape)) {
            Coordinate[] ring = flattened(contour);
            if (ring.length > 3) {
                lines.add(FACTORY.createLineString(ring));
                flat.moveTo(ring[0].x, ring[0].y);
                Arrays.stream(ring).skip(1).forEach(corner -> flat.lineTo(corner.x, corner.y));
            }
        }
        Polygonizer faces = new Polygonizer();
        faces.add(OverlayNG.overlay(FACTORY.buildGeometry(lines), FACTORY.createLineString(), OverlayNG.UNION, GRID));
        return union(polygons(faces.getGeometry()).stream()
                .filter(face -> {
                    Coordinate inside = face.getInteriorPoint().getCoordinate();
                    return flat.contains(inside.x, inside.y);
                })
                .toList());
    }

    /** Most letters and many shapes meet no other, and those are spared the work. */
    static Geometry union(List<? extends Geometry> areas) {
        List<Geometry> meeting = new ArrayList<>();
        List<Polygon> all = new ArrayList<>();
        for (Geometry area : areas) {
            if (areas.stream().anyMatch(other -> other != area && mayMeet(area, other))) {
                meeting.add(area);
            } else {
                all.addAll(polygons(area));
            }
        }
        if (!meeting.isEmpty()) {
            all.addAll(polygons(UnaryUnionNG.union(meeting, FACTORY, GRID)));
        }
        return FACTORY.createMultiPolygon(all.toArray(Polygon[]::new));
    }

    static boolean mayMeet(Geometry one, Geometry other) {
        return one.getEnvelopeInternal().intersects(other.getEnvelopeInternal());
    }

    static Geometry without(Geometry area, Geometry other) {
        return overlay(area, other, OverlayNG.DIFFERENCE);
    }

    static Geometry within(Geometry area, Geometry other) {
        return overlay(area, other, OverlayNG.INTERSECTION);
    }

    static List<Polygon> polygons(Geometry area) {
        List<?> found = PolygonExtracter.getPolygons(area);
        return found.stream()
                .map(Polygon.class::cast)
                .filter(polygon -> !polygon.isEmpty())
                .toList();
    }

    /** Returns the outline, counter-clockwise, and then the holes, clockwise. None has a needless corner. */
    static List<Coordinate[]> rings(Polygon polygon) {
        Polygon plain = (Polygon) TopologyPreservingSimplifier.simplify(withHolesApart(polygon), 3 / GRID.getScale())
                .norm()
                .reverse();
        return IntStream.rangeClosed(0, plain.getNumInteriorRing())
                .mapToObj(i -> i == 0 ? plain.getExteriorRing() : plain.getInteriorRingN(i - 1))
                .map(ring -> Arrays.copyOf(ring.getCoordinates(), ring.getNumPoints() - 1))
                .toList();
    }

    /** A hole may touch the outline or another hole in a point. A hair of growth parts them. */
    private static Polygon withHolesApart(Polygon polygon) {
        if (polygon.getNumInteriorRing() == 0 || polygon.getBoundary().isSimple()) {
            return polygon;
        }
        BufferParameters corners = new BufferParameters();
        corners.setJoinStyle(BufferParameters.JOIN_BEVEL);
        return BufferOp.bufferOp(polygon, 10 / GRID.getScale(), corners) instanceof Polygon grown ? grown : polygon;
    }

    private static Geometry overlay(Geometry area, Geometry other, int operation) {
        return FACTORY.createMultiPolygon(
                polygons(OverlayNG.overlay(area, other, operation, GRID)).toArray(Polygon[]::new));
    }

    private static List<Path2D> contours(Shape shape) {
        List<Path2D> contours = new ArrayList<>();
        double[] p = new double[6];
        double[] start = p.clone();
        Path2D contour = null;
        for (PathIterator step = shape.getPathIterator(null); !step.isDone(); step.next()) {
            int kind = step.currentSegment(p);
            start = kind == PathIterator.SEG_MOVETO ? p.clone() : start;
            if (contour == null || kind == PathIterator.SEG_MOVETO) {
                contour = new Path2D.Double();
                contour.moveTo(start[0], start[1]);
                contours.add(contour);
            }
            switch (kind) {
                case PathIterator.SEG_LINETO -> contour.lineTo(p[0], p[1]);
                case PathIterator.SEG_QUADTO -> contour.quadTo(p[0], p[1], p[2], p[3]);
                case PathIterator.SEG_CUBICTO -> contour.curveTo(p[0], p[1], p[2], p[3], p[4], p[5]);
                default -> contour = kind == PathIterator.SEG_CLOSE ? null : contour;
            }
        }
        return contours;
    }

    private static Coordinate[] flattened(Path2D contour) {
        Rectangle2D box = contour.getBounds2D();
        double flatness =
                Numbers.clamp(RELATIVE_FLATNESS * Math.max(box.getWidth(), box.getHeight()), FLATNESS / 10, FLATNESS);
        CoordinateList corners = new CoordinateList();
        double[] point = new double[6];
        for (PathIterator step = contour.getPathIterator(null, flatness); !step.isDone(); step.next()) {
            step.currentSegment(point);
            corners.add(new Coordinate(GRID.makePrecise(point[0]), GRID.makePrecise(point[1])), false);
        }
        corners.closeRing();
        return corners.toCoordinateArray();
    }
}
