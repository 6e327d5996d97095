package org.diorama.animation.formation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.diorama.base.Numbers;
import org.diorama.base.Vec3;
import org.diorama.base.spline.Course;
import org.diorama.base.spline.SplinePoint;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Vector3d;

/** A curve through points in space, measured by its length. Rails through the same points are equal. */
public final class Rail {
    private static final int CHORDS_PER_SPAN = 128;

    private final List<Vec3> points;
    private final boolean isClosed;
    private final List<Vector3d> line;
    private final double[] lengths;

    /** Makes the curve through at least two points. */
    public Rail(List<Vec3> points, boolean isClosed) {
        this.points = List.copyOf(points);
        this.isClosed = isClosed;
        line = polyline(points, isClosed);
        lengths = new double[line.size()];
        Arrays.setAll(lengths, i -> i == 0 ? 0 : lengths[i - 1] + line.get(i).distance(line.get(i - 1)));
    }

    public boolean isClosed() {
        return isClosed;
    }

    public double length() {
        return lengths[lengths.length - 1];
    }

    /**
     * Writes the point at a distance along the curve, and the direction there, of any length. Beyond an end it is that
     * end.
     */
    public void at(double distance, Vector3d point, Vector3d direction) {
        double along = Numbers.clamp(distance, 0, length());
        int found = Arrays.binarySearch(lengths, along);
        int end = Numbers.clamp(found < 0 ? -found - 1 : found, 1, lengths.length - 1);
        direction.set(line.get(end)).sub(line.get(end - 1));
        point.set(line.get(end - 1)).fma((along - lengths[end - 1]) / Math.max(1e-12, direction.length()), direction);
    }

    /**
     * Returns the number of straight pieces that follow the curve closely enough to draw it, or to measure distances.
     */
    public int chords() {
        return (line.size() - 1) / 8;
    }

    public Course course() {
        return new Course(line.stream()
                .map(point -> new SplinePoint(point.x, point.y, point.z, 0, 0, false))
                .toList());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rail rail && points.equals(rail.points) && isClosed == rail.isClosed;
    }

    @Override
    public int hashCode() {
        return points.hashCode();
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
