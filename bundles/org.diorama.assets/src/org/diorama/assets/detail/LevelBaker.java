package org.diorama.assets.detail;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.diorama.assets.TriangleMesh;
import org.diorama.assets.detail.BakedLevels.Remainder;
import org.diorama.assets.detail.BakedLevels.Step;
import org.diorama.base.Bounds;
import org.diorama.base.Limits;
import org.diorama.base.Progress;
import org.diorama.base.tick.EditorTicker;
import org.diorama.base.tick.SlicedWork;
import org.diorama.base.tick.Workers;
import org.diorama.codecs.MeshSimplifier;
import org.joml.Vector3d;

/** Makes the levels of detail of one shape, in steps that each allow twice the error of the one before. */
public final class LevelBaker {
    private static final int STEPS = 9;

    /** The first step's error, as a share of the shape's diagonal. */
    private static final double FINEST = 1.0 / 4096;

    /** A step is kept as a level if it has at most this share of the last level's triangles. */
    private static final double WORTHWHILE = 0.6;

    /** Leaves that grow by their own size count as an error of this share of it. */
    private static final double ERROR_OF_GROWTH = 0.16;

    /** Reduces one mesh, step after step. */
    private interface Reducer {
        /** Returns what is left at an error, which rises from call to call. */
        Remainder at(double error) throws IOException;
    }

    private final LevelShape shape;
    private final List<Reducer> reducers = new ArrayList<>();
    private final List<Step> steps = new ArrayList<>();
    private CompletableFuture<Boolean> last = CompletableFuture.completedFuture(true);

    public LevelBaker(LevelShape shape) {
        this.shape = shape;
    }

    /** Bakes on a background worker, as the ticker hands out the steps. Call it on the ticker's thread. */
    public CompletableFuture<BakedLevels> start(EditorTicker ticker, Progress progress) {
        SlicedWork<Boolean> work = new SlicedWork<>(STEPS, done -> {}, progress, step -> {
            last = last.thenApplyAsync(before -> take(step), Workers.BACKGROUND);
            return last;
        });
        ticker.add(work);
        return work.done().thenApply(done -> new BakedLevels(steps));
    }

    /**
     * Takes a step, and returns whether it became a level. The last always does if none has, so the bake is seen as
     * done.
     */
    private boolean take(int step) {
        double error = Math.scalb(FINEST, step)
                * shape.meshes().stream()
                        .map(TriangleMesh::bounds)
                        .reduce(Bounds.EMPTY, Bounds::union)
                        .size()
                        .length();
        List<Remainder> remainders = new ArrayList<>();
        try {
            for (int i = 0; i < shape.meshes().size(); i++) {
                if (step == 0) {
                    reducers.add(reducer(i));
                }
                remainders.add(reducers.get(i).at(error));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(new IOException("Simplifying a mesh " + Limits.fullHeapAdvice(), e));
        }
        Step taken = new Step(remainders, error);
        int before = steps.isEmpty()
                ? shape.triangles()
                : steps.get(steps.size() - 1).triangles();
        return (taken.triangles() > 0 && taken.triangles() <= WORTHWHILE * before
                        || step == STEPS - 1 && steps.isEmpty())
                && steps.add(taken);
    }

    private Reducer reducer(int index) throws IOException {
        TriangleMesh mesh = shape.meshes().get(index);
        Leaves leaves = shape.isFoliage().get(index) ? new Leaves(mesh) : null;
        if (leaves != null && leaves.count() >= 2 * Leaves.FEWEST) {
            double size = leaves.size();
            return error -> {
                double share = Math.max(
                        Math.pow(1 + error / (ERROR_OF_GROWTH * size), -2), (double) Leaves.FEWEST / leaves.count());
                return share > WORTHWHILE
                        ? new Remainder(mesh.indices(), 1)
                        : new Remainder(leaves.keep(share), 1 / Math.sqrt(share));
            };
        }
        boolean isJoined =
                shape.isFoliage().stream().filter(isFoliage -> !isFoliage).count() > 1;
        return new Simplifying(mesh, new MeshSimplifier(mesh.positions(), mesh.normals(), seams(mesh), isJoined));
    }

    /** Returns which vertices share their place with one that lies elsewhere in the texture. */
    private static boolean[] seams(TriangleMesh mesh) {
        Map<Vector3d, Integer> firstAt = new HashMap<>();
        boolean[] onSeam = new boolean[mesh.vertices()];
        float[] uvs = mesh.uvs();
        for (int vertex = 0; vertex < onSeam.length; vertex++) {
            int first = firstAt.merge(mesh.position(vertex, new Vector3d()), vertex, Math::min);
            onSeam[vertex] = uvs[2 * vertex] != uvs[2 * first] || uvs[2 * vertex + 1] != uvs[2 * first + 1];
        }
        return onSeam;
    }

    /** Simplifies what the step before has left, so that only the first costs much. The errors add up. */
    private static final class Simplifying implements Reducer {
        private final MeshSimplifier simplifier;
        private int[] indices;
        private double spent;

        Simplifying(TriangleMesh mesh, MeshSimplifier simplifier) {
            this.simplifier = simplifier;
            indices = mesh.indices();
        }

        @Override
        public Remainder at(double error) throws IOException {
            if (indices.length > 0) {
                MeshSimplifier.Result result = simplifier.simplify(indices, Math.max(0, error - spent));
                indices = result.indices();
                spent += result.error();
            }
            return new Remainder(indices, 1);
        }
    }
}
