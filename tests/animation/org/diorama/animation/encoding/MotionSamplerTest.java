package org.diorama.animation.encoding;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.diorama.animation.Easing;
import org.diorama.animation.Flights;
import org.diorama.animation.flight.FlightPlan;
import org.diorama.animation.flight.Tween;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.base.SeededRandom;
import org.diorama.runtime.motion.Anchors;
import org.diorama.runtime.motion.Flight;
import org.diorama.runtime.motion.KeyTrack;
import org.diorama.runtime.motion.Motion;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class MotionSamplerTest {
    private static final double START = 0.3217;
    private static final double DURATION = 4.5;
    private static final double REACH = 0.4;
    private static final Path FILE = Path.of("out.glb");

    /**
     * Of every three instances, the first rests, the second zigzags and tumbles with a corner 30 times a second, and
     * the third swings gently and jumps aside at a time of its own.
     */
    private record Mixed(int count) implements Motion {
        static Matrix4d formula(int i, double time) {
            if (i % 3 == 1) {
                int step = (int) (30 * time);
                double share = 30 * time - step;
                double y = (1 - share) * SeededRandom.unit(i, step) + share * SeededRandom.unit(i, step + 1);
                return new Matrix4d()
                        .translation(i / 10.0, 0.3 * y, 0)
                        .rotate(9 * time + y, 0.6, 0, 0.8)
                        .scale(1 + y / 4);
            }
            return i % 3 == 0
                    ? new Matrix4d().translation(i / 10.0, 0, 0)
                    : new Matrix4d().translation(0, 0.1 * Math.sin(time + i), time > jump(i) ? 1 : 0);
        }

        static double jump(int i) {
            return 0.1 + 4 * SeededRandom.unit(7, i);
        }

        @Override
        public double duration() {
            return DURATION;
        }

        @Override
        public void pose(double time, Transforms result) {
            pose(time, result, 0, count);
        }

        @Override
        public void pose(double time, Transforms result, int first, int end) {
            for (int i = first; i < end; i++) {
                Matrix4d matrix = formula(i, time);
                result.set(
                        i,
                        matrix.getTranslation(new Vector3d()),
                        matrix.getUnnormalizedRotation(new Quaterniond()),
                        matrix.getScale(new Vector3d()));
            }
        }

        @Override
        public Anchors anchors() {
            throw new UnsupportedOperationException();
        }
    }

    @Test
    void everyInstanceIsWithinTheAccuracyAndHasOnlyTheKeysThatItNeeds() throws InputException {
        List<List<KeyTrack>> tracks =
                MotionSampler.ofTransforms(new Mixed(270), START, 0.001, REACH).tracks(FILE, Progress.NONE);
        Random random = new Random(1);
        float[] n = new float[Transforms.PLANES];
        for (int i = 0; i < tracks.size(); i++) {
            DoubleStream corners = IntStream.range(0, 135).mapToDouble(step -> step / 30.0);
            DoubleStream beside = DoubleStream.of(Mixed.jump(i) - 5e-5, Mixed.jump(i) + 5e-5);
            for (double time : DoubleStream.concat(
                            DoubleStream.concat(corners, beside), random.doubles(300, 0, DURATION))
                    .toArray()) {
                tracks.get(i).forEach(track -> track.at(START + time, n));
                Matrix4d played = new Matrix4d()
                        .translationRotateScale(n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7], n[8], n[9]);
                Vector3d point = new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                        .normalize(REACH);
                double error = Mixed.formula(i, time)
                        .transformPosition(point, new Vector3d())
                        .distance(played.transformPosition(point));
                assertTrue(error < 0.0009, "instance " + i + " is off by " + error + " at " + time);
            }
            int keys = tracks.get(i).stream()
                    .mapToInt(track -> track.times().length)
                    .sum();
            assertTrue(keys <= new int[] {3, 600, 30}[i % 3], "instance " + i + " has " + keys + " keys");
        }
    }

    /** Shards that lie together would show cracks if a key on the way to or from a rest let them creep. */
    @Test
    void aRestIsExact() throws InputException {
        Easing easing = new Easing(Easing.Curve.SINE, Easing.Ends.BOTH);
        Flight<Tween> flight = new FlightPlan(
                        0,
                        Flights.row(1, 0),
                        List.of(
                                Flights.leg(Flights.row(1, 1), 0.5, 1, easing),
                                Flights.leg(Flights.row(1, 3), 0.5, 0, easing)))
                .build(Flights.INPUTS);
        KeyTrack position = MotionSampler.ofTransforms(flight, 0, 0.001, REACH)
                .tracks(FILE, Progress.NONE)
                .get(0)
                .get(0);
        float[] numbers = new float[Transforms.PLANES];
        for (double time = 0.5; time <= 1.5; time += 0.125) {
            position.at(time, numbers);
            assertEquals(1, numbers[2], 1e-7);
        }
    }

    @Test
    void keysThatCannotFitAreRefusedBeforeTheyAreFitted() {
        Progress none = fraction -> assertEquals(0, fraction);
        MotionSampler sampler =
                MotionSampler.ofTransforms(new Mixed((int) (Runtime.getRuntime().maxMemory() / 2000)), 0, 0.001, REACH);
        String message = assertThrows(InputException.class, () -> sampler.tracks(FILE, none))
                .getMessage();
        assertTrue(message.contains("out.glb") && message.contains("too much for a Java heap"), message);
    }
}
