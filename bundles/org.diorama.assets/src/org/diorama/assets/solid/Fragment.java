package org.diorama.assets.solid;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntBinaryOperator;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.Bounds;

/**
 * A part or a shard of a model, where it lies in the whole.
 *
 * @param meshes by the index of the model's mesh that each is a part of. Cut faces have the index after the last.
 */
public record Fragment(SortedMap<Integer, TriangleMesh> meshes) {
    /** Returns the pieces of a model that hang together by the positions of their vertices, from the ground up. */
    public static List<Fragment> connected(List<TriangleMesh> model) {
        Welded welded = new Welded(model);
        DisjointSets sets = new DisjointSets(welded.points.size());
        for (int corner = 0; corner < welded.corners.length; corner++) {
            sets.join(welded.corners[corner], welded.corners[Welded.next(corner)]);
        }
        return upwards(grouped(
                model, (mesh, triangle) -> sets.find(welded.corners[3 * (welded.firstTriangles[mesh] + triangle)])));
    }

    /**
     * Returns a fragment for each owner of triangles, in the owners' order.
     *
     * @param owner gives a number for the index of a mesh and of a triangle in it
     */
    public static List<Fragment> grouped(List<TriangleMesh> model, IntBinaryOperator owner) {
        Map<Integer, Fragment> fragments = new TreeMap<>();
        for (int index = 0; index < model.size(); index++) {
            TriangleMesh mesh = model.get(index);
            Map<Integer, IntList> owned = new HashMap<>();
            for (int corner = 0; corner < mesh.indices().length; corner++) {
                owned.computeIfAbsent(owner.applyAsInt(index, corner / 3), none -> new IntList())
                        .add(mesh.indices()[corner]);
            }
            for (Map.Entry<Integer, IntList> each : owned.entrySet()) {
                int[] corners = each.getValue().toArray();
                int[] vertices = Arrays.stream(corners).sorted().distinct().toArray();
                Arrays.setAll(corners, corner -> Arrays.binarySearch(vertices, corners[corner]));
                fragments
                        .computeIfAbsent(each.getKey(), none -> new Fragment(new TreeMap<>()))
                        .meshes
                        .put(index, mesh.gathered(vertices, corners));
            }
        }
        return List.copyOf(fragments.values());
    }

    /** Sorts fragments by their lowest points, so that a model whose pieces come by index is built from the ground. */
    static List<Fragment> upwards(List<Fragment> fragments) {
        return fragments.stream()
                .sorted(Comparator.comparingDouble(
                                (Fragment each) -> each.bounds().minY())
                        .thenComparingDouble(each -> each.bounds().maxY()))
                .toList();
    }

    public Bounds bounds() {
        return meshes.values().stream().map(TriangleMesh::bounds).reduce(Bounds.EMPTY, Bounds::union);
    }
}
