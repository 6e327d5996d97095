package org.diorama.bench;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.stream.IntStream;
import org.diorama.animation.effector.BuiltInEffector;
import org.diorama.animation.formation.TransformGenerator;
import org.diorama.animation.formation.VolumeGenerator;
import org.diorama.base.SeededRandom;
import org.diorama.base.Vec3;
import org.diorama.base.WorkFile;
import org.diorama.model.Property;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Effector;
import org.diorama.model.scene.FieldForm;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Interpolation;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.ShapeKind;
import org.diorama.runtime.motion.Motion;
import org.diorama.runtime.motion.Transforms;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.SceneDescription;
import org.diorama.scene.edit.FormationEdits;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.keys.KeyTracks;

/** A cloud of cubes under a wave, a keyed push and turbulence, beside the same in Blender's geometry nodes. */
record EffectorsRow(int count) implements Row {
    private static final double SECONDS = 10;

    /** The time at which the two programs' positions are compared. */
    private static final double COMPARED = 4;

    @Override
    public Result run(Path checkout) throws Exception {
        Scene scene = cloud();
        Transforms pose = new Transforms(count);
        motionOf(scene).pose(0, pose);
        try (WorkFile work = WorkFile.scratchFolder()) {
            Path points = work.path().resolve("points");
            ByteBuffer bytes = ByteBuffer.allocate(3 * Float.BYTES * count).order(ByteOrder.nativeOrder());
            IntStream.range(0, 3 * count).forEach(i -> bytes.putFloat(pose.plane(i % 3)[i / 3]));
            Files.write(points, bytes.array());

            addEffectors(scene);
            Motion motion = motionOf(scene);
            int runs = 100_000_000 / count;
            Timing timing = Timing.of(runs, runs / 2, run -> motion.pose(SECONDS * SeededRandom.unit(1, run), pose));
            var threads = (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < 100; frame++) {
                motion.pose(frame / 10.0, pose);
            }
            long allocated = (threads.getCurrentThreadAllocatedBytes() - before) / 100;

            Matcher peer = blender(checkout.resolve("releng/bench/blender_effectors.py"), points);
            motion.pose(COMPARED, pose);
            FloatBuffer theirs = ByteBuffer.wrap(Files.readAllBytes(points))
                    .order(ByteOrder.nativeOrder())
                    .asFloatBuffer();
            for (int i = 0; i < 3 * count; i++) {
                Row.require(
                        Math.abs(theirs.get(i) - pose.plane(i % 3)[i / 3]) < 1e-3,
                        "Blender has instance " + i / 3 + " elsewhere");
            }
            return new Result(
                    "ms",
                    timing.median(),
                    Math.min(Double.parseDouble(peer.group(2)), Double.parseDouble(peer.group(3))),
                    "Blender " + peer.group(1),
                    allocated + " bytes allocated a frame; Blender takes " + peer.group(2)
                            + " ms with our turbulence, and " + peer.group(3) + " with its noise");
        }
    }

    private Scene cloud() {
        Scene scene = Scenes.empty();
        Animator animator = Scenes.named(SceneFactory.eINSTANCE.createAnimator(), "Cloud");
        animator.setMesh(SceneParts.addShape(scene, "Cube", ShapeKind.BOX, Vec3.ONE));
        Generator cloud = FormationEdits.create(scene, new VolumeGenerator());
        SceneParts.set(cloud, TransformGenerator.countOf(1), count);
        SceneParts.set(cloud, VolumeGenerator.EXTENT, new Vec3(50, 50, 50));
        animator.getChildren().add(cloud);
        animator.setStart(cloud);
        scene.getNodes().add(animator);
        Scenes.complete(scene);
        return scene;
    }

    private static void addEffectors(Scene scene) {
        for (BuiltInEffector kind : List.of(BuiltInEffector.WAVE, BuiltInEffector.PUSH, BuiltInEffector.TURBULENCE)) {
            Effector effector = Scenes.named(SceneFactory.eINSTANCE.createEffector(), kind.label());
            effector.setKind(kind.id());
            scene.getNodes().add(effector);
            if (kind == BuiltInEffector.PUSH) {
                effector.setScale(new Vec3(30, 30, 30));
                Property<Object> position = Property.of(effector, ScenePackage.Literals.NODE__POSITION);
                KeyTracks.setKey(position, 0, new Vec3(-25, 0, 0))
                        .forEach(key -> key.setInterpolation(Interpolation.LINEAR));
                KeyTracks.setKey(position, SECONDS, new Vec3(25, 0, 0));
            } else {
                effector.setShape(FieldForm.EVERYWHERE);
            }
        }
    }

    private static Motion motionOf(Scene scene) {
        return new SceneCompiler()
                .compile(SceneDescription.of(scene, Path.of("cloud.diorama")), Map.of())
                .runtime()
                .animators()
                .get(0)
                .motion();
    }

    private static Matcher blender(Path script, Path points) throws IOException {
        Process blender = new ProcessBuilder(
                        "blender",
                        "-b",
                        "--factory-startup",
                        "-P",
                        script.toString(),
                        "--",
                        Double.toString(COMPARED),
                        points.toString())
                .redirectErrorStream(true)
                .start();
        String output = new String(blender.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        Matcher result = java.util.regex.Pattern.compile("blender (\\S+): ([\\d.]+) and ([\\d.]+) ms a frame")
                .matcher(output);
        Row.require(result.find(), "Blender printed no time:\n" + output);
        return result;
    }
}
