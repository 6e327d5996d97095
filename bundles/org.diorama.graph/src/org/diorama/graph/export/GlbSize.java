package org.diorama.graph.export;

import java.util.List;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.skeleton.TransformCurve;
import org.diorama.graph.AnimatedObject;
import org.joml.Vector3d;

/** Estimates what a scene's instances take in a GLB file, from the keys of a few of each animator's. */
public final class GlbSize {
    private static final int SAMPLES = 24;
    private static final int NODE_BYTES = 160;
    private static final int CHANNEL_BYTES = 250;

    /** A continuous texture's coordinates and tangent. */
    private static final int VERTEX_BYTES = 24;

    private GlbSize() {}

    /** @param accuracy in metres */
    public static long of(List<AnimatedObject> animators, double accuracy) {
        return animators.stream().mapToLong(animator -> of(animator, accuracy)).sum();
    }

    private static long of(AnimatedObject animator, double accuracy) {
        int count = animator.motion().count();
        int samples = Math.min(count, SAMPLES);
        Vector3d scale = animator.transform().getScale(new Vector3d());
        double bytes = 0;
        for (int sample = 0; sample < samples; sample++) {
            // Steps of the golden ratio do not fall in with a grid's rows.
            int instance = (int) (count * ((sample + 0.5) * 0.618034 % 1));
            List<KeyFitter.Key> keys = InstanceKeys.fit(animator, instance, accuracy / scale.get(scale.maxComponent()));
            bytes += NODE_BYTES + Float.BYTES * keys.size();
            for (TransformCurve channel : FittedCurves.of(keys)) {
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
