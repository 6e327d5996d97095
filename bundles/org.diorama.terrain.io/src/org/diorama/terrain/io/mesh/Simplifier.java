package org.diorama.terrain.io.mesh;

import java.util.BitSet;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.HoleMap;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Terrain;

/**
 * Covers a height field with right triangles that lie within a tolerance of its surface everywhere, and leave no
 * cracks. The field's rim is kept exactly, so that neighbouring tiles meet, and holes are left out to the cell.
 *
 * <p>Two triangles that share their long side form a diamond, and are halved together. A diamond is split if it is too
 * coarse, if it crosses the field's edge, or if a smaller diamond that depends on it is split.
 */
public final class Simplifier {
    private static final double ERROR_UNDER_FEET = 0.001;

    /** The error that is allowed on the rim, in stored heights. It leaves room only for rounding. */
    private static final double ERROR_ON_RIM = 1e-9;

    private final HeightField heights;
    private final HoleMap holes;
    private final double tolerance;
    /** The cells along a side of the square that covers the field: a power of two. */
    private final int side;
    /** The diamonds that are split, by their centres. */
    private final BitSet split = new BitSet();

    /** The corners of the cells on which something stands, as y * width + x. */
    private final BitSet underFeet = new BitSet();

    private final double toleranceUnderFeet;

    /**
     * Decides which triangles to keep.
     *
     * @param error the metres by which the triangles may miss the surface
     * @param feet X and Z in turn, in metres, of the places where something stands. There the error is at most 1 mm.
     */
    public Simplifier(Terrain terrain, double error, double[] feet, Progress progress) {
        heights = terrain.heights();
        holes = terrain.holes();
        tolerance = error / heights.scale().stretch();
        toleranceUnderFeet = Math.min(error, ERROR_UNDER_FEET) / heights.scale().stretch();
        for (int i = 0; i < feet.length; i += 2) {
            int x = Numbers.clamp((int) (feet[i] / heights.scale().spacingX()), 0, heights.width() - 2);
            int y = Numbers.clamp((int) (feet[i + 1] / heights.scale().spacingZ()), 0, heights.depth() - 2);
            underFeet.set(y * heights.width() + x, y * heights.width() + x + 2);
            underFeet.set((y + 1) * heights.width() + x, (y + 1) * heights.width() + x + 2);
        }
        side = Integer.highestOneBit(2 * Math.max(heights.width(), heights.depth()) - 3);
        for (int half = 1; half < side; half *= 2) {
            Progress level = progress.part(Math.log(half) / Math.log(side), Math.log(2 * half) / Math.log(side));
            splitLevel(half, false, level.part(0, 0.5));
            splitLevel(half, true, level.part(0.5, 1));
        }
    }

    /**
     * Decides which diamonds of one size to split. Those that stand on a corner are centred on cells' edges, and the
     * upright ones on cells' centres.
     */
    private void splitLevel(int half, boolean upright, Progress progress) {
        int lastColumn = Math.min(side, heights.width() + half) / half;
        int lastRow = Math.min(side, heights.depth() + half) / half;
        for (int row = upright ? 1 : 0; row <= lastRow; row += upright ? 2 : 1) {
            progress.step((double) row / lastRow);
            for (int column = upright ? 1 : 1 - row % 2; column <= lastColumn; column += 2) {
                int towardsX = column % 2 * half;
                int towardsY = row % 2 * half * (upright && (column / 2 + row / 2) % 2 == 1 ? -1 : 1);
                int x = column * half;
                int y = row * half;
                if (mustSplit(x, y, towardsX, towardsY) || mustSplit(x, y, -towardsX, -towardsY)) {
                    split.set(y * (side + 1) + x);
                }
            }
        }
    }

    /** Returns whether to split the triangle whose long side runs from (x, y) by (ux, uy) in both directions. */
    private boolean mustSplit(int x, int y, int ux, int uy) {
        int apexX = x - uy;
        int apexY = y + ux;
        int left = Math.min(x - Math.abs(ux), apexX);
        int top = Math.min(y - Math.abs(uy), apexY);
        int right = Math.max(x + Math.abs(ux), apexX);
        int bottom = Math.max(y + Math.abs(uy), apexY);
        if (left < 0 || top < 0 || left >= heights.width() - 1 || top >= heights.depth() - 1) {
            return false;
        } else if (right >= heights.width() || bottom >= heights.depth()) {
            return true;
        } else if (isSplit(x + ux, y + uy, apexX, apexY)
                || isSplit(x - ux, y - uy, apexX, apexY)
                || !holes.isEmpty() && meetsHolesEdge(new Region(left, top, right, bottom))) {
            return true;
        }
        int reach = ux * ux + uy * uy;
        double middle = ((double) heights.get(x + ux, y + uy) + heights.get(x - ux, y - uy)) / 2;
        double alongRise = (heights.get(x + ux, y + uy) - middle) / reach;
        double acrossRise = (heights.get(apexX, apexY) - middle) / reach;
        for (int row = top; row <= bottom; row++) {
            for (int column = left; column <= right; column++) {
                int along = (column - x) * ux + (row - y) * uy;
                int across = (row - y) * ux - (column - x) * uy;
                if (across >= 0
                        && Math.abs(along) + across <= reach
                        && Math.abs(middle + along * alongRise + across * acrossRise - heights.get(column, row))
                                > toleranceAt(column, row)) {
                    return true;
                }
            }
        }
        return cutsCells(x + ux, y + uy, x - ux, y - uy)
                || cutsCells(x + ux, y + uy, apexX, apexY)
                || cutsCells(x - ux, y - uy, apexX, apexY);
    }

    /**
     * Returns whether an edge misses the centre of a cell whose diagonal it crosses. Between samples, those centres are
     * the only places where the distance between the two surfaces can peak.
     */
    private boolean cutsCells(int ax, int ay, int bx, int by) {
        if (bx - ax != ay - by) {
            return false;
        } else if (bx < ax) {
            return cutsCells(bx, by, ax, ay);
        }
        double start = heights.get(ax, ay);
        double rise = (heights.get(bx, by) - start) / (bx - ax);
        for (int i = 0; i < bx - ax; i++) {
            int left = ax + i;
            int top = ay - i - 1;
            double centre = ((double) heights.get(left, top) + heights.get(left + 1, top + 1)) / 2;
            double allowed = underFeet.get(top * heights.width() + left) ? toleranceUnderFeet : tolerance;
            if (Math.abs(start + (i + 0.5) * rise - centre) > allowed) {
                return true;
            }
        }
        return false;
    }

    private boolean meetsHolesEdge(Region cells) {
        boolean first = holes.isHole(cells.x0(), cells.y0());
        return IntStream.range(0, cells.area())
                .anyMatch(i -> holes.isHole(cells.x0() + i % cells.width(), cells.y0() + i / cells.width()) != first);
    }

    private double toleranceAt(int x, int y) {
        if (x == 0 || y == 0 || x == heights.width() - 1 || y == heights.depth() - 1) {
            return ERROR_ON_RIM;
        }
        return underFeet.get(y * heights.width() + x) ? toleranceUnderFeet : tolerance;
    }

    /** Returns whether the triangles on this long side are halved. */
    private boolean isSplit(int ax, int ay, int bx, int by) {
        return (ax + bx) % 2 == 0 && (ay + by) % 2 == 0 && split.get((ay + by) / 2 * (side + 1) + (ax + bx) / 2);
    }

    /** Gives three corners for each triangle, anticlockwise from above, as y * width + x. */
    public void forEachCorner(IntConsumer corner) {
        emit(0, 0, side, side, side, 0, corner);
        emit(side, side, 0, 0, 0, side, corner);
    }

    public long triangles() {
        long[] corners = {0};
        forEachCorner(corner -> corners[0]++);
        return corners[0] / 3;
    }

    private void emit(int ax, int ay, int bx, int by, int apexX, int apexY, IntConsumer corner) {
        int width = heights.width();
        if (isSplit(ax, ay, bx, by)) {
            emit(apexX, apexY, ax, ay, (ax + bx) / 2, (ay + by) / 2, corner);
            emit(bx, by, apexX, apexY, (ax + bx) / 2, (ay + by) / 2, corner);
        } else if (Math.max(Math.max(ax, bx), apexX) < width
                && Math.max(Math.max(ay, by), apexY) < heights.depth()
                && !holes.isHole((ax + bx + apexX) / 3, (ay + by + apexY) / 3)) {
            // Where both halves of a cell are left across the field's own diagonal, they are turned to lie along it.
            int oppositeX = ax + bx - apexX;
            int oppositeY = ay + by - apexY;
            boolean turns = (bx - ax) * (by - ay) == -1 && split.get(oppositeY * (side + 1) + oppositeX);
            corner.accept(ay * width + ax);
            corner.accept(turns ? oppositeY * width + oppositeX : by * width + bx);
            corner.accept(apexY * width + apexX);
        }
    }
}
