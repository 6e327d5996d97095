package org.diorama.assets.light;

import java.nio.FloatBuffer;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.base.tick.EditorTicker;
import org.diorama.base.tick.SlicedWork;
import org.diorama.base.tick.Workers;
import org.joml.Vector3d;

/** Bakes the distance field of one shape. Making it takes as long as sorting the triangles, so do that on a worker. */
public final class FieldBaker {
    private static final int FEWEST_NODES_A_SIDE = 9;
    private static final int ROWS_A_SLICE = 12;
    private static final int SURFACE_POINTS = 4000;
    /**
     * The rays that decide what is inside. They run roughly along the axes, but miss the edges of meshes that are built
     * along them.
     */
    private static final List<Vector3d> RAYS = List.of(
            new Vector3d(1, 0.0371, 0.0213), new Vector3d(-1, -0.0293, 0.0419),
            new Vector3d(0.0233, 1, -0.0347), new Vector3d(-0.0431, -1, 0.0179),
            new Vector3d(0.0317, -0.0197, 1), new Vector3d(-0.0271, 0.0389, -1));

    private final TriangleTree tree;
    private final boolean hollow;
    private final Bounds bounds;
    private final int[] nodes = new int[3];

    public FieldBaker(FieldShape shape) {
        tree = new TriangleTree(shape);
        hollow = shape.hollow();
        Vector3d size = shape.bounds().size();
        double longest = size.get(size.maxComponent());
        bounds = shape.bounds().grown(2e-5 * longest);
        for (int axis = 0; axis < 3; axis++) {
            int cells = (int) Math.ceil(size.get(axis) / longest * (DistanceField.MOST_NODES_A_SIDE - 1));
            nodes[axis] = Math.max(FEWEST_NODES_A_SIDE, cells + 1);
        }
    }

    /** Bakes a field and waits for it, so it is not for the UI thread or a worker. */
    public static DistanceField bake(FieldShape shape, Progress progress) {
        return EditorTicker.await(ticker -> new FieldBaker(shape).start(ticker, progress), progress);
    }

    /** Starts baking on the ticker's ticks. Call it on the ticker's thread. */
    public CompletableFuture<DistanceField> start(EditorTicker ticker, Progress progress) {
        int rows = nodes[1] * nodes[2];
        FloatBuffer distances = FloatBuffer.allocate(rows * nodes[0]);
        var work = new SlicedWork<float[]>(
                (rows - 1) / ROWS_A_SLICE + 1,
                slice -> rows(slice * ROWS_A_SLICE, Math.min(rows, (slice + 1) * ROWS_A_SLICE)),
                distances::put,
                progress);
        ticker.add(work);
        return work.done().thenApplyAsync(done -> calibrated(distances.array()), Workers.BACKGROUND);
    }

    private float[] rows(int from, int to) {
        float[] distances = new float[(to - from) * nodes[0]];
        Vector3d step = bounds.size().div(nodes[0] - 1, nodes[1] - 1, nodes[2] - 1);
        Vector3d point = new Vector3d();
        for (int row = from; row < to; row++) {
            double last = bounds.size().length();
            boolean inside = false;
            for (int x = 0; x < nodes[0]; x++) {
                point.set(x, row % nodes[1], row / nodes[1]).mul(step).add(bounds.minX(), bounds.minY(), bounds.minZ());
                double distance = tree.distance(point, last + step.x);
                // The side can change only where the surface fits between two nodes.
                if (x == 0 || last + distance <= 1.001 * step.x) {
                    inside = !hollow && isInside(point);
                }
                distances[(row - from) * nodes[0] + x] = (float) (inside ? -distance : distance);
                last = distance;
            }
        }
        return distances;
    }

    /**
     * Returns whether most rays find the point inside, so that a solid with a hole keeps its inside and a sheet has
     * none.
     */
    private boolean isInside(Vector3d point) {
        return RAYS.stream().filter(ray -> tree.exits(point, ray) > 0).count() >= 4;
    }

    /** Measures how far the grid misses the surface. */
    private DistanceField calibrated(float[] distances) {
        DistanceField raw = new DistanceField(bounds, nodes[0], nodes[1], nodes[2], distances, 0, 0);
        double[] onSurface = tree.surfacePoints(SURFACE_POINTS).stream()
                .mapToDouble(point -> raw.at(point.x, point.y, point.z))
                .sorted()
                .toArray();
        if (onSurface.length == 0) {
            return raw;
        }
        double cell = bounds.size().length() / DistanceField.MOST_NODES_A_SIDE;
        double skin = Math.max(0, onSurface[onSurface.length * 98 / 100]);
        // Surfaces that are buried in other parts say nothing about the grid.
        double slack = skin - Numbers.clamp(onSurface[onSurface.length / 100], -0.2 * cell, 0);
        return new DistanceField(bounds, nodes[0], nodes[1], nodes[2], distances, skin, slack);
    }
}
