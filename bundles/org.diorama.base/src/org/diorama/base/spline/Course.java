package org.diorama.base.spline;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.diorama.base.Bounds;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Vector2d;

/** A chain of straight pieces between stations, measured by its length. It is immutable. */
public final class Course {
    private final List<SplinePoint> stations;
    private final double[] distances;
    private final Bounds bounds;

    public Course(List<SplinePoint> stations) {
        this.stations = List.copyOf(stations);
        distances = new double[stations.size()];
        for (int i = 1; i < distances.length; i++) {
            distances[i] = distances[i - 1]
                    + stations.get(i).position().distance(stations.get(i - 1).position());
        }
        double halfWidth =
                stations.stream().mapToDouble(SplinePoint::width).max().orElse(0) / 2;
        bounds = stations.stream()
                .map(station -> Bounds.at(station.position()))
                .reduce(Bounds.EMPTY, Bounds::union)
                .grown(halfWidth);
    }

    /** Returns a box that holds the course with its width. */
    public Bounds bounds() {
        return bounds;
    }

    public List<SplinePoint> stations() {
        return stations;
    }

    public double length() {
        return distances.length == 0 ? 0 : distances[distances.length - 1];
    }

    /** Returns the length of the course up to a station. */
    public double distanceTo(int station) {
        return distances[station];
    }

    public boolean isClosed() {
        int last = stations.size() - 1;
        return last > 2
                && stations.get(0)
                                .levelDistance(
                                        stations.get(last).x(),
                                        stations.get(last).z())
                        == 0;
    }

    /** Returns the straight pieces, in order. */
    public List<Segment> segments() {
        return IntStream.range(1, stations.size())
                .mapToObj(i -> new Segment(stations.get(i - 1), stations.get(i)))
                .toList();
    }

    /** Returns the point at a distance from the start. Beyond an end it is that end. */
    public SplinePoint at(double distance) {
        int found = Arrays.binarySearch(distances, distance);
        int next = -found - 1;
        if (found >= 0 || next == 0 || next == distances.length) {
            return stations.get(found >= 0 ? found : Math.max(0, next - 1));
        }
        double share = (distance - distances[next - 1]) / (distances[next] - distances[next - 1]);
        return stations.get(next - 1).towards(stations.get(next), share);
    }

    /** Returns the level unit vector to the right at a station, as x and z. */
    public Vector2d rightAt(int station) {
        int last = stations.size() - 1;
        SplinePoint before = stations.get(station > 0 ? station - 1 : isClosed() ? last - 1 : 0);
        SplinePoint after = stations.get(station < last ? station + 1 : isClosed() ? 1 : last);
        Vector2d right = new Vector2d(before.z() - after.z(), after.x() - before.x());
        return right.length() == 0 ? right.set(1, 0) : right.normalize();
    }

    /**
     * Returns a course that runs beside this one, on the plane in which it leans.
     *
     * @param offset gives the metres to the right at a station
     */
    public Course beside(ToDoubleFunction<SplinePoint> offset) {
        return new Course(IntStream.range(0, stations.size())
                .mapToObj(i -> {
                    SplinePoint station = stations.get(i);
                    double across = offset.applyAsDouble(station);
                    Vector2d way = rightAt(i).mul(across);
                    return station.at(station.x() + way.x, station.z() + way.y)
                            .withY(station.y() - across * StrictMath.tan(Math.toRadians(station.roll())));
                })
                .toList());
    }

    public Course map(UnaryOperator<SplinePoint> change) {
        return new Course(stations.stream().map(change).toList());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this || other instanceof Course course && stations.equals(course.stations);
    }

    @Override
    public int hashCode() {
        return Double.hashCode(length());
    }
}
