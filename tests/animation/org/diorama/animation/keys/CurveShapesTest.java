package org.diorama.animation.keys;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.diorama.animation.Easing;
import org.diorama.animation.keys.Curve.Knot;
import org.diorama.animation.keys.CurveBuilder.Segment;
import org.diorama.animation.keys.CurveBuilder.Tangents;
import org.junit.jupiter.api.Test;

class CurveShapesTest {
    /** From 10 at 2 s to 16 at 5 s. */
    private static final List<Knot> RAMP = new CurveBuilder()
            .add(2, 10, Segment.LINEAR)
            .add(5, 16, Segment.LINEAR)
            .knots();

    @Test
    void goesOnBeyondItsKnots() {
        Map<Beyond, List<Double>> expected = Map.of(
                Beyond.LEVEL, List.of(10.0, 16.0, 16.0, 16.0),
                Beyond.STRAIGHT, List.of(8.0, 16.0, 18.0, 24.0),
                Beyond.REPEAT, List.of(14.0, 16.0, 12.0, 12.0),
                Beyond.REPEAT_AND_ADD, List.of(8.0, 16.0, 18.0, 24.0),
                Beyond.PING_PONG, List.of(12.0, 16.0, 14.0, 12.0));
        expected.forEach((beyond, values) -> assertArrayEquals(
                values.stream().mapToDouble(value -> value).toArray(),
                DoubleStream.of(1, 5, 6, 9)
                        .map(new Curve(RAMP, beyond, beyond, Noise.NONE, -99, 99)::at)
                        .toArray(),
                1e-9,
                beyond.name()));
    }

    @Test
    void handlesAreTheControlPointsOfABezierCurve() {
        Curve curve = new CurveBuilder()
                .add(1, 0, Segment.SMOOTH, Optional.empty(), Optional.of(new Tangents(0, 5, 0.1, 0.9)))
                .add(3, 4, Segment.SMOOTH, Optional.empty(), Optional.of(new Tangents(-2, 0, 0.5, 0.1)))
                .build();
        for (double t = 0.05; t < 1; t += 0.05) {
            assertEquals(bernstein(t, 0, 9, 6, 4), curve.at(bernstein(t, 1, 2.8, 2, 3)), 1e-9);
        }
    }

    @Test
    void noiseFillsItsAmountAndKeepsToTheLimits() {
        DoubleSummaryStatistics values = IntStream.range(0, 20_000)
                .mapToDouble(i -> i / 100.0)
                .map(new Curve(Curve.constant(1).knots(), Beyond.LEVEL, Beyond.LEVEL, new Noise(2, 3, 7), 0, 99)::at)
                .summaryStatistics();
        assertEquals(0, values.getMin());
        assertTrue(values.getMax() > 2.7 && values.getMax() <= 3, values.toString());
    }

    @Test
    void thePlainFormOfAnyCurveIsTheSameAndHasOnlyCubicsAndHolds() {
        Random random = new Random(3);
        for (int trial = 0; trial < 300; trial++) {
            Curve curve = randomCurve(random);
            Curve plain = curve.plain(20);
            assertEquals(new Curve(plain.knots()), plain);
            assertTrue(plain.knots().stream()
                    .allMatch(knot -> knot.holds() || knot.next().equals(Join.CUBIC)));
            assertTrue(plain.knots().size() < 3000, plain.knots().size() + " knots");
            for (double time = 0; time < 20; time += 0.02 * random.nextDouble()) {
                assertEquals(curve.at(time), plain.at(time), 1e-4 * 11, "trial " + trial + " at " + time);
            }
        }
    }

    @Test
    void samplesFollowARepeatAndItsJumps() {
        Curve saw = new Curve(RAMP, Beyond.LEVEL, Beyond.REPEAT, Noise.NONE, -99, 99);
        TreeSet<Double> times = new TreeSet<>(Set.of(0.0));
        saw.addSampleTimes(1, 12, times);
        for (double time = 0.03; time < 12; time += 0.1) {
            double from = times.floor(time);
            double to = times.ceiling(time);
            double line = saw.at(from) + (saw.at(to) - saw.at(from)) * (time - from) / (to - from);

            assertEquals(time < 2 ? 10 : 10 + 2 * ((time - 2) % 3), line, 1e-3, "at " + time);
        }
    }

    private static Curve randomCurve(Random random) {
        CurveBuilder keys = new CurveBuilder();
        int count = 2 + random.nextInt(4);
        for (int i = 0; i < count; i++) {
            Segment segment = pick(random, Segment.values());
            keys.add(
                    3 + i + 0.7 * random.nextDouble(),
                    i < 2 ? 10 * i : 10 * random.nextDouble(),
                    segment,
                    Optional.of(new Easing(pick(random, Easing.Curve.values()), pick(random, Easing.Ends.values())))
                            .filter(easing -> segment == Segment.EASED),
                    Optional.of(new Tangents(
                                    20 * random.nextGaussian(),
                                    20 * random.nextGaussian(),
                                    0.1 + 0.8 * random.nextDouble(),
                                    0.1 + 0.8 * random.nextDouble()))
                            .filter(tangents -> random.nextBoolean()));
        }
        return new Curve(
                keys.knots(),
                pick(random, Beyond.values()),
                pick(random, Beyond.values()),
                new Noise(random.nextInt(2), 3, 1),
                -1,
                30);
    }

    private static <T> T pick(Random random, T[] choices) {
        return choices[random.nextInt(choices.length)];
    }

    private static double bernstein(double t, double a, double b, double c, double d) {
        return Math.pow(1 - t, 3) * a + 3 * t * (1 - t) * (1 - t) * b + 3 * t * t * (1 - t) * c + t * t * t * d;
    }
}
