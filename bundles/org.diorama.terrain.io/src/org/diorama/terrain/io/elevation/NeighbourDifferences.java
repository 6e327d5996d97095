package org.diorama.terrain.io.elevation;

import java.util.function.DoubleUnaryOperator;
import org.diorama.terrain.io.grid.Grid;

/** How much some value of a sample differs between neighbours, across and down, where neither value is NaN. */
final class NeighbourDifferences {
    /** Of the sizes of all differences. */
    double sum;
    /** The differences that are not 0. */
    long changes;

    NeighbourDifferences(Grid grid, DoubleUnaryOperator value) {
        for (int y = 0; y < grid.depth(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                add(grid.get(x, y), grid.get(Math.max(0, x - 1), y), value);
                add(grid.get(x, y), grid.get(x, Math.max(0, y - 1)), value);
            }
        }
    }

    private void add(float sample, float neighbour, DoubleUnaryOperator value) {
        double difference = Math.abs(value.applyAsDouble(sample) - value.applyAsDouble(neighbour));
        if (difference > 0) {
            sum += difference;
            changes++;
        }
    }
}
