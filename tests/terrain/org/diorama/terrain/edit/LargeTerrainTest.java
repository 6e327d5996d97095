package org.diorama.terrain.edit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.diorama.base.Progress;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.OcclusionMap;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TextureMap;
import org.diorama.runtime.terrain.Tiling;
import org.diorama.terrain.brush.Brush;
import org.diorama.terrain.brush.Tools;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.terrain.layer.NoiseKind;
import org.diorama.terrain.operation.HydraulicErosion;
import org.diorama.terrain.operation.Operation;
import org.diorama.terrain.operation.Operations;
import org.diorama.terrain.operation.Resampling;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.Worksite;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** In a long run the terrain has 8,193 samples a side and no uniform tile, in the tests' heap of 2 GB. */
class LargeTerrainTest {
    private static final int SIDE = TestData.isLongRun() ? 8193 : 513;

    private static Terrain dense() {
        Tiling tiling = new Tiling(SIDE, SIDE);
        HeightField heights = Resampling.compute(
                tiling, GridScale.UNIT, Progress.NONE, (x, y) -> 40 * Math.sin(x / 40 + Math.sin(y / 90)));
        return Terrain.of(heights)
                .withTextures(TextureMap.of(tiling, 1, (x, y) -> (x + y) / 20 % 5))
                .withOcclusion(OcclusionMap.of(tiling, 60, (x, y) -> OcclusionMap.ALWAYS_LIT | x & 63));
    }

    private static int checksum(Terrain terrain) {
        return IntStream.range(0, terrain.heights().tiling().count())
                .map(i -> Arrays.hashCode(terrain.heights().tile(i).values()))
                .reduce(0, (sum, tile) -> 31 * sum + tile);
    }

    @Test
    void editsUndoesAndSaves(@TempDir Path folder) throws IOException {
        List<Throwable> failures = new ArrayList<>();
        TerrainDocument document = new TerrainDocument(Composition.flattened(dense()), Runnable::run, failures::add);
        int original = checksum(document.state().terrain());
        Values values = Values.DEFAULTS
                .with(Brush.SIZE, 256.0)
                .with(HydraulicErosion.RAIN, 0.02)
                .with(NoiseKind.OCTAVES, 2);
        List<Operation> operations = List.of(
                Operations.RIDGED_NOISE, Operations.HYDRAULIC_EROSION, Operations.THERMAL_EROSION, Operations.REMAP);
        for (Operation operation : operations) {
            document.apply(
                    operation.label(),
                    source -> operation.apply(Worksite.of(Composition.of(source)), values, Progress.NONE));
        }
        int strokes = 40;
        for (int i = 0; i < strokes; i++) {
            document.beginStroke(new Brush(Tools.RAISE, values, 0), 0, i * SIDE / strokes);
            document.continueStroke(SIDE / 4, i * SIDE / strokes, 0.1);
        }
        document.endStroke();
        Path file = folder.resolve("large.terrain");
        TerrainFile.write(file, document.settled().join().terrain(), Progress.NONE);
        int edited = checksum(document.state().terrain());
        IntStream.range(0, operations.size() + strokes).forEach(step -> document.undo());
        assertEquals(original, checksum(document.settled().join().terrain()));
        assertEquals(List.of(), failures);
        document.close();
        assertNotEquals(original, edited);
        assertEquals(edited, checksum(TerrainFile.read(file, Progress.NONE)));
    }
}
