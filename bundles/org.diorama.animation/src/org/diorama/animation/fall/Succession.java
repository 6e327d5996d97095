package org.diorama.animation.fall;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;
import org.diorama.base.SeededRandom;
import org.diorama.base.Vec3;
import org.diorama.runtime.motion.Transforms;
import org.joml.Vector3d;

/**
 * The order in which pieces are let go, by where they are when their fall begins.
 *
 * @param seconds from the first to the last
 */
public record Succession(Order order, double seconds) {
    public static final Succession AT_ONCE = new Succession(Order.ALL_AT_ONCE, 0);

    private static final long STREAM = 8L << 32;

    public enum Order {
        ALL_AT_ONCE,
        LEFT_TO_RIGHT,
        RIGHT_TO_LEFT,
        TOP_DOWN,
        BOTTOM_UP,
        OUTWARDS,
        RANDOM
    }

    /** Returns the seconds for which each piece waits. */
    double[] waits(Transforms pose, Vec3 centre, int seed) {
        float[][] at = pose.planes();
        double[] ranks = IntStream.range(0, pose.count())
                .mapToDouble(i -> switch (order) {
                    case ALL_AT_ONCE -> 0;
                    case LEFT_TO_RIGHT -> at[0][i];
                    case RIGHT_TO_LEFT -> -at[0][i];
                    case TOP_DOWN -> -at[1][i];
                    case BOTTOM_UP -> at[1][i];
                    case OUTWARDS ->
                        Vector3d.distance(at[0][i], at[1][i], at[2][i], centre.x(), centre.y(), centre.z());
                    case RANDOM -> SeededRandom.unit(seed + STREAM, i);
                })
                .toArray();
        DoubleSummaryStatistics range = Arrays.stream(ranks).summaryStatistics();
        double span = Math.max(1e-3, range.getMax() - range.getMin());
        return Arrays.stream(ranks)
                .map(rank -> seconds * (rank - range.getMin()) / span)
                .toArray();
    }
}
