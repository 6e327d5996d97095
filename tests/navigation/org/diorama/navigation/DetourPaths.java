package org.diorama.navigation;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.diorama.runtime.navigation.Agent;
import org.diorama.runtime.navigation.NavigationFile;
import org.diorama.runtime.navigation.NavigationTile;
import org.diorama.runtime.navigation.StoredTile;
import org.joml.Vector3dc;
import org.recast4j.detour.DefaultQueryFilter;
import org.recast4j.detour.NavMesh;
import org.recast4j.detour.NavMeshBuilder;
import org.recast4j.detour.NavMeshDataCreateParams;
import org.recast4j.detour.NavMeshParams;
import org.recast4j.detour.NavMeshQuery;
import org.recast4j.detour.QueryFilter;

/** Detour's answers on the same tiles, which it links by itself. It treats roads as other ground. */
final class DetourPaths {
    private static final int CORNERS = 6;
    private static final int NONE = 0xffff;
    private static final int ON_RIM = 0x8000;

    /** Detour's heights may not be negative, so they count from so many units below 0. */
    private static final int DEPTH = 1000;

    private final NavMeshQuery query;
    private final QueryFilter filter = new DefaultQueryFilter();

    DetourPaths(NavigationFile file) {
        NavMeshParams all = new NavMeshParams();
        all.tileWidth = (float) file.agent().tileSide();
        all.tileHeight = all.tileWidth;
        all.maxTiles = file.tiles().size();
        all.maxPolys = 1 << 15;
        NavMesh mesh = new NavMesh(all, CORNERS);
        file.tiles().stream()
                .map(StoredTile::unpack)
                .filter(tile -> !tile.polygons().isEmpty())
                .forEach(tile -> mesh.addTile(NavMeshBuilder.createNavMeshData(describe(tile, file.agent())), 0, 0));
        query = new NavMeshQuery(mesh);
    }

    /** Returns the length on the map of the way between two points of the mesh, if there is one. */
    OptionalDouble length(Vector3dc from, Vector3dc to) {
        float[] start = {(float) from.x(), (float) from.y(), (float) from.z()};
        float[] end = {(float) to.x(), (float) to.y(), (float) to.z()};
        List<Long> polygons = query.findPath(polygonAt(start), polygonAt(end), start, end, filter).result;
        if (polygons.get(polygons.size() - 1) != polygonAt(end)) {
            return OptionalDouble.empty();
        }
        List<float[]> corners = query.findStraightPath(start, end, polygons, 1000, 0).result.stream()
                .map(corner -> corner.getPos())
                .toList();
        return OptionalDouble.of(IntStream.range(1, corners.size())
                .mapToDouble(i -> Math.hypot(
                        corners.get(i)[0] - corners.get(i - 1)[0], corners.get(i)[2] - corners.get(i - 1)[2]))
                .sum());
    }

    private long polygonAt(float[] point) {
        return query.findNearestPoly(point, new float[] {0.01f, 2, 0.01f}, filter)
                .result
                .getNearestRef();
    }

    private static NavMeshDataCreateParams describe(NavigationTile tile, Agent agent) {
        NavMeshDataCreateParams data = new NavMeshDataCreateParams();
        data.verts = tile.points().clone();
        Arrays.setAll(data.verts, i -> data.verts[i] + (i % 3 == 1 ? DEPTH : 0));
        data.vertCount = data.verts.length / 3;
        data.polyCount = tile.polygons().size();
        data.nvp = CORNERS;
        data.polys = new int[2 * CORNERS * data.polyCount];
        Arrays.fill(data.polys, NONE);
        for (int i = 0; i < data.polyCount; i++) {
            NavigationTile.Polygon polygon = tile.polygons().get(i);
            for (int at = 0; at < polygon.corners(); at++) {
                data.polys[2 * CORNERS * i + at] = polygon.corner(at);
                data.polys[2 * CORNERS * i + CORNERS + at] = beyond(tile, polygon.corner(at), polygon.corner(at + 1));
            }
        }
        data.polyAreas = new int[data.polyCount];
        data.polyFlags = IntStream.generate(() -> 1).limit(data.polyCount).toArray();
        data.tileX = tile.column();
        data.tileZ = tile.row();
        data.cs = (float) agent.unit();
        data.ch = data.cs;
        float side = (float) agent.tileSide();
        data.bmin = new float[] {tile.column() * side, -DEPTH * data.ch, tile.row() * side};
        data.bmax = new float[] {data.bmin[0] + side, DEPTH * data.ch, data.bmin[2] + side};
        data.walkableClimb = 1.5f;
        return data;
    }

    /** Returns the polygon beyond an edge, or the side of the tile on which the edge lies. */
    private static int beyond(NavigationTile tile, int from, int to) {
        for (int i = 0; i < tile.polygons().size(); i++) {
            NavigationTile.Polygon other = tile.polygons().get(i);
            if (IntStream.range(0, other.corners())
                    .anyMatch(at -> other.corner(at) == to && other.corner(at + 1) == from)) {
                return i;
            }
        }
        for (int side = 0; side < 4; side++) {
            int rim = side == 1 || side == 2 ? NavigationTile.SIDE : 0;
            if (tile.points()[3 * from + side % 2 * 2] == rim && tile.points()[3 * to + side % 2 * 2] == rim) {
                return ON_RIM | side;
            }
        }
        return ON_RIM | 0xf;
    }
}
