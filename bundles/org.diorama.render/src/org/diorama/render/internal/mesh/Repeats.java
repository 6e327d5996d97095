package org.diorama.render.internal.mesh;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.diorama.assets.TriangleMesh;

/**
 * Meshes that are joined on the GPU, so that one of OpenGL's instances draws several of ours.
 *
 * @param places for each mesh, which of those it belongs to; none if each is the next one's
 * @param period how many of ours that are
 */
record Repeats(List<TriangleMesh> meshes, List<Integer> places, int period) {
    /** More meshes than this that take turns, such as shards, are drawn together. */
    static final int MOST_APART = 8;

    /** A GPU wastes time between instances, so a small mesh is repeated until each has about so many vertices. */
    private static final int VERTICES_PER_INSTANCE = 1024;

    private static final int FEWEST_TO_REPEAT = 256;

    static Repeats of(TriangleMesh mesh, Batch batch) {
        int copies = batch.count() / batch.assortment().size() < FEWEST_TO_REPEAT
                ? 1
                : Math.max(1, VERTICES_PER_INSTANCE / Math.max(1, mesh.vertices()));
        return new Repeats(Collections.nCopies(copies, mesh), List.of(), copies);
    }

    /** Returns the number of indices that so many of our instances need. */
    int indices(int instances) {
        return places.isEmpty()
                ? Math.min(period, instances) * meshes.get(0).indices().length
                : meshes.stream().mapToInt(mesh -> mesh.indices().length).sum();
    }

    /** Returns the place of each vertex of the joined mesh, or nothing if there is only one. */
    float[] placesOfVertices() {
        float[] all = new float
                [period == 1
                        ? 0
                        : meshes.stream().mapToInt(TriangleMesh::vertices).sum()];
        for (int mesh = 0, first = 0;
                first < all.length;
                first += meshes.get(mesh++).vertices()) {
            Arrays.fill(all, first, first + meshes.get(mesh).vertices(), places.isEmpty() ? mesh : places.get(mesh));
        }
        return all;
    }
}
