package org.diorama.outlines;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.base.Numbers;
import org.joml.Vector2d;
import org.locationtech.jts.algorithm.Distance;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.operation.valid.IsValidOp;
import org.locationtech.jts.operation.valid.TopologyValidationError;

/**
 * Moves each corner of a polygon inwards along its mitre. Where that would turn an edge round or make edges cross, as
 * in a thin stroke, the corners there move less. The result has the same corners, so a chamfer is a band of quads.
 */
final class Inset {
    /** In each round, faults are repaired one by one, and then all corners move less. */
    private static final int ROUNDS = 20;

    /** Each repair checks all corners, so a round has fewer for a polygon with many. */
    private static final int CHECKED_PER_ROUND = 40_000;

    private static final double LONGEST_MITRE = 3;
    private static final double SHRINKING = 0.7;

    private final List<Coordinate[]> rings;

    /** How each corner moves. */
    private final List<Vector2d[]> moves = new ArrayList<>();

    private Inset(List<Coordinate[]> rings, double width) {
        this.rings = rings;
        for (Coordinate[] ring : rings) {
            Vector2d[] own = new Vector2d[ring.length];
            for (int i = 0; i < ring.length; i++) {
                Vector2d arriving =
                        edge(ring, (i + ring.length - 1) % ring.length).normalize();
                Vector2d leaving = edge(ring, i).normalize();
                double divisor = Math.max(1 + arriving.dot(leaving), 1e-9);
                own[i] = new Vector2d(-arriving.y - leaving.y, arriving.x + leaving.x).div(divisor);
                own[i].mul(width * Math.min(1, LONGEST_MITRE / own[i].length()));
            }
            keepDirections(ring, own);
            moves.add(own);
        }
    }

    /** @param rings the outline, counter-clockwise, and then the holes, clockwise */
    static List<Coordinate[]> of(List<Coordinate[]> rings, double width) {
        Inset inset = new Inset(rings, width);
        int perRound = Numbers.clamp(
                CHECKED_PER_ROUND / rings.stream().mapToInt(ring -> ring.length).sum(), 1, 40);
        for (int repairs = 1; repairs < ROUNDS * perRound; repairs++) {
            List<Coordinate[]> moved = inset.moved();
            LinearRing[] closed = moved.stream()
                    .map(ring -> Areas.FACTORY.createLinearRing(
                            Stream.concat(Stream.of(ring), Stream.of(ring[0])).toArray(Coordinate[]::new)))
                    .toArray(LinearRing[]::new);
            TopologyValidationError error = new IsValidOp(
                            Areas.FACTORY.createPolygon(closed[0], Arrays.copyOfRange(closed, 1, closed.length)))
                    .getValidationError();
            if (!Orientation.isCCWArea(closed[0].getCoordinates())) {
                // It is thinner than two bevels, and has turned inside out.
                inset.shrinkNear(moved, moved.get(0)[0], Double.POSITIVE_INFINITY);
            } else if (error == null) {
                return moved;
            } else {
                inset.shrinkNear(
                        moved, error.getCoordinate(), repairs % perRound == 0 ? Double.POSITIVE_INFINITY : width);
            }
        }
        return rings;
    }

    /** Lets no edge shrink to less than a tenth of its length. */
    private static void keepDirections(Coordinate[] ring, Vector2d[] moves) {
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int i = 0; i < ring.length; i++) {
                Vector2d edge = edge(ring, i);
                Vector2d next = moves[(i + 1) % ring.length];
                double lostAtStart = moves[i].dot(edge);
                double lostAtEnd = -next.dot(edge);
                if (lostAtStart + lostAtEnd > 0.9 * edge.lengthSquared()) {
                    (lostAtStart > lostAtEnd ? moves[i] : next).mul(0.9);
                    changed = true;
                }
            }
        }
    }

    private void shrinkNear(List<Coordinate[]> moved, Coordinate fault, double reach) {
        for (int r = 0; r < moved.size(); r++) {
            Coordinate[] ring = moved.get(r);
            for (int i = 0; i < ring.length; i++) {
                if (Distance.pointToSegment(fault, ring[i], ring[(i + 1) % ring.length]) < reach
                        || Distance.pointToSegment(fault, ring[i], ring[(i + ring.length - 1) % ring.length]) < reach) {
                    moves.get(r)[i].mul(SHRINKING);
                }
            }
            keepDirections(rings.get(r), moves.get(r));
        }
    }

    private List<Coordinate[]> moved() {
        List<Coordinate[]> all = new ArrayList<>();
        for (Coordinate[] ring : rings) {
            Vector2d[] own = moves.get(all.size());
            all.add(IntStream.range(0, ring.length)
                    .mapToObj(i -> new Coordinate(ring[i].x + own[i].x, ring[i].y + own[i].y))
                    .toArray(Coordinate[]::new));
        }
        return all;
    }

    private static Vector2d edge(Coordinate[] ring, int from) {
        Coordinate to = ring[(from + 1) % ring.length];
        return new Vector2d(to.x - ring[from].x, to.y - ring[from].y);
    }
}
