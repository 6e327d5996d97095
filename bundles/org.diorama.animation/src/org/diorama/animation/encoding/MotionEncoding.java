package org.diorama.animation.encoding;

import java.util.Optional;
import org.diorama.animation.flight.Tween;
import org.diorama.base.InputException;
import org.diorama.runtime.motion.Flight;
import org.diorama.runtime.motion.Motion;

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
        public <R> R match(Case<Flight<Tween>, R> legs, Case<MotionSampler, R> samples) throws InputException {
            return legs.handle(motion);
        }
    }

    /** Keys of its own for each instance, which the sampler fits when it is asked. */
    record Samples(MotionSampler sampler) implements MotionEncoding {
        @Override
        public Motion motion() {
            return sampler.motion();
        }

        @Override
        public <R> R match(Case<Flight<Tween>, R> legs, Case<MotionSampler, R> samples) throws InputException {
            return samples.handle(sampler);
        }
    }

    /**
     * Encodes a live flight as its legs, and any other motion as samples.
     *
     * @param start the time of the scene at which the motion begins
     * @param accuracy by which samples may miss any point of a mesh, in the motion's own space
     * @param reach the distance from the mesh's origin to its furthest point
     */
    static MotionEncoding of(Motion motion, double start, double accuracy, double reach) {
        Optional<Flight<Tween>> legs = Flight.from(motion, Tween.class);
        return legs.isPresent()
                ? new Legs(legs.get())
                : new Samples(MotionSampler.ofTransforms(motion, start, accuracy, reach));
    }

    /** Returns the motion that is encoded. */
    Motion motion();

    /** Calls the case for this form, and returns its result. */
    <R> R match(Case<Flight<Tween>, R> legs, Case<MotionSampler, R> samples) throws InputException;
}
