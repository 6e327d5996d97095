package org.diorama.graph.export;

import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import org.diorama.animation.encoding.KeyFitter;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.skeleton.PoseCurve;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.graph.AnimatedObject;
import org.diorama.runtime.motion.Transforms;

/** Estimates what a scene's instances take in a GLB file, from the keys of a few of each animator's. */
public final class GlbSize {
    private static final int SAMPLES = 24;
    private static final int NODE_BYTES = 160;
    private static final int CHANNEL_BYTES = 250;

    /** The bytes of a vertex's coordinates and tangent for a continuous texture. */
    private static final int VERTEX_BYTES = 24;

    private GlbSize() {}

    /** Returns the bytes. The file is named in messages. */
    public static long of(List<AnimatedObject> animators, GlbOptions options, Path file, Progress progress)
            throws InputException {
        long bytes = 0;
        for (AnimatedObject animator : animators) {
            int still = StillInstances.of(animator, options).size();
            if (still > 0) {
                bytes += (long) Float.BYTES * Transforms.PLANES * still;
                continue;
            }
            double own = ExportedMotion.ownAccuracy(animator, options.accuracy());
            ExportedMotion motion = ExportedMotion.of(animator, own, file, progress);
            bytes += of(
                    animator,
                    InstanceKeys.keysOf(motion, own, animator.mesh().bounds().reach()));
        }
        return bytes;
    }

    private static long of(AnimatedObject animator, IntFunction<List<KeyFitter.Key>> keysOfInstance) {
        int count = animator.motion().count();
        int samples = Math.min(count, SAMPLES);
        double bytes = 0;
        for (int sample = 0; sample < samples; sample++) {
            // Steps of the golden ratio do not fall in with a grid's rows.
            int instance = (int) (count * ((sample + 0.5) * 0.618034 % 1));
            List<KeyFitter.Key> keys = keysOfInstance.apply(instance);
            bytes += NODE_BYTES + Float.BYTES * keys.size();
            for (PoseCurve channel : FittedCurves.of(keys)) {
                bytes += CHANNEL_BYTES + Float.BYTES * channel.values().length;
            }
        }
        return (long) (count * (bytes / Math.max(1, samples) + ofCopy(animator.mesh())));
    }

    /** Returns what each instance's own copy of a mesh takes, which is 0 unless the mesh has a continuous texture. */
    static long ofCopy(MeshAsset asset) {
        long vertices =
                asset.parts().stream().mapToLong(part -> part.mesh().vertices()).sum();
        return ProjectedMesh.isContinuous(asset) ? VERTEX_BYTES * vertices + CHANNEL_BYTES : 0;
    }
}
