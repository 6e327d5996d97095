package org.diorama.animation.encoding;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.Progress;
import org.diorama.runtime.motion.Motion;
import org.diorama.runtime.motion.SampledMotion;
import org.diorama.runtime.motion.Transforms;

/** Samples any motion at the times that its fastest instance needs. */
final class MotionSampler {
    /** The seconds that are fitted at a time. The fitter probes a span 64 times, so it sees any event of 8 ms. */
    private static final double SPAN = 0.5;

    private MotionSampler() {}

    /** Returns the samples of a motion. The parameters are those of {@link MotionEncoding#of}. */
    static SampledMotion sample(Motion motion, double accuracy, double reach, Path file, Progress progress)
            throws InputException {
        int count = motion.count();
        KeyFitter fitter = new KeyFitter(accuracy, reach, count);
        Transforms pose = new Transforms(count);
        // A sample is held twice: as the fitter's key, and as transforms.
        long bytesPerSample = 2L * Float.BYTES * Transforms.PLANES * count;
        KeyFitter.Way way = (time, numbers) -> {
            progress.step(time < motion.duration() ? time / motion.duration() : 1);
            try {
                Limits.requireMemory(file, bytesPerSample * (fitter.keys().size() + 1));
            } catch (InputException e) {
                throw new UncheckedIOException(e);
            }
            motion.poseInParallel(time, pose);
            motion.forEachStacked(time, pose::collapse);
            for (int i = 0; i < numbers.length; i++) {
                numbers[i] = pose.plane(i % Transforms.PLANES)[i / Transforms.PLANES];
            }
        };
        try {
            for (double from = 0; from == 0 || from < motion.duration(); from += SPAN) {
                fitter.follow(way, from, Math.min(from + SPAN, motion.duration()));
            }
        } catch (UncheckedIOException e) {
            throw InputException.of(file, e.getCause());
        }
        return new SampledMotion(
                fitter.keys().stream().mapToDouble(KeyFitter.Key::time).toArray(),
                fitter.keys().stream().map(key -> transforms(key.pose())).toList());
    }

    private static Transforms transforms(float[] numbers) {
        Transforms pose = new Transforms(numbers.length / Transforms.PLANES);
        for (int i = 0; i < numbers.length; i++) {
            pose.plane(i % Transforms.PLANES)[i / Transforms.PLANES] = numbers[i];
        }
        return pose;
    }
}
