package org.diorama.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.diorama.base.Numbers;
import org.diorama.base.Rgb;
import org.diorama.graph.Ray;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.TerrainObject;
import org.diorama.graph.Viewpoint;
import org.diorama.render.RenderThread;
import org.diorama.render.ViewRenderer;
import org.diorama.render.frame.Frame;
import org.diorama.render.frame.View;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.Texel;
import org.diorama.runtime.terrain.TextureMap;
import org.diorama.terrain.field.GradientNoise;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** A flight at 360 m/s over a terrain with eight blended textures and baked shadows, at 1080p, read back. */
record FrameTerrain(int side) implements Row {
    private static final int TEXTURES = 8;
    private static final double METRES_A_FRAME = 6;

    @Override
    public Result run(Path checkout) throws Exception {
        RenderThread.Graphics graphics = RenderThread.graphics();
        Terrain terrain = GpuShadowsRow.bake(painted(Mountains.of(side)), false);
        SceneGraph scene = SceneGraph.of(new TerrainObject("terrain", new Matrix4d(), terrain));
        int frames = graphics.isSoftware() ? 3 : 400;
        try (ViewRenderer renderer = new ViewRenderer()) {
            Frame[] last = new Frame[1];
            AtomicInteger drawn = new AtomicInteger();
            Timing timing =
                    Timing.of(frames, frames, run -> last[0] = renderer.render(view(scene, drawn.getAndIncrement())));
            check(last[0], terrain.heights());
            return Result.alone(
                    "ms",
                    timing.median(),
                    timing.describeFrames(graphics.name()) + "; "
                            + Numbers.count(last[0].work().triangles()) + " triangles");
        }
    }

    private static Terrain painted(HeightField heights) {
        List<Template> templates = IntStream.range(0, TEXTURES)
                .mapToObj(i -> {
                    Template colour = Template.DEFAULTS.get(i % Template.DEFAULTS.size());
                    Template bumps = Template.DEFAULTS.get(i / 2);
                    Rgb tint = Rgb.of(0xffffff - 0x080400 * i);
                    return new Template("Texture " + i, colour.colour(), bumps.normal(), tint, 8 + i, 0.8);
                })
                .toList();
        GradientNoise patches = new GradientNoise(9);
        TextureMap map = TextureMap.of(heights.tiling(), 1, (x, y) -> {
            double band = 40 + heights.get(x, y) / 50 + 3 * patches.fractal(x / 60.0, y / 60.0, 1, 0.5);
            float[] weights = new float[TEXTURES];
            for (int i = -1; i <= 1; i++) {
                long near = Math.round(band) + i;
                weights[(int) (near % TEXTURES)] = (float) ((1.5 - Math.abs(band - near)) / 2.5);
            }
            return Texel.of(weights);
        });
        return Terrain.of(heights).withTemplates(templates).withTextures(map);
    }

    private static View view(SceneGraph scene, int frame) {
        Vector3d eye = new Vector3d(1500 + 0.8 * METRES_A_FRAME * frame, 640, 2000 + 0.6 * METRES_A_FRAME * frame);
        Viewpoint viewpoint = Viewpoint.lookingAt(eye, new Vector3d(eye).add(800, -280, 600), 45);
        return View.of(scene, viewpoint, 0, WIDTH, HEIGHT);
    }

    /** The frame's depths against rays cast at the heights. */
    private static void check(Frame frame, HeightField heights) {
        Viewpoint viewpoint = frame.view().viewpoint();
        int near = 0;
        for (int i = 0; i < 100; i++) {
            double across = (i % 10 + 0.5) / 10;
            double down = 0.5 + (i / 10 + 0.5) / 20;
            Ray ray = viewpoint.ray(across * WIDTH, down * HEIGHT, WIDTH, HEIGHT);
            double depth = heights.intersect(ray.origin(), ray.direction())
                    * ray.direction().dot(viewpoint.forward());
            near += Math.abs(frame.depths().at(across, down) / depth - 1) < 0.03 ? 1 : 0;
        }
        Row.require(near >= 90 && frame.warnings().isEmpty(), "only " + near + " of 100 depths are right");
    }
}
