package org.diorama.animation.encoding;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import org.diorama.base.Numbers;
import org.diorama.runtime.motion.Transforms;

/**
 * Sets keys so close together that straight lines between them follow a motion, and no closer. Splines would need
 * fewer, but Blender's importer drops their tangents.
 */
public final class KeyFitter {
    /** A pose as a function of time. */
    @FunctionalInterface
    public interface Way {
        /** Writes ten numbers, in the order of {@link Transforms}. */
        void at(double time, float[] pose);
    }

    /** A time in seconds, and the pose that the {@link Way} has then. */
    public record Key(float time, float[] pose) {}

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
     * Starts the keys of one node.
     *
     * @param accuracy by which a point may be off, in the parent's space
     * @param reach of such points from the node's origin, in its own space
     */
    public KeyFitter(double accuracy, double reach) {
        tolerance = MARGIN * accuracy;
        this.reach = reach;
    }

    /** Returns the seconds between the two keys of a jump at a time. */
    public static float gap(double time) {
        return Math.max(2e-5f, 2 * Math.ulp((float) time));
    }

    public List<Key> keys() {
        return keys;
    }

    /** Follows a span of time, which lies after the earlier ones. Nothing moves between them. */
    public void follow(Way way, double from, double to) {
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

    /** Follows poses of doubles, which change smoothly between the rising times of their corners. */
    public void follow(DoubleFunction<double[]> poses, double[] corners) {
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

    /** Makes a key whose quaternions have unit length, and the signs that are nearest to those of the last key. */
    private Key key(Way way, float time) {
        float[] pose = new float[probe.length];
        way.at(time, pose);
        double sign = !keys.isEmpty() && dot(last().pose, pose) < 0 ? -1 : 1;
        double length = Math.sqrt(dot(pose, pose));
        // Most are of unit length as far as floats go, and must stay equal to their neighbours.
        for (int i = TURN; i < SIZE; i++) {
            pose[i] *= (float) (Math.abs(length - 1) < 1e-6 ? sign : sign / length);
        }
        return new Key(time, pose);
    }

    /** Returns the furthest that a point is off between two keys, as a share of what is allowed. */
    private double error(Way way, Key from, Key to, int probes) {
        double worst = 0;
        for (int i = 1; i <= probes; i++) {
            // The probes are uneven, so that whole spins cannot hide between them.
            double t = (i + 0.04 * (i % 3 - 1)) / (probes + 1);
            way.at(from.time + t * (to.time - from.time), probe);
            worst = Math.max(worst, error(from.pose, to.pose, t));
        }
        return worst;
    }

    /** Returns that share for the probe at a fraction of the way. */
    private double error(float[] a, float[] b, double t) {
        double arm = reach * Math.max(largest(a, SIZE), largest(b, SIZE));
        double off = 0;
        double stretch = 0;
        for (int i = 0; i < 3; i++) {
            double along = a[i] + t * (b[i] - a[i]) - probe[i];
            off += along * along;
            stretch = Math.max(stretch, Math.abs(a[SIZE + i] + t * (b[SIZE + i] - a[SIZE + i]) - probe[SIZE + i]));
        }
        double aa = dot(a, a);
        double ab = dot(a, b);
        double bb = dot(b, b);
        double length = (1 - t) * (1 - t) * aa + 2 * t * (1 - t) * ab + t * t * bb;
        double shared = (1 - t) * dot(a, probe) + t * dot(b, probe);
        double cosine = Math.abs(shared) / Math.sqrt(length * dot(probe, probe));
        double worst = Math.sqrt(off) + reach * stretch + arm * 2 * Math.sqrt(Math.max(0, 2 - 2 * cosine));
        // Blender interpolates quaternions along a line and three.js along an arc, which differ by at most this.
        double chord = Math.sqrt(Math.max(0, aa + bb - 2 * ab));
        double betweenPlayers = arm * 0.05 * chord * chord * chord;
        double rounding = 5e-7 * (Math.max(largest(a, 0), largest(b, 0)) + 4 * arm);
        return (worst + betweenPlayers) / (tolerance + rounding);
    }

    /** Returns the dot product of the quaternions of two poses. */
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
