package org.diorama.render.internal.mesh;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.diorama.assets.Assortment;
import org.diorama.assets.Attribute;
import org.diorama.assets.Material;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.TriangleMesh;
import org.diorama.render.internal.pass.PassCamera;
import org.eclipse.jdt.annotation.Nullable;

/**
 * One part of a batch's mesh, for a run of its instances.
 *
 * @param level 0 for the mesh itself, from 1 on for its levels of detail, or {@link #IMPOSTOR}
 * @param entries the instances as they are drawn, as {@link SeenInstances} lists them, or none for all in their order
 * @param first counts along that order
 * @param fades whether any of the entries is only partly there
 * @param together takes the place of the part's mesh, if that is one of many in its material
 */
record BatchPart(
        Batch batch,
        MeshAsset.Part part,
        int level,
        int @Nullable [] entries,
        int first,
        int count,
        boolean fades,
        Optional<Repeats> together) {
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
                        .orElseGet(() -> whole(batch))
                        .stream())
                .filter(piece -> wanted.test(piece.material()))
                .sorted(Comparator.comparingInt(BatchPart::level))
                .toList();
    }

    /** Returns every part of all of a batch's instances. */
    static List<BatchPart> whole(Batch batch) {
        InstancePose pose = batch.pose();
        Assortment assortment = batch.assortment();
        List<MeshAsset> meshes = assortment.split(batch.asset());
        boolean joins = assortment.takesTurns() && meshes.size() > Repeats.MOST_APART;
        List<BatchPart> all = new ArrayList<>();
        // Hashing the material of each of thousands of shards would take long.
        Map<Material, Map<Set<Attribute>, Repeats>> joined = new IdentityHashMap<>();
        for (int mesh = 0; mesh < meshes.size(); mesh++) {
            int[] entries = pose != null && assortment.isMixed() ? pose.byMesh().get(mesh) : null;
            for (MeshAsset.Part part : meshes.get(mesh).parts()) {
                if (joins && !part.material().isSeeThrough()) {
                    Repeats alike = joined.computeIfAbsent(part.material(), first -> new HashMap<>())
                            .computeIfAbsent(
                                    part.shadedMesh().attributes().keySet(),
                                    first -> new Repeats(new ArrayList<>(), new ArrayList<>(), meshes.size()));
                    if (alike.meshes().isEmpty()) {
                        all.add(new BatchPart(batch, part, 0, null, 0, batch.count(), false, Optional.of(alike)));
                    }
                    alike.meshes().add(part.shadedMesh());
                    alike.places().add(mesh);
                } else if (entries == null || entries.length > 0) {
                    all.add(new BatchPart(
                            batch,
                            part,
                            0,
                            entries,
                            0,
                            entries == null ? batch.count() : entries.length,
                            false,
                            Optional.empty()));
                }
            }
        }
        return all;
    }

    Repeats repeats(TriangleMesh mesh) {
        return together.orElseGet(() -> Repeats.of(mesh, batch));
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
        return new BatchPart(batch, part, level, others, from, length, fades, together);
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
