package org.diorama.terrain.shadow;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Parallel;
import org.diorama.runtime.terrain.Region;

/** A pyramid of tables that bound the height and the slopes of the ground. It takes about 0.4 bytes a sample. */
final class ReliefBounds {
    /** A cell of the finest level spans eight samples, and shares its far edges with the next cells. */
    private static final int CELL_SHIFT = 3;

    private static final int CELL = 1 << CELL_SHIFT;
    private static final int MOST_CELLS_ACROSS = 8;
    /** The number of components in a {@link Relief}. */
    private static final int FIELDS = 5;

    /**
     * One level of the pyramid.
     *
     * @param bounds the components of each cell's relief
     */
    private record Table(int shift, int columns, int rows, float[] bounds) {
        /** Returns the index in the bounds of the cell that holds a position, or of the nearest. */
        int indexAt(int x, int y) {
            int column = Math.min(Math.max(x, 0) >> shift, columns - 1);
            int row = Math.min(Math.max(y, 0) >> shift, rows - 1);
            return FIELDS * (row * columns + column);
        }

        private Table halved() {
            int across = (columns + 1) / 2;
            int down = (rows + 1) / 2;
            float[] merged = new float[FIELDS * across * down];
            Arrays.fill(merged, Float.NEGATIVE_INFINITY);
            for (int row = 0; row < rows; row++) {
                for (int i = 0; i < FIELDS * columns; i++) {
                    int at = FIELDS * (row / 2 * across + i / FIELDS / 2) + i % FIELDS;
                    merged[at] = Math.max(merged[at], bounds[FIELDS * row * columns + i]);
                }
            }
            return new Table(shift + 1, across, down, merged);
        }
    }

    /** The greatest height, and the most that the ground gains from a sample to its neighbour on each side. */
    record Relief(float highest, float east, float west, float south, float north) {
        /**
         * Returns the most that the ground can gain over a move, in samples. It is negative where the ground only
         * falls.
         */
        double gain(double x, double y) {
            return (x > 0 ? x * east : -x * west) + (y > 0 ? y * south : -y * north);
        }

        /** Returns the most that the ground can differ within these distances along the axes. */
        double spread(double x, double y) {
            return x * Math.max(east, west) + y * Math.max(south, north);
        }
    }

    private final List<Table> levels = new ArrayList<>();

    private ReliefBounds(Table cells) {
        levels.add(cells);
        for (Table level = cells; level.columns > 1 || level.rows > 1; levels.add(level)) {
            level = level.halved();
        }
    }

    static ReliefBounds of(HeightField heights) {
        int columns = (heights.width() + CELL - 1) >> CELL_SHIFT;
        int rows = (heights.depth() + CELL - 1) >> CELL_SHIFT;
        Table cells = new Table(CELL_SHIFT, columns, rows, new float[FIELDS * columns * rows]);
        Parallel.map(
                heights.tiling().count(),
                tile -> measure(heights, heights.tiling().region(tile), cells));
        return new ReliefBounds(cells);
    }

    /** Returns the bounds of a field of the same size that differs in the given tiles alone. */
    ReliefBounds updated(HeightField heights, int[] changedTiles) {
        Table cells = levels.get(0);
        Table copy = new Table(CELL_SHIFT, cells.columns, cells.rows, cells.bounds.clone());
        for (int tile : changedTiles) {
            Region own = heights.tiling().region(tile);
            Region touched = new Region(own.x0() - CELL, own.y0() - CELL, own.x1(), own.y1());
            measure(heights, touched.intersection(heights.tiling().all()), copy);
        }
        return new ReliefBounds(copy);
    }

    private static Table measure(HeightField heights, Region region, Table into) {
        Region read = new Region(region.x0(), region.y0(), region.x1() + CELL, region.y1() + CELL);
        float[] samples = heights.read(read);
        for (int top = region.y0(); top < region.y1(); top += CELL) {
            for (int left = region.x0(); left < region.x1(); left += CELL) {
                float[] cell = measureCell(samples, read.offset(left, top), read.width());
                System.arraycopy(cell, 0, into.bounds, into.indexAt(left, top), FIELDS);
            }
        }
        return into;
    }

    private static float[] measureCell(float[] samples, int corner, int stride) {
        float highest = Float.NEGATIVE_INFINITY;
        float east = highest;
        float west = highest;
        float south = highest;
        float north = highest;
        for (int line = 0; line <= CELL; line++) {
            highest = greater(highest, samples[corner + line * stride + CELL]);
            for (int i = 0; i < CELL; i++) {
                int inRow = corner + line * stride + i;
                int inColumn = corner + i * stride + line;
                highest = greater(highest, samples[inRow]);
                east = greater(east, samples[inRow + 1] - samples[inRow]);
                west = greater(west, samples[inRow] - samples[inRow + 1]);
                south = greater(south, samples[inColumn + stride] - samples[inColumn]);
                north = greater(north, samples[inColumn] - samples[inColumn + stride]);
            }
        }
        return new float[] {highest, roundedUp(east), roundedUp(west), roundedUp(south), roundedUp(north)};
    }

    /** A difference of zero is exact, and the next float would be a denormal one, on which processors are slow. */
    private static float roundedUp(float difference) {
        return difference == 0 ? 0 : Math.nextUp(difference);
    }

    /**
     * Returns the greater number. This is faster than {@code Math.max}, which also sorts out NaN and the sign of zero.
     */
    private static float greater(float first, float second) {
        return second > first ? second : first;
    }

    /**
     * Returns only the greatest height that {@link #in} would give, for a few samples, from the first to the last along
     * each axis.
     */
    float highest(int firstX, int firstY, int lastX, int lastY) {
        Table table = levels.get(0);
        int first = table.indexAt(firstX, firstY);
        int across = table.indexAt(lastX, firstY) - first;
        int last = table.indexAt(firstX, lastY);
        float highest = Float.NEGATIVE_INFINITY;
        for (int row = first; row <= last; row += FIELDS * table.columns) {
            for (int at = row; at <= row + across; at += FIELDS) {
                highest = greater(highest, table.bounds[at]);
            }
        }
        return highest;
    }

    /** Bounds the ground between the samples of a region and the next ones. The region may reach beyond the edge. */
    Relief in(Region region) {
        int side = Math.max(region.width(), region.depth()) / MOST_CELLS_ACROSS >> CELL_SHIFT;
        Table table = levels.get(Math.min(Integer.SIZE - Integer.numberOfLeadingZeros(side), levels.size() - 1));
        int first = table.indexAt(region.x0(), region.y0());
        int across = table.indexAt(region.x1() - 1, region.y0()) - first;
        int last = table.indexAt(region.x0(), region.y1() - 1);
        float highest = Float.NEGATIVE_INFINITY;
        float east = highest;
        float west = highest;
        float south = highest;
        float north = highest;
        for (int row = first; row <= last; row += FIELDS * table.columns) {
            for (int at = row; at <= row + across; at += FIELDS) {
                highest = greater(highest, table.bounds[at]);
                east = greater(east, table.bounds[at + 1]);
                west = greater(west, table.bounds[at + 2]);
                south = greater(south, table.bounds[at + 3]);
                north = greater(north, table.bounds[at + 4]);
            }
        }
        return new Relief(highest, east, west, south, north);
    }
}
