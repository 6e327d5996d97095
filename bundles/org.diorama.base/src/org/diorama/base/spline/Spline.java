package org.diorama.base.spline;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.diorama.base.Numbers;
import org.joml.Vector2d;

/**
 * A curve through points. A point shapes only the two spans on either side of it, so an edit has a local effect.
 *
 * @param isClosed whether a span leads from the last point back to the first. That takes three points.
 * @param isSmooth whether the spans bend, or run straight from corner to corner
 */
public record Spline(List<SplinePoint> points, boolean isClosed, boolean isSmooth) {
    private static final int FEWEST_STEPS = 8;
    private static final int MOST_STEPS = 2048;

    public Spline {
        points = List.copyOf(points);
        isClosed &= points.size() > 2;
    }

    public int spans() {
        return isClosed ? points.size() : Math.max(0, points.size() - 1);
    }

    /** Returns the point at a share of a span, which is a cubic whose speed follows the length of its chord. */
    public SplinePoint at(int span, double share) {
        SplinePoint from = point(span);
        SplinePoint to = point(span + 1);
        if (!isSmooth) {
            return from.towards(to, share);
        }
        double rest = 1 - share;
        double chord = from.levelDistance(to.x(), to.z());
        SplinePoint eased = from.towards(to, Numbers.smoothStep(share));
        Vector2d bend = heading(span).mul(share * rest * rest).fma(-share * share * rest, heading(span + 1));
        return eased.at(eased.x() + chord * bend.x, eased.z() + chord * bend.y);
    }

    /**
     * Returns the curve as a chain of short straight pieces. A closed one ends on its first point.
     *
     * @param step gives the length of the pieces in a span from the mean width there
     */
    public Course trace(DoubleUnaryOperator step) {
        List<SplinePoint> stations = new ArrayList<>();
        for (int span = 0; span < spans(); span++) {
            SplinePoint from = point(span);
            SplinePoint to = point(span + 1);
            double pieces = from.levelDistance(to.x(), to.z()) / step.applyAsDouble((from.width() + to.width()) / 2);
            int count = Numbers.clamp((int) Math.ceil(pieces), isSmooth ? FEWEST_STEPS : 1, MOST_STEPS);
            for (int i = 0; i < count && pieces > 0; i++) {
                stations.add(at(span, (double) i / count));
            }
        }
        if (!points.isEmpty()) {
            stations.add(point(spans()));
        }
        return new Course(stations);
    }

    private SplinePoint point(int index) {
        return points.get(isClosed ? Math.floorMod(index, points.size()) : Numbers.clamp(index, 0, spans()));
    }

    /** Returns the unit direction at a point, which halves the angle between its chords. At a reversal it is zero. */
    private Vector2d heading(int index) {
        return unit(chord(index - 1).add(chord(index)));
    }

    private Vector2d chord(int span) {
        return unit(new Vector2d(
                point(span + 1).x() - point(span).x(),
                point(span + 1).z() - point(span).z()));
    }

    private static Vector2d unit(Vector2d vector) {
        return vector.length() < 1e-9 ? vector.zero() : vector.normalize();
    }
}
