package org.diorama.terrain.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.diorama.base.SafeFiles;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.terrain.io.grid.ImportedTerrain;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** GDAL writes files of many systems, units, orientations, sample types and kinds of void, and reads them back. */
class GdalTest {
    private static final int FILES = 640;

    @TestFactory
    Stream<DynamicTest> readsWhatGdalReads(@TempDir Path folder) throws Exception {
        assumeTrue(TestData.isLongRun(), "It needs GDAL.");
        Path script = TestData.checkout().resolve("tests/terrain.io/peers/gdal_grids.py");
        Process gdal = new ProcessBuilder(
                        System.getProperty("diorama.gdalPython"), script.toString(), folder.toString(), "" + FILES)
                .redirectErrorStream(true)
                .start();
        String output = new String(gdal.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(0, gdal.waitFor(), output);
        try (Stream<Path> files = Files.list(folder)) {
            List<Path> expectations = files.filter(
                            file -> SafeFiles.extension(file).equals("expected"))
                    .sorted()
                    .toList();
            assertEquals(FILES, expectations.size());
            return expectations.stream()
                    .map(file -> DynamicTest.dynamicTest(SafeFiles.stem(file), () -> compare(file)));
        }
    }

    private static void compare(Path expectation) throws IOException {
        double[] expected = Arrays.stream(Files.readString(expectation).strip().split(" "))
                .mapToDouble(word -> word.equals("nan") ? Double.NaN : Double.parseDouble(word))
                .toArray();
        String name = SafeFiles.stem(expectation);
        ImportedTerrain read = Fixtures.read(expectation.resolveSibling(name));
        HeightField heights = read.terrain().heights();
        assertEquals(expected[0], heights.width(), name);
        assertEquals(expected[1], heights.depth(), name);
        assertEquals(1, heights.scale().spacingX() / expected[2], 1e-5, name);
        assertEquals(1, heights.scale().spacingZ() / expected[3], 1e-5, name);
        assertEquals(expected[4], read.voids(), name);
        int compared = 0;
        for (int i = 0; i + 5 < expected.length; i++) {
            if (!Double.isNaN(expected[i + 5])) {
                assertEquals(expected[i + 5], heights.get(i % heights.width(), i / heights.width()), 1e-4, name);
                compared++;
            }
        }
        assertEquals(37 * 23, compared, 250, name);
    }
}
