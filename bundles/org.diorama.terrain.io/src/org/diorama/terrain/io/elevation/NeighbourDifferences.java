package org.diorama.terrain.io.elevation;

import java.util.function.DoubleUnaryOperator;
import org.diorama.terrain.io.grid.Grid;

/** Measures how much some value of a sample differs between neighbours, across and down, where neither value is NaN. */
final class NeighbourDifferences {
    /** The sum of the absolute differences. */
    double sum;
    /** The number of differences that are not 0. */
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
