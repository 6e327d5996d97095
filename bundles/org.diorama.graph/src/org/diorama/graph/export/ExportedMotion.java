package org.diorama.graph.export;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.diorama.animation.encoding.MotionEncoding;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.graph.AnimatedObject;
import org.diorama.runtime.motion.Flight;
import org.diorama.runtime.motion.Motion;
import org.diorama.runtime.motion.SampledMotion;
import org.diorama.runtime.motion.Transforms;
import org.joml.Vector3d;

/**
 * The motion of an animator's instances as an export stores it.
 *
 * @param start the scene time at which it begins, in seconds
 */
public record ExportedMotion(MotionEncoding encoding, double start) {
    /**
     * Encodes a motion, or only its first pose if it does not play.
     *
     * @param object with its live motion, since a bake would have to be sampled again
     * @param accuracy in the object's own space
     * @param file is named in messages
     */
    public static ExportedMotion of(AnimatedObject object, double accuracy, Path file, Progress progress)
            throws InputException {
        Motion motion = object.plays()
                ? object.motion()
                : Motion.still(object.motion().restingPoses().get(0));
        double reach = object.mesh().bounds().reach();
        return new ExportedMotion(MotionEncoding.of(motion, accuracy, reach, file, progress), object.start());
    }

    /** Converts an accuracy in metres into an object's own space. */
    public static double ownAccuracy(AnimatedObject object, double metres) {
        Vector3d scale = object.transform().getScale(new Vector3d());
        return metres / scale.get(scale.maxComponent());
    }

    /** Returns whether any instance is ever scaled by a negative number. */
    public boolean mirrors() throws InputException {
        return encoding.match(Flight::restingPoses, SampledMotion::poses).stream()
                .flatMap(pose -> Arrays.stream(pose.planes(), Transforms.SCALE, Transforms.PLANES))
                .anyMatch(scales -> IntStream.range(0, scales.length).anyMatch(i -> scales[i] < 0));
    }

    /** Returns the pose before anything has moved. */
    Transforms firstPose() {
        return encoding.motion().restingPoses().get(0);
    }

    /** Returns the scene times of samples. They still rise where rounding to floats would join two of them. */
    float[] sceneTimes(SampledMotion samples) {
        float[] times = new float[samples.times().length];
        for (int i = 0; i < times.length; i++) {
            times[i] = Math.max((float) (start + samples.times()[i]), i == 0 ? 0 : Math.nextUp(times[i - 1]));
        }
        return times;
    }
}
