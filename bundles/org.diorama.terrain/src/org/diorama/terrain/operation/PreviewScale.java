package org.diorama.terrain.operation;

import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Tiling;

/**
 * How much smaller than a terrain the copy is on which an operation is previewed.
 *
 * @param side the most samples along a side of the copy
 * @param factor at most 1
 */
public record PreviewScale(int side, double factor) {
    static PreviewScale fitting(Tiling samples, int side) {
        return new PreviewScale(side, Math.min(1, (side - 1.0) / (Math.max(samples.width(), samples.depth()) - 1)));
    }

    Tiling shrink(Tiling samples) {
        return new Tiling(shrink(samples.width()), shrink(samples.depth()));
    }

    private int shrink(int samples) {
        return Math.max(HeightField.MIN_SIZE, (int) Math.round((samples - 1) * factor) + 1);
    }
}
