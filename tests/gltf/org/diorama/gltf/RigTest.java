package org.diorama.gltf;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.function.DoubleUnaryOperator;
import org.diorama.assets.Rig;
import org.diorama.assets.skeleton.SkeletalAnimation;
import org.diorama.testing.TestData;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RigTest {
    /** A quarter of the way between two keys. The spline's tangents are level. */
    @ParameterizedTest
    @CsvSource({"Step Translation, 0", "Linear Translation, 0.25", "CubicSpline Translation, 0.15625"})
    void keysStepOrFollowLinesOrSplines(String name, double share) throws IOException {
        Rig rig = MeshFiles.read(TestData.file("meshes/InterpolationTest.glb")).rig();
        SkeletalAnimation animation = rig.animation(name).orElseThrow();
        int bone = animation.curves().keySet().iterator().next();
        float[] times = animation.curvesOf(bone).get(0).times();
        DoubleUnaryOperator height = time -> animation.apply(bone, time, rig.rest(bone)).position.y;
        double from = height.applyAsDouble(times[0]);
        double to = height.applyAsDouble(times[1]);
        assertTrue(to - from > 1);
        assertEquals(from + share * (to - from), height.applyAsDouble(0.75 * times[0] + 0.25 * times[1]), 1e-5);
    }
}
