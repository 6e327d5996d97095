package org.diorama.graph.export;

import java.nio.FloatBuffer;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.animation.encoding.KeyFitter;
import org.diorama.animation.encoding.MotionSampler;
import org.diorama.assets.MeshAsset;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.graph.AnimatedObject;
import org.diorama.runtime.motion.KeyTrack;
import org.diorama.runtime.motion.Transforms;

/** Estimates what a scene's instances take in a GLB file, from the keys of a few of each animator's. */
public final class GlbSize {

    private static final int PROBES_OF_LEGS = 200;
    private static final int FEWEST_PAIRS = 10;
    private static final int NODE_BYTES = 85;
    private static final int CHANNEL_BYTES = 90;
    private static final int ACCESSOR_BYTES = 90;
    private static final int LOOK_BYTES = 145;
    private static final int MESH_BYTES = 250;

    /** The bytes of a vertex's coordinates and tangent for a continuous texture. */
    private static final int VERTEX_BYTES = 24;

    private GlbSize() {}

    /** Returns the bytes. */
    public static long of(List<AnimatedObject> animators, GlbOptions options, Progress progress) throws InputException {
        long bytes = 0;
        for (AnimatedObject animator : animators) {
            int still = StillInstances.of(animator, options).size();
            if (still > 0) {
                bytes += (long) Float.BYTES * Transforms.PLANES * still;
                continue;
            }
            int count = animator.motion().count();
            ExportedMotion motion =
                    ExportedMotion.of(animator, ExportedMotion.ownAccuracy(animator, options.accuracy()));
            List<List<float[]>> probes = motion.encoding()
                    .match(
                            legs -> MotionSampler.probesOf(count, PROBES_OF_LEGS)
                                    .mapToObj(i -> ofKeys(InstanceKeys.fit(legs, motion, i)))
                                    .toList(),
                            sampler -> sampler.probes(progress).stream()
                                    .map(GlbSize::ofTracks)
                                    .toList());
            double copy = animator.meshes().stream()
                    .mapToLong(GlbSize::ofCopy)
                    .average()
                    .orElse(0);
            bytes += (long) (count * (NODE_BYTES + copy) + ofChannels(probes, count));
            bytes += motion.paint()
                    .map(paint -> ofLooks(animator.mesh(), paint.probes(progress), count, progress))
                    .orElse(0L);
        }
        return bytes;
    }

    /** Returns the times and the values of each channel. */
    private static List<float[]> ofKeys(List<KeyFitter.Key> keys) {
        return FittedCurves.of(keys).stream()
                .flatMap(curve -> Stream.of(curve.times(), curve.values()))
                .toList();
    }

    private static List<float[]> ofTracks(List<KeyTrack> tracks) {
        return tracks.stream()
                .filter(KeyTrack::changes)
                .flatMap(track -> Stream.of(track.times(), track.values()))
                .toList();
    }

    /**
     * The file stores equal arrays once. How many the probes have missed follows from those that they met once and
     * twice (Chao, "Nonparametric Estimation of the Number of Classes in a Population", 1984).
     */
    private static double ofChannels(List<List<float[]>> probes, int count) {
        Map<FloatBuffer, Integer> met = new HashMap<>();
        probes.forEach(arrays -> arrays.forEach(array -> met.merge(FloatBuffer.wrap(array), 1, Integer::sum)));
        double scale = (double) count / Math.max(1, probes.size());
        int once = Collections.frequency(met.values(), 1);
        int twice = Collections.frequency(met.values(), 2);
        double missedForEach = Math.min(scale - 1, twice < FEWEST_PAIRS ? scale : once / (2.0 * twice));
        return met.entrySet().stream()
                .mapToDouble(each -> scale * each.getValue() * CHANNEL_BYTES / 2
                        + (ACCESSOR_BYTES + Float.BYTES * each.getKey().capacity())
                                * (each.getValue() == 1 ? 1 + missedForEach : 1))
                .sum();
    }

    private static long ofLooks(MeshAsset mesh, List<List<KeyTrack>> probes, int count, Progress progress) {
        InstanceLooks looks = new InstanceLooks(mesh, probes, progress.part(0, 0));
        long children = IntStream.range(0, probes.size())
                .mapToLong(i -> looks.of(i).stream()
                        .map(InstanceLooks.Turn::look)
                        .distinct()
                        .count())
                .filter(distinct -> distinct > 1)
                .sum();
        return LOOK_BYTES * Math.min(InstanceLooks.MOST_NODES, children * count / Math.max(1, probes.size()));
    }

    /** Returns what each instance's own copy of a mesh takes, which is 0 unless the mesh has a continuous texture. */
    static long ofCopy(MeshAsset asset) {
        long vertices =
                asset.parts().stream().mapToLong(part -> part.mesh().vertices()).sum();
        return asset.isContinuous() ? VERTEX_BYTES * vertices + MESH_BYTES : 0;
    }
}
