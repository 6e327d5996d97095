package org.diorama.examples;

import java.io.IOException;
import java.nio.file.Path;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.Tiling;
import org.diorama.terrain.field.GradientNoise;
import org.diorama.terrain.io.ExportFormat;
import org.diorama.terrain.io.TerrainExport;
import org.diorama.terrain.io.WriteOptions;
import org.diorama.terrain.operation.HydraulicErosion;
import org.diorama.terrain.operation.Resampling;
import org.diorama.terrain.operation.ThermalErosion;

/** Made-up elevation data for the tutorial: a GeoTIFF of mountains, to the half metre. */
final class HighlandsTile {
    private static final Tiling SAMPLES = new Tiling(481, 481);
    private static final GridScale SCALE = new GridScale(10, 10, 1);

    private HighlandsTile() {}

    static void write(Path file) throws IOException {
        GradientNoise ridges = new GradientNoise(31);
        GradientNoise ranges = new GradientNoise(8);
        HeightField raw = Resampling.compute(SAMPLES, SCALE, Progress.NONE, (x, row) -> {
            double y = SAMPLES.depth() - 1 - row;
            double range = 0.75 + 0.6 * ranges.fractal(x / 260, y / 260, 2, 0.5);
            return 500 + 800 * range * ridges.ridged(x / 240, y / 240, 7, 0.45);
        });
        HeightField worn =
                ThermalErosion.erode(HydraulicErosion.erode(raw, 0.5, 3, 5, Progress.NONE), 48, 6, Progress.NONE);
        Terrain tile = Terrain.of(Resampling.compute(
                SAMPLES, SCALE, Progress.NONE, (x, y) -> Math.rint(2 * worn.get((int) x, (int) y)) / 2));
        new TerrainExport(tile, file, ExportFormat.TIFF, WriteOptions.defaultsFor(tile), Progress.NONE)
                .write(Progress.NONE);
    }
}
