package org.diorama.scene.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import org.diorama.assets.Material;
import org.diorama.assets.MeshAsset;
import org.diorama.base.InputException;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.graph.AnimatedObject;
import org.diorama.runtime.motion.Paint;
import org.diorama.runtime.motion.Transforms;
import org.diorama.scene.SceneCompiler;
import org.joml.Matrix4d;

/** Holds what a player shows of mixed, painted and broken pieces against their live motion. */
final class ShownPieces {
    static final Path FIXTURE = Exports.FIXTURE.resolveSibling("pieces.diorama");

    /** What a node of a GLB file shows. The colour and the emission are those of its first material. */
    record Shown(int triangles, double[] colour, double[] emission) {}

    private ShownPieces() {}

    /**
     * Asserts that each instance that is not hidden shows one node, with its own mesh, in its own place and colours.
     *
     * @param played world matrices by name, at each time
     * @return the most levels of 255 by which a colour is off
     */
    static double assertLooks(Path file, Map<Double, Map<String, Matrix4d>> played, Map<String, Shown> nodes, int step)
            throws InputException {
        DoubleSummaryStatistics errors = new DoubleSummaryStatistics();
        for (AnimatedObject animator : SceneCompiler.compile(file).runtime().animators()) {
            Transforms pose = animator.motion().blankPose();
            List<MeshAsset> meshes = animator.meshes();
            played.forEach((time, poses) -> {
                animator.pose(time, pose);
                for (int i = 0; i < pose.count(); i++) {
                    String name = animator.name() + "." + i;
                    if (poses.get(name).determinant3x3() == 0) {
                        continue;
                    }
                    List<String> showing = Stream.concat(
                                    Stream.of(name),
                                    Stream.iterate(0, k -> poses.containsKey(name + "." + k), k -> k + 1)
                                            .map(k -> name + "." + k))
                            .filter(each ->
                                    nodes.containsKey(each) && poses.get(each).determinant3x3() != 0)
                            .toList();
                    assertEquals(1, showing.size(), name + " at " + time + " shows " + showing);
                    assertTrue(poses.get(name).equals(poses.get(showing.get(0)), 1e-5));
                    Shown shown = nodes.get(showing.get(0));
                    MeshAsset mesh = meshes.get(animator.assortment().meshOf(i));
                    assertEquals(mesh.triangles(), shown.triangles, name);
                    double off = levelsOff(mesh.parts().get(0).material(), pose.paint(), i, shown);
                    boolean rests = time == 0 || time >= animator.end();
                    assertTrue(off <= (rests ? 1 : step), name + " at " + time + " is off by " + off + " levels");
                    errors.accept(off);
                }
            });
        }
        assertTrue(errors.getCount() > played.size());
        return errors.getMax();
    }

    private static double levelsOff(Material material, float[][] paint, int instance, Shown shown) {
        Vec3 colour = Paint.over(material.baseColour(), paint, instance);
        double glow = paint.length == 0 ? 0 : paint[Paint.GLOW][instance];
        double shownGlow = Arrays.stream(shown.emission).sum()
                / Arrays.stream(shown.colour).sum();
        double off = 64 * Math.abs(Math.log((1 + shownGlow) / (1 + glow)) / Math.log(2));
        for (int channel = 0; channel < 3; channel++) {
            off = Math.max(off, 255 * Math.abs(Rgb.encoded(colour.get(channel)) - Rgb.encoded(shown.colour[channel])));
        }
        return off;
    }

    /** Asserts that an instance's five numbers of paint are those of a pose. */
    static void assertPaint(Transforms pose, int instance, IntToDoubleFunction played) {
        for (int plane = 0; plane < Paint.PLANES; plane++) {
            double live = pose.paint().length == 0 ? 0 : pose.paint()[plane][instance];
            assertEquals(live, played.applyAsDouble(plane), plane == Paint.GLOW ? 0.01 : 0.001, "plane " + plane);
        }
    }
}
