package org.diorama.animation.flight;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.diorama.animation.formation.Formation;
import org.diorama.animation.formation.FormationInputs;
import org.diorama.animation.formation.Places;
import org.diorama.runtime.motion.Anchors;
import org.diorama.runtime.motion.Flight;
import org.diorama.runtime.motion.LegPath;
import org.diorama.runtime.motion.Motion;
import org.diorama.runtime.motion.Paint;
import org.diorama.runtime.motion.Transforms;

/** Works a plan out leg by leg, since a fall starts from what the legs before it leave, and the next from its heap. */
public final class ScoreBuilder {
    /** Finds out how instances fall. */
    @FunctionalInterface
    public interface Landings {
        /** Nothing falls. */
        Landings NONE = (guide, leg) ->
                Motion.still(guide.flight().stages().get(leg).path().from());

        /**
         * Returns the fall of a leg from time 0 on, as far as it is known.
         *
         * @param guide ends with that leg, in which the instances keep their places
         */
        Motion of(Score guide, int leg);
    }

    /** Where the instances are at the start, or after a leg. */
    private record Stop(Assignment assignment, boolean isHeld, Optional<Score.Replay> replay) {
        Stop at(Transforms places, boolean held, Optional<Score.Replay> played) {
            return new Stop(assignment.at(places), held, played);
        }

        Transforms places() {
            return assignment.places().transforms();
        }
    }

    private final FlightPlan plan;
    private final FormationInputs inputs;
    private final Map<Formation, Places> places = new HashMap<>();
    private final List<Stop> stops = new ArrayList<>();

    /** Where the instances are after a leg that stops short of its target, by the index of the next leg. */
    private final Map<Integer, Stop> halts = new HashMap<>();

    private Assignment anchored;

    private ScoreBuilder(FlightPlan plan, FormationInputs inputs) {
        this.plan = plan;
        this.inputs = inputs;
        plan.formations().forEach(formation -> places.computeIfAbsent(formation, missing -> missing.places(inputs)));
        int count = plan.count() > 0
                ? plan.count()
                : plan.visited()
                        .mapToInt(formation -> places.get(formation).count())
                        .max()
                        .orElseThrow();
        stops.add(new Stop(Assignment.inOrder(places.get(plan.start()), count), true, Optional.empty()));
        anchored = plan.start().equals(plan.anchor())
                ? stops.get(0).assignment
                : Assignment.inOrder(places.get(plan.anchor()), count);
    }

    /** Builds the score. It throws a {@link FormationException} if a formation cannot be made. */
    public static Score build(FlightPlan plan, FormationInputs inputs, Landings landings) {
        ScoreBuilder builder = new ScoreBuilder(plan, inputs);
        plan.legs().forEach(leg -> builder.add(leg, landings));
        return builder.score(UnaryOperator.identity());
    }

    private void add(FlightPlan.Leg leg, Landings landings) {
        int index = stops.size() - 1;
        if (leg.share().from() > 0) {
            stops.add(stops.get(index));
            return;
        } else if (index > 0 && plan.legs().get(index - 1).share().to() < 1) {
            Score.Act act = score(Transforms::copy).acts().get(index - 1);
            halts.put(
                    index,
                    stops.get(index)
                            .at(
                                    act.excerpt().orElseThrow().lastPose(act),
                                    act.to().isHeld(),
                                    Optional.empty()));
        }
        Stop from = halts.getOrDefault(index, stops.get(index));
        if (leg.kind() == FlightPlan.Kind.MOVE) {
            // Each piece of a model has a place of its own in the whole.
            Pairing pairing = leg.target().wholes() > 0 ? Pairing.INDEX : leg.pairing();
            Assignment to = pairing.assign(from.places(), places.get(leg.target()), leg.seed());
            anchored = leg.target().equals(plan.anchor()) ? to : anchored;
            stops.add(new Stop(to, true, Optional.empty()));
            return;
        }
        stops.add(from.at(from.places().copy(), from.isHeld, Optional.empty()));
        int arrival = index;
        while (arrival > 0
                && (plan.legs().get(arrival - 1).kind() == FlightPlan.Kind.KEEP_PLACES
                        || plan.legs().get(arrival - 1).share().from() > 0)) {
            arrival--;
        }
        if (leg.kind() == FlightPlan.Kind.FALL) {
            land(new Score.Replay(landings.of(score(Transforms::copy), index), 0, leg.fallen()));
        } else if (leg.kind() == FlightPlan.Kind.RISE
                && arrival > 0
                && plan.legs().get(arrival - 1).kind() == FlightPlan.Kind.FALL) {
            Score.Replay fall = stops.get(arrival).replay.orElseThrow();
            land(new Score.Replay(fall.motion(), fall.to(), 0));
        } else if (leg.kind() == FlightPlan.Kind.RISE) {
            Motion fall = landings.of(score(Transforms::copy), index);
            double seconds = leg.fallen();
            for (int i = arrival; i <= index; i++) {
                stops.set(i, stops.get(i).at(poseOf(fall, seconds), false, stops.get(i).replay));
            }
            stops.set(
                    index + 1,
                    from.at(from.places().copy(), from.isHeld, Optional.of(new Score.Replay(fall, seconds, 0))));
        }
    }

    private void land(Score.Replay replay) {
        int last = stops.size() - 1;
        stops.set(last, stops.get(last).at(poseOf(replay.motion(), replay.to()), false, Optional.of(replay)));
    }

    private static Transforms poseOf(Motion motion, double time) {
        Transforms pose = new Transforms(motion.count());
        motion.pose(time, pose);
        return pose;
    }

    /** @param handOver gives the transforms that the score's paths may take over */
    private Score score(UnaryOperator<Transforms> handOver) {
        boolean isPainted = !plan.colouring().changesNothing()
                || plan.legs().stream().anyMatch(leg -> !leg.colouring().changesNothing());
        int count = anchored.slots().length;
        Score.State first = new Score.State(
                isPainted ? plan.colouring().over(new float[Paint.PLANES][count], anchored, inputs) : new float[0][],
                stops.get(0).isHeld);
        Transforms start = handOver.apply(stops.get(0).places());
        List<Flight.Stage<Tween>> stages = new ArrayList<>();
        List<Score.Act> acts = new ArrayList<>();
        for (int i = 0; i + 1 < stops.size(); i++) {
            FlightPlan.Leg leg = plan.legs().get(i);
            if (leg.share().from() > 0) {
                Flight.Stage<Tween> begun = stages.get(i - 1);
                stages.add(new Flight.Stage<>(begun.path(), leg.duration(), leg.hold(), begun.progress()));
                acts.add(acts.get(i - 1).resumed(leg.share()));
                continue;
            }
            Stop halt = halts.get(i);
            Assignment from = stops.get(i).assignment;
            Stop to = stops.get(i + 1);
            Assignment measured = leg.timing().byOrigin() ? from : to.assignment;
            InstanceRandom random = InstanceRandom.of(leg.seed(), measured, measured == from ? to.assignment : from);
            ArcAndSpin way = leg.arcAndSpin();
            LegPath path = new LegPath(
                    halt != null
                            ? handOver.apply(halt.places())
                            : i == 0 ? start : stages.get(i - 1).path().to(),
                    handOver.apply(to.places()),
                    way.arcs(random),
                    way.spins(),
                    way.axes(random));
            Tween tween = new Tween(leg.timing(), measured, random, inputs, path.movers());
            stages.add(new Flight.Stage<>(path, leg.duration(), leg.hold(), tween));
            Score.State before = i == 0 ? first : acts.get(i - 1).last();
            Score.State after = new Score.State(leg.colouring().over(before.paint(), to.assignment, inputs), to.isHeld);
            boolean concernsAll =
                    !leg.colouring().changesNothing() || leg.detour().isPresent() || before.isHeld() != after.isHeld();
            acts.add(new Score.Act(
                    before,
                    after,
                    concernsAll && path.movers().length < count
                            ? new Tween(
                                    leg.timing(),
                                    measured,
                                    random,
                                    inputs,
                                    IntStream.range(0, count).toArray())
                            : tween,
                    leg.detour(),
                    to.replay,
                    leg.share().to() < 1 ? Optional.of(Excerpt.of(path, tween, leg.share())) : Optional.empty()));
        }
        Anchors anchors =
                new Anchors(anchored.places().transforms(), anchored.places().cells());
        return new Score(new Flight<>(start, stages, anchors), first, List.copyOf(acts));
    }
}
