package org.diorama.navigation;

import java.util.Arrays;
import java.util.function.IntFunction;
import org.diorama.base.Bounds;
import org.diorama.runtime.collision.Collider;
import org.diorama.runtime.collision.PlacedShape;
import org.diorama.runtime.navigation.Agent;
import org.diorama.runtime.navigation.NavigationTile;
import org.joml.Matrix4d;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.recast4j.recast.CompactCell;
import org.recast4j.recast.CompactHeightfield;
import org.recast4j.recast.Heightfield;
import org.recast4j.recast.RecastCompact;
import org.recast4j.recast.RecastConstants;
import org.recast4j.recast.RecastFilter;
import org.recast4j.recast.RecastRasterization;
import org.recast4j.recast.Span;
import org.recast4j.recast.Telemetry;

/** One tile and a border round it, as Recast's columns of cells. Its methods take places in world space. */
final class TileCells {
    static final int CLOSED = RecastConstants.RC_NULL_AREA;
    static final int GROUND = 1;
    static final int ROAD = 2;

    /** A cell is this many of the agent's units high, which is a sixth of its radius. */
    static final int UNITS_HIGH = 2;

    /** Takes the middle of a column. */
    interface ColumnAction {
        void take(int column, int row, double x, double z);
    }

    /** Chooses among the places on which one could stand. */
    interface Places {
        boolean holds(double x, double y, double z);
    }

    final Agent agent;
    private final Telemetry telemetry = new Telemetry();

    /** The side of a cell, in metres. */
    final double cell;

    /** The number of columns along a side. */
    final int side;

    /** The number of cells from height 0 to the lowest. */
    final int floor;

    private final double cellHeight;
    private final double originX;
    private final double originZ;
    private final int headroom;
    private final int climb;
    private final Heightfield solid;
    private final Heightfield scratch;

    /** The lowest ground of each column, under which no water reaches. */
    private final double[] grounds;

    private CompactHeightfield open = new CompactHeightfield();

    /** @param lowest the height below which there is nothing */
    TileCells(Agent agent, int column, int row, Grain grain, double lowest) {
        this.agent = agent;
        cell = grain.units * agent.unit();
        cellHeight = UNITS_HIGH * agent.unit();
        side = NavigationTile.SIDE / grain.units + 2 * grain.border();
        floor = (int) Math.floor(lowest / cellHeight) - 2;
        originX = column * agent.tileSide() - grain.border() * cell;
        originZ = row * agent.tileSide() - grain.border() * cell;
        headroom = Math.max(2, (int) Math.round(agent.height() / cellHeight) - 1);
        // The steepest slope is a stair of cells, whose steps must be climbed too.
        climb = (int) Math.max(Math.round(agent.step() / cellHeight), Math.ceil(cell * steepest() / cellHeight));
        solid = heightfield(grain);
        scratch = heightfield(grain);
        grounds = new double[side * side];
        Arrays.fill(grounds, Double.NEGATIVE_INFINITY);
    }

    /** Returns the greatest rise for each metre that the agent walks. */
    double steepest() {
        return StrictMath.tan(Math.toRadians(agent.slope()));
    }

    /** Returns the x at which a column starts. */
    double x(double column) {
        return originX + column * cell;
    }

    double z(double row) {
        return originZ + row * cell;
    }

    /** Visits the columns that a box touches. */
    void forColumns(Bounds box, ColumnAction visitor) {
        int firstColumn = (int) Math.max(0, (box.minX() - originX) / cell);
        int lastColumn = (int) Math.min(side - 1, Math.floor((box.maxX() - originX) / cell));
        int lastRow = (int) Math.min(side - 1, Math.floor((box.maxZ() - originZ) / cell));
        for (int row = (int) Math.max(0, (box.minZ() - originZ) / cell); row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                visitor.take(column, row, x(column + 0.5), z(row + 0.5));
            }
        }
    }

    /** Adds a crust of ground, under which there may be a cave. */
    void addGround(int column, int row, double bottom, double top, boolean isWalkable) {
        int highest = (int) Math.round(top / cellHeight - floor);
        int lowest = Math.min(highest - 1, (int) (bottom / cellHeight - floor));
        RecastRasterization.addSpan(solid, column, row, lowest, highest, isWalkable ? GROUND : CLOSED, climb);
        double known = grounds[row * side + column];
        grounds[row * side + column] = Double.isFinite(known) ? Math.min(known, top) : top;
    }

    /** Returns the height of the lowest terrain in a column, or negative infinity if there is none. */
    double groundAt(int column, int row) {
        return grounds[row * side + column];
    }

    /** Adds the triangles of a solid, either side of which can be stood on. A convex one is filled. */
    void add(PlacedShape placed) {
        // Recast rounds tops up, so half a cell less makes it round to the nearest.
        Matrix4d toOwn = new Matrix4d()
                .translation(-originX, -(floor + 0.5) * cellHeight, -originZ)
                .mul(placed.transform());
        Collider.Triangles triangles = placed.shape().triangles();
        int[] indices = triangles.indices();
        float[] corners = triangles.points().clone();
        Vector3d at = new Vector3d();
        for (int i = 0; i < corners.length; i += 3) {
            toOwn.transformPosition(at.set(corners[i], corners[i + 1], corners[i + 2]));
            corners[i] = (float) at.x;
            corners[i + 1] = (float) at.y;
            corners[i + 2] = (float) at.z;
        }
        int[] areas = new int[triangles.count()];
        double steepest = steepest() + 1e-4;
        Arrays.setAll(areas, triangle -> riseOf(corners, indices, 3 * triangle) <= steepest ? GROUND : CLOSED);
        boolean isFilled = placed.shape() instanceof Collider.Convex;
        RecastRasterization.rasterizeTriangles(
                isFilled ? scratch : solid, corners, indices, areas, areas.length, climb, telemetry);
        if (isFilled) {
            forColumns(placed.bounds().grown(cell), (column, row, x, z) -> moveFilled(column, row));
        }
    }

    /** Finds the places with headroom, once all ingredients have filled theirs. Returns whether there are any. */
    boolean findOpenPlaces() {
        RecastFilter.filterLowHangingWalkableObstacles(telemetry, climb, solid);
        RecastFilter.filterWalkableLowHeightSpans(telemetry, headroom, solid);
        open = RecastCompact.buildCompactHeightfield(telemetry, headroom, climb, solid);
        return open.spanCount > 0;
    }

    CompactHeightfield openPlaces() {
        return open;
    }

    /** Gives the chosen open places of a column another kind of area. */
    void mark(int column, int row, int area, Places chosen) {
        CompactCell places = open.cells[row * side + column];
        for (int i = places.index; i < places.index + places.count; i++) {
            if (open.areas[i] != CLOSED
                    && chosen.holds(x(column + 0.5), (open.spans[i].y + floor) * cellHeight, z(row + 0.5))) {
                open.areas[i] = area;
            }
        }
    }

    private void moveFilled(int column, int row) {
        Span bottom = scratch.spans[row * side + column];
        if (bottom != null) {
            Span top = bottom;
            while (top.next != null) {
                top = top.next;
            }
            RecastRasterization.addSpan(solid, column, row, bottom.smin, top.smax, top.area, climb);
            scratch.spans[row * side + column] = null;
        }
    }

    /** Returns a triangle's rise for each metre. It is not a number if the triangle has no area. */
    private static double riseOf(float[] corners, int[] indices, int at) {
        IntFunction<Vector3d> corner =
                index -> new Vector3d(corners[3 * index], corners[3 * index + 1], corners[3 * index + 2]);
        Vector3d first = corner.apply(indices[at]);
        Vector3d normal = corner.apply(indices[at + 1])
                .sub(first)
                .cross(corner.apply(indices[at + 2]).sub(first));
        return Vector2d.length(normal.x, normal.z) / Math.abs(normal.y);
    }

    private Heightfield heightfield(Grain grain) {
        float[] far = {
            (float) (side * cell), (float) (RecastConstants.SPAN_MAX_HEIGHT / 2 * cellHeight), (float) (side * cell)
        };
        return new Heightfield(side, side, new float[3], far, (float) cell, (float) cellHeight, grain.border());
    }
}
