package org.diorama.animation.formation;

import java.util.ArrayList;
import java.util.List;
import org.diorama.base.Numbers;
import org.diorama.base.Vec3;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.joml.Vector3d;

/** Evenly spaced places on a curve through the generator's points. */
public final class SplineGenerator extends CountedGenerator {
    public static final String ID = "spline";
    public static final Parameter<Boolean> CLOSED = Parameter.toggle("closed", "Closed", false)
            .describedAs("Joins the last point to the first. The points are the empty nodes under the generator.");

    private static final int CHORDS_PER_SPAN = 128;

    public SplineGenerator() {
        super(ID, "Spline", 40, List.of(CLOSED, RingGenerator.FOLLOWS));
    }

    @Override
    void place(Values values, GeneratorContext context, int most, Placer placer) {
        if (context.points().size() < 2) {
            throw new FormationException("needs at least two empty nodes under it, as its points");
        }
        boolean closed = values.get(CLOSED);
        boolean follows = values.get(RingGenerator.FOLLOWS);
        List<Vector3d> line = polyline(context.points(), closed);
        double[] lengths = new double[line.size()];
        for (int i = 1; i < lengths.length; i++) {
            lengths[i] = lengths[i - 1] + line.get(i).distance(line.get(i - 1));
        }
        double spacing = lengths[lengths.length - 1] / Math.max(1, closed ? most : most - 1);
        int end = 1;
        for (int i = 0; i < most; i++) {
            while (end < lengths.length - 1 && lengths[end] < i * spacing) {
                end++;
            }
            Vector3d chord = new Vector3d(line.get(end)).sub(line.get(end - 1));
            double share = (i * spacing - lengths[end - 1]) / Math.max(1e-12, chord.length());
            placer.add(
                    new Vector3d(line.get(end - 1)).fma(share, chord), follows ? Placer.along(chord) : Placer.UNTURNED);
        }
    }

    /**
     * Returns points on a centripetal Catmull-Rom spline, which makes no loops or cusps (Yuksel, Schaefer and Keyser,
     * 2011).
     */
    private static List<Vector3d> polyline(List<Vec3> points, boolean closed) {
        List<Vector3d> line = new ArrayList<>(List.of(point(points, 0, closed)));
        for (int span = 0; span < points.size() - (closed ? 0 : 1); span++) {
            Vector3d from = point(points, span, closed);
            Vector3d to = point(points, span + 1, closed);
            double knots = knots(from, to);
            Vector3d leaving =
                    velocity(point(points, span - 1, closed), from, to).mul(knots);
            Vector3d arriving =
                    velocity(from, to, point(points, span + 2, closed)).mul(knots);
            for (int chord = 1; chord <= CHORDS_PER_SPAN; chord++) {
                double t = (double) chord / CHORDS_PER_SPAN;
                line.add(new Vector3d(from)
                        .lerp(to, Numbers.smoothStep(t))
                        .fma(t * (1 - t) * (1 - t), leaving)
                        .fma(t * t * (t - 1), arriving));
            }
        }
        return line;
    }

    private static Vector3d velocity(Vector3d before, Vector3d at, Vector3d after) {
        double in = knots(before, at);
        double out = knots(at, after);
        return new Vector3d(at)
                .sub(before)
                .mul(out / in)
                .fma(in / out, new Vector3d(after).sub(at))
                .div(in + out);
    }

    private static double knots(Vector3d from, Vector3d to) {
        return Math.max(1e-6, Math.sqrt(from.distance(to)));
    }

    /** Returns the point at an index. Beyond an open end, the points go straight on. */
    private static Vector3d point(List<Vec3> points, int index, boolean closed) {
        if (!closed && (index < 0 || index == points.size())) {
            int inwards = index < 0 ? 1 : -1;
            return point(points, index + inwards, false).mul(2).sub(point(points, index + 2 * inwards, false));
        }
        Vec3 point = points.get(Math.floorMod(index, points.size()));
        return new Vector3d(point.x(), point.y(), point.z());
    }
}
