package org.diorama.terrain.brush;

import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.Terrain;

/** One print of an image, which follows the stroke until that ends. */
record Stamp(Terrain original, Footprint start, Brush brush) implements Stroke {
    @Override
    public Terrain moveTo(double x, double z, double seconds) {
        GridScale scale = original.heights().scale();
        Footprint print = start.at(x, z);
        double rise = brush.values().get(Brush.STAMP_HEIGHT)
                * brush.values().get(Brush.STRENGTH)
                / (brush.inverted() ? -scale.stretch() : scale.stretch());
        HeightEdit edit = (column, row, count, heights) -> {
            for (int i = 0; i < count; i++) {
                double east = (column + i) * scale.spacingX() - x;
                double south = row * scale.spacingZ() - z;
                float weight = print.weight(x + east, z + south);
                if (weight > 0) {
                    double value = print.image().at(east / print.radius(), south / print.radius());
                    heights[i] += (float) (rise * weight * value);
                }
            }
        };
        return original.withHeights(edit.applyTo(original.heights(), print.region(scale)));
    }
}
