package org.diorama.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import org.diorama.assets.Material;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Pixels;
import org.diorama.assets.Shape;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.LightOptions;
import org.diorama.graph.Quality;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneObject;
import org.diorama.graph.Viewpoint;
import org.diorama.render.BareCubes;
import org.diorama.render.GraphicsException;
import org.diorama.render.RenderThread;
import org.diorama.render.Snapshots;
import org.diorama.render.ViewRenderer;
import org.diorama.render.frame.View;
import org.diorama.runtime.motion.Flight;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** Cubes that move and turn in the sun, without shadows, at 1080p: posed, uploaded, anti-aliased and read back. */
record FrameCubes(int count) implements Row {
    private static final Viewpoint EYE = Viewpoint.lookingAt(new Vector3d(330, 330, 520), new Vector3d(0, 60, 0), 45);

    @Override
    public Result run(Path checkout) throws Exception {
        Flight<?> flight = AnimatorRow.flight(count, 300, false);
        MeshAsset cube = MeshAsset.of(Shape.BOX.mesh(Vec3.ONE), Material.plain(Rgb.of(0xb04020), 0.6));
        var cubes = new AnimatedObject("cubes", "", new Matrix4d(), cube, flight, 0, flight.bounds(cube.bounds()));
        SceneGraph scene = unshadowed(List.of(cubes));
        RenderThread.Graphics graphics = RenderThread.graphics();
        int frames = graphics.isSoftware() ? 1 : 150_000_000 / count;
        Transforms midway = new Transforms(count);
        flight.pose(6, midway);
        try (ViewRenderer renderer = new ViewRenderer();
                BareCubes bare = new BareCubes(midway, view(scene, 6))) {
            AtomicInteger drawn = new AtomicInteger();
            Timing timing = Timing.of(
                    frames,
                    frames,
                    run -> renderer.render(
                            view(scene, 10.0 * (run + 0.25 + 0.5 * (drawn.getAndIncrement() / frames)) / frames)));
            Timing resting = Timing.of(1, frames, run -> {
                var moved = new Viewpoint(
                        new Vector3d(EYE.position()).add(0, drawn.getAndIncrement() * 1e-3, 0), EYE.orientation(), 45);
                renderer.render(View.of(scene, moved, 6, WIDTH, HEIGHT));
            });
            Timing peer = Timing.of(frames, frames, run -> bare.draw());
            check(renderer.render(view(scene, 6)).pixels(), bare.draw());
            return new Result(
                    "ms",
                    timing.median(),
                    peer.median(),
                    "a bare instanced draw",
                    timing.describeFrames(graphics.name())
                            + String.format(Locale.ROOT, "; %.1f ms without posing and uploading", resting.median()));
        }
    }

    private static SceneGraph unshadowed(List<SceneObject> objects) {
        var settings = new LightOptions(
                "", 0, LightOptions.DEFAULT.bloom(), false, LightOptions.Shadows.NONE, Quality.MEDIUM, 1);
        return SceneGraph.of(objects).with(List.of(settings));
    }

    private static View view(SceneGraph scene, double time) {
        return View.of(scene, EYE, time, WIDTH, HEIGHT);
    }

    /** Our picture differs from the empty scene's where the peer's has cubes, but for anti-aliased edges. */
    private static void check(Pixels ours, Pixels bare) throws GraphicsException {
        Pixels empty = Snapshots.render(unshadowed(List.of()), EYE, 0, WIDTH, HEIGHT);
        int covered = 0;
        int wrong = 0;
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            boolean isCovered = bare.rgba()[4 * i + 3] != 0;
            int change = 0;
            for (int at = 4 * i; at < 4 * i + 3; at++) {
                change += Math.abs((ours.rgba()[at] & 255) - (empty.rgba()[at] & 255));
            }
            covered += isCovered ? 1 : 0;
            wrong += isCovered == change > 12 ? 0 : 1;
        }
        Row.require(
                covered > WIDTH * HEIGHT / 5 && wrong < covered / 8, wrong + " of " + covered + " pixels are wrong");
    }
}
