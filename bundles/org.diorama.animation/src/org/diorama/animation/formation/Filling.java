package org.diorama.animation.formation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.diorama.animation.Angles;
import org.diorama.assets.solid.Silhouette;
import org.diorama.assets.solid.Space;
import org.diorama.base.Bounds;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * Points that are spread evenly in or around a shape.
 *
 * @param spacing how far neighbours are apart along each axis
 */
record Filling(List<Vector3d> points, Vector3d spacing) {
    static final Parameter<Boolean> RANDOM = Parameter.toggle("random", "At random", false)
            .describedAs("Scatters the places in place of spacing them evenly.");
    static final Parameter<Boolean> FITS = Parameter.toggle("fits", "Fit pieces", true)
            .describedAs("Scales the mesh so that neighbours nearly touch.");

    /** The share of its room that a fitted piece takes. */
    private static final double FULLNESS = 0.9;

    /** An outline has a corner where it turns by more than this cosine. */
    private static final double CORNER = 0.5;

    static Filling inside(Space region, int count, Values values, GeneratorContext context) {
        FittedLattice lattice = FittedLattice.of(region, count);
        return new Filling(
                values.get(RANDOM) ? region.scatter(count, context::random) : lattice.points(), lattice.spacing());
    }

    /** Spaces points evenly from corner to corner, so that every corner has one if there are enough. */
    static Filling around(Silhouette shape, int count, Values values, GeneratorContext context) {
        List<List<Vector3d>> strokes =
                shape.rings().stream().flatMap(ring -> strokes(ring).stream()).toList();
        double[] ends = strokes.stream().mapToDouble(Filling::length).toArray();
        Arrays.setAll(ends, i -> ends[i] + (i == 0 ? 0 : ends[i - 1]));
        double spacing = ends[ends.length - 1] / count;
        boolean random = values.get(RANDOM);
        List<Vector3d> points = new ArrayList<>();
        for (int i = 0; i < ends.length; i++) {
            List<Vector3d> stroke = strokes.get(i);
            double length = length(stroke);
            int first = points.size();
            int own = (int) Math.round(ends[i] / spacing) - first;
            int corner = 0;
            double passed = 0;
            for (double along : IntStream.range(0, own)
                    .mapToDouble(n -> length * (random ? context.random(first + n) : n / (double) own))
                    .sorted()
                    .toArray()) {
                while (corner + 2 < stroke.size()
                        && passed + stroke.get(corner).distance(stroke.get(corner + 1)) <= along) {
                    passed += stroke.get(corner).distance(stroke.get(++corner));
                }
                Vector3d from = stroke.get(corner);
                Vector3d to = stroke.get(corner + 1);
                points.add(from.lerp(
                        to, (along - passed) / Math.max(from.distance(to), Double.MIN_NORMAL), new Vector3d()));
            }
        }
        return new Filling(points, new Vector3d(spacing));
    }

    /**
     * Returns places that have the middle of the mesh on each point.
     *
     * @param unit the metres of one unit of the points
     */
    Transforms places(double unit, Values values, GeneratorContext context) {
        Quaterniond turn = Angles.toQuaternion(values.get(TransformGenerator.TURN));
        Bounds piece = context.mesh().transformed(new Matrix4d().rotation(turn));
        Vector3d room = spacing.div(piece.size(), new Vector3d());
        double fit = FULLNESS * unit * room.get(room.minComponent());
        double scale = values.get(TransformGenerator.SIZE) * (values.get(FITS) && Double.isFinite(fit) ? fit : 1);
        Vector3d offset = piece.centre().mul(-scale);
        Transforms places = new Transforms(points.size());
        for (int i = 0; i < points.size(); i++) {
            places.set(i, new Vector3d(offset).fma(unit, points.get(i)), turn, new Vector3d(scale));
        }
        return places;
    }

    /** Splits a ring at its corners. Each stroke ends with the point at which the next begins. */
    private static List<List<Vector3d>> strokes(double[] ring) {
        int count = ring.length / 2;
        IntFunction<Vector3d> point = i -> new Vector3d(ring[2 * (i % count)], ring[2 * (i % count) + 1], 0);
        int[] found = IntStream.rangeClosed(1, count)
                .filter(i -> point.apply(i)
                                .sub(point.apply(i - 1))
                                .angleCos(point.apply(i + 1).sub(point.apply(i)))
                        < CORNER)
                .toArray();
        int[] corners = found.length == 0 ? new int[1] : found;
        return IntStream.range(0, corners.length)
                .mapToObj(i -> IntStream.rangeClosed(
                                corners[i], i + 1 < corners.length ? corners[i + 1] : corners[0] + count)
                        .mapToObj(point)
                        .toList())
                .toList();
    }

    private static double length(List<Vector3d> stroke) {
        return IntStream.range(1, stroke.size())
                .mapToDouble(i -> stroke.get(i - 1).distance(stroke.get(i)))
                .reduce(0, Double::sum);
    }
}
