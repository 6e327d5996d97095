package org.diorama.animation;

import static org.diorama.animation.Flights.CUBE;
import static org.diorama.animation.Flights.INPUTS;
import static org.diorama.animation.Flights.LINEAR;
import static org.diorama.animation.Flights.leg;
import static org.diorama.animation.Flights.pose;
import static org.diorama.animation.Flights.row;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.diorama.animation.flight.ArcAndSpin;
import org.diorama.animation.flight.FlightPlan;
import org.diorama.animation.flight.InstanceValue;
import org.diorama.animation.flight.Pairing;
import org.diorama.animation.flight.Timing;
import org.diorama.animation.formation.Formation;
import org.diorama.animation.formation.FormationInputs;
import org.diorama.animation.formation.SingleGenerator;
import org.diorama.base.Bounds;
import org.diorama.base.Vec3;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.motion.Flight;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class FlightTest {
    @ParameterizedTest
    @CsvSource({"-1,0", "0,0", "1,5", "2,10", "2.9,10", "4,5", "7,-10", "99,-10"})
    void visitsFormationsInTurnAndHolds(double time, float z) {
        var animator =
                new FlightPlan(0, row(1, 0), List.of(leg(row(1, 10), 2, 1, LINEAR), leg(row(1, -10), 4, 0, LINEAR)));
        assertEquals(z, pose(animator.build(INPUTS), time).plane(2)[0], 1e-6);
    }

    @Test
    void eachInstanceStartsLateAndFinishesEarly() {
        var late = new InstanceValue(InstanceValue.Source.INDEX, 0, 0.5);
        var early = InstanceValue.constant(0.25);
        var animator = new FlightPlan(
                0, row(3, 0), List.of(Flights.leg(row(3, 6), 1, 0, Flights.timing(LINEAR, late, early))));
        assertArrayEquals(
                new float[] {4, 3, 0}, pose(animator.build(INPUTS), 0.5).plane(2), 1e-6f);
    }

    @Test
    void anInstanceThatIsLeftNoTimeJumps() {
        var most = InstanceValue.constant(0.75);
        Flight<?> flight = new FlightPlan(
                        0, row(1, 0), List.of(Flights.leg(row(1, 6), 1, 0, Flights.timing(LINEAR, most, most))))
                .build(INPUTS);
        assertEquals(0, pose(flight, 0.75).plane(2)[0]);
        assertEquals(6, pose(flight, 0.76).plane(2)[0]);
    }

    @ParameterizedTest
    @CsvSource({"170,190,20", "170,-170,20", "0,120,120"})
    void turnsTheShortWayAtAnEvenSpeed(double from, double to, double travelled) {
        Formation target = row(1, new Matrix4d().rotationY(Math.toRadians(to)));
        Flight<?> flight = new FlightPlan(
                        0, row(1, new Matrix4d().rotationY(Math.toRadians(from))), List.of(leg(target, 1, 0, LINEAR)))
                .build(INPUTS);
        for (int step = 0; step <= 10; step++) {
            double half = Math.toRadians(from + travelled * step / 10) / 2;
            Transforms pose = pose(flight, step / 10.0);
            assertEquals(Math.sin(half), pose.plane(4)[0], 1e-6);
            assertEquals(Math.cos(half), pose.plane(6)[0], 1e-6);
        }
    }

    @ParameterizedTest
    @EnumSource(Easing.Curve.class)
    void boundsHoldEveryOvershoot(Easing.Curve curve) {
        for (Easing.Ends ends : Easing.Ends.values()) {
            Easing easing = new Easing(curve, ends, 2.5, 3, new Easing.Bezier(0.2, -0.75, 0.6, 1.75));
            var leg = new FlightPlan.Leg(
                    row(1, 100),
                    1,
                    0,
                    Flights.timing(easing),
                    Pairing.INDEX,
                    new ArcAndSpin(new Vec3(0, 30, 0), 5, 1, ArcAndSpin.Axis.RANDOM),
                    1);
            Flight<?> flight = new FlightPlan(0, row(1, 0), List.of(leg)).build(INPUTS);
            Bounds bounds = flight.bounds(CUBE);
            for (int step = 0; step <= 1000; step++) {
                Bounds now = CUBE.transformed(pose(flight, step / 1000.0).matrix(0, new Matrix4d()));
                assertEquals(bounds, bounds.union(now), ends + " at step " + step);
            }
        }
    }

    @Test
    void theExponentActsAfterTheClampAndBeforeTheEasing() {
        Easing sine = new Easing(Easing.Curve.SINE, Easing.Ends.IN);
        var exponent = new InstanceValue(InstanceValue.Source.INDEX, 0.5, 2);
        Timing timing = new Timing(sine, InstanceValue.constant(0.2), InstanceValue.constant(0.3), exponent, false);
        Transforms pose =
                pose(new FlightPlan(0, row(2, 0), List.of(Flights.leg(row(2, 1), 1, 0, timing))).build(INPUTS), 0.4);
        assertEquals(1 - Math.cos(Math.sqrt(0.4) * Math.PI / 2), pose.plane(2)[0], 1e-6);
        assertEquals(1 - Math.cos(0.16 * Math.PI / 2), pose.plane(2)[1], 1e-6);
    }

    @ParameterizedTest
    @CsvSource({"TEXTURE,0.375,0.5,0.166667", "DISTANCE,0.166667,0.375,0.5"})
    void aTextureOrADistanceSetsTheLateStart(InstanceValue.Source source, float first, float second, float third) {
        var late = new InstanceValue(source, 0, 0.4, "ramp", new Vec3(5, 0.5, 1));
        var leg = Flights.leg(row(3, 1), 1, 0, Flights.timing(LINEAR, late, InstanceValue.constant(0)));
        FormationInputs inputs = new FormationInputs(CUBE, Map.of("ramp", Flights.greys(128, 0, 255)), Map.of());
        assertArrayEquals(
                new float[] {first, second, third},
                pose(new FlightPlan(0, row(3, 0), List.of(leg)).build(inputs), 0.5)
                        .plane(2),
                1e-3f);
    }

    @ParameterizedTest
    @ValueSource(ints = {-3, 1, 2})
    void arcsAndSpinsFollowTheirFormulaWithoutChangingSign(int spins) {
        Quaterniond end = new Quaterniond().rotateX(2);
        var detour = new ArcAndSpin(new Vec3(0, 3, 0), 0, spins, ArcAndSpin.Axis.Y);
        var target = new Formation(List.of(Flights.part(
                new SingleGenerator(),
                Values.DEFAULTS,
                new Matrix4d().translation(8, 0, 0).rotate(end))));
        Flight<?> flight = new FlightPlan(
                        0,
                        Flights.points(0, 0, 0),
                        List.of(new FlightPlan.Leg(target, 1, 0, Flights.timing(LINEAR), Pairing.INDEX, detour, 1)))
                .build(INPUTS);
        for (int step = 0; step <= 40; step++) {
            double t = step / 40.0;
            Vector3d position = new Vector3d();
            Quaterniond rotation = new Quaterniond();
            pose(flight, t).get(0, position, rotation, new Vector3d());
            assertEquals(0, position.distance(8 * t, 12 * t * (1 - t), 0), 1e-5);
            assertTrue(
                    new Quaterniond()
                            .rotationY(2 * Math.PI * spins * t)
                            .rotateX(2 * t)
                            .equals(rotation, 2e-6),
                    "at " + t);
        }
    }

    @Test
    void seeksInAnyOrderGiveThePosesOfPlayback() {
        var timing = Flights.timing(
                new Easing(Easing.Curve.BACK, Easing.Ends.BOTH),
                new InstanceValue(InstanceValue.Source.RANDOM, 0, 0.5),
                InstanceValue.constant(0));
        Formation turned = row(5000, new Matrix4d().rotationZ(1).scale(2));
        Flight<?> flight = new FlightPlan(
                        0, row(5000, 9), List.of(Flights.leg(turned, 1, 0.5, timing), leg(row(7, 3), 1, 0, LINEAR)))
                .build(INPUTS);
        Transforms reused = new Transforms(5000);
        new Random(1).doubles(40, -0.5, 3).forEach(time -> {
            flight.pose(time, reused);
            Transforms fresh = pose(flight, time);
            IntStream.range(0, Transforms.PLANES)
                    .forEach(plane -> assertArrayEquals(fresh.plane(plane), reused.plane(plane)));
        });
    }

    /** The values are those of the CSS function "ease". */
    @ParameterizedTest
    @CsvSource({"0.25,0.408511", "0.5,0.802403", "0.75,0.960459"})
    void aBezierCurveIsThatOfCss(double t, double expected) {
        assertEquals(
                expected,
                new Easing(Easing.Curve.BEZIER, Easing.Ends.IN, 3, 4, new Easing.Bezier(0.25, 0.1, 0.25, 1)).apply(t),
                1e-5);
    }

    /** Values of Penner's equations. His exponentials do not start at 0, which accounts for the tolerance. */
    @ParameterizedTest
    @CsvSource({
        "SINE,IN,0.5,0.292893",
        "POWER,OUT,0.5,0.875",
        "STEP,IN,0.3,0.25",
        "STEP,OUT,0.3,0.5",
        "STEP,BOTH,0.4,0.5",
        "POWER,BOTH,0.25,0.0625",
        "EXPONENTIAL,IN,0.8,0.25",
        "BACK,IN,0.5,-0.087697",
        "BOUNCE,OUT,0.5,0.765625",
        "BOUNCE,OUT,0.8,0.94",
        "ELASTIC,OUT,0.15,1.353553"
    })
    void easesAsPennerDoes(Easing.Curve curve, Easing.Ends ends, double t, double expected) {
        assertEquals(expected, new Easing(curve, ends).apply(t), 1e-3);
    }
}
