package org.diorama.scene.export;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.diorama.base.Bounds;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneObject;
import org.diorama.runtime.motion.Anchors;
import org.diorama.runtime.motion.Motion;
import org.diorama.runtime.motion.Transforms;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.compile.ProjectKinds;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * A motion that is no flight. Its instances circle and spin at speeds of their own, and swell. The first one jumps, the
 * second is hidden for a while, and the last holds still.
 */
final class Swirl implements Motion {
    static final int COUNT = 4;
    static final String NAME = "Swirl";

    private static final double START = 0.75;
    private static final double DURATION = 2;

    private final Anchors anchors = Motion.still(new Transforms(COUNT)).anchors();

    /** Returns an export of a scene in which unit cubes play this motion under a moved, doubled node. */
    static SceneExport export(Path folder) throws IOException {
        ExportSource source = ExportSource.read(Exports.scene(folder, "swirl", """
                <meshes xsi:type="diorama:ShapeMesh" id="m" name="Box"/>
                <nodes xsi:type="diorama:MeshNode" id="s" name="Swirl" mesh="m" position="5 0 0" scale="2 2 2"/>"""));
        SceneGraph scene =
                new SceneCompiler().compile(source.description(), Map.of()).runtime();
        SceneObject box = scene.find("s").orElseThrow();
        Bounds bounds = new Bounds(-5, -5, -5, 5, 5, 5);
        var swirl =
                new AnimatedObject("s", NAME, box.transform(), box.asset().orElseThrow(), new Swirl(), START, bounds);
        return new SceneExport(
                source,
                new CompiledScene(
                        scene.with(List.of(swirl)),
                        List.of(),
                        List.of(),
                        Map.of(),
                        Map.of(),
                        ProjectKinds.NONE,
                        List.of(),
                        Map.of()),
                List.of());
    }

    /** Returns scene times from before the start until after the end, none of which falls on a jump. */
    static List<Double> times() {
        return IntStream.range(0, 240).mapToObj(i -> 0.0031 + i * 0.0137).toList();
    }

    /** Asserts that no corner of a cube is more than a millimetre from where the formula has it in the world. */
    static void assertPose(int instance, double sceneTime, Matrix4dc played) {
        double time = Math.max(0, Math.min(DURATION, sceneTime - START));
        Matrix4d expected = new Matrix4d()
                .translation(5, 0, 0)
                .scale(2)
                .mul(formula(instance, time))
                .scale(instance == 1 && isHiding(time) ? 0 : 1);
        double error = Exports.distance(new Bounds(-0.5, -0.5, -0.5, 0.5, 0.5, 0.5), expected, played);
        assertTrue(error < 0.001, "instance " + instance + " is off by " + error + " m at " + sceneTime + " s");
    }

    private static Matrix4d formula(int instance, double time) {
        double angle = (COUNT - 1 - instance) * time;
        return new Matrix4d()
                .translation(3 * Math.cos(angle), instance == 0 && time > 1.2 ? 2 : 0, 3 * Math.sin(angle))
                .rotate(3 * angle, 0.6, 0.8, 0)
                .scale(1 + 0.5 * Math.sin(2 * angle));
    }

    private static boolean isHiding(double time) {
        return time > 0.4 && time < 0.9;
    }

    @Override
    public int count() {
        return COUNT;
    }

    @Override
    public double duration() {
        return DURATION;
    }

    @Override
    public void pose(double time, Transforms result) {
        for (int i = 0; i < COUNT; i++) {
            Matrix4d matrix = formula(i, Math.max(0, Math.min(DURATION, time)));
            result.set(
                    i,
                    matrix.getTranslation(new Vector3d()),
                    matrix.getUnnormalizedRotation(new Quaterniond()),
                    matrix.getScale(new Vector3d()));
        }
    }

    @Override
    public void forEachStacked(double time, IntConsumer instance) {
        if (isHiding(time)) {
            instance.accept(1);
        }
    }

    @Override
    public Anchors anchors() {
        return anchors;
    }
}
