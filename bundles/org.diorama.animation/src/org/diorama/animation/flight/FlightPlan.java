package org.diorama.animation.flight;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.diorama.animation.formation.Formation;
import org.diorama.animation.formation.FormationException;
import org.diorama.animation.formation.FormationInputs;
import org.diorama.animation.formation.FormationPart;
import org.diorama.animation.formation.Places;
import org.diorama.runtime.motion.Anchors;
import org.diorama.runtime.motion.Flight;
import org.diorama.runtime.motion.LegPath;
import org.diorama.runtime.motion.Transforms;

/**
 * What a person decides about the movement of instances: where they start and which formations they visit.
 *
 * @param count of instances, or 0 for as many as the largest formation has places
 * @param anchor the formation whose places give instances their part of a continuous texture
 */
public record FlightPlan(int count, Formation start, List<Leg> legs, Formation anchor) {

    /**
     * One move.
     *
     * @param duration of the move, in seconds
     * @param hold the rest after it, in seconds
     * @param seed of all that is random in it
     */
    public record Leg(
            Formation target, double duration, double hold, Timing timing, Pairing pairing, ArcAndSpin detour, int seed) {
        /** Straight, and paired by index. */
        public Leg(Formation target, double duration, double hold, Timing timing) {
            this(target, duration, hold, timing, Pairing.INDEX, ArcAndSpin.NONE, 1);
        }
    }

    public FlightPlan {
        legs = List.copyOf(legs);
    }

    /** Anchored in its first target. */
    public FlightPlan(int count, Formation start, List<Leg> legs) {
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

    /** The paths of the images that it needs among its {@link FormationInputs}. */
    public Set<String> images() {
        return Stream.concat(
                        parts().map(part -> part.omissions().mask()),
                        legs.stream().flatMap(leg -> leg.timing().images()))
                .filter(path -> !path.isEmpty())
                .collect(Collectors.toSet());
    }

    /** The ids of the surfaces that it needs among its {@link FormationInputs}. */
    public Set<String> surfaces() {
        return parts().map(part -> part.guides().surface())
                .filter(id -> !id.isEmpty())
                .collect(Collectors.toSet());
    }

    /** Throws a {@link FormationException} if a formation cannot be made. */
    public Flight<Tween> build(FormationInputs inputs) {
        Map<Formation, Places> places = new HashMap<>();
        formations().forEach(formation -> places.computeIfAbsent(formation, missing -> missing.places(inputs)));
        int instances = count > 0
                ? count
                : visited()
                        .mapToInt(formation -> places.get(formation).count())
                        .max()
                        .orElseThrow();
        Assignment first = Assignment.inOrder(places.get(start), instances);
        Assignment from = first;
        Assignment anchored = start.equals(anchor) ? first : null;
        List<Flight.Stage<Tween>> stages = new ArrayList<>();
        for (Leg leg : legs) {
            Transforms origins = from.places().transforms();
            Assignment to = leg.pairing().seat(origins, places.get(leg.target()), leg.seed());
            Assignment measured = leg.timing().byOrigin() ? from : to;
            InstanceRandom dice = InstanceRandom.of(leg.seed(), measured, measured == from ? to : from);
            ArcAndSpin detour = leg.detour();
            LegPath travel = new LegPath(origins, to.places().transforms(), detour.arcs(dice), detour.spins(), detour.axes(dice));
            Tween tween = new Tween(leg.timing(), measured, dice, inputs, travel.movers());
            stages.add(new Flight.Stage<>(travel, leg.duration(), leg.hold(), tween));
            anchored = leg.target().equals(anchor) ? to : anchored;
            from = to;
        }
        Places anchors = (anchored != null ? anchored : Assignment.inOrder(places.get(anchor), instances)).places();
        return new Flight<>(first.places().transforms(), stages, new Anchors(anchors.transforms(), anchors.cells()));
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
