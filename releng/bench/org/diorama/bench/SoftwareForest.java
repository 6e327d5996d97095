package org.diorama.bench;

import java.nio.file.Path;
import java.util.Locale;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Viewpoint;
import org.diorama.render.RenderThread;
import org.diorama.render.Snapshots;

/**
 * Single pictures of a {@link Forest} on the software renderer at 1080p, beside those of the bare valley. The worse
 * ratio counts.
 */
record SoftwareForest(int trees) implements Row {
    @Override
    public Result run(Path checkout) throws Exception {
        if (!RenderThread.graphics().isSoftware()) {
            throw new NoHardware("it needs the software renderer");
        }
        Forest forest = new Forest(checkout, trees);
        SceneGraph bare = forest.bare();
        double[] walk = {time(forest.scene, forest.walk(3)), time(bare, forest.walk(3))};
        double[] flight = {time(forest.scene, forest.flight(3)), time(bare, forest.flight(3))};
        double[] worse = walk[0] / walk[1] > flight[0] / flight[1] ? walk : flight;
        return new Result(
                "ms",
                worse[0],
                worse[1],
                "the bare valley",
                String.format(
                        Locale.ROOT,
                        "%,d trees; on foot %.0f against %.0f ms, from the air %.0f against %.0f ms",
                        forest.trees,
                        walk[0],
                        walk[1],
                        flight[0],
                        flight[1]));
    }

    /** Each picture starts from nothing but compiled shaders, so it uploads, paints impostors and draws all shadows. */
    private static double time(SceneGraph scene, Viewpoint viewpoint) throws Exception {
        return Timing.of(1, 3, run -> Snapshots.render(scene, viewpoint, 3, WIDTH, HEIGHT))
                .median();
    }
}
