package org.diorama.terrain.operation;

import java.util.List;
import org.diorama.base.Progress;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.TerrainSource;

/** Adds octaves of noise to the sculpted heights, or replaces them with it. */
public record NoiseOperation(String id, String label, String description, Octaves sum) implements Operation {
    public static final Parameter<Double> HEIGHT =
            Parameter.number("height", "Height", 100, -100_000, 100_000).in("m");
    public static final Parameter<Double> FEATURE_SIZE = Parameter.number("featureSize", "Feature size", 250, 0.01, 1e7)
            .in("m")
            .describedAs("The width of the largest hills.");
    public static final Parameter<Integer> OCTAVES =
            Parameter.whole("octaves", "Octaves", 7, 1, 14).describedAs("Layers of ever finer detail.");
    public static final Parameter<Double> ROUGHNESS = Parameter.number("roughness", "Roughness", 0.45, 0, 1)
            .describedAs("The height of each octave as a share of the one before.");
    public static final Parameter<Boolean> REPLACE =
            Parameter.toggle("replace", "Replace", false).describedAs("Starts from level ground.");

    /** A way of summing the octaves of a noise at a point. */
    public interface Octaves {
        double at(GradientNoise noise, double x, double y, int octaves, double roughness);
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(HEIGHT, FEATURE_SIZE, OCTAVES, ROUGHNESS, SEED, REPLACE);
    }

    @Override
    public Values suggestedValues(Terrain terrain) {
        double extent = Math.max(terrain.bounds().maxX(), terrain.bounds().maxZ());
        return Values.DEFAULTS.with(HEIGHT, Math.ceil(extent / 6)).with(FEATURE_SIZE, Math.ceil(extent / 2.5));
    }

    @Override
    public TerrainSource apply(Composition before, Values values, Progress progress) {
        HeightField field = before.source().sculpted();
        GridScale scale = field.scale();
        GradientNoise noise = new GradientNoise(values.get(SEED));
        double stepX = scale.spacingX() / values.get(FEATURE_SIZE);
        double stepY = scale.spacingZ() / values.get(FEATURE_SIZE);
        double height = values.get(HEIGHT) / scale.stretch();
        int octaves = values.get(OCTAVES);
        double roughness = values.get(ROUGHNESS);
        boolean replace = values.get(REPLACE);
        return before.source().withSculpted(Resampling.compute(field.tiling(), scale, progress, (x, y) -> {
            double value = sum.at(noise, x * stepX, y * stepY, octaves, roughness);
            return (replace ? 0 : field.get((int) x, (int) y)) + height * value;
        }));
    }
}
