package org.diorama.assets;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.base.SeededRandom;

/**
 * Says which of several meshes each instance shows. The meshes lie one after another among the parts of one asset, so
 * that whatever changes its materials changes theirs. It equals only itself.
 */
public final class Assortment {
    /** Every instance shows the whole asset. */
    public static final Assortment SINGLE = new Assortment(new int[2], new double[0], 0);

    private static final long STREAM = 6L << 32;

    /** The index of each mesh's first part, and then the number of all parts. */
    private final int[] firstParts;

    /** For each mesh, the share of the instances that it and those before it get. It is empty if they take turns. */
    private final double[] sharesUpTo;

    private final int seed;

    private Assortment(int[] firstParts, double[] sharesUpTo, int seed) {
        this.firstParts = firstParts;
        this.sharesUpTo = sharesUpTo;
        this.seed = seed;
    }

    /**
     * Mixes meshes.
     *
     * @param partCounts of each mesh
     * @param weights of each mesh. With none, or with all 0, the meshes take turns.
     */
    public static Assortment of(List<Integer> partCounts, List<Double> weights, int seed) {
        int[] firstParts = new int[partCounts.size() + 1];
        Arrays.setAll(firstParts, i -> i == 0 ? 0 : firstParts[i - 1] + partCounts.get(i - 1));
        double[] sums = weights.stream().mapToDouble(Double::doubleValue).toArray();
        Arrays.parallelPrefix(sums, Double::sum);
        double total = sums.length == 0 ? 0 : sums[sums.length - 1];
        return partCounts.size() == 1
                ? SINGLE
                : new Assortment(
                        firstParts,
                        Arrays.stream(sums)
                                .filter(sum -> total > 0)
                                .map(sum -> sum / total)
                                .toArray(),
                        seed);
    }

    /** Returns the asset that holds the parts of all the meshes. A lone mesh keeps its skeleton and its levels. */
    public static MeshAsset joined(List<MeshAsset> meshes) {
        return meshes.size() == 1
                ? meshes.get(0)
                : new MeshAsset(
                        meshes.stream().flatMap(mesh -> mesh.parts().stream()).toList());
    }

    /** Returns the number of meshes. */
    public int size() {
        return firstParts.length - 1;
    }

    public boolean isMixed() {
        return size() > 1;
    }

    /** Returns whether instance after instance shows mesh after mesh. */
    public boolean takesTurns() {
        return sharesUpTo.length == 0;
    }

    /** Returns the index of an instance's mesh. */
    public int meshOf(int instance) {
        if (takesTurns()) {
            return instance % size();
        }
        float chance = SeededRandom.unit(seed + STREAM, instance);
        int mesh = 0;
        while (sharesUpTo[mesh] <= chance) {
            mesh++;
        }
        return mesh;
    }

    /** Returns for each mesh the indices of those among so many instances that show it, in rising order. */
    public List<int[]> instancesByMesh(int count) {
        List<IntStream.Builder> lists =
                Stream.generate(IntStream::builder).limit(size()).toList();
        IntStream.range(0, count)
                .forEach(instance -> lists.get(meshOf(instance)).add(instance));
        return lists.stream().map(list -> list.build().toArray()).toList();
    }

    /** Takes apart what {@link #joined} made. */
    public List<MeshAsset> split(MeshAsset all) {
        return isMixed()
                ? IntStream.range(0, size())
                        .mapToObj(mesh -> new MeshAsset(all.parts().subList(firstParts[mesh], firstParts[mesh + 1])))
                        .toList()
                : List.of(all);
    }
}
