package org.diorama.assets.skeleton;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.joml.Quaterniond;

/**
 * The keys of a node's position, rotation, scale or morph weights, as glTF has them. The arrays are shared and never
 * written.
 *
 * @param times rising, in seconds
 * @param values for a spline, each key's tangent in, value and tangent out
 */
public record PoseCurve(Target target, Interpolation interpolation, float[] times, float[] values) {
    /** The part of a pose that a curve animates. */
    public enum Target {
        TRANSLATION(0, 3),
        ROTATION(3, 4),
        SCALE(7, 3),
        /** Has as many numbers as the node's mesh has morph targets. */
        WEIGHTS(10, 0);

        public static final List<Target> TRANSFORM = List.of(TRANSLATION, ROTATION, SCALE);

        private final int first;
        private final int size;

        Target(int first, int size) {
            this.first = first;
            this.size = size;
        }

        /** Returns where this part starts among the ten numbers of {@link BonePose#toArray}. */
        public int first() {
            return first;
        }

        public int size() {
            return size;
        }

        public String gltfName() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The names are glTF's. */
    public enum Interpolation {
        STEP,
        LINEAR,
        CUBICSPLINE
    }

    /** Returns how many numbers make one value. */
    public int size() {
        return values.length / times.length / (interpolation == Interpolation.CUBICSPLINE ? 3 : 1);
    }

    /** Sets the curve's part of a pose. Before the first key and after the last, the value holds. */
    void apply(double time, BonePose pose) {
        int found = Arrays.binarySearch(times, (float) time > time ? Math.nextDown((float) time) : (float) time);
        int key = Math.max(0, found < 0 ? -found - 2 : found);
        int next = Math.min(key + 1, times.length - 1);
        double span = (double) times[next] - times[key];
        double share = interpolation == Interpolation.STEP || span <= 0 ? 0 : Math.max(0, (time - times[key]) / span);
        boolean isArc = target == Target.ROTATION && interpolation == Interpolation.LINEAR;
        double[] value = between(key, next, span, isArc ? 0 : share);
        switch (target) {
            case TRANSLATION -> pose.position.set(value);
            case SCALE -> pose.scale.set(value);
            case WEIGHTS -> pose.weights = value;
            default -> {
                Quaterniond from = quaternion(value);
                Quaterniond to = isArc ? quaternion(between(next, next, 0, 0)) : from;
                if (from.isFinite() && to.isFinite()) {
                    pose.rotation.set(isArc ? from.slerp(to, share).normalize() : from);
                }
            }
        }
    }

    /** Returns the value at a share of the way between two keys that lie so many seconds apart. */
    private double[] between(int key, int next, double span, double share) {
        int size = size();
        double[] result = new double[size];
        double rest = 1 - share;
        for (int i = 0; i < size; i++) {
            if (interpolation == Interpolation.CUBICSPLINE) {
                int from = size * (3 * key + 1) + i;
                int to = size * (3 * next + 1) + i;
                result[i] = values[from]
                        + ((double) values[to] - values[from]) * share * share * (3 - 2 * share)
                        + span * share * rest * (rest * values[from + size] - share * values[to - size]);
            } else {
                double from = values[size * key + i];
                result[i] = from + (values[size * next + i] - from) * share;
            }
        }
        return result;
    }

    private static Quaterniond quaternion(double[] numbers) {
        return new Quaterniond(numbers[0], numbers[1], numbers[2], numbers[3]).normalize();
    }
}
