package org.diorama.graph.export;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import org.diorama.animation.encoding.KeyFitter;
import org.diorama.animation.encoding.KeyFitter.Key;
import org.diorama.assets.skeleton.PoseCurve;
import org.diorama.assets.skeleton.PoseCurve.Interpolation;
import org.diorama.assets.skeleton.PoseCurve.Target;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.runtime.motion.Motion;
import org.diorama.runtime.motion.Transforms;

/**
 * Finds when an animator's stacked copies are hidden. That is exact on the frames of the usual rates. Between two of
 * those a copy shows if it does on either, so it is never missing.
 */
final class InstanceVisibility {
    private static final int RATE = 600;

    /** Keeps a change clear of a frame, however a player rounds its time. */
    private static final double CLEARANCE = 1e-4;

    private final BitSet atFirst;

    /** The times at which each instance appears or vanishes. */
    private final Map<Integer, List<Float>> changes = new HashMap<>();

    InstanceVisibility(ExportedMotion exported, Progress progress) {
        atFirst = hidden(exported, 0);
        BitSet before = atFirst;
        long first = (long) (exported.start() * RATE);
        long last = (long)
                Math.ceil((exported.start() + exported.encoding().motion().duration()) * RATE);
        for (long frame = first + 1; frame <= last; frame++) {
            progress.step((double) (frame - first) / (last - first));
            BitSet now = hidden(exported, (double) frame / RATE);
            before = (BitSet) before.clone();
            before.xor(now);
            for (int i = before.nextSetBit(0); i >= 0; i = before.nextSetBit(i + 1)) {
                double time = now.get(i) ? (double) frame / RATE - CLEARANCE : (frame - 1.0) / RATE + CLEARANCE;
                changes.computeIfAbsent(i, absent -> new ArrayList<>()).add((float) time);
            }
            before = now;
        }
    }

    /** Returns the times at which an instance vanishes and appears in turn. One that starts hidden vanishes at -1. */
    float[] switches(int instance) {
        List<Float> later = changes.getOrDefault(instance, List.of());
        FloatBuffer times = FloatBuffer.allocate(later.size() + (isHiddenAtFirst(instance) ? 1 : 0));
        if (isHiddenAtFirst(instance)) {
            times.put(-1);
        }
        for (float time : later) {
            // Late in a long scene, rounding to floats can join two times.
            times.put(times.position() == 0 ? time : Math.max(time, Math.nextUp(times.get(times.position() - 1))));
        }
        return times.array();
    }

    boolean isHiddenAtFirst(int instance) {
        return atFirst.get(instance);
    }

    /**
     * Returns the curve of an instance's scale, which is 0 while it is hidden. It steps unless the instance also grows
     * or shrinks.
     *
     * @param keys of the instance's motion, at least one
     */
    Optional<PoseCurve> scale(int instance, List<Key> keys) {
        List<Float> times = changes.getOrDefault(instance, List.of());
        boolean steps = keys.stream().noneMatch(key -> FittedCurves.differ(Target.SCALE, keys.get(0), key));
        SortedSet<Float> wanted = new TreeSet<>(times);
        if (steps) {
            wanted.add(0f);
        } else {
            keys.forEach(key -> wanted.add(key.time()));
            times.forEach(time -> wanted.add(time - KeyFitter.gap(time)));
        }
        List<Key> scaled = new ArrayList<>();
        int passed = 0;
        int key = 0;
        for (float time : wanted) {
            while (passed < times.size() && times.get(passed) <= time) {
                passed++;
            }
            while (key + 1 < keys.size() && keys.get(key + 1).time() <= time) {
                key++;
            }
            boolean isHidden = isHiddenAtFirst(instance) == (passed % 2 == 0);
            Key next = keys.get(Math.min(key + 1, keys.size() - 1));
            scaled.add(new Key(time, isHidden ? new float[Transforms.PLANES] : between(keys.get(key), next, time)));
        }
        return FittedCurves.of(Target.SCALE, scaled, steps ? Interpolation.STEP : Interpolation.LINEAR);
    }

    private static float[] between(Key from, Key to, float time) {
        float share = from == to ? 0 : Math.max(0, (time - from.time()) / (to.time() - from.time()));
        float[] pose = from.pose().clone();
        for (int i = Transforms.SCALE; i < Transforms.PLANES; i++) {
            pose[i] += share * (to.pose()[i] - pose[i]);
        }
        return pose;
    }

    private static BitSet hidden(ExportedMotion exported, double time) {
        Motion motion = exported.encoding().motion();
        BitSet hidden = new BitSet();
        motion.forEachStacked(Numbers.clamp(time - exported.start(), 0, motion.duration()), hidden::set);
        return hidden;
    }
}
