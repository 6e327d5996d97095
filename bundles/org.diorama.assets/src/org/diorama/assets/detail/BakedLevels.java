package org.diorama.assets.detail;

import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.diorama.assets.CacheFile;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.InputException;
import org.diorama.base.Limits;

/** The levels of detail of a {@link LevelShape}, as choices among its vertices. It equals only itself. */
public final class BakedLevels {
    private static final int VERSION = 1;
    private static final int MOST_STEPS = 32;

    /**
     * What is left of one mesh.
     *
     * @param growth by which each of its separate pieces is enlarged
     */
    record Remainder(int[] indices, double growth) {}

    /** @param remainders one for each of the shape's meshes */
    record Step(List<Remainder> remainders, double error) {
        int triangles() {
            return remainders.stream().mapToInt(each -> each.indices.length / 3).sum();
        }
    }

    private final List<Step> steps;
    private final Map<Remainder, TriangleMesh> meshes = new HashMap<>();

    BakedLevels(List<Step> steps) {
        this.steps = steps;
    }

    /** Returns an asset of the shape with these levels, in its own materials. */
    public synchronized MeshAsset addTo(MeshAsset asset) {
        List<MeshAsset.Level> levels = new ArrayList<>();
        for (Step step : steps) {
            List<MeshAsset.Part> parts = new ArrayList<>();
            for (int i = 0; i < asset.parts().size(); i++) {
                MeshAsset.Part whole = asset.parts().get(i);
                Remainder left = step.remainders.get(i);
                if (left.indices.length > 0) {
                    MeshAsset.Part part = new MeshAsset.Part(
                            meshes.computeIfAbsent(left, absent -> meshOf(whole.mesh(), left)), whole.material());
                    // Makes missing tangents now, and not on the render thread.
                    part.shadedMesh();
                    parts.add(part);
                }
            }
            levels.add(new MeshAsset.Level(parts, step.error));
        }
        return asset.withLevels(levels);
    }

    private static TriangleMesh meshOf(TriangleMesh whole, Remainder left) {
        int[] used = Arrays.stream(left.indices).distinct().sorted().toArray();
        TriangleMesh mesh = whole.gathered(
                used,
                Arrays.stream(left.indices)
                        .map(vertex -> Arrays.binarySearch(used, vertex))
                        .toArray());
        return left.growth == 1 ? mesh : new Leaves(mesh).grown(left.growth);
    }

    public void write(Path file) throws InputException {
        CacheFile.write(file, VERSION, out -> {
            out.writeInt(steps.size());
            for (Step step : steps) {
                out.writeDouble(step.error);
                for (Remainder left : step.remainders) {
                    out.writeDouble(left.growth);
                    out.writeInt(left.indices.length);
                    for (int index : left.indices) {
                        out.writeInt(index);
                    }
                }
            }
        });
    }

    /** Reads the file that was written for a shape. */
    public static BakedLevels read(Path file, LevelShape shape) throws InputException {
        return CacheFile.read(file, VERSION, in -> {
            List<Step> steps = new ArrayList<>();
            for (int step = atMost(in, MOST_STEPS, file); step > 0; step--) {
                double error = in.readDouble();
                List<Remainder> remainders = new ArrayList<>();
                for (TriangleMesh mesh : shape.meshes()) {
                    double growth = in.readDouble();
                    int[] indices = new int[atMost(in, mesh.indices().length, file)];
                    for (int i = 0; i < indices.length; i++) {
                        indices[i] = atMost(in, mesh.vertices() - 1, file);
                    }
                    remainders.add(new Remainder(indices, growth));
                }
                steps.add(new Step(remainders, error));
            }
            return new BakedLevels(steps);
        });
    }

    private static int atMost(DataInputStream in, int limit, Path file) throws IOException {
        int number = in.readInt();
        Limits.requireAtMost(file, number, limit, "elements");
        return number;
    }
}
