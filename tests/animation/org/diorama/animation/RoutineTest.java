package org.diorama.animation;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.diorama.animation.effector.AppliedEffector;
import org.diorama.animation.effector.BuiltInEffector;
import org.diorama.animation.field.Listening;
import org.diorama.animation.field.SpaceField;
import org.diorama.animation.field.Trajectory;
import org.diorama.animation.field.WeightShape;
import org.diorama.animation.flight.ArcAndSpin;
import org.diorama.animation.flight.Colouring;
import org.diorama.animation.flight.FlightPlan;
import org.diorama.animation.flight.Pairing;
import org.diorama.animation.flight.ScoreBuilder;
import org.diorama.animation.keys.Curve;
import org.diorama.animation.routine.Falls;
import org.diorama.animation.routine.Routine;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.motion.Motion;
import org.diorama.runtime.motion.SampledMotion;
import org.diorama.runtime.motion.Transforms;
import org.junit.jupiter.api.Test;

/** Checks how falls join the legs around them, with a fall in which everything drops 8 m in its two seconds. */
class RoutineTest {
    private static final double LIFT = 3;

    private final List<Falls.Release> releases = new ArrayList<>();

    private static FlightPlan.Leg leg(FlightPlan.Kind kind, double z) {
        return new FlightPlan.Leg(
                Flights.row(2, z),
                2,
                0,
                Flights.timing(Flights.LINEAR),
                Pairing.INDEX,
                ArcAndSpin.NONE,
                1,
                kind,
                Optional.empty(),
                Colouring.NONE,
                FlightPlan.Share.WHOLE,
                1);
    }

    private static AppliedEffector lift() {
        Curve zero = Curve.constant(0);
        Curve one = Curve.constant(1);
        WeightShape everywhere =
                new WeightShape(WeightShape.Form.EVERYWHERE, zero, zero, zero, "", Optional.empty(), 0, Listening.NONE);
        return new AppliedEffector(
                "Lift",
                BuiltInEffector.TRANSFORM,
                Values.DEFAULTS,
                Map.of(
                        "move",
                        List.of(zero, Curve.constant(LIFT), zero),
                        "turn",
                        List.of(zero, zero, zero),
                        "size",
                        List.of(one),
                        "stretch",
                        List.of(one, one, one)),
                new SpaceField(everywhere, Trajectory.ORIGIN, false, zero, one, false, List.of()),
                Trajectory.ORIGIN,
                Trajectory.ORIGIN,
                Optional.empty());
    }

    private Motion drop(Falls.Release release) {
        releases.add(release);
        Transforms start = Flights.pose(release.guide(), release.begin());
        Transforms end = start.copy();
        Arrays.fill(end.plane(1), start.plane(1)[0] - 8);
        return new SampledMotion(new double[] {0, 2}, List.of(start, end));
    }

    /** Returns the heights above the row at each whole second, with the first leg beginning at 1. */
    private double[] heights(FlightPlan.Leg... legs) {
        FlightPlan plan = new FlightPlan(0, Flights.row(2, 0), List.of(legs));
        Motion motion = new Routine(plan, List.of(lift()), 1, 0)
                .perform(
                        ScoreBuilder.build(plan, Flights.INPUTS, ScoreBuilder.Landings.NONE),
                        Flights.INPUTS,
                        Flights.CUBE,
                        this::drop)
                .motion();
        return IntStream.rangeClosed(0, 1 + 2 * legs.length)
                .mapToDouble(time -> Flights.pose(motion, time).plane(1)[1] - 0.5)
                .toArray();
    }

    @Test
    void aFallStartsFromTheEffectorsAndALaterLegGathersFromTheHeap() {
        assertArrayEquals(
                new double[] {3, 3, 3, 3, -1, -5, -5, -5, -1, 3},
                heights(
                        leg(FlightPlan.Kind.MOVE, 4),
                        leg(FlightPlan.Kind.FALL, 4),
                        leg(FlightPlan.Kind.KEEP_PLACES, 4),
                        leg(FlightPlan.Kind.MOVE, 0)),
                1e-5);
        assertEquals(
                List.of(1, 3.0, 5.0),
                List.of(
                        releases.get(0).leg(),
                        releases.get(0).begin(),
                        releases.get(0).end()));
    }

    @Test
    void aBackwardFallStartsInItsHeapToWhichAnEarlierLegLeads() {
        assertArrayEquals(new double[] {-5, -5, -1, 3}, heights(leg(FlightPlan.Kind.RISE, 0)), 1e-5);
        assertEquals(
                List.of(3.0, 1.0),
                List.of(releases.get(0).begin(), releases.get(0).end()));
        assertArrayEquals(
                new double[] {3, 3, -1, -5, -1, 3},
                heights(leg(FlightPlan.Kind.MOVE, 4), leg(FlightPlan.Kind.RISE, 4)),
                1e-5);
    }

    @Test
    void aBackwardFallAfterAFallRewindsThat() {
        assertArrayEquals(
                new double[] {3, 3, -1, -5, -1, 3},
                heights(leg(FlightPlan.Kind.FALL, 0), leg(FlightPlan.Kind.RISE, 0)),
                1e-5);
        assertEquals(1, releases.size());
    }
}
