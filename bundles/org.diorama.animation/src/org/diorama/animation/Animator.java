package org.diorama.animation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.diorama.animation.formation.Formation;
import org.diorama.animation.formation.FormationException;
import org.diorama.animation.formation.FormationPart;
import org.diorama.animation.formation.Inputs;
import org.diorama.animation.formation.Places;
import org.diorama.runtime.motion.Anchors;
import org.diorama.runtime.motion.Flight;
import org.diorama.runtime.motion.Transforms;
import org.diorama.runtime.motion.Travel;

/**
 * What a person decides about the movement of instances: where they start and which formations they visit.
 *
 * @param count of instances, or 0 for as many as the largest formation has places
 * @param anchor the formation whose places give instances their part of a continuous texture
 */
public record Animator(int count, Formation start, List<Leg> legs, Formation anchor) {
    public static final int MOST_INSTANCES = 16_000_000;

    /**
     * One move.
     *
     * @param duration of the move, in seconds
     * @param hold the rest after it, in seconds
     * @param seed of all that is random in it
     */
    public record Leg(
            Formation target, double duration, double hold, Timing timing, Pairing pairing, Detour detour, int seed) {
        /** Straight, and paired by index. */
        public Leg(Formation target, double duration, double hold, Timing timing) {
            this(target, duration, hold, timing, Pairing.INDEX, Detour.NONE, 1);
        }
    }

    public Animator {
        legs = List.copyOf(legs);
    }

    /** Anchored in its first target. */
    public Animator(int count, Formation start, List<Leg> legs) {
        this(count, start, legs, legs.isEmpty() ? start : legs.get(0).target());
    }

    /** The most instances or places that {@link #build} would make. */
    public long mostPlaces() {
        return formations().mapToLong(Formation::mostPlaces).reduce(count, Math::max);
    }

    /** About what {@link #build} allocates. */
    public long bytesNeeded() {
        return mostPlaces() * 160 * (legs.size() + 1);
    }

    /** The paths of the images that it needs among its {@link Inputs}. */
    public Set<String> images() {
        return Stream.concat(
                        parts().map(part -> part.omissions().mask()),
                        legs.stream().flatMap(leg -> leg.timing().images()))
                .filter(path -> !path.isEmpty())
                .collect(Collectors.toSet());
    }

    /** The ids of the surfaces that it needs among its {@link Inputs}. */
    public Set<String> surfaces() {
        return parts().map(part -> part.guides().surface())
                .filter(id -> !id.isEmpty())
                .collect(Collectors.toSet());
    }

    /** Throws a {@link FormationException} if a formation cannot be made. */
    public Flight build(Inputs inputs) {
        Map<Formation, Places> places = new HashMap<>();
        formations().forEach(formation -> places.computeIfAbsent(formation, missing -> missing.places(inputs)));
        int instances = count > 0
                ? count
                : visited()
                        .mapToInt(formation -> places.get(formation).count())
                        .max()
                        .orElseThrow();
        Seating first = Seating.inOrder(places.get(start), instances);
        Seating from = first;
        Seating anchored = start.equals(anchor) ? first : null;
        List<Flight.Stage> stages = new ArrayList<>();
        for (Leg leg : legs) {
            Transforms origins = from.places().transforms();
            Seating to = leg.pairing().seat(origins, places.get(leg.target()), leg.seed());
            Seating measured = leg.timing().byOrigin() ? from : to;
            Dice dice = Dice.of(leg.seed(), measured, measured == from ? to : from);
            Detour detour = leg.detour();
            Travel travel = new Travel(origins, to.places().transforms(), detour.arcs(dice), detour.spins(), detour.axes(dice));
            Tween tween = new Tween(leg.timing(), measured, dice, inputs, travel.movers());
            stages.add(new Flight.Stage(travel, leg.duration(), leg.hold(), tween));
            anchored = leg.target().equals(anchor) ? to : anchored;
            from = to;
        }
        Places anchors = (anchored != null ? anchored : Seating.inOrder(places.get(anchor), instances)).places();
        return new Flight(first.places().transforms(), stages, new Anchors(anchors.transforms(), anchors.cells()));
    }

    private Stream<Formation> visited() {
        return Stream.concat(Stream.of(start), legs.stream().map(Leg::target));
    }

    private Stream<Formation> formations() {
        return Stream.concat(visited(), Stream.of(anchor));
    }

    private Stream<FormationPart> parts() {
        return formations().flatMap(formation -> formation.parts().stream());
    }
}
