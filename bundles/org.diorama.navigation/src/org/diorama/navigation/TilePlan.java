package org.diorama.navigation;

import java.util.Arrays;
import java.util.List;
import org.diorama.runtime.navigation.Agent;
import org.diorama.runtime.navigation.NavigationTile;
import org.diorama.runtime.navigation.StoredTile;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.recast4j.recast.CompactHeightfield;
import org.recast4j.recast.ContourSet;
import org.recast4j.recast.PolyMesh;
import org.recast4j.recast.RecastArea;
import org.recast4j.recast.RecastConstants;
import org.recast4j.recast.RecastContour;
import org.recast4j.recast.RecastMesh;
import org.recast4j.recast.RecastRegion;
import org.recast4j.recast.Telemetry;

/** All that one tile is built from. Building it runs Recast, on any thread. */
public final class TilePlan {
    /** Raise this when equal ingredients come to give another tile, so that none is taken from an older cache. */
    private static final int VERSION = 1;

    /** How far an outline may stray, in cells. */
    private static final float OUTLINE_ERROR = 1;

    private static final int MOST_CORNERS = 6;

    /** A patch of fewer square radii, with no way off it, is left out. That is 2 m² for a person. */
    private static final int SMALLEST_ISLAND = 22;

    /** A strip of fewer square radii is joined to a neighbour. */
    private static final int SMALLEST_REGION = 400;

    /** The longest edge along a wall, in radii. */
    private static final int LONGEST_EDGE = 32;

    private final Agent agent;
    private final int column;
    private final int row;
    private final List<Ingredient> ingredients;
    private final double lowest;
    private final long hash;

    /** @param lowest the height below which no ingredient fills anything */
    TilePlan(Agent agent, int column, int row, List<Ingredient> ingredients, double lowest) {
        this.agent = agent;
        this.column = column;
        this.row = row;
        this.ingredients = ingredients;
        this.lowest = lowest;
        Hash all = new Hash("tile").add(hash(agent)).add(column).add(row);
        ingredients.forEach(ingredient -> all.add(ingredient.hash()));
        hash = all.value();
    }

    static long hash(Agent agent) {
        return new Hash("agent")
                .addAll(VERSION, agent.radius(), agent.height(), agent.step(), agent.slope(), agent.wading())
                .value();
    }

    public long hash() {
        return hash;
    }

    /** @throws IllegalArgumentException with a clause for users, if Recast cannot build it */
    public StoredTile build() {
        Grain grain = ingredients.stream().anyMatch(Ingredient::isDetailed) ? Grain.FINE : Grain.COARSE;
        try {
            return build(grain, false).pack(hash);
        } catch (RuntimeException tangledOutline) {
            try {
                return build(grain, true).pack(hash);
            } catch (RuntimeException e) {
                throw new IllegalArgumentException(
                        "the tile at x " + Math.round((column + 0.5) * agent.tileSide()) + ", z "
                                + Math.round((row + 0.5) * agent.tileSide())
                                + " has more than 63 storeys, or is too intricate",
                        e);
            }
        }
    }

    /** @param inStrips whether to cut the ground into strips, which gives worse polygons but never a tangled outline */
    private NavigationTile build(Grain grain, boolean inStrips) {
        NavigationTile empty = new NavigationTile(column, row, new int[0], List.of());
        TileCells cells = new TileCells(agent, column, row, grain, lowest);
        ingredients.forEach(ingredient -> ingredient.fill(cells));
        if (!cells.findOpenPlaces()) {
            return empty;
        }
        // Recast warns of an outline that it cannot triangulate, and would leave a hole there.
        Telemetry telemetry = new Telemetry() {
            @Override
            @NonNullByDefault({})
            public void warn(String message) {
                if (!inStrips) {
                    throw new IllegalStateException(message);
                }
            }
        };
        CompactHeightfield open = cells.openPlaces();
        ingredients.forEach(ingredient -> ingredient.close(cells));
        if (Arrays.stream(open.areas).allMatch(area -> area == TileCells.CLOSED)) {
            return empty;
        }
        RecastArea.erodeWalkableArea(telemetry, grain.clearance, open);
        ingredients.forEach(ingredient -> ingredient.mark(cells));
        int cellsInRadius = (int) Math.round(agent.radius() / cells.cell);
        int square = cellsInRadius * cellsInRadius;
        if (inStrips) {
            RecastRegion.buildRegionsMonotone(telemetry, open, SMALLEST_ISLAND * square, SMALLEST_REGION * square);
        } else {
            RecastRegion.buildLayerRegions(telemetry, open, SMALLEST_ISLAND * square);
        }
        ContourSet outlines = RecastContour.buildContours(
                telemetry,
                open,
                OUTLINE_ERROR,
                LONGEST_EDGE * cellsInRadius,
                RecastConstants.RC_CONTOUR_TESS_WALL_EDGES);
        PolyMesh mesh = RecastMesh.buildPolyMesh(telemetry, outlines, MOST_CORNERS);
        return new TileAssembly(open, grain, cells.floor).of(mesh, column, row);
    }
}
