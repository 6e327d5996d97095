package org.diorama.terrain.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.terrain.file.TerrainFile;
import org.diorama.terrain.io.geo.Coordinates;
import org.diorama.terrain.io.grid.ImportedTerrain;
import org.diorama.testing.TestData;
import org.joml.Vector2d;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** GDAL writes files of many systems, units, orientations, sample types and kinds of void, and reads them back. */
class GdalTest {
    private static final int FILES = 800;

    @TestFactory
    Stream<DynamicTest> readsWhatGdalReads(@TempDir Path folder) throws Exception {
        assumeTrue(TestData.isLongRun(), "It needs GDAL.");
        run("gdal_grids.py", folder.toString(), "" + FILES);
        Files.createDirectory(folder.resolve("out"));
        try (Stream<Path> files = Files.list(folder)) {
            List<Path> expectations = files.filter(
                            file -> SafeFiles.extension(file).equals("expected"))
                    .sorted()
                    .toList();
            assertEquals(FILES, expectations.size());
            return Stream.concat(
                    expectations.stream()
                            .map(file -> DynamicTest.dynamicTest(SafeFiles.stem(file), () -> compare(file))),
                    Stream.of(DynamicTest.dynamicTest(
                            "exports lie where the files did",
                            () -> assertEquals("", run("gdal_places.py", folder.toString())))));
        }
    }

    static String run(String script, String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                System.getProperty("diorama.gdalPython"),
                TestData.checkout().resolve("tests/terrain.io/peers/" + script).toString()));
        command.addAll(List.of(arguments));
        Process gdal = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(gdal.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(0, gdal.waitFor(), output);
        return output;
    }

    /** Saves the terrain, opens it again, and exports it for GDAL to check. */
    private static void export(Terrain imported, Path stem) throws IOException {
        TerrainFile.write(Path.of(stem + ".terrain"), imported, Progress.NONE);
        Terrain terrain = TerrainFile.read(Path.of(stem + ".terrain"), Progress.NONE);
        for (String extension : List.of(".tif", ".asc")) {
            Fixtures.export(terrain, Path.of(stem + extension)).write(Progress.NONE);
            ImportedTerrain back = Fixtures.read(Path.of(stem + extension));
            assertEquals(terrain.voids().count(), back.voids());
            assertEquals(1, back.terrain().bounds().maxX() / terrain.bounds().maxX(), 1e-5, stem + extension);
        }
        Optional<Vector2d> middle = new Coordinates(terrain.settings().place().orElseThrow())
                .degreesAt(
                        (terrain.heights().width() - 1) / 2.0,
                        (terrain.heights().depth() - 1) / 2.0);
        if (middle.isPresent()) {
            Files.writeString(Path.of(stem + ".degrees"), middle.get().x + " " + middle.get().y);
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
        export(read.terrain(), expectation.resolveSibling("out").resolve(name));
    }
}
