package org.diorama.terrain.operation;

import java.util.List;
import org.diorama.base.Progress;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Parallel;
import org.diorama.terrain.source.TerrainSource;
import org.diorama.terrain.source.Worksite;

/** Wears the sculpted heights down with rain. */
public record HydraulicErosion(String id, String label, String description) implements Operation {
    public static final Parameter<Double> RAIN =
            Parameter.number("rain", "Rain", 0.5, 0.01, 5).describedAs("Drops for each sample.");
    public static final Parameter<Integer> SCALES =
            Parameter.whole("scales", "Scales", 3, 1, 8).describedAs("Each further scale cuts valleys twice as wide.");

    private static final int SMALLEST_LEVEL = 16;

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(RAIN, SCALES, SEED);
    }

    @Override
    public Values forPreview(Values values, PreviewScale scale) {
        int lostScales = 31 - Integer.numberOfLeadingZeros((int) Math.round(1 / scale.factor()));
        return values.with(SCALES, values.get(SCALES) - lostScales);
    }

    @Override
    public TerrainSource apply(Worksite before, Values values, Progress progress) {
        return before.sculpt(ground -> erode(ground, values.get(RAIN), values.get(SCALES), values.get(SEED), progress));
    }

    /**
     * Rains on coarser copies of the field first, which cuts wide valleys, and then on ever finer ones.
     *
     * @param rain drops for each sample, at each scale
     * @param levels how many scales, each twice as coarse as the next
     */
    public static HeightField erode(HeightField field, double rain, int levels, long seed, Progress progress) {
        int width = field.width();
        int depth = field.depth();
        float[] heights = field.read(field.tiling().all());
        if (levels > 1 && Math.min(width, depth) > 2 * SMALLEST_LEVEL) {
            HeightField coarse = Resampling.resize(field, width / 2 + 1, depth / 2 + 1, progress.part(0, 0.05));
            HeightField eroded = erode(coarse, rain, levels - 1, seed + 1, progress.part(0.05, 0.25));
            HeightField wear = softDifference(eroded, coarse, progress.part(0.25, 0.27));
            double stepX = (coarse.width() - 1.0) / (width - 1);
            double stepY = (coarse.depth() - 1.0) / (depth - 1);
            Parallel.map(depth, progress.part(0.27, 0.3), y -> {
                for (int x = 0; x < width; x++) {
                    heights[y * width + x] += (float) wear.bilinear(x * stepX, y * stepY);
                }
                return y;
            });
        }
        new Droplets(heights, width, field.scale()).rain(rain, seed, progress.part(0.3, 1));
        return HeightField.of(width, depth, field.scale(), heights);
    }

    /** Returns the difference of two fields, blurred a little so that the coarse grid does not show in the fine one. */
    private static HeightField softDifference(HeightField after, HeightField before, Progress progress) {
        return Resampling.compute(after.tiling(), after.scale(), progress, (x, y) -> {
            double sum = 0;
            for (int j = -1; j <= 1; j++) {
                for (int i = -1; i <= 1; i++) {
                    int column = (int) x + i;
                    int row = (int) y + j;
                    sum += (after.get(column, row) - before.get(column, row)) * (2 - i * i) * (2 - j * j);
                }
            }
            return sum / 16;
        });
    }
}
