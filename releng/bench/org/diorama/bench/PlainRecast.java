package org.diorama.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.diorama.graph.Colliders;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.TerrainObject;
import org.diorama.runtime.collision.Collider;
import org.diorama.runtime.navigation.Agent;
import org.diorama.runtime.terrain.Terrain;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.recast4j.detour.DefaultQueryFilter;
import org.recast4j.detour.NavMesh;
import org.recast4j.detour.NavMeshBuilder;
import org.recast4j.detour.NavMeshDataCreateParams;
import org.recast4j.detour.NavMeshParams;
import org.recast4j.detour.NavMeshQuery;
import org.recast4j.detour.QueryFilter;
import org.recast4j.recast.AreaModification;
import org.recast4j.recast.PolyMesh;
import org.recast4j.recast.Recast;
import org.recast4j.recast.RecastBuilder;
import org.recast4j.recast.RecastBuilderConfig;
import org.recast4j.recast.RecastConfig;
import org.recast4j.recast.RecastConstants;
import org.recast4j.recast.geom.SingleTrimeshInputGeomProvider;

/**
 * A scene's mesh as recast4j's own builder makes it, on all cores, and Detour's paths on that. It has the cells of our
 * fine tiles everywhere, and is spared the ground under deep water. It knows no roads.
 */
final class PlainRecast {
    private static final int TILE = 192;
    private static final int CORNERS = 6;

    /** The wall-clock time of the build. */
    final double seconds;

    private final NavMeshQuery query;
    private final QueryFilter filter = new DefaultQueryFilter();
    private final List<Float> points = new ArrayList<>();
    private final List<Integer> indices = new ArrayList<>();

    PlainRecast(SceneGraph scene, Agent agent) {
        for (TerrainObject ground : scene.terrains()) {
            Terrain terrain = ground.terrain();
            add(
                    Collider.Triangles.ofGround(
                            terrain.heights(),
                            terrain.holes(),
                            terrain.heights().tiling().all()),
                    ground.transform(),
                    at -> at.y > terrain.settings().waterLevelAt(at.x, at.z) - agent.wading());
        }
        Colliders colliders = Colliders.NONE.next(scene, 0);
        colliders.within(colliders.bounds()).stream()
                .filter(found -> !found.changes())
                .forEach(found ->
                        add(found.placed().shape().triangles(), found.placed().transform(), at -> true));
        float cell = (float) agent.radius() / 3;
        RecastConfig config = new RecastConfig(
                true,
                TILE,
                TILE,
                6,
                RecastConstants.PartitionType.LAYERS,
                cell,
                cell / 2,
                (float) agent.slope(),
                true,
                true,
                true,
                (float) agent.height(),
                2.99f * cell,
                (float) agent.step(),
                2,
                36,
                96 * cell,
                1,
                CORNERS,
                true,
                18,
                2,
                new AreaModification(1));
        float[] corners = new float[points.size()];
        IntStream.range(0, corners.length).forEach(i -> corners[i] = points.get(i));
        int[] faces = indices.stream().mapToInt(Integer::intValue).toArray();
        long start = System.nanoTime();
        var input = new SingleTrimeshInputGeomProvider(corners, faces);
        int[] count = Recast.calcTileCount(input.getMeshBoundsMin(), input.getMeshBoundsMax(), cell, TILE, TILE);
        // Its own loop over the tiles would keep all their cells, which takes gigabytes.
        List<RecastBuilder.RecastBuilderResult> tiles = IntStream.range(0, count[0] * count[1])
                .parallel()
                .mapToObj(i -> new RecastBuilder()
                        .build(
                                input,
                                new RecastBuilderConfig(
                                        config,
                                        input.getMeshBoundsMin(),
                                        input.getMeshBoundsMax(),
                                        i % count[0],
                                        i / count[0])))
                .filter(tile -> tile.getMesh().npolys > 0)
                .map(tile -> new RecastBuilder.RecastBuilderResult(
                        tile.tileX, tile.tileZ, null, null, null, tile.getMesh(), tile.getMeshDetail(), null))
                .toList();
        seconds = (System.nanoTime() - start) / 1e9;
        NavMeshParams all = new NavMeshParams();
        System.arraycopy(input.getMeshBoundsMin(), 0, all.orig, 0, 3);
        all.tileWidth = TILE * cell;
        all.tileHeight = TILE * cell;
        all.maxTiles = tiles.size();
        all.maxPolys = 1 << 15;
        NavMesh mesh = new NavMesh(all, CORNERS);
        tiles.forEach(tile -> mesh.addTile(NavMeshBuilder.createNavMeshData(forDetour(tile, agent)), 0, 0));
        query = new NavMeshQuery(mesh);
    }

    /** Returns the length on the map of Detour's path, or NaN if that does not arrive. */
    double pathLength(Vector3dc from, Vector3dc to) {
        float[] start = {(float) from.x(), (float) from.y(), (float) from.z()};
        float[] end = {(float) to.x(), (float) to.y(), (float) to.z()};
        float[] reach = {0.5f, 1, 0.5f};
        long last = query.findNearestPoly(end, reach, filter).result.getNearestRef();
        long first = query.findNearestPoly(start, reach, filter).result.getNearestRef();
        List<Long> polygons = query.findPath(first, last, start, end, filter).result;
        if (polygons == null || polygons.get(polygons.size() - 1) != last) {
            return Double.NaN;
        }
        double length = 0;
        float[] before = start;
        for (var corner : query.findStraightPath(start, end, polygons, 4096, 0).result) {
            length += Math.hypot(corner.getPos()[0] - before[0], corner.getPos()[2] - before[2]);
            before = corner.getPos();
        }
        return length;
    }

    /** Adds the triangles that have a wanted corner, which is asked in their own space. */
    private void add(Collider.Triangles triangles, Matrix4dc toWorld, Predicate<Vector3d> isWanted) {
        int first = points.size() / 3;
        float[] own = triangles.points();
        BitSet wanted = new BitSet();
        for (int i = 0; i < own.length; i += 3) {
            Vector3d at = new Vector3d(own[i], own[i + 1], own[i + 2]);
            wanted.set(i / 3, isWanted.test(at));
            toWorld.transformPosition(at);
            points.addAll(List.of((float) at.x, (float) at.y, (float) at.z));
        }
        for (int i = 0; i < triangles.indices().length; i += 3) {
            if (Arrays.stream(triangles.indices(), i, i + 3).anyMatch(wanted::get)) {
                Arrays.stream(triangles.indices(), i, i + 3).forEach(index -> indices.add(first + index));
            }
        }
    }

    private static NavMeshDataCreateParams forDetour(RecastBuilder.RecastBuilderResult tile, Agent agent) {
        PolyMesh mesh = tile.getMesh();
        NavMeshDataCreateParams data = new NavMeshDataCreateParams();
        data.verts = mesh.verts;
        data.vertCount = mesh.nverts;
        data.polys = mesh.polys;
        data.polyCount = mesh.npolys;
        data.polyAreas = mesh.areas;
        data.polyFlags = mesh.areas;
        data.nvp = mesh.nvp;
        data.detailMeshes = tile.getMeshDetail().meshes;
        data.detailVerts = tile.getMeshDetail().verts;
        data.detailVertsCount = tile.getMeshDetail().nverts;
        data.detailTris = tile.getMeshDetail().tris;
        data.detailTriCount = tile.getMeshDetail().ntris;
        data.tileX = tile.tileX;
        data.tileZ = tile.tileZ;
        data.bmin = mesh.bmin;
        data.bmax = mesh.bmax;
        data.cs = mesh.cs;
        data.ch = mesh.ch;
        data.walkableClimb = (float) agent.step();
        data.buildBvTree = true;
        return data;
    }
}
