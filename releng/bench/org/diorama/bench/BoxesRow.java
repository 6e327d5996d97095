package org.diorama.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.diorama.animation.fall.Fall;
import org.diorama.animation.fall.FallSettings;
import org.diorama.animation.fall.Script;
import org.diorama.animation.fall.Succession;
import org.diorama.animation.formation.FormationInputs;
import org.diorama.animation.routine.Falls;
import org.diorama.assets.Assortment;
import org.diorama.assets.Shape;
import org.diorama.base.Bounds;
import org.diorama.base.Progress;
import org.diorama.base.SeededRandom;
import org.diorama.base.Vec3;
import org.diorama.runtime.motion.Motion;
import org.diorama.runtime.motion.Transforms;
import org.diorama.scene.compile.BakeCache;
import org.diorama.scene.fall.Engines;
import org.diorama.scene.fall.FallBake;
import org.joml.Matrix4d;

/**
 * Ten layers of unit boxes that fall on a floor for 4 s, at 60 steps a second and 10 iterations, beside Blender on the
 * same boxes. Both are timed in processor seconds of the whole process.
 *
 * @param seeks whether to time a random seek in the bake, and not the making of it
 */
record BoxesRow(int count, boolean seeks) implements Row {
    private static final double SECONDS = 4;
    private static final int SAMPLES = 121;
    private static final Bounds CUBE = new Bounds(-0.5, -0.5, -0.5, 0.5, 0.5, 0.5);

    @Override
    public Result run(Path checkout) throws Exception {
        Transforms start = boxes();
        Path folder = Files.createTempDirectory("diorama");
        try {
            for (int warmUp = 0; warmUp < 3; warmUp++) {
                simulate(new BoxesRow(2000, false).boxes(), folder.resolve("warm"));
            }
            double began = processorSeconds();
            Fall fall = simulate(start, folder.resolve("timed"));
            double ours = processorSeconds() - began;
            Motion bake = fall.recording().orElseThrow();
            double top = check(bake, start);
            if (seeks) {
                ours = seek(bake);
            }
            Matcher peer = blender(checkout);
            return new Result(
                    seeks ? "ms" : "s",
                    ours,
                    seeks ? 1000 * Double.parseDouble(peer.group(3)) : Double.parseDouble(peer.group(2)),
                    "Blender " + peer.group(1),
                    String.format(
                            Locale.ROOT,
                            "%.2f bytes a transform in the files; the last box ends at %.1f m, and Blender's at %.1f m",
                            (double) fall.bytes() / count / SAMPLES,
                            top,
                            Double.parseDouble(peer.group(4))));
        } finally {
            try (Stream<Path> files = Files.walk(folder)) {
                files.sorted(Comparator.reverseOrder())
                        .forEach(file -> file.toFile().delete());
            }
        }
    }

    /** The peer's boxes, with Y up. Only the random numbers are others. */
    private Transforms boxes() {
        int side = (int) Math.round(Math.sqrt(count / 10.0));
        Transforms boxes = new Transforms(count);
        for (int i = 0; i < count; i++) {
            boxes.plane(0)[i] = i % side * 1.3f + SeededRandom.unit(1, i) * 0.28f;
            boxes.plane(1)[i] = 1 + i / (side * side) * 1.5f;
            boxes.plane(2)[i] = i / side % side * 1.3f + SeededRandom.unit(2, i) * 0.28f;
        }
        return boxes;
    }

    /** The friction and the bounce are those of two of Blender's bodies. */
    private static Fall simulate(Transforms boxes, Path folder) throws IOException {
        Script script = new Script(
                new Falls.Release(0, Motion.still(boxes), 0, SECONDS),
                new FallSettings(
                        30,
                        1,
                        Succession.AT_ONCE,
                        Optional.empty(),
                        9.81,
                        0.25,
                        0,
                        10,
                        true,
                        Vec3.ZERO,
                        0,
                        Vec3.ZERO,
                        1,
                        0),
                new Script.Pieces(
                        List.of(List.of(Shape.BOX.mesh(Vec3.ONE))),
                        Assortment.SINGLE,
                        new FormationInputs(CUBE, Map.of(), Map.of()),
                        time -> new Matrix4d()));
        BakeCache cache = new BakeCache(folder.resolve("boxes.diorama"), "fall", Set.of());
        return new FallBake(
                        "Boxes",
                        Fall.of(script),
                        List.of(),
                        cache,
                        Engines.installed().orElseThrow())
                .run(true, Progress.NONE);
    }

    /** Returns the height at which the last box ends. */
    private double check(Motion bake, Transforms start) {
        Transforms pose = new Transforms(count);
        bake.pose(0.3, pose);
        for (int i = 0; i < count; i++) {
            Row.require(
                    Math.abs(start.plane(1)[i] - 9.81 * 0.045 - pose.plane(1)[i]) < 0.001,
                    "box " + i + " does not fall freely");
        }
        bake.pose(SECONDS, pose);
        Row.require(
                pose.extent().minY() > 0.4 && pose.extent().maxY() < 12, "the boxes are not in a heap on the floor");
        return pose.plane(1)[count - 1];
    }

    /** Returns the mean in milliseconds, as the peer does. */
    private double seek(Motion bake) {
        Transforms pose = new Transforms(count);
        int seeks = 20_000_000 / count;
        double began = 0;
        for (int run = -seeks; run < seeks; run++) {
            began = run == 0 ? processorSeconds() : began;
            bake.pose(SECONDS * SeededRandom.unit(3, run), pose);
        }
        return 1000 * (processorSeconds() - began) / seeks;
    }

    private static double processorSeconds() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos() / 1e9;
    }

    private Matcher blender(Path checkout) throws IOException {
        String output = Row.blender(checkout, "blender_boxes.py", count);
        Matcher result = java.util.regex.Pattern.compile(
                        "(?s)(?=.*Blender (\\d\\S+)).*simulate " + "(\\S+) seek (\\S+) height (\\S+)")
                .matcher(output);
        Row.require(result.find(), "Blender printed no time:\n" + output);
        return result;
    }
}
