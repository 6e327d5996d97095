package org.diorama.graph.export;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.diorama.base.Numbers;
import org.diorama.graph.export.KeyFitter.Key;
import org.diorama.runtime.motion.Transforms;

/**
 * The keys of a node's position, rotation or scale.
 *
 * @param steps whether each value holds until the next key
 */
record Channel(Target target, float[] times, float[] values, boolean steps) {
    enum Target {
        TRANSLATION(Transforms.POSITION, 3),
        ROTATION(Transforms.ROTATION, 4),
        SCALE(Transforms.SCALE, 3);

        final int first;
        final int size;

        Target(int first, int size) {
            this.first = first;
            this.size = size;
        }

        String path() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Those that change, without the keys inside still spans. */
    static List<Channel> of(List<Key> keys) {
        return Arrays.stream(Target.values())
                .flatMap(target -> of(target, keys, false).stream())
                .toList();
    }

    static Optional<Channel> of(Target target, List<Key> keys, boolean steps) {
        List<Key> needed = new ArrayList<>();
        for (int i = 0; i < keys.size(); i++) {
            boolean arrives = i > 0 && differ(target, keys.get(i - 1), keys.get(i));
            boolean leaves = i + 1 < keys.size() && differ(target, keys.get(i), keys.get(i + 1));
            if (arrives || leaves) {
                needed.add(keys.get(i));
            }
        }
        float[] times = new float[needed.size()];
        float[] values = new float[target.size * times.length];
        for (int i = 0; i < times.length; i++) {
            times[i] = needed.get(i).time();
            System.arraycopy(needed.get(i).pose(), target.first, values, target.size * i, target.size);
        }
        return needed.isEmpty() ? Optional.empty() : Optional.of(new Channel(target, times, values, steps));
    }

    /** The same motion, with keys at 0 and at the given end. */
    Channel spanning(float end) {
        int before = times[0] > 0 ? 1 : 0;
        int count = before + times.length + (times[times.length - 1] < end ? 1 : 0);
        float[] allTimes = new float[count];
        float[] allValues = new float[target.size * count];
        for (int i = 0; i < count; i++) {
            int source = Numbers.clamp(i - before, 0, times.length - 1);
            allTimes[i] = i < before ? 0 : i - before > source ? end : times[source];
            System.arraycopy(values, target.size * source, allValues, target.size * i, target.size);
        }
        return new Channel(target, allTimes, allValues, steps);
    }

    /** By more than blending two equal floats can round. */
    static boolean differ(Target target, Key a, Key b) {
        for (int i = target.first; i < target.first + target.size; i++) {
            float size = target == Target.ROTATION ? 1 : a.pose()[i];
            if (Math.abs(a.pose()[i] - b.pose()[i]) > 2 * Math.ulp(size)) {
                return true;
            }
        }
        return false;
    }
}
