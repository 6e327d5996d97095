package org.diorama.drawing.figures;

import java.nio.FloatBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.diorama.drawing.files.Model;
import org.diorama.drawing.files.Skeleton;
import org.diorama.drawing.gpu.Texels;
import org.diorama.drawing.gpu.Values;
import org.joml.Matrix4f;

/** Writes an actor's pose into the textures that skinning.glsl reads. */
final class Performer {
    private static final int JOINT_TEXELS = 3;

    private final Skeleton skeleton;
    private final Map<Optional<Model.Morphs>, Texels> poses = new HashMap<>();
    private double shown = Double.NaN;

    Performer(Skeleton skeleton) {
        this.skeleton = skeleton;
    }

    /** Adds what the look of one of its parts needs. */
    void dress(Model.Part part, Set<String> defines, Values values) {
        int texels = JOINT_TEXELS * skeleton.joints()
                + part.morphs().map(Model.Morphs::count).orElse(0);
        defines.add("SKINNED");
        values.set(
                "pose",
                poses.computeIfAbsent(
                        part.morphs(),
                        absent -> new Texels(Texels.Format.FLOAT_QUAD, texels, 1, 0, Texels.Sampling.EXACT)));
        part.morphs().ifPresent(morphs -> {
            defines.add("MORPHS");
            values.set("morphs", morphs.changes()).set("morphCount", (double) morphs.count());
        });
    }

    void play(double time) {
        if (time == shown) {
            return;
        }
        shown = time;
        List<Matrix4f> joints = skeleton.pose(time);
        poses.forEach((morphs, pose) -> {
            FloatBuffer numbers = pose.write().asFloatBuffer();
            for (Matrix4f joint : joints) {
                for (int i = 0; i < 4 * JOINT_TEXELS; i++) {
                    numbers.put(joint.get(i % 4, i / 4));
                }
            }
            for (float weight : morphs.map(each -> skeleton.weights(each, time)).orElse(new float[0])) {
                numbers.put(new float[] {weight, 0, 0, 0});
            }
        });
    }
}
