package org.diorama.animation;

import static org.diorama.animation.Flights.INPUTS;
import static org.diorama.animation.Flights.LINEAR;
import static org.diorama.animation.Flights.points;
import static org.diorama.animation.Flights.pose;
import static org.diorama.animation.Flights.position;
import static org.diorama.animation.Flights.row;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.diorama.animation.flight.ArcAndSpin;
import org.diorama.animation.flight.Colouring;
import org.diorama.animation.flight.FlightPlan;
import org.diorama.animation.flight.Pairing;
import org.diorama.animation.flight.Tween;
import org.diorama.animation.formation.Formation;
import org.diorama.animation.formation.GridGenerator;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.motion.Flight;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PairingTest {
    @ParameterizedTest
    @EnumSource(Pairing.class)
    void everyPlaceIsTakenEquallyOften(Pairing pairing) {
        float[] taken = pose(flight(row(300, 0), row(100, 5), pairing), 1).plane(0);
        Arrays.sort(taken);
        IntStream.range(0, 300).forEach(i -> assertEquals(i / 3 - 49.5, taken[i]));
    }

    @Test
    void byDistanceAMirroredGridStaysWhereItIs() {
        Values values = Values.DEFAULTS
                .with(GridGenerator.COLUMNS, 37)
                .with(GridGenerator.ROWS, 23)
                .with(GridGenerator.LAYERS, 3);
        var grid = new Formation(List.of(Flights.part(new GridGenerator(), values, new Matrix4d())));
        var turned =
                new Formation(List.of(Flights.part(new GridGenerator(), values, new Matrix4d().rotationY(Math.PI))));
        assertEquals(0, cost(flight(grid, turned, Pairing.DISTANCE)), 1e-6);
        assertTrue(cost(flight(grid, turned, Pairing.INDEX)) > 1e5);
    }

    @Test
    void byDistanceComesNearTheBestOfAllPairings() {
        Random random = new Random(5);
        double ours = 0;
        double best = 0;
        for (int trial = 0; trial < 30; trial++) {
            Flight<?> flight = flight(
                    points(random.doubles(36).toArray()),
                    points(random.doubles(36).toArray()),
                    Pairing.DISTANCE);
            ours += cost(flight);
            best += leastCost(pose(flight, 0), pose(flight, 1));
        }
        assertTrue(ours < 1.1 * best, ours + " against " + best);
    }

    @Test
    void atRandomTheWayIsAThirdOfTheRowOnAverage() {
        Flight<?> flight = flight(row(3000, 0), row(3000, 0), Pairing.RANDOM);
        float[] from = pose(flight, 0).plane(0);
        float[] to = pose(flight, 1).plane(0);
        assertEquals(
                1000,
                IntStream.range(0, 3000)
                        .mapToDouble(i -> Math.abs(to[i] - from[i]))
                        .average()
                        .orElseThrow(),
                40);
    }

    @Test
    void anchorsAreThePlacesInWhichInstancesLand() {
        Formation middle = row(50, 5);
        var scatter = new FlightPlan.Leg(middle, 1, 0, Flights.timing(LINEAR), Pairing.RANDOM, ArcAndSpin.NONE, 1);
        Flight<?> flight = new FlightPlan(
                        0, row(50, 0), List.of(scatter, Flights.leg(row(50, 9), 1, 0, LINEAR)), middle, Colouring.NONE)
                .build(INPUTS);
        float[] landed = pose(flight, 1).plane(0);
        assertArrayEquals(landed, flight.anchors().places().plane(0));
        IntStream.range(0, 50)
                .forEach(
                        i -> assertEquals(landed[i] / 50 + 0.5, flight.anchors().cells()[3 * i], 1e-6));
    }

    private static Flight<Tween> flight(Formation from, Formation to, Pairing pairing) {
        return new FlightPlan(
                        0,
                        from,
                        List.of(new FlightPlan.Leg(to, 1, 0, Flights.timing(LINEAR), pairing, ArcAndSpin.NONE, 1)))
                .build(INPUTS);
    }

    private static double cost(Flight<?> flight) {
        Transforms from = pose(flight, 0);
        Transforms to = pose(flight, 1);
        return IntStream.range(0, from.count())
                .mapToDouble(i -> position(from, i).distanceSquared(position(to, i)))
                .sum();
    }

    /** Over every set of taken places. */
    private static double leastCost(Transforms from, Transforms to) {
        double[] least = new double[1 << from.count()];
        for (int taken = 1; taken < least.length; taken++) {
            least[taken] = Double.POSITIVE_INFINITY;
            Vector3d newest = position(from, Integer.bitCount(taken) - 1);
            for (int place = 0; place < to.count(); place++) {
                if ((taken >> place & 1) == 1) {
                    least[taken] = Math.min(
                            least[taken], least[taken ^ 1 << place] + newest.distanceSquared(position(to, place)));
                }
            }
        }
        return least[least.length - 1];
    }
}
