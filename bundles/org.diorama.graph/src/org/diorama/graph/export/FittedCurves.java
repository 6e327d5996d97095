package org.diorama.graph.export;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.diorama.animation.encoding.KeyFitter.Key;
import org.diorama.assets.skeleton.PoseCurve;
import org.diorama.assets.skeleton.PoseCurve.Interpolation;
import org.diorama.assets.skeleton.PoseCurve.Target;
import org.diorama.base.Numbers;

/** Makes the curves of a node's position, rotation and scale from keys of its whole pose. */
final class FittedCurves {
    private FittedCurves() {}

    /** Returns a linear curve for each part of the pose that changes. */
    static List<PoseCurve> of(List<Key> keys) {
        return Target.TRANSFORM.stream()
                .flatMap(target -> of(target, keys, Interpolation.LINEAR).stream())
                .toList();
    }

    /** Returns the curve of one part, without the keys inside still spans, or nothing if the part never changes. */
    static Optional<PoseCurve> of(Target target, List<Key> keys, Interpolation interpolation) {
        List<Key> needed = new ArrayList<>();
        for (int i = 0; i < keys.size(); i++) {
            boolean arrives = i > 0 && differ(target, keys.get(i - 1), keys.get(i));
            boolean leaves = i + 1 < keys.size() && differ(target, keys.get(i), keys.get(i + 1));
            if (arrives || leaves) {
                needed.add(keys.get(i));
            }
        }
        float[] times = new float[needed.size()];
        float[] values = new float[target.size() * times.length];
        for (int i = 0; i < times.length; i++) {
            times[i] = needed.get(i).time();
            System.arraycopy(needed.get(i).pose(), target.first(), values, target.size() * i, target.size());
        }
        return needed.isEmpty() ? Optional.empty() : Optional.of(new PoseCurve(target, interpolation, times, values));
    }

    /** Returns the same motion with keys at 0 and at the given end. */
    static PoseCurve spanning(PoseCurve curve, float end) {
        float[] times = curve.times();
        int size = curve.size();
        int before = times[0] > 0 ? 1 : 0;
        int count = before + times.length + (times[times.length - 1] < end ? 1 : 0);
        float[] allTimes = new float[count];
        float[] allValues = new float[size * count];
        for (int i = 0; i < count; i++) {
            int source = Numbers.clamp(i - before, 0, times.length - 1);
            allTimes[i] = i < before ? 0 : i - before > source ? end : times[source];
            System.arraycopy(curve.values(), size * source, allValues, size * i, size);
        }
        return new PoseCurve(curve.target(), curve.interpolation(), allTimes, allValues);
    }

    /** Returns whether a part of two poses differs by more than interpolating between equal floats can round. */
    static boolean differ(Target target, Key a, Key b) {
        for (int i = target.first(); i < target.first() + target.size(); i++) {
            float size = target == Target.ROTATION ? 1 : a.pose()[i];
            if (Math.abs(a.pose()[i] - b.pose()[i]) > 2 * Math.ulp(size)) {
                return true;
            }
        }
        return false;
    }
}
