package org.diorama.assets.skeleton;

import java.util.Arrays;
import java.util.Locale;
import org.joml.Quaterniond;
import org.joml.Vector4d;

/**
 * The keys of a node's position, rotation or scale, as glTF has them. The arrays are shared and never written.
 *
 * @param times rising, in seconds
 * @param values for a spline, each key's tangent in, value and tangent out
 */
public record TransformCurve(Target target, Interpolation interpolation, float[] times, float[] values) {
    /** The part of a pose that a curve animates. */
    public enum Target {
        TRANSLATION(0, 3),
        ROTATION(3, 4),
        SCALE(7, 3);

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

    /** Sets the curve's part of a pose. Before the first key and after the last, the value holds. */
    void apply(double time, BonePose pose) {
        int found = Arrays.binarySearch(times, (float) time > time ? Math.nextDown((float) time) : (float) time);
        int key = Math.max(0, found < 0 ? -found - 2 : found);
        int next = Math.min(key + 1, times.length - 1);
        double span = (double) times[next] - times[key];
        double share = interpolation == Interpolation.STEP || span <= 0 ? 0 : Math.max(0, (time - times[key]) / span);
        Vector4d from = value(key, 1);
        Vector4d to = value(next, 1);
        if (interpolation == Interpolation.CUBICSPLINE) {
            double rest = 1 - share;
            from.lerp(to, share * share * (3 - 2 * share))
                    .fma(span * share * rest * rest, value(key, 2))
                    .fma(-span * share * share * rest, value(next, 0));
        } else if (target != Target.ROTATION) {
            from.lerp(to, share);
        }
        if (target != Target.ROTATION) {
            (target == Target.SCALE ? pose.scale : pose.position).set(from.x, from.y, from.z);
        } else if (from.lengthSquared() > 0 && to.lengthSquared() > 0) {
            pose.rotation.set(from.x, from.y, from.z, from.w).normalize();
            if (interpolation == Interpolation.LINEAR) {
                pose.rotation
                        .slerp(new Quaterniond(to.x, to.y, to.z, to.w).normalize(), share)
                        .normalize();
            }
        }
    }

    /** Returns a key's value. For a spline, {@code which} is 0 for the tangent in, 1 for the value and 2 for out. */
    private Vector4d value(int key, int which) {
        int at = target.size * (interpolation == Interpolation.CUBICSPLINE ? 3 * key + which : key);
        return new Vector4d(values[at], values[at + 1], values[at + 2], target.size == 4 ? values[at + 3] : 0);
    }
}
