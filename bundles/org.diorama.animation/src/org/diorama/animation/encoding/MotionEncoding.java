package org.diorama.animation.encoding;

import java.nio.file.Path;
import java.util.Optional;
import org.diorama.animation.flight.Tween;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.runtime.motion.Flight;
import org.diorama.runtime.motion.Motion;
import org.diorama.runtime.motion.SampledMotion;

/**
 * A motion in one of the forms that exports store. An exporter gets at it only through {@link #match}, and so handles
 * every form. A new kind of {@link Motion} is sampled, and needs no export code.
 */
public sealed interface MotionEncoding {
    /** What an exporter does with one of the forms. */
    @FunctionalInterface
    interface Case<T, R> {
        R handle(T form) throws InputException;
    }

    /** A flight from formation to formation, or still instances. It is exact and small. */
    record Legs(Flight<Tween> motion) implements MotionEncoding {
        @Override
        public <R> R match(Case<Flight<Tween>, R> legs, Case<SampledMotion, R> samples) throws InputException {
            return legs.handle(motion);
        }
    }

    /** The transforms of all instances at chosen times. A hidden instance has a scale of 0. */
    record Samples(SampledMotion motion) implements MotionEncoding {
        @Override
        public <R> R match(Case<Flight<Tween>, R> legs, Case<SampledMotion, R> samples) throws InputException {
            return samples.handle(motion);
        }
    }

    /**
     * Encodes a live flight as its legs, and any other motion as samples.
     *
     * @param accuracy by which samples may miss any point of a mesh, in the motion's own space
     * @param reach the distance from the mesh's origin to its furthest point
     * @param file is named if the samples do not fit into the memory
     */
    static MotionEncoding of(Motion motion, double accuracy, double reach, Path file, Progress progress)
            throws InputException {
        Optional<Flight<Tween>> legs = Flight.from(motion, Tween.class);
        return legs.isPresent()
                ? new Legs(legs.get())
                : new Samples(MotionSampler.sample(motion, accuracy, reach, file, progress));
    }

    /** Returns the motion as it is encoded. */
    Motion motion();

    /** Calls the case for this form, and returns its result. */
    <R> R match(Case<Flight<Tween>, R> legs, Case<SampledMotion, R> samples) throws InputException;
}
