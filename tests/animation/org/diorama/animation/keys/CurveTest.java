package org.diorama.animation.keys;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.diorama.animation.Angles;
import org.diorama.animation.keys.Curve.Knot;
import org.diorama.animation.keys.CurveBuilder.Segment;
import org.diorama.base.Vec3;
import org.junit.jupiter.api.Test;

class CurveTest {
    @Test
    void eachSegmentFollowsItsFormula() {
        assertEquals(10, curve(Segment.STEP, 1, 10, 3, 30).at(2.9));
        assertEquals(15, curve(Segment.LINEAR, 1, 10, 3, 30).at(1.5), 1e-12);
        assertEquals(10 + 20 * 5.0 / 32, curve(Segment.EASED, 1, 10, 3, 30).at(1.5), 1e-12);
        for (Segment segment : Segment.values()) {
            Curve curve = curve(segment, 1, 10, 3, 30);
            assertEquals(List.of(10.0, 30.0, 30.0), List.of(curve.at(0), curve.at(3), curve.at(9)));
        }
    }

    @Test
    void aStepComesOnItsFrameThoughItsTimeIsRounded() {
        Curve curve = curve(Segment.STEP, 0, 0, 0.066667, 1);
        assertEquals(0, curve.at(1 / 30.0));
        assertEquals(1, curve.at(2 / 30.0));
    }

    @Test
    void smoothKeepsItsSpeedThroughEvenKeys() {
        assertEquals(3, curve(Segment.SMOOTH, 0, 0, 1, 2, 3, 6, 4, 8).at(1.5), 1e-12);
    }

    @Test
    void smoothNeitherJoltsNorOvershoots() {
        java.util.Random random = new java.util.Random(1);
        double[] keys = new double[80];
        for (int i = 0; i < keys.length; i += 2) {
            keys[i] = i + random.nextDouble();
            keys[i + 1] = Math.pow(random.nextDouble(), 3);
        }
        Curve curve = curve(Segment.SMOOTH, keys);
        for (int i = 0; i + 2 < keys.length; i += 2) {
            double before = keys[i + 1] - curve.at(keys[i] - 1e-4);
            assertEquals(before / 1e-4, (curve.at(keys[i] + 1e-4) - keys[i + 1]) / 1e-4, 2e-3);
            for (double time = keys[i]; time < keys[i + 2]; time += 0.01) {
                double value = curve.at(time);
                assertTrue((value - keys[i + 1]) * (value - keys[i + 3]) <= 1e-15, "at " + time);
            }
        }
    }

    @Test
    void knotsWithTheSlopesOfACubicGiveThatCubic() {
        // t^3 - 2t has the slope 3t^2 - 2.
        Curve curve = new Curve(List.of(new Knot(1, -1, 0, 1, false), new Knot(3, 21, 25, 0, false)));
        for (double t = 1; t <= 3; t += 0.125) {
            assertEquals(t * t * t - 2 * t, curve.at(t), 1e-12);
        }
    }

    @Test
    void levelSpansNeedNoSamples() {
        Set<Double> times = new TreeSet<>();
        curve(Segment.SMOOTH, 0, 5, 10, 5, 11, 6, 20, 6).addSampleTimes(4, 20, times);
        assertEquals(Set.of(10.0, 10.25, 10.5, 10.75, 11.0), times);
    }

    @Test
    void theNearestAnglesAreTheSameRotation() {
        assertEquals(new Vec3(0, 190, 0), Turns.nearest(new Vec3(0, -170, 0), new Vec3(0, 170, 0)));
        assertEquals(new Vec3(100, 0, 0), Turns.nearest(new Vec3(80, 180, 180), new Vec3(85, 0, 0)));
        assertEquals(new Vec3(-70, 175, 0), Turns.nearest(new Vec3(-70, 175, 0), new Vec3(-70, 0, 0)));
        java.util.Random random = new java.util.Random(2);
        for (int i = 0; i < 200; i++) {
            double[] v = random.doubles(6, -800, 800).toArray();
            Vec3 angles = new Vec3(v[0], v[1], v[2]);
            Vec3 nearest = Turns.nearest(angles, new Vec3(v[3], v[4], v[5]));
            assertEquals(1, Math.abs(Angles.toQuaternion(angles).dot(Angles.toQuaternion(nearest))), 1e-9);
        }
    }

    private static Curve curve(Segment segment, double... timesAndValues) {
        CurveBuilder curve = new CurveBuilder();
        for (int i = 0; i < timesAndValues.length; i += 2) {
            curve.add(timesAndValues[i], timesAndValues[i + 1], segment);
        }
        return curve.build();
    }
}
