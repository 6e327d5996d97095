package org.diorama.terrain.operation;

import java.util.List;
import org.diorama.base.Progress;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.field.GradientNoise;
import org.diorama.terrain.layer.NoiseKind;
import org.diorama.terrain.source.Sculpture;
import org.diorama.terrain.source.TerrainSource;
import org.diorama.terrain.source.Worksite;

/** Adds octaves of noise to the sculpted heights, or replaces them with it. */
public record NoiseOperation(String id, String label, String description, Octaves sum) implements Operation {

    public static final Parameter<Boolean> REPLACE =
            Parameter.toggle("replace", "Replace", false).describedAs("Starts from level ground.");

    /** A way of summing the octaves of a noise at a point. */
    public interface Octaves {
        double at(GradientNoise noise, double x, double y, int octaves, double roughness);
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(NoiseKind.HEIGHT, NoiseKind.FEATURE_SIZE, NoiseKind.OCTAVES, NoiseKind.ROUGHNESS, SEED, REPLACE);
    }

    @Override
    public Values suggestedValues(Terrain terrain) {
        double extent = Math.max(terrain.bounds().maxX(), terrain.bounds().maxZ());
        return Values.DEFAULTS
                .with(NoiseKind.HEIGHT, Math.ceil(extent / 6))
                .with(NoiseKind.FEATURE_SIZE, Math.ceil(extent / 2.5));
    }

    @Override
    public TerrainSource apply(Worksite before, Values values, Progress progress) {
        Sculpture sculpture = before.sculpture();
        HeightField field = sculpture.ground();
        GridScale scale = field.scale();
        GradientNoise noise = new GradientNoise(values.get(SEED));
        double stepX = scale.spacingX() / values.get(NoiseKind.FEATURE_SIZE);
        double stepY = scale.spacingZ() / values.get(NoiseKind.FEATURE_SIZE);
        double height = values.get(NoiseKind.HEIGHT) / scale.stretch();
        int octaves = values.get(NoiseKind.OCTAVES);
        double roughness = values.get(NoiseKind.ROUGHNESS);
        boolean replace = values.get(REPLACE);
        return sculpture.with(Resampling.compute(field.tiling(), scale, progress, (x, y) -> {
            double value = sum.at(noise, x * stepX, y * stepY, octaves, roughness);
            return (replace ? 0 : field.get((int) x, (int) y)) + height * value;
        }));
    }
}
