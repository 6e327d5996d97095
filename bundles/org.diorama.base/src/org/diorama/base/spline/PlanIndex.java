package org.diorama.base.spline;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.diorama.base.Bounds;

/** Finds the items whose boxes may lie over a place, by a grid of square cells on the level. It is immutable. */
public final class PlanIndex {
    private static final int[] NONE = {};

    private final Bounds bounds;
    private final double cellSize;
    private final int side;
    private final int[][] cells;

    /** @param side the number of cells along each side of the square that holds all boxes */
    public PlanIndex(List<Bounds> boxes, int side) {
        this.side = side;
        bounds = boxes.stream().reduce(Bounds.EMPTY, Bounds::union);
        cellSize = Math.max(1e-6, Math.max(bounds.size().x, bounds.size().z) / side);
        Map<Integer, IntStream.Builder> lists = new HashMap<>();
        for (int item = 0; item < boxes.size(); item++) {
            Bounds box = boxes.get(item);
            for (int row = step(box.minZ() - bounds.minZ()); row <= step(box.maxZ() - bounds.minZ()); row++) {
                for (int column = step(box.minX() - bounds.minX());
                        column <= step(box.maxX() - bounds.minX());
                        column++) {
                    lists.computeIfAbsent(row * side + column, absent -> IntStream.builder())
                            .add(item);
                }
            }
        }
        cells = new int[side * side][];
        Arrays.fill(cells, NONE);
        lists.forEach((cell, items) -> cells[cell] = items.build().toArray());
    }

    public Bounds bounds() {
        return bounds;
    }

    public double cellSize() {
        return cellSize;
    }

    /**
     * Returns the rising indices of the items in a cell, which are counted row by row. The array must not be written.
     */
    public int[] inCell(int cell) {
        return cells[cell];
    }

    /** Returns the items in the cell of a place, as {@link #inCell} does. */
    public int[] near(double x, double z) {
        boolean isInside = x >= bounds.minX() && x <= bounds.maxX() && z >= bounds.minZ() && z <= bounds.maxZ();
        return isInside ? cells[step(z - bounds.minZ()) * side + step(x - bounds.minX())] : NONE;
    }

    private int step(double offset) {
        return Math.min(side - 1, (int) (offset / cellSize));
    }
}
