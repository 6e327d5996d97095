package org.diorama.terrain.brush;

import java.util.List;
import org.diorama.base.parameter.Parameter;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.terrain.source.Sculpture;
import org.diorama.terrain.source.Worksite;

/** Adds one print of the brush's image, which follows the stroke until that ends. */
record StampTool(String id, String label, String description) implements Tool {

    @Override
    public List<Parameter<?>> ownParameters() {
        return List.of(Brush.STAMP_HEIGHT);
    }

    @Override
    public boolean printsImage() {
        return true;
    }

    @Override
    public double defaultStrength() {
        return 1;
    }

    @Override
    public Stroke start(Brush brush, Worksite target, Footprint first) {
        Sculpture sculpture = target.sculpture().alone();
        return (x, z, seconds) -> sculpture.with(stamp(sculpture.ground(), first.at(x, z), brush));
    }

    private static HeightField stamp(HeightField field, Footprint print, Brush brush) {
        GridScale scale = field.scale();
        double rise = brush.values().get(Brush.STAMP_HEIGHT)
                * brush.values().get(Brush.STRENGTH)
                / (brush.inverted() ? -scale.stretch() : scale.stretch());
        HeightEdit edit = (column, row, count, heights) -> {
            for (int i = 0; i < count; i++) {
                double east = (column + i) * scale.spacingX() - print.x();
                double south = row * scale.spacingZ() - print.z();
                float weight = print.weight(print.x() + east, print.z() + south);
                if (weight > 0) {
                    double value = print.image().at(east / print.radius(), south / print.radius());
                    heights[i] += (float) (rise * weight * value);
                }
            }
        };
        return edit.applyTo(field, print.region(scale));
    }
}
