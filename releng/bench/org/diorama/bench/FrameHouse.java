package org.diorama.bench;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import org.diorama.base.Progress;
import org.diorama.graph.Illumination;
import org.diorama.graph.SceneGraph;
import org.diorama.render.RenderThread;
import org.diorama.render.Snapshots;
import org.diorama.render.ViewRenderer;
import org.diorama.render.frame.Frame;
import org.diorama.render.frame.View;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.SceneCompiler;
import org.diorama.scene.mesh.MeshBakes;

/** An example playing from start to end through its camera at 1080p: posing, all light, and reading the frame back. */
record FrameHouse(String example) implements Row {
    @Override
    public Result run(Path checkout) throws Exception {
        CompiledScene compiled =
                SceneCompiler.compile(checkout.resolve("examples").resolve(example));
        SceneGraph scene = MeshBakes.FIELDS.completed(compiled.runtime(), Progress.NONE);
        Illumination light = scene.illumination();
        Row.require(
                light.volume() != null
                        && light.environment() != null
                        && !light.fields().isEmpty(),
                example + " does not have all lighting on");
        RenderThread.Graphics graphics = RenderThread.graphics();
        int frames = graphics.isSoftware() ? 1 : 400;
        try (ViewRenderer renderer = new ViewRenderer()) {
            // Times never repeat, so that no frame can reuse another.
            AtomicInteger drawn = new AtomicInteger();
            Timing timing = Timing.of(frames, frames, run -> {
                double time = scene.duration() * (run + 0.25 + 0.5 * (drawn.getAndIncrement() / frames)) / frames;
                Frame frame = renderer.render(view(scene, time));
                Row.require(frame.warnings().isEmpty(), String.join(" ", frame.warnings()));
            });
            View view = view(scene, 0.6 * scene.duration());
            if (!graphics.isSoftware()) {
                Row.require(
                        Arrays.equals(
                                renderer.render(view).pixels().rgba(),
                                Snapshots.render(scene, view.viewpoint(), view.time(), WIDTH, HEIGHT)
                                        .rgba()),
                        "a frame depends on those before it");
            }
            return Result.alone("ms", timing.median(), timing.describeFrames(graphics.name()));
        }
    }

    private static View view(SceneGraph scene, double time) {
        return View.of(scene, scene.at(time).cameras().get(0).viewpoint(), time, WIDTH, HEIGHT);
    }
}
