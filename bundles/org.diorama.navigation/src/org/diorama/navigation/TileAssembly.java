package org.diorama.navigation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.diorama.runtime.navigation.NavigationTile;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3i;
import org.recast4j.recast.CompactCell;
import org.recast4j.recast.CompactHeightfield;
import org.recast4j.recast.PolyMesh;
import org.recast4j.recast.RecastConstants;

/** Gives Recast's polygons their heights, and takes them into whole units. Places are in cells of the tile. */
final class TileAssembly {
    /** An outline strays, so a place's own region is looked for this many cells around it. */
    private static final int SEARCH = 2;

    private final CompactHeightfield open;
    private final int unitsWide;
    private final int floor;
    private final Map<Vector3i, Integer> indices = new LinkedHashMap<>();

    /** @param floor the number of cells from height 0 to the lowest */
    TileAssembly(CompactHeightfield open, Grain grain, int floor) {
        this.open = open;
        this.floor = floor;
        unitsWide = grain.units;
    }

    NavigationTile of(PolyMesh mesh, int column, int row) {
        List<NavigationTile.Polygon> polygons = new ArrayList<>();
        for (int i = 0; i < mesh.npolys; i++) {
            List<Vector3dc> corners = Arrays.stream(mesh.polys, 2 * mesh.nvp * i, 2 * mesh.nvp * i + mesh.nvp)
                    .filter(index -> index != RecastConstants.RC_MESH_NULL_IDX)
                    .mapToObj(index -> corner(mesh.verts, 3 * index))
                    .toList();
            int region = mesh.regs[i];
            PolygonSurface surface = new PolygonSurface(
                    corners, (x, z, guess) -> heightAt(x, z, storeyAt((int) x, (int) z, region, guess)));
            polygons.add(new NavigationTile.Polygon(
                    surface.points().stream().mapToInt(this::indexOf).toArray(),
                    corners.size(),
                    surface.triangles(),
                    mesh.areas[i] == TileCells.ROAD));
        }
        int[] points = indices.keySet().stream()
                .flatMapToInt(place -> IntStream.of(place.x, place.y, place.z))
                .toArray();
        return new NavigationTile(column, row, points, polygons);
    }

    private Vector3dc corner(int[] corners, int at) {
        return new Vector3d(corners[at], heightAt(corners[at], corners[at + 2], corners[at + 1]), corners[at + 2]);
    }

    private int indexOf(Vector3dc point) {
        Vector3i place = new Vector3i(
                (int) Math.round(point.x() * unitsWide),
                (int) Math.round((point.y() + floor) * TileCells.UNITS_HIGH),
                (int) Math.round(point.z() * unitsWide));
        return indices.computeIfAbsent(place, absent -> indices.size());
    }

    /** Returns the height of a region in the nearest column that has it. A polygon on a rim may have no region. */
    private double storeyAt(int x, int z, int region, double otherwise) {
        for (int ring = 0; ring <= SEARCH && region != RecastConstants.RC_MULTIPLE_REGS; ring++) {
            for (int i = 0; i < (2 * ring + 1) * (2 * ring + 1); i++) {
                CompactCell places = column(x - ring + i % (2 * ring + 1), z - ring + i / (2 * ring + 1));
                for (int at = places.index; at < places.index + places.count; at++) {
                    if (open.spans[at].reg == region) {
                        return open.spans[at].y;
                    }
                }
            }
        }
        return nearestIn(column(x, z), otherwise, Double.POSITIVE_INFINITY).orElse(otherwise);
    }

    /** Interpolates between the four columns round a place, as far as they can be stepped onto from a height. */
    private double heightAt(double x, double z, double storey) {
        double sum = 0;
        double weights = 0;
        for (int i = 0; i < 4; i++) {
            int column = (int) Math.floor(x - 0.5) + i % 2;
            int row = (int) Math.floor(z - 0.5) + i / 2;
            double weight = (1 - Math.abs(column + 0.5 - x)) * (1 - Math.abs(row + 0.5 - z));
            OptionalDouble height = nearestIn(column(column, row), storey, 2 * open.walkableClimb);
            if (height.isPresent()) {
                sum += weight * height.getAsDouble();
                weights += weight;
            }
        }
        return weights > 0 ? sum / weights : storey;
    }

    private OptionalDouble nearestIn(CompactCell places, double height, double reach) {
        double nearest = Double.POSITIVE_INFINITY;
        for (int at = places.index; at < places.index + places.count; at++) {
            nearest = Math.abs(open.spans[at].y - height) < Math.abs(nearest - height) ? open.spans[at].y : nearest;
        }
        return places.count > 0 && Math.abs(nearest - height) <= reach
                ? OptionalDouble.of(nearest)
                : OptionalDouble.empty();
    }

    private CompactCell column(int x, int z) {
        return open.cells[(z + open.borderSize) * open.width + x + open.borderSize];
    }
}
