package org.diorama.assets.skeleton;

import java.util.Arrays;
import org.joml.Quaterniond;
import org.joml.Vector4d;

/**
 * The keys of a bone's position, rotation or scale, as glTF has them.
 *
 * @param times rising, in seconds
 * @param values for a spline, each key's tangent in, value and tangent out
 */
public record TransformCurve(Part part, Blend blend, double[] times, double[] values) {
    public enum Part {
        TRANSLATION,
        ROTATION,
        SCALE;

        public int size() {
            return this == ROTATION ? 4 : 3;
        }
    }

    public enum Blend {
        STEP,
        LINEAR,
        CUBICSPLINE
    }

    /** Sets its part of a pose. Outside its keys it holds. */
    void apply(double time, BonePose pose) {
        int found = Arrays.binarySearch(times, time);
        int key = Math.max(0, found < 0 ? -found - 2 : found);
        int next = Math.min(key + 1, times.length - 1);
        double span = times[next] - times[key];
        double share = blend == Blend.STEP || span <= 0 ? 0 : Math.max(0, (time - times[key]) / span);
        Vector4d from = value(key, 1);
        Vector4d to = value(next, 1);
        if (blend == Blend.CUBICSPLINE) {
            double rest = 1 - share;
            from.lerp(to, share * share * (3 - 2 * share))
                    .fma(span * share * rest * rest, value(key, 2))
                    .fma(-span * share * share * rest, value(next, 0));
        } else if (part != Part.ROTATION) {
            from.lerp(to, share);
        }
        if (part != Part.ROTATION) {
            (part == Part.SCALE ? pose.scale : pose.position).set(from.x, from.y, from.z);
        } else if (from.lengthSquared() > 0 && to.lengthSquared() > 0) {
            pose.rotation.set(from.x, from.y, from.z, from.w).normalize();
            if (blend == Blend.LINEAR) {
                pose.rotation
                        .slerp(new Quaterniond(to.x, to.y, to.z, to.w).normalize(), share)
                        .normalize();
            }
        }
    }

    /** @param which of a spline key's three */
    private Vector4d value(int key, int which) {
        int at = part.size() * (blend == Blend.CUBICSPLINE ? 3 * key + which : key);
        return new Vector4d(values[at], values[at + 1], values[at + 2], part == Part.ROTATION ? values[at + 3] : 0);
    }
}
