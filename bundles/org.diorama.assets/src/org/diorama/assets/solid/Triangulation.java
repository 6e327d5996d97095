package org.diorama.assets.solid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Fills flat loops with triangles, by bridging holes and clipping ears (Eberly, "Triangulation by Ear Clipping", 2002).
 * Whatever the loops are, the triangles have exactly their edges for a border, so they close a surface. Only where
 * loops cross do triangles overlap.
 */
public final class Triangulation {
    /** A corner of a ring. */
    private static final class Corner {
        final int point;
        final double x;
        final double y;
        Corner before = this;
        Corner after = this;
        boolean isClipped;

        Corner(int point, double x, double y) {
            this.point = point;
            this.x = x;
            this.y = y;
        }

        Corner copy() {
            return new Corner(point, x, y);
        }

        void precede(Corner other) {
            after = other;
            other.before = this;
        }

        double distanceSquared(Corner other) {
            return (x - other.x) * (x - other.x) + (y - other.y) * (y - other.y);
        }
    }

    /** @param area twice the ring's, and negative if it runs clockwise */
    private record Ring(Corner rightmost, double area) {}

    private final IntList triangles = new IntList();

    private Triangulation() {}

    /**
     * Returns three indices of points for each triangle.
     *
     * @param loops of indices. Seen against the normal, outlines run counter-clockwise and holes clockwise.
     */
    public static int[] of(List<Vector3dc> points, List<int[]> loops, Vector3dc normal) {
        Vector3d right = Loops.across(normal);
        Vector3d up = normal.cross(right, new Vector3d());
        up = up.lengthSquared() > 0 ? up.normalize() : up;
        List<Ring> outlines = new ArrayList<>();
        List<Ring> holes = new ArrayList<>();
        for (int[] loop : loops) {
            Ring ring = ring(points, loop, right, up);
            (ring.area >= 0 || loop.length < 3 ? outlines : holes).add(ring);
        }
        outlines.sort(Comparator.comparingDouble(Ring::area));
        holes.sort(Comparator.comparingDouble(hole -> -hole.rightmost.x));
        List<Optional<Ring>> owners = holes.stream()
                .map(hole -> outlines.stream()
                        .filter(outline -> outline.area > -hole.area && holds(outline, hole))
                        .findFirst())
                .toList();
        Triangulation result = new Triangulation();
        for (int i = 0; i < holes.size(); i++) {
            Corner hole = holes.get(i).rightmost;
            owners.get(i).ifPresentOrElse(owner -> bridge(owner.rightmost, hole), () -> result.clip(hole, -1));
        }
        outlines.forEach(outline -> result.clip(outline.rightmost, 1));
        return result.triangles.toArray();
    }

    private static Ring ring(List<Vector3dc> points, int[] loop, Vector3dc right, Vector3dc up) {
        Corner[] corners = new Corner[loop.length];
        Arrays.setAll(
                corners,
                i -> new Corner(
                        loop[i],
                        points.get(loop[i]).dot(right),
                        points.get(loop[i]).dot(up)));
        Corner rightmost = corners[0];
        double area = 0;
        for (int i = 0; i < loop.length; i++) {
            corners[i].precede(corners[(i + 1) % loop.length]);
            area += turn(corners[0], corners[i], corners[i].after);
            rightmost = corners[i].x > rightmost.x ? corners[i] : rightmost;
        }
        return new Ring(rightmost, area);
    }

    private static List<Corner> around(Corner first) {
        List<Corner> all = new ArrayList<>(List.of(first));
        for (Corner at = first.after; at != first; at = at.after) {
            all.add(at);
        }
        return all;
    }

    /** Tests the middle of an edge, since a hole's corner may touch the outline. */
    private static boolean holds(Ring outline, Ring hole) {
        double x = (hole.rightmost.x + hole.rightmost.after.x) / 2;
        double y = (hole.rightmost.y + hole.rightmost.after.y) / 2;
        boolean inside = false;
        for (Corner a : around(outline.rightmost)) {
            Corner b = a.after;
            inside ^= a.y > y != b.y > y && x < a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x);
        }
        return inside;
    }

    /** Joins a hole to the nearest corner in sight to its right, where all other holes are joined already. */
    private static void bridge(Corner outline, Corner hole) {
        List<Corner> ring = around(outline);
        Corner target = ring.stream()
                .filter(corner -> corner.x >= hole.x && opensTowards(corner, hole))
                .sorted(Comparator.comparingDouble(hole::distanceSquared))
                .filter(corner -> ring.stream().noneMatch(edge -> blocks(edge, hole, corner)))
                .findFirst()
                .orElse(outline);
        Corner holeAgain = hole.copy();
        Corner targetAgain = target.copy();
        hole.before.precede(holeAgain);
        holeAgain.precede(targetAgain);
        targetAgain.precede(target.after);
        target.precede(hole);
    }

    private static boolean opensTowards(Corner corner, Corner other) {
        boolean leftOfArriving = turn(corner.before, corner, other) >= 0;
        boolean leftOfLeaving = turn(corner, corner.after, other) >= 0;
        return turn(corner.before, corner, corner.after) > 0
                ? leftOfArriving && leftOfLeaving
                : leftOfArriving || leftOfLeaving;
    }

    private static boolean blocks(Corner edge, Corner a, Corner b) {
        return turn(a, b, edge) * turn(a, b, edge.after) <= 0
                && turn(edge, edge.after, a) * turn(edge, edge.after, b) < 0;
    }

    /** @param sense 1 for a ring that runs counter-clockwise, or else -1 */
    private void clip(Corner first, int sense) {
        List<Corner> all = around(first);
        double flat =
                1e-13 * all.stream().mapToDouble(first::distanceSquared).max().orElse(0);
        // Only a corner that does not bulge can lie in an ear.
        Corner[] dents = all.stream()
                .filter(corner -> sense * turn(corner.before, corner, corner.after) <= flat)
                .sorted(Comparator.comparingDouble(corner -> corner.x))
                .toArray(Corner[]::new);
        Corner at = first;
        int refused = 0;
        for (int left = all.size(); left >= 3; ) {
            if (refused > left) {
                // Rounding or a crossing has left no ear. The least triangle does the least harm.
                at = Collections.min(
                        around(at), Comparator.comparingDouble(each -> Math.abs(turn(each.before, each, each.after))));
            } else if (left > 3 && !isEar(at, dents, sense, flat)) {
                at = at.after;
                refused++;
                continue;
            }
            triangles.add(at.before.point);
            triangles.add(at.point, at.after.point);
            at.isClipped = true;
            at.before.precede(at.after);
            at = at.after.after;
            refused = 0;
            left--;
        }
    }

    private static boolean isEar(Corner b, Corner[] dents, int sense, double flat) {
        Corner a = b.before;
        Corner c = b.after;
        if (sense * turn(a, b, c) <= flat) {
            return false;
        }
        double margin = Math.sqrt(flat);
        double left = Math.min(a.x, Math.min(b.x, c.x)) - margin;
        double right = Math.max(a.x, Math.max(b.x, c.x)) + margin;
        int from = 0;
        for (int step = Integer.highestOneBit(dents.length); step > 0; step /= 2) {
            from += from + step <= dents.length && dents[from + step - 1].x < left ? step : 0;
        }
        for (int i = from; i < dents.length && dents[i].x <= right; i++) {
            Corner dent = dents[i];
            if (!dent.isClipped
                    && sense * turn(c, a, dent) >= -flat
                    && sense * turn(a, b, dent) >= -flat
                    && sense * turn(b, c, dent) >= -flat
                    && Math.min(dent.distanceSquared(a), Math.min(dent.distanceSquared(b), dent.distanceSquared(c)))
                            > 0) {
                return false;
            }
        }
        return true;
    }

    /** Returns twice the area of a triangle, which is negative if it runs clockwise. */
    private static double turn(Corner a, Corner b, Corner c) {
        return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    }
}
