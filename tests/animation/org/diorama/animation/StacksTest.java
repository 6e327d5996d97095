package org.diorama.animation;

import static org.diorama.animation.Flights.INPUTS;
import static org.diorama.animation.Flights.LINEAR;
import static org.diorama.animation.Flights.pose;
import static org.diorama.animation.Flights.row;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.diorama.animation.flight.ArcAndSpin;
import org.diorama.animation.flight.FlightPlan;
import org.diorama.animation.flight.InstanceValue;
import org.diorama.animation.flight.Pairing;
import org.diorama.runtime.motion.Flight;
import org.diorama.runtime.motion.Motion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class StacksTest {
    @Test
    void fifteenBecomeOneAndComeBack() {
        Flight<?> flight = new FlightPlan(
                        0,
                        row(15, 0),
                        List.of(Flights.leg(row(1, 5), 1, 1, LINEAR), Flights.leg(row(15, 9), 1, 0, LINEAR)))
                .build(INPUTS);
        assertEquals(
                List.of(0, 0, 14, 14, 14, 0, 0),
                DoubleStream.of(0, 0.99, 1, 1.5, 2, 2.01, 3)
                        .mapToObj(time -> hidden(flight, time).size())
                        .toList());
        assertFalse(hidden(flight, 1.5).contains(0));
    }

    @Test
    void stillCopiesStackToo() {
        assertEquals(Set.of(3, 4), hidden(new FlightPlan(5, row(3, 0), List.of()).build(INPUTS), 0));
    }

    /** The formations overlap, so some instances stay, and some land where others still wait. */
    @ParameterizedTest
    @EnumSource(Pairing.class)
    void anInstanceIsHiddenJustWhenAnEarlierOneHasItsTransform(Pairing pairing) {
        var timing = Flights.timing(
                LINEAR,
                new InstanceValue(InstanceValue.Source.RANDOM, 0.05, 0.8),
                new InstanceValue(InstanceValue.Source.RANDOM, 0.8, 0.05));
        Flight<?> flight = new FlightPlan(
                        40,
                        row(7, 0),
                        List.of(new FlightPlan.Leg(row(11, 0), 1, 0, timing, pairing, ArcAndSpin.NONE, 4)))
                .build(INPUTS);
        for (int step = -1; step <= 51; step++) {
            float[] xs = pose(flight, step / 50.0).plane(0);
            Set<Long> seen = new HashSet<>();
            Set<Integer> expected = IntStream.range(0, 40)
                    .filter(i -> !seen.add(Math.round(xs[i] * 1e5)))
                    .boxed()
                    .collect(Collectors.toSet());
            assertEquals(expected, hidden(flight, step / 50.0), "step " + step);
        }
    }

    private static Set<Integer> hidden(Motion motion, double time) {
        Set<Integer> hidden = new HashSet<>();
        motion.forEachStacked(time, hidden::add);
        return hidden;
    }
}
