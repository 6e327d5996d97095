package org.diorama.animation.encoding;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collections;
import java.util.Random;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.diorama.runtime.motion.Motion;
import org.diorama.runtime.motion.Paint;
import org.diorama.runtime.motion.Recording;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordingTest {
    private static final double TOLERANCE = 0.0005;
    private static final double REACH = Math.sqrt(3) / 2;
    private static final int COUNT = 37;

    /**
     * Cubes that rest, stop, fly, tumble fast, grow, hide and change their paint, at the given distance from the
     * origin.
     */
    private static Transforms poseAt(double time, double away) {
        Transforms pose = new Transforms(COUNT).withPaint();
        for (int i = 0; i < COUNT; i++) {
            Random random = new Random(1000L * i);
            double own = i % 5 == 0 ? 0 : i % 5 == 1 ? Math.min(time, 0.7) : time;
            Vector3d axis = new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
            double size = i % 7 == 3 ? (own > 0.4 && own < 1.3 ? 0 : 1 + own) : i % 2 == 0 ? 20 : 0.1;
            pose.set(
                    i,
                    new Vector3d(
                            away + i + (i == 8 ? 500 * Math.sin(40 * own) : own) * axis.x,
                            Math.abs((i == 8 ? 900 : 9) * Math.sin(3 * own + i)),
                            (i == 8 ? 500 * Math.cos(50 * own) : own * own) * axis.z),
                    new Quaterniond().rotateAxis(i + own * i, axis.normalize()).rotateX(own),
                    new Vector3d(size, i % 3 == 0 ? -size : size, size));
            for (int plane = 0; plane < Paint.PLANES; plane++) {
                pose.paint()[plane][i] = (float) Math.max(0, Math.sin(own * plane + i));
            }
        }
        return pose;
    }

    private static double[] unevenTimes(int samples) {
        return IntStream.range(0, samples)
                .mapToDouble(i -> (i + 0.4 * Math.sin(i)) / 30)
                .toArray();
    }

    private static byte[] bytes(double[] times, DoubleFunction<Transforms> poses) {
        Transforms first = poses.apply(0);
        RecordingWriter writer = new RecordingWriter(first.count(), first.paint().length > 0, TOLERANCE, REACH);
        Arrays.stream(times).forEach(time -> writer.add(time, poses.apply(time)));
        return writer.take();
    }

    private static double cornerError(Transforms expected, Transforms actual) {
        double worst = 0;
        for (int i = 0; i < expected.count(); i++) {
            for (int corner = 0; corner < 8; corner++) {
                Vector3d point = new Vector3d(corner & 1, corner >> 1 & 1, corner >> 2).sub(0.5, 0.5, 0.5);
                Vector3d wanted = expected.matrix(i, new Matrix4d()).transformPosition(point, new Vector3d());
                worst = Math.max(
                        worst,
                        actual.matrix(i, new Matrix4d())
                                .transformPosition(point)
                                .distance(wanted));
            }
        }
        return worst;
    }

    private static Transforms played(Motion motion, double time) {
        Transforms pose = motion.blankPose();
        motion.pose(time, pose);
        return pose;
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "2, 0", "33, 0", "34, 3000", "96, 0", "96, 20000"})
    void everySampleIsWithinTheToleranceAndZerosStayZeros(int samples, double away) throws IOException {
        double[] times = unevenTimes(samples);
        Recording recording = Recording.read(ByteBuffer.wrap(bytes(times, time -> poseAt(time, away))));
        assertArrayEquals(times, recording.times());
        for (double time : times) {
            Transforms expected = poseAt(time, away);
            Transforms actual = played(recording, time);
            assertEquals(0, cornerError(expected, actual), TOLERANCE, "at " + time);
            for (int i = 0; i < COUNT; i++) {
                assertEquals(expected.plane(Transforms.SCALE)[i] == 0, actual.plane(Transforms.SCALE)[i] == 0);
            }
            for (int plane = 0; plane < Paint.PLANES; plane++) {
                assertArrayEquals(expected.paint()[plane], actual.paint()[plane], 3e-4f);
            }
        }
    }

    @Test
    void betweenAndBeyondItsSamplesItInterpolatesAsJomlDoes() throws IOException {
        double[] times = unevenTimes(70);
        Recording recording = Recording.read(ByteBuffer.wrap(bytes(times, time -> poseAt(time, 0))));
        for (int sample = 0; sample + 1 < times.length; sample++) {
            Transforms expected = poseAt(times[sample], 0);
            Transforms next = poseAt(times[sample + 1], 0);
            for (int i = 0; i < COUNT; i++) {
                Vector3d[] vectors = {new Vector3d(), new Vector3d(), new Vector3d(), new Vector3d()};
                Quaterniond from = new Quaterniond();
                Quaterniond to = new Quaterniond();
                expected.get(i, vectors[0], from, vectors[1]);
                next.get(i, vectors[2], to, vectors[3]);
                expected.set(
                        i, vectors[0].lerp(vectors[2], 0.3), from.slerp(to, 0.3), vectors[1].lerp(vectors[3], 0.3));
            }
            Transforms actual = played(recording, 0.7 * times[sample] + 0.3 * times[sample + 1]);
            assertEquals(0, cornerError(expected, actual), 1.1 * TOLERANCE, "after sample " + sample);
        }
        assertEquals(0, cornerError(poseAt(0, 0), played(recording, -1)), TOLERANCE);
        assertEquals(0, cornerError(poseAt(times[69], 0), played(recording, 99)), TOLERANCE);
    }

    @Test
    void aRangeIsPosedAloneAndAsInTheWhole() throws IOException {
        Recording recording = Recording.read(ByteBuffer.wrap(bytes(unevenTimes(40), time -> poseAt(time, 0))));
        Transforms expected = new Transforms(COUNT);
        expected.copyRange(played(recording, 0.61), 5, 23);
        Transforms actual = new Transforms(COUNT);
        recording.pose(0.61, actual, 5, 23);
        assertArrayEquals(expected.planes(), actual.planes());
    }

    @Test
    void restCostsNothingForEachInstance() {
        Transforms many = Transforms.joined(Collections.nCopies(100, poseAt(1, 0)));
        Transforms few = poseAt(1, 0).copy();
        assertEquals(
                bytes(unevenTimes(321), time -> few).length - bytes(unevenTimes(33), time -> few).length,
                bytes(unevenTimes(321), time -> many).length - bytes(unevenTimes(33), time -> many).length);
    }

    @Test
    void aWriterThatGoesOnFromARecordingGivesTheSameBytesAsOneThatNeverStopped() throws IOException {
        double[] times = unevenTimes(100);
        RecordingWriter writer = new RecordingWriter(COUNT, true, TOLERANCE, REACH);
        Arrays.stream(times, 0, 65).forEach(time -> writer.add(time, poseAt(time, 0)));
        Recording first = Recording.read(ByteBuffer.wrap(writer.take()));
        Arrays.stream(times, 65, 100).forEach(time -> writer.add(time, poseAt(time, 0)));
        RecordingWriter resumed = new RecordingWriter(first, TOLERANCE, REACH);
        Arrays.stream(times, 64, 100).forEach(time -> resumed.add(time, poseAt(time, 0)));
        byte[] second = resumed.take();
        assertArrayEquals(writer.take(), second);
        Recording whole = first.followedBy(ByteBuffer.wrap(second));
        for (double time : times) {
            assertEquals(0, cornerError(poseAt(time, 0), played(whole, time)), TOLERANCE);
        }
    }

    @Test
    void damagedBytesAreRefusedOrPlayWithoutFailing() {
        byte[] sound = bytes(unevenTimes(36), time -> poseAt(time, 0));
        Random random = new Random(1);
        for (int trial = 0; trial < 2000; trial++) {
            int length = random.nextInt(sound.length);
            assertThrows(IOException.class, () -> Recording.read(ByteBuffer.wrap(sound, 0, length)));
            byte[] damaged = sound.clone();
            damaged[trial < 300 ? trial : length] ^= (byte) (1 + random.nextInt(255));
            try {
                Recording recording = Recording.read(ByteBuffer.wrap(damaged));
                assertTrue(Double.isFinite(
                        played(recording, random.nextDouble()).extent().size().length()));
            } catch (IOException e) {
                assertTrue(e.getMessage().contains("damaged"));
            }
        }
    }
}
