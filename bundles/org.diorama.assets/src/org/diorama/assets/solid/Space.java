package org.diorama.assets.solid;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongToDoubleFunction;
import org.diorama.base.Bounds;
import org.joml.Vector3d;

/** A part of space, which is known by the stretches that it has on lines along X. */
public interface Space {
    /** Returns a box around it. A flat region has no extent along Z. */
    Bounds bounds();

    /** Returns the X at which each stretch of a line begins and ends, in rising order. */
    double[] stretches(double y, double z);

    /** Returns the sum of the lengths of some stretches. */
    static double length(double[] stretches) {
        double sum = 0;
        for (int i = 0; i < stretches.length; i += 2) {
            sum += stretches[i + 1] - stretches[i];
        }
        return sum;
    }

    /**
     * Returns points that are spread evenly at random. They are fewer than asked for if few lines meet the region.
     *
     * @param random gives a value from 0 to 1 for an index
     */
    default List<Vector3d> scatter(int count, LongToDoubleFunction random) {
        Bounds box = bounds();
        Vector3d size = box.size();
        List<Vector3d> points = new ArrayList<>();
        for (long draw = 0; points.size() < count && draw < 3 * (100_000 + 2000L * points.size()); draw += 3) {
            double y = box.minY() + size.y * random.applyAsDouble(draw);
            double z = box.minZ() + size.z * random.applyAsDouble(draw + 1);
            double x = box.minX() + size.x * random.applyAsDouble(draw + 2);
            double[] stretches = stretches(y, z);
            for (int i = 0; i < stretches.length; i += 2) {
                if (stretches[i] <= x && x < stretches[i + 1]) {
                    points.add(new Vector3d(x, y, z));
                }
            }
        }
        return points;
    }
}
