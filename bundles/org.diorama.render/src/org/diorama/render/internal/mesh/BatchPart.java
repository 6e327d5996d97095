package org.diorama.render.internal.mesh;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.diorama.assets.Material;
import org.diorama.assets.MeshAsset;
import org.diorama.render.internal.pass.PassCamera;
import org.eclipse.jdt.annotation.Nullable;

/**
 * One part of a batch's mesh, for a run of its instances.
 *
 * @param level 0 for the mesh itself, from 1 on for its levels of detail, or {@link #IMPOSTOR}
 * @param entries the instances as they are drawn, as {@link SeenInstances} lists them, or none for all in their order
 * @param first counts along that order
 * @param fades whether any of the entries is only partly there
 */
record BatchPart(
        Batch batch, MeshAsset.Part part, int level, int @Nullable [] entries, int first, int count, boolean fades) {
    static final int IMPOSTOR = Integer.MAX_VALUE;

    /**
     * Returns every part with a wanted material of the instances that the camera may see, each at its level of detail.
     * The finest levels, which are the nearest, come first.
     */
    static List<BatchPart> seen(
            List<Batch> batches, PassCamera camera, Predicate<Material> wanted, boolean takesImpostors) {
        List<Batch> inView = batches.stream()
                .filter(batch -> camera.sees(batch.bounds())
                        && batch.asset().parts().stream()
                                .map(MeshAsset.Part::material)
                                .anyMatch(wanted))
                .toList();
        return (inView.stream().mapToLong(Batch::count).sum() > 20_000 ? inView.parallelStream() : inView.stream())
                .flatMap(batch -> batch
                        .cells()
                        .map(cells -> new SeenInstances(batch, cells, camera, takesImpostors).parts())
                        .orElseGet(() -> whole(batch, null, batch.count()))
                        .stream())
                .filter(piece -> wanted.test(piece.material()))
                .sorted(Comparator.comparingInt(BatchPart::level))
                .toList();
    }

    static List<BatchPart> whole(Batch batch, int @Nullable [] entries, int count) {
        return batch.asset().parts().stream()
                .map(part -> new BatchPart(batch, part, 0, entries, 0, count, false))
                .toList();
    }

    Material material() {
        return part.material();
    }

    boolean isImpostor() {
        return level == IMPOSTOR;
    }

    /** Returns the entry at a place in its order. */
    int entry(int index) {
        int[] listed = entries;
        return listed == null ? index : listed[index];
    }

    BatchPart withRun(int[] others, int from, int length) {
        return new BatchPart(batch, part, level, others, from, length, fades);
    }

    /** Returns the run without the instances whose nodes are not among some. */
    BatchPart ofNodes(Set<String> ids) {
        if (batch.members().isEmpty()) {
            return this;
        }
        int[] kept = IntStream.range(first, first + count)
                .map(this::entry)
                .filter(entry -> ids.contains(batch.members().get(SeenInstances.instanceOf(entry))))
                .toArray();
        return withRun(kept, 0, kept.length);
    }
}
