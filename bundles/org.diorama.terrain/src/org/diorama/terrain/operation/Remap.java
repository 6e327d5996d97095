package org.diorama.terrain.operation;

import java.util.List;
import org.diorama.base.Bounds;
import org.diorama.base.Progress;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.source.Sculpture;
import org.diorama.terrain.source.TerrainSource;
import org.diorama.terrain.source.Worksite;

/** Maps the range of the sculpted heights onto another, along a curve. */
public record Remap(String id, String label, String description) implements Operation {
    public static final Parameter<Double> LOWEST =
            Parameter.number("newLowest", "Lowest", 0, -1e9, 1e9).in("m");
    public static final Parameter<Double> HIGHEST =
            Parameter.number("newHighest", "Highest", 100, -1e9, 1e9).in("m");
    public static final Parameter<Double> CURVE = Parameter.number("curve", "Curve", 1, 0.2, 5)
            .describedAs("Above 1 widens the valleys, below 1 the heights.");

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(LOWEST, HIGHEST, CURVE);
    }

    @Override
    public Values suggestedValues(Terrain terrain) {
        Bounds ground = terrain.bounds();
        return Values.DEFAULTS.with(LOWEST, ground.minY()).with(HIGHEST, ground.maxY());
    }

    @Override
    public TerrainSource apply(Worksite before, Values values, Progress progress) {
        Sculpture sculpture = before.sculpture();
        HeightField field = sculpture.ground();
        double lowest = values.get(LOWEST) / field.scale().stretch();
        double highest = values.get(HIGHEST) / field.scale().stretch();
        double curve = values.get(CURVE);
        double range = (double) field.max() - field.min();
        return sculpture.with(Resampling.compute(field.tiling(), field.scale(), progress, (x, y) -> {
            double share = range == 0 ? 0 : ((double) field.get((int) x, (int) y) - field.min()) / range;
            return lowest + (highest - lowest) * StrictMath.pow(share, curve);
        }));
    }
}
