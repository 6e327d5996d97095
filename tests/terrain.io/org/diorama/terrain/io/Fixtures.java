package org.diorama.terrain.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.function.ToDoubleBiFunction;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.io.grid.ImportedTerrain;
import org.diorama.terrain.io.grid.ReadOptions;
import org.diorama.testing.TestData;

/** The small files that other programs wrote for these tests, and what all the tests share. */
final class Fixtures {
    static final int WIDTH = 67;
    static final int DEPTH = 41;
    static final Progress CANCELLED = new Progress() {
        @Override
        public void report(double fraction) {}

        @Override
        public boolean isCancelled() {
            return true;
        }
    };

    private Fixtures() {}

    static Path file(String name) {
        return TestData.checkout().resolve("tests/terrain.io/fixtures").resolve(name);
    }

    static double height(int x, int y) {
        return 900 + 7 * x - 11 * y + x * y % 5;
    }

    static Terrain terrain(int width, int depth, ToDoubleBiFunction<Integer, Integer> height) {
        return Terrain.of(HeightField.ofRows(width, depth, GridScale.UNIT, (y, row) -> {
            for (int x = 0; x < width; x++) {
                row[x] = (float) height.applyAsDouble(x, y);
            }
        }));
    }

    /** In the format that the extension names, with the default options. */
    static TerrainExport export(Terrain terrain, Path file) throws InputException {
        ExportFormat format = ExportFormat.of(file).orElseThrow();
        return new TerrainExport(terrain, file, format, WriteOptions.defaultsFor(terrain), Progress.NONE);
    }

    static ImportedTerrain read(Path file) throws InputException {
        return read(file, ReadOptions.DEFAULT);
    }

    static ImportedTerrain read(Path file, ReadOptions options) throws InputException {
        return TerrainImport.read(file, options, Progress.NONE);
    }

    static HeightField heights(Path file) throws InputException {
        return read(file).terrain().heights();
    }

    static void assertMetres(ToDoubleBiFunction<Integer, Integer> expected, HeightField heights, double tolerance) {
        for (int y = 0; y < heights.depth(); y++) {
            for (int x = 0; x < heights.width(); x++) {
                double metres = heights.get(x, y) * heights.scale().stretch();
                if (!(Math.abs(metres - expected.applyAsDouble(x, y)) <= tolerance)) {
                    assertEquals(expected.applyAsDouble(x, y), metres, tolerance, "at " + x + ", " + y);
                }
            }
        }
    }

    static void assertRefused(Path file, ReadOptions options, String cause) {
        String message =
                assertThrows(InputException.class, () -> read(file, options)).getMessage();
        assertTrue(message.startsWith(file + ": ") && message.contains(cause), message);
    }

    static void assertRefused(Path file, String cause) {
        assertRefused(file, ReadOptions.DEFAULT, cause);
    }
}
