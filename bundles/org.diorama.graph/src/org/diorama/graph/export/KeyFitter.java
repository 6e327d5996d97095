package org.diorama.graph.export;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import org.diorama.base.Numbers;
import org.diorama.runtime.motion.Transforms;

/**
 * Sets keys of one node so close together that straight lines between them follow its motion, and no closer. Splines
 * would need fewer, but Blender's importer drops their tangents.
 */
final class KeyFitter {
    /** A pose as a function of the scene's time, in the order of {@link Transforms}. */
    @FunctionalInterface
    interface Way {
        void at(double time, float[] pose);
    }

    record Key(float time, float[] pose) {}

    private static final int TURN = Transforms.ROTATION;
    private static final int SIZE = Transforms.SCALE;

    /** The error at a corner between two probes can be a third more than at either. */
    private static final double MARGIN = 0.65;

    /** A key that spans a whole move is probed this often. */
    private static final int MOST_PROBES = 64;

    private final double tolerance;
    private final double reach;
    private final List<Key> keys = new ArrayList<>();
    private final float[] probe = new float[Transforms.PLANES];

    /**
     * @param accuracy by which a point may be off, in the parent's space
     * @param reach of such points from the node's origin, in its own space
     */
    KeyFitter(double accuracy, double reach) {
        tolerance = MARGIN * accuracy;
        this.reach = reach;
    }

    /** The time between the two keys of a jump. */
    static float gap(double time) {
        return Math.max(2e-5f, 2 * Math.ulp((float) time));
    }

    List<Key> keys() {
        return keys;
    }

    /** Follows a span, which lies after the earlier ones. The node holds still between them. */
    void follow(Way way, double from, double to) {
        float end = Math.nextUp((float) to);
        float begin = Math.max(0, Math.nextDown((float) from));
        if (keys.isEmpty() || begin > last().time) {
            keys.add(key(way, begin));
        }
        double span = end - last().time;
        double step = span;
        while (last().time < end) {
            Key start = last();
            float shortest = gap(start.time);
            Key next = key(way, step + shortest >= end - start.time ? end : start.time + (float) step);
            double length = next.time - start.time;
            double share = error(way, start, next, (int) Math.max(3, MOST_PROBES * length / span));
            boolean fits = share <= 1 || step <= shortest;
            if (fits) {
                keys.add(next);
            }
            // The error of a chord grows with the square of its length.
            step = Math.max(shortest, Math.min(step, length) * Numbers.clamp(0.96 / Math.sqrt(share), 0.3, 3.0));
        }
    }

    /** Follows a way that is smooth between rising times, and gives its poses as doubles. */
    void follow(DoubleFunction<double[]> poses, double[] corners) {
        Way way = (time, result) -> {
            double[] pose = poses.apply(time);
            for (int plane = 0; plane < pose.length; plane++) {
                result[plane] = (float) pose[plane];
            }
        };
        for (int i = 1; i < corners.length; i++) {
            follow(way, corners[i - 1], corners[i]);
        }
    }

    private Key last() {
        return keys.get(keys.size() - 1);
    }

    private Key key(Way way, float time) {
        float[] pose = new float[Transforms.PLANES];
        way.at(time, pose);
        double sign = !keys.isEmpty() && dot(last().pose, pose) < 0 ? -1 : 1;
        double length = Math.sqrt(dot(pose, pose));
        // Most are of unit length as far as floats go, and must stay equal to their neighbours.
        for (int i = TURN; i < SIZE; i++) {
            pose[i] *= (float) (Math.abs(length - 1) < 1e-6 ? sign : sign / length);
        }
        return new Key(time, pose);
    }

    /** The furthest that a point is off between two keys, as a share of what is allowed. */
    private double error(Way way, Key from, Key to, int probes) {
        float[] a = from.pose;
        float[] b = to.pose;
        double arm = reach * Math.max(largest(a, SIZE), largest(b, SIZE));
        // Blender blends quaternions along a line and three.js along an arc, which differ by at most this.
        double chord = Math.sqrt(Math.max(0, dot(a, a) + dot(b, b) - 2 * dot(a, b)));
        double worst = 0;
        for (int i = 1; i <= probes; i++) {
            // Uneven, so that whole spins cannot hide between the probes.
            double t = (i + 0.04 * (i % 3 - 1)) / (probes + 1);
            way.at(from.time + t * (to.time - from.time), probe);
            double off = 0;
            double stretch = 0;
            for (int axis = 0; axis < 3; axis++) {
                double along = a[axis] + t * (b[axis] - a[axis]) - probe[axis];
                off += along * along;
                stretch = Math.max(
                        stretch, Math.abs(a[SIZE + axis] + t * (b[SIZE + axis] - a[SIZE + axis]) - probe[SIZE + axis]));
            }
            double length = (1 - t) * (1 - t) * dot(a, a) + 2 * t * (1 - t) * dot(a, b) + t * t * dot(b, b);
            double shared = (1 - t) * dot(a, probe) + t * dot(b, probe);
            double angle = 2 * Math.sqrt(Math.max(0, 2 - 2 * Math.abs(shared) / Math.sqrt(length * dot(probe, probe))));
            worst = Math.max(worst, Math.sqrt(off) + reach * stretch + arm * angle);
        }
        double rounding = 5e-7 * (Math.max(largest(a, 0), largest(b, 0)) + 4 * arm);
        return (worst + arm * 0.05 * chord * chord * chord) / (tolerance + rounding);
    }

    private static double dot(float[] a, float[] b) {
        double sum = 0;
        for (int i = TURN; i < SIZE; i++) {
            sum += (double) a[i] * b[i];
        }
        return sum;
    }

    private static double largest(float[] pose, int first) {
        return Math.max(Math.abs(pose[first]), Math.max(Math.abs(pose[first + 1]), Math.abs(pose[first + 2])));
    }
}
