package org.diorama.graph.export;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.diorama.animation.encoding.ClipWriter;
import org.diorama.animation.encoding.MotionEncoding;
import org.diorama.animation.encoding.MotionSampler;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.graph.AnimatedObject;
import org.diorama.runtime.motion.Flight;
import org.diorama.runtime.motion.KeyTrack;
import org.diorama.runtime.motion.Motion;
import org.diorama.runtime.motion.Transforms;
import org.joml.Vector3d;

/**
 * The motion of an animator's instances as an export stores it. Making one samples nothing yet.
 *
 * @param paint of the instances, if they are painted
 * @param start the scene time at which it begins, in seconds
 * @param accuracy in the animator's own space
 * @param reach the distance from a mesh's origin to its furthest point
 */
public record ExportedMotion(
        MotionEncoding encoding, Optional<MotionSampler> paint, double start, double accuracy, double reach) {
    /**
     * Encodes a motion, or only its first pose if it does not play.
     *
     * @param accuracy in the object's own space
     */
    public static ExportedMotion of(AnimatedObject object, double accuracy) {
        Motion live = object.motion();
        Motion moving = live.unpainted();
        boolean isFrozen = !object.plays() || moving.duration() == 0 && !(moving instanceof Flight);
        Motion motion = isFrozen ? Motion.still(moving.restingPoses().get(0)) : moving;
        double reach = object.mesh().bounds().reach();
        return new ExportedMotion(
                MotionEncoding.of(motion, object.start(), accuracy, reach),
                Optional.of(live)
                        .filter(Motion::isPainted)
                        .map(painted ->
                                MotionSampler.ofPaint(live, object.start(), object.plays() ? live.duration() : 0)),
                object.start(),
                accuracy,
                reach);
    }

    /** Converts an accuracy in metres into an object's own space. */
    public static double ownAccuracy(AnimatedObject object, double metres) {
        Vector3d scale = object.transform().getScale(new Vector3d());
        return metres / scale.get(scale.maxComponent());
    }

    /** Returns the tracks of each instance's paint, or none if they are not painted. The file is named in messages. */
    List<List<KeyTrack>> paintTracks(Path file, Progress progress) throws InputException {
        return paint.isPresent() ? paint.get().tracks(file, progress) : List.of();
    }

    /** Returns the clip that a level stores. The file is named in messages. */
    public SafeFiles.Content clip(Path file, Progress progress) throws InputException {
        List<List<KeyTrack>> colours = paintTracks(file, progress.part(0, 0.2));
        return encoding.match(
                legs -> ClipWriter.ofLegs(legs, accuracy, reach, colours),
                sampler -> ClipWriter.ofKeys(
                        sampler.tracks(file, progress.part(0.2, 0.9)),
                        new InstanceVisibility(this, progress.part(0.9, 1))::switches,
                        sampler.motion().duration(),
                        colours));
    }

    /** Returns the pose before anything has moved. */
    Transforms firstPose() {
        return encoding.motion().restingPoses().get(0);
    }
}
