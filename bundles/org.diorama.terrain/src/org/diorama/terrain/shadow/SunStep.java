package org.diorama.terrain.shadow;

import java.util.List;
import java.util.stream.IntStream;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.SunPath;
import org.joml.Vector3dc;

/**
 * One step of a ray towards the sun: one cell long on the ground, in samples and stored heights. The format defines a
 * ray by adding steps in floats, so after n steps it is off its ideal line by up to n times the drift.
 */
public record SunStep(float x, float y, float up, double groundDrift, double heightDrift) {
    /** The number of angles that are tried. Angle a stands for a / 255 of the way from sunrise to sunset. */
    static final int ANGLES = 255;

    /** Positions on the ground are longs with this many binary places, which spares conversions in the inner loops. */
    static final int PLACES = 32;

    /** Returns the step towards the sun for each angle of its path. */
    public static List<SunStep> path(HeightField heights, SunPath sun) {
        return IntStream.range(0, ANGLES)
                .mapToObj(angle -> at(heights, sun.direction(Math.PI * angle / ANGLES)))
                .toList();
    }

    private static SunStep at(HeightField heights, Vector3dc toSun) {
        GridScale scale = heights.scale();
        // A sun that stands straight overhead still needs a direction on the ground.
        double x = (toSun.x() == 0 && toSun.z() == 0 ? 1e-12 : toSun.x()) / scale.spacingX();
        double y = toSun.z() / scale.spacingZ();
        double length = Math.hypot(x, y);
        float up = (float) (toSun.y() / scale.stretch() / length);
        double groundDrift = Math.ulp(Math.max(heights.width(), heights.depth()) / 2f) + Math.scalb(1.0, 2 - PLACES);
        // A sum of floats is off by no more than what was added, so a level ray does not drift.
        return new SunStep(
                (float) (x / length), (float) (y / length), up, groundDrift, Math.min(Math.abs(up), ulp(heights)));
    }

    /** Returns the spacing of floats at the field's largest height. */
    static double ulp(HeightField heights) {
        return Math.ulp(Math.max(-heights.min(), heights.max()));
    }

    static long fixed(double samples) {
        return Math.round(samples * (1L << PLACES));
    }

    /** Returns the least height that a ray gains in a step. */
    double leastRise() {
        return up - heightDrift;
    }
}
