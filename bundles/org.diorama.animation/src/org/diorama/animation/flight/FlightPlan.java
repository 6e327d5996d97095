package org.diorama.animation.flight;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.diorama.animation.formation.Formation;
import org.diorama.animation.formation.FormationException;
import org.diorama.animation.formation.FormationInputs;
import org.diorama.animation.formation.FormationPart;
import org.diorama.runtime.motion.Flight;

/**
 * What a person decides about the movement of instances: where they start and which formations they visit.
 *
 * @param count of instances, or 0 for as many as the largest formation has places
 * @param anchor the formation whose places give instances their part of a continuous texture
 * @param colouring that they start with, measured in the anchor
 */
public record FlightPlan(int count, Formation start, List<Leg> legs, Formation anchor, Colouring colouring) {
    /** What the instances do in a leg. */
    public enum Kind {
        MOVE,
        KEEP_PLACES,
        FALL,
        /** A fall that is played backwards. */
        RISE
    }

    /**
     * The part of a move that a leg plays, from 0 to 1. One that starts after 0 takes up the move of the leg before it.
     */
    public record Share(double from, double to) {
        public static final Share WHOLE = new Share(0, 1);

        /** Returns how much of the move has passed at a fraction of the leg. */
        public double at(double fraction) {
            return fraction >= 1 ? to : from + fraction * (to - from);
        }
    }

    /**
     * One move to a formation, or another span of the motion.
     *
     * @param target in a leg that is no move, that of the move before it
     *
     * @param duration of the move, in seconds
     * @param hold the rest after the move, in seconds
     * @param seed of all that is random in the move
     * @param pace the seconds of a fall that are played in one second
     */
    public record Leg(
            Formation target,
            double duration,
            double hold,
            Timing timing,
            Pairing pairing,
            ArcAndSpin arcAndSpin,
            int seed,
            Kind kind,
            Optional<Detour> detour,
            Colouring colouring,
            Share share,
            double pace) {
        /** Makes a plain move. */
        public Leg(
                Formation target,
                double duration,
                double hold,
                Timing timing,
                Pairing pairing,
                ArcAndSpin arcAndSpin,
                int seed) {
            this(
                    target,
                    duration,
                    hold,
                    timing,
                    pairing,
                    arcAndSpin,
                    seed,
                    Kind.MOVE,
                    Optional.empty(),
                    Colouring.NONE,
                    Share.WHOLE,
                    1);
        }

        /**
         * Returns the seconds of a fall that it plays. They are rounded, so that a change of speed leaves every bit of
         * the heap as it is, and with that how the next leg pairs its pieces.
         */
        double fallen() {
            return Math.rint(duration * pace * 1e4) / 1e4;
        }

        public boolean isSimulated() {
            return kind == Kind.FALL || kind == Kind.RISE;
        }
    }

    public FlightPlan {
        legs = List.copyOf(legs);
    }

    /** Makes a plan that is anchored in its first target. */
    public FlightPlan(int count, Formation start, List<Leg> legs) {
        this(count, start, legs, legs.isEmpty() ? start : legs.get(0).target(), Colouring.NONE);
    }

    /** Returns the plan for so many pieces of a model: one instance for each, in every whole that a formation holds. */
    public FlightPlan forPieces(int pieces) {
        int wholes = visited().mapToInt(Formation::wholes).reduce(1, Math::max);
        return new FlightPlan(pieces * wholes, start, legs, anchor, colouring);
    }

    /** Returns the most instances or places that {@link #build} would make. */
    public long mostPlaces() {
        return formations().mapToLong(Formation::mostPlaces).reduce(count, Math::max);
    }

    /** Returns about how many bytes {@link #build} allocates. */
    public long bytesNeeded() {
        return mostPlaces() * 160 * (legs.size() + 1);
    }

    /** Returns the paths of the images that the plan needs among its {@link FormationInputs}. */
    public Set<String> images() {
        return Stream.of(
                        parts().map(part -> part.omissions().mask()),
                        colouring.images(),
                        legs.stream()
                                .flatMap(leg -> Stream.concat(
                                        leg.timing().images(), leg.colouring().images())))
                .flatMap(Function.identity())
                .filter(path -> !path.isEmpty())
                .collect(Collectors.toSet());
    }

    /** Returns the ids of the surfaces that the plan needs among its {@link FormationInputs}. */
    public Set<String> surfaces() {
        return parts().map(part -> part.guides().surface())
                .filter(id -> !id.isEmpty())
                .collect(Collectors.toSet());
    }

    /**
     * Builds the motion, in which nothing falls. It throws a {@link FormationException} if a formation cannot be made.
     */
    public Flight<Tween> build(FormationInputs inputs) {
        return ScoreBuilder.build(this, inputs, ScoreBuilder.Landings.NONE).flight();
    }

    Stream<Formation> visited() {
        return Stream.concat(Stream.of(start), legs.stream().map(Leg::target));
    }

    Stream<Formation> formations() {
        return Stream.concat(visited(), Stream.of(anchor));
    }

    private Stream<FormationPart> parts() {
        return formations().flatMap(formation -> formation.parts().stream());
    }
}
