package org.diorama.bench;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.diorama.base.Numbers;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Viewpoint;
import org.diorama.render.GraphicsException;
import org.diorama.render.RenderThread;
import org.diorama.render.Snapshots;
import org.diorama.render.ViewRenderer;
import org.diorama.render.frame.Frame;
import org.diorama.render.frame.View;

/** A walk and a flight through a {@link Forest} in the wind, at 1080p, read back. The slower of the two counts. */
record FrameForest(int trees) implements Row {
    /** A larger forest at full detail takes so many seconds that a driver may give the frame up. */
    private static final int MOST_AT_FULL_DETAIL = 100_000;

    @Override
    public Result run(Path checkout) throws Exception {
        RenderThread.Graphics graphics = RenderThread.graphics();
        if (graphics.isSoftware()) {
            throw new NoHardware("it needs a GPU. The row forest-software draws this forest without one");
        }
        Forest forest = new Forest(checkout, trees);
        try (ViewRenderer renderer = new ViewRenderer()) {
            Timing walk = time(renderer, forest.scene, forest::walk);
            Timing flight = time(renderer, forest.scene, forest::flight);
            String memory = Numbers.bytes(Memory.used());
            String differences = trees > MOST_AT_FULL_DETAIL
                    ? ""
                    : String.format(
                            Locale.ROOT,
                            "; %.1f%% and %.1f%% off full detail",
                            100 * difference(renderer, forest, forest.walk(3)),
                            100 * difference(renderer, forest, forest.flight(3)));
            return Result.alone(
                    "ms",
                    Math.max(walk.median(), flight.median()),
                    String.format(
                            Locale.ROOT,
                            "%,d trees, grown in %.0f ms; heap %s; walk %.1f ms, %s; flight %.1f ms, %s%s",
                            forest.trees,
                            forest.growingMillis,
                            memory,
                            walk.median(),
                            walk.describeFrames(graphics.name()),
                            flight.median(),
                            flight.describeFrames(graphics.name()),
                            differences));
        }
    }

    private static Timing time(ViewRenderer renderer, SceneGraph scene, DoubleFunction<Viewpoint> camera)
            throws Exception {
        int frames = 400;
        AtomicInteger drawn = new AtomicInteger();
        return Timing.of(frames, frames, run -> {
            double time = (run + 0.5 * (drawn.getAndIncrement() / frames)) / 60;
            Frame frame = renderer.render(View.of(scene, camera.apply(time), time, WIDTH, HEIGHT));
            Row.require(frame.warnings().isEmpty(), String.join(" ", frame.warnings()));
        });
    }

    /** Returns the mean difference of a channel from the picture at full detail, as a share of its range. */
    private static double difference(ViewRenderer renderer, Forest forest, Viewpoint viewpoint)
            throws GraphicsException {
        byte[] ours = renderer.render(View.of(forest.scene, viewpoint, 3, WIDTH, HEIGHT))
                .pixels()
                .rgba();
        Row.require(
                Arrays.equals(
                        ours,
                        Snapshots.render(forest.scene, viewpoint, 3, WIDTH, HEIGHT)
                                .rgba()),
                "a frame depends on those before it");
        byte[] full = Snapshots.render(forest.atFullDetail(), viewpoint, 3, WIDTH, HEIGHT)
                .rgba();
        return IntStream.range(0, ours.length)
                        .filter(i -> i % 4 < 3)
                        .map(i -> Math.abs((ours[i] & 255) - (full[i] & 255)))
                        .average()
                        .orElseThrow()
                / 255;
    }
}
