package org.diorama.scene.export;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.diorama.base.Bounds;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.MeshObject;
import org.diorama.graph.SceneCamera;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneObject;
import org.diorama.model.SceneFile;
import org.diorama.model.scene.Element;
import org.diorama.runtime.motion.Transforms;
import org.diorama.scene.SceneCompiler;
import org.diorama.testing.TestData;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** Exports scenes, and holds other players' poses against ours. */
final class Exports {
    static final Path FIXTURE = TestData.checkout().resolve("tests/scene/fixtures/export.diorama");

    private Exports() {}

    /** Writes a scene file around its elements. */
    static Path scene(Path folder, String name, String elements) throws IOException {
        return Files.writeString(folder.resolve(name + ".diorama"), """
                <diorama:Scene xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                    xmlns:diorama="urn:diorama:scene" formatVersion="1">%s</diorama:Scene>""".formatted(elements));
    }

    static Path export(Path scene, Path folder) throws InputException {
        Path file = folder.resolve(scene.getFileName() + ".glb");
        new GlbExport(new SceneExport(ExportSource.read(scene), Map.of()), ExportOptions.DEFAULT)
                .write(file, Progress.NONE);
        return file;
    }

    /** Frames at 30 a second, then as many times between frames, in all a little beyond the scene's end. */
    static List<Double> times(Path scene, int frames) throws InputException {
        double end = SceneCompiler.compile(scene).duration() + 0.1;
        Random random = new Random(5);
        return DoubleStream.concat(
                        IntStream.range(0, frames).mapToDouble(i -> Math.rint(30 * end * i / (frames - 1)) / 30),
                        random.doubles(frames, 0, end))
                .boxed()
                .distinct()
                .toList();
    }

    /**
     * The furthest that a corner of any mesh's bounds, or the origin of a camera, lies from ours, in metres.
     *
     * @param played world matrices by name, at each time
     */
    static double largestError(Path file, Map<Double, Map<String, Matrix4d>> played) throws InputException {
        SceneGraph scene = SceneCompiler.compile(file).runtime();
        Map<String, String> names = new HashMap<>();
        org.diorama.model.Scenes.all(SceneFile.read(file), Element.class)
                .forEach(each -> names.put(each.getId(), each.getName()));
        DoubleSummaryStatistics errors = new DoubleSummaryStatistics();
        played.forEach((time, poses) -> {
            // Repeats go on for ever, and an export ends with the scene.
            SceneGraph now = scene.at(Math.min(time, scene.duration()));
            for (SceneCamera camera : now.cameras()) {
                errors.accept(poses.get(camera.name())
                        .getTranslation(new Vector3d())
                        .distance(camera.viewpoint().position()));
            }
            for (SceneObject object : now.objects()) {
                String name = names.get(object.id());
                if (object instanceof MeshObject still && Collections.frequency(names.values(), name) == 1) {
                    errors.accept(distance(still.mesh().bounds(), still.transform(), poses.get(name)));
                } else if (object instanceof AnimatedObject animator) {
                    compare(animator, name, time, poses, errors);
                }
            }
        });
        assertTrue(errors.getCount() > played.size());
        return errors.getMax();
    }

    private static void compare(
            AnimatedObject animator,
            String name,
            double time,
            Map<String, Matrix4d> poses,
            DoubleSummaryStatistics errors) {
        Transforms pose = new Transforms(animator.motion().count());
        animator.pose(time, pose);
        boolean isFrame = Math.abs(30 * time - Math.rint(30 * time)) < 1e-9;
        for (int i = 0; i < pose.count(); i++) {
            Matrix4d ours = new Matrix4d(animator.transform()).mul(pose.matrix(i, new Matrix4d()));
            if (isFrame || ours.determinant3x3() != 0) {
                errors.accept(distance(animator.mesh().bounds(), ours, poses.get(name + "." + i)));
            }
        }
    }

    static double distance(Bounds box, Matrix4dc ours, Matrix4dc theirs) {
        double most = 0;
        for (int corner = 0; corner < 8; corner++) {
            Vector3d point = new Vector3d(
                    (corner & 1) == 0 ? box.minX() : box.maxX(),
                    (corner & 2) == 0 ? box.minY() : box.maxY(),
                    (corner & 4) == 0 ? box.minZ() : box.maxZ());
            most = Math.max(
                    most, ours.transformPosition(point, new Vector3d()).distance(theirs.transformPosition(point)));
        }
        return most;
    }
}
