package org.diorama.scene.export;

import java.util.Arrays;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.diorama.assets.Attribute;
import org.diorama.assets.MaterialMap;
import org.diorama.assets.MeshAsset;
import org.diorama.base.Numbers;
import org.diorama.base.Vec3;
import org.diorama.graph.AnimatedObject;
import org.diorama.runtime.motion.Motion;
import org.diorama.runtime.motion.Paint;
import org.diorama.runtime.motion.Transforms;

/** Finds what an animator's paint asks of an exporter, from poses at times across its motion. */
final class PaintTraits {
    private static final int MOST_POSES = 240;
    private static final int MOST_INSTANCE_POSES = 2_000_000;

    private PaintTraits() {}

    static boolean changes(AnimatedObject object) {
        if (!object.motion().isPainted()) {
            return false;
        }
        Transforms first = object.motion().blankPose();
        object.motion().pose(0, first);
        return isEver(object, paint -> !Arrays.deepEquals(paint, first.paint()));
    }

    /** Returns whether a copy of a material with another colour and emission would not show what the paint does. */
    static boolean needsShader(AnimatedObject object) {
        return object.motion().isPainted()
                && (object.parts().stream().anyMatch(part -> part.material().tintedEmission())
                        || object.parts().stream().anyMatch(PaintTraits::cannotGlow)
                                && isEver(object, PaintTraits::glows));
    }

    private static boolean cannotGlow(MeshAsset.Part part) {
        Map<MaterialMap.Slot, MaterialMap> maps = part.material().maps();
        return part.mesh().has(Attribute.COLOUR)
                || !part.material().emission().equals(Vec3.ZERO)
                        && (maps.containsKey(MaterialMap.Slot.BASE) || maps.containsKey(MaterialMap.Slot.EMISSIVE));
    }

    private static boolean glows(float[][] paint) {
        return IntStream.range(0, paint[Paint.GLOW].length).anyMatch(i -> paint[Paint.GLOW][i] > 0);
    }

    private static boolean isEver(AnimatedObject object, Predicate<float[][]> test) {
        Motion motion = object.motion();
        int poses = Numbers.clamp(MOST_INSTANCE_POSES / Math.max(1, motion.count()), 2, MOST_POSES);
        Transforms pose = motion.blankPose();
        return IntStream.rangeClosed(0, poses).anyMatch(step -> {
            motion.poseInParallel(object.localTime(object.start() + motion.duration() * step / poses), pose);
            return test.test(pose.paint());
        });
    }
}
