package org.diorama.graph.export;

import java.util.List;
import java.util.stream.LongStream;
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

    private static final int LOOKS_OF_A_FADE = 12;
    private static final int NODE_BYTES = 160;
    private static final int CHANNEL_BYTES = 250;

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
            LongStream keys = motion.encoding()
                    .match(
                            legs -> MotionSampler.probesOf(count)
                                    .mapToLong(i -> ofKeys(InstanceKeys.fit(legs, motion, i))),
                            sampler -> sampler.probes(progress).stream().mapToLong(GlbSize::ofTracks));
            double copy = animator.meshes().stream()
                    .mapToLong(GlbSize::ofCopy)
                    .average()
                    .orElse(0);
            bytes += (long) (count * (NODE_BYTES + keys.average().orElse(0) + copy));
            bytes += motion.paint()
                    .map(paint -> ofLooks(paint.probes(progress), count))
                    .orElse(0L);
        }
        return bytes;
    }

    private static long ofKeys(List<KeyFitter.Key> keys) {
        return (long) Float.BYTES * keys.size()
                + FittedCurves.of(keys).stream()
                        .mapToLong(channel -> CHANNEL_BYTES + Float.BYTES * channel.values().length)
                        .sum();
    }

    private static long ofTracks(List<KeyTrack> tracks) {
        return tracks.stream()
                .filter(KeyTrack::changes)
                .mapToLong(track -> CHANNEL_BYTES + Float.BYTES * (track.times().length + track.values().length))
                .sum();
    }

    private static long ofLooks(List<List<KeyTrack>> probes, int count) {
        long changing = probes.stream()
                .filter(paint -> paint.stream().anyMatch(KeyTrack::changes))
                .count();
        long looks = LOOKS_OF_A_FADE * changing * count / Math.max(1, probes.size());
        return (NODE_BYTES + CHANNEL_BYTES) * Math.min(InstanceLooks.MOST_NODES, looks);
    }

    /** Returns what each instance's own copy of a mesh takes, which is 0 unless the mesh has a continuous texture. */
    static long ofCopy(MeshAsset asset) {
        long vertices =
                asset.parts().stream().mapToLong(part -> part.mesh().vertices()).sum();
        return asset.isContinuous() ? VERTEX_BYTES * vertices + CHANNEL_BYTES : 0;
    }
}
