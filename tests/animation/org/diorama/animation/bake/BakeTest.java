package org.diorama.animation.bake;

import static org.diorama.animation.Flights.CUBE;
import static org.diorama.animation.Flights.INPUTS;
import static org.diorama.animation.Flights.LINEAR;
import static org.diorama.animation.Flights.leg;
import static org.diorama.animation.Flights.part;
import static org.diorama.animation.Flights.pose;
import static org.diorama.animation.Flights.row;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.diorama.animation.Easing;
import org.diorama.animation.Flights;
import org.diorama.animation.flight.ArcAndSpin;
import org.diorama.animation.flight.FlightPlan;
import org.diorama.animation.flight.InstanceValue;
import org.diorama.animation.flight.Pairing;
import org.diorama.animation.flight.Tween;
import org.diorama.animation.formation.Formation;
import org.diorama.animation.formation.FormationPart;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.Vec3;
import org.diorama.base.tick.EditorTicker;
import org.diorama.runtime.motion.Flight;
import org.diorama.runtime.motion.SampledProgress;
import org.diorama.runtime.motion.Transforms;
import org.diorama.testing.TestData;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BakeTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"1,30,31", "1.05,10,12", "0.001,1,2"})
    void theLastSampleIsTheExactTarget(double duration, double rate, int samples) {
        Flight<Tween> live = new FlightPlan(0, row(1, 0), List.of(leg(row(1, 7), duration, 0, LINEAR))).build(INPUTS);
        assertEquals(2L * samples, new Baker(live, rate, 1).sampleBytes());
        Flight<SampledProgress> baked = bake(live, rate);
        assertEquals(7, pose(baked, duration).plane(2)[0]);
        assertEquals(7 * 0.99, pose(baked, duration * 0.99).plane(2)[0], 5e-4);
    }

    @ParameterizedTest
    @CsvSource({"20,0", "500,0", "3,1", "20,9"})
    void cornersStayWithinHalfAMillimetreThroughTheFile(double distance, int spins) throws IOException {
        Formation target = row(200, new Matrix4d().translation(0, 0, distance).rotateX(2));
        var late = new InstanceValue(InstanceValue.Source.RANDOM, 0, 0.5);
        var timing = Flights.timing(new Easing(Easing.Curve.ELASTIC, Easing.Ends.OUT), late, InstanceValue.constant(0));
        var detour = new ArcAndSpin(new Vec3(0, spins, 0), spins, spins, ArcAndSpin.Axis.RANDOM);
        var leg = new FlightPlan.Leg(target, 2, 0, timing, Pairing.INDEX, detour, 3);
        Flight<Tween> live = new FlightPlan(0, row(200, 0), List.of(leg)).build(INPUTS);
        Flight<SampledProgress> baked = BakeFile.read(written(live), "key", baker(live));
        for (int sample = 0; sample <= 60; sample++) {
            Transforms exact = pose(live, sample / 30.0);
            Transforms stored = pose(baked, sample / 30.0);
            for (int i = 0; i < 200; i++) {
                assertTrue(
                        corner(exact, i).distance(corner(stored, i)) <= 0.0005, "instance " + i + ", sample " + sample);
            }
        }
    }

    @Test
    void stillInstancesCostNothing() throws IOException {
        FormationPart still = part(999, new Matrix4d());
        Formation from = new Formation(List.of(still, part(1, new Matrix4d())));
        Formation to = new Formation(List.of(still, part(1, new Matrix4d().translation(0, 5, 0))));
        Flight<Tween> live = new FlightPlan(0, from, List.of(leg(to, 1, 0, LINEAR))).build(INPUTS);
        assertTrue(Files.size(written(live)) < 31 * 2 + 64);
        assertArrayEquals(pose(live, 0.5).plane(1), pose(bake(live, 30), 0.5).plane(1), 1e-4f);
    }

    @Test
    void anyDamagedByteOrMissingEndIsNoticed() throws IOException {
        Flight<Tween> live = new FlightPlan(0, row(2, 0), List.of(leg(row(2, 7), 0.2, 0, LINEAR))).build(INPUTS);
        Path file = written(live);
        byte[] whole = Files.readAllBytes(file);
        assertThrows(InputException.class, () -> BakeFile.read(file, "other", baker(live)));
        for (int at = 0; at < whole.length; at++) {
            byte[] damaged = whole.clone();
            damaged[at] ^= 0x41;
            for (byte[] bytes : List.of(damaged, Arrays.copyOf(whole, at))) {
                Files.write(file, bytes);
                assertThrows(InputException.class, () -> BakeFile.read(file, "key", baker(live)));
            }
        }
    }

    /** With ways so long that samples take their larger size. */
    @Test
    void aBakeTakesUnderATenthOfFortyBytesATransform() throws IOException {
        int count = TestData.isLongRun() ? 100_000 : 2000;
        Flight<Tween> live =
                new FlightPlan(0, row(count, 0), List.of(leg(row(count, 300), 10, 0, LINEAR))).build(INPUTS);
        assertEquals(3.0, Files.size(written(live)) / (301.0 * count), 0.01);
    }

    @Test
    void theBytesDoNotDependOnTheOrderInWhichSlicesFinish() throws IOException {
        var timing = Flights.timing(
                new Easing(Easing.Curve.SINE, Easing.Ends.BOTH),
                new InstanceValue(InstanceValue.Source.RANDOM, 0, 0.5),
                InstanceValue.constant(0));
        Flight<Tween> live =
                new FlightPlan(0, row(30_000, 0), List.of(Flights.leg(row(30_000, 9), 2, 0, timing))).build(INPUTS);
        Flight<SampledProgress> onOneThread =
                baker(live).assemble(baker(live).legs().get(0).rows(0, 61));
        BakeFile.write(folder.resolve("one.bake"), "key", onOneThread, Progress.NONE);
        assertEquals(-1, Files.mismatch(folder.resolve("one.bake"), written(live)));
    }

    @Test
    void bakedQuaternionsNeverChangeSign() {
        Formation from = row(1, new Matrix4d().rotationY(Math.toRadians(170)));
        Formation to = row(1, new Matrix4d().rotationY(Math.toRadians(190)));
        Flight<SampledProgress> baked = bake(new FlightPlan(0, from, List.of(leg(to, 1, 0, LINEAR))).build(INPUTS), 30);
        IntStream.rangeClosed(0, 45)
                .forEach(step -> assertEquals(
                        Math.cos(Math.toRadians(85 + step / 4.5)),
                        pose(baked, step / 45.0).plane(6)[0],
                        1e-4));
    }

    @Test
    void stepsAreNotSmoothed() {
        Flight<Tween> live = new FlightPlan(
                        0, row(1, 0), List.of(leg(row(1, 4), 1, 0, new Easing(Easing.Curve.STEP, Easing.Ends.IN))))
                .build(INPUTS);
        Flight<SampledProgress> baked = bake(live, 8);
        assertEquals(0, pose(baked, 0.24).plane(2)[0]);
        assertEquals(1, pose(baked, 0.25).plane(2)[0]);
    }

    /** A chord of a parabola strays from it by a quarter of its length squared: 6.25% at 2 samples a second. */
    @ParameterizedTest
    @CsvSource({"1,4", "2,4", "3,3", "30,30"})
    void aRateThatIsTooLowIsNoticed(double rate, double sufficient) {
        Easing square = new Easing(Easing.Curve.POWER, Easing.Ends.IN, 2, 1, Easing.Bezier.DEFAULT);
        Flight<Tween> live = new FlightPlan(0, row(1, 0), List.of(leg(row(1, 4), 1, 0, square))).build(INPUTS);
        assertEquals(sufficient, new Baker(live, rate, 1).sufficientRate(240));
    }

    private static Baker baker(Flight<Tween> live) {
        return new Baker(live, 30, CUBE.reach());
    }

    private Path written(Flight<Tween> live) throws InputException {
        Path file = folder.resolve("test.bake");
        BakeFile.write(file, "key", bake(live, 30), Progress.NONE);
        return file;
    }

    private static Vector3d corner(Transforms pose, int index) {
        return pose.matrix(index, new Matrix4d()).transformPosition(new Vector3d(0.5));
    }

    private static Flight<SampledProgress> bake(Flight<Tween> live, double rate) {
        EditorTicker ticker = new EditorTicker();
        var baked = new Baker(live, rate, CUBE.reach()).start(ticker, Progress.NONE);
        ticker.runUntilIdle();
        return baked.join();
    }
}
