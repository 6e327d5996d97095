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
     * One move to a formation.
     *
     * @param duration of the move, in seconds
     * @param hold the rest after the move, in seconds
     * @param seed of all that is random in the move
     */
    public record Leg(
            Formation target,
            double duration,
            double hold,
            Timing timing,
            Pairing pairing,
            ArcAndSpin arcAndSpin,
            int seed) {}

    public FlightPlan {
        legs = List.copyOf(legs);
    }

    /** Makes a plan that is anchored in its first target. */
    public FlightPlan(int count, Formation start, List<Leg> legs) {
        this(count, start, legs, legs.isEmpty() ? start : legs.get(0).target());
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
        return Stream.concat(
                        parts().map(part -> part.omissions().mask()),
                        legs.stream().flatMap(leg -> leg.timing().images()))
                .filter(path -> !path.isEmpty())
                .collect(Collectors.toSet());
    }

    /** Returns the ids of the surfaces that the plan needs among its {@link FormationInputs}. */
    public Set<String> surfaces() {
        return parts().map(part -> part.guides().surface())
                .filter(id -> !id.isEmpty())
                .collect(Collectors.toSet());
    }

    /** Builds the motion. It throws a {@link FormationException} if a formation cannot be made. */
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
            Assignment to = leg.pairing().assign(origins, places.get(leg.target()), leg.seed());
            Assignment measured = leg.timing().byOrigin() ? from : to;
            InstanceRandom random = InstanceRandom.of(leg.seed(), measured, measured == from ? to : from);
            ArcAndSpin arcAndSpin = leg.arcAndSpin();
            LegPath path = new LegPath(
                    origins,
                    to.places().transforms(),
                    arcAndSpin.arcs(random),
                    arcAndSpin.spins(),
                    arcAndSpin.axes(random));
            Tween tween = new Tween(leg.timing(), measured, random, inputs, path.movers());
            stages.add(new Flight.Stage<>(path, leg.duration(), leg.hold(), tween));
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
