package org.diorama.terrain.io;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.terrain.io.grid.ReadOptions;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DamagedFilesTest {
    @TempDir
    Path folder;

    /** A change may go unnoticed where a format has no checksum, but nothing else may be thrown. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "int16-packbits.tif",
                "int16-lzw-strips.tif",
                "int32-bigtiff-tiles.tif",
                "float32-predictor-tiles.tif",
                "scaled.tif",
                "zstd.tif",
                "lerc-tiles.tif",
                "elevation/dted.dt0",
                "elevation/usgs.dem",
                "elevation/points.xyz",
                "elevation/zipped-asc.zip",
                "half-rle.exr",
                "half-piz.exr",
                "float-pxr24.exr",
                "float-zip-tiles.exr",
                "made.png",
                "made.asc",
                "made.r16",
                "made.zip",
                "made.FrameOfReferenceMap"
            })
    void aMutatedFileIsReadOrRefusedInWords(String name) throws IOException {
        Path original = sample(name);
        byte[] bytes = Files.readAllBytes(original);
        float[] intact = samples(original);
        boolean hasChecksums = name.matches(".*(png|zip|Map)");
        Random random = new Random(name.hashCode());
        Path file = folder.resolve("mutated-" + original.getFileName());
        int refusals = 0;
        for (int round = 0; round < (TestData.isLongRun() ? 5000 : 120); round++) {
            byte[] changed = round % 4 == 0 ? Arrays.copyOf(bytes, random.nextInt(bytes.length)) : bytes.clone();
            for (int flips = round % 4; flips > 0; flips--) {
                int at = random.nextInt(random.nextBoolean() ? bytes.length : Math.min(bytes.length, 400));
                changed[at] = (byte) (random.nextBoolean() ? random.nextInt() : -random.nextInt(2));
            }
            try {
                float[] read = samples(Files.write(file, changed));
                if (hasChecksums || round % 4 == 0 && name.matches(".*(tif|exr)")) {
                    assertArrayEquals(intact, read, "round " + round);
                }
            } catch (InputException e) {
                refusals++;
                assertTrue(e.getMessage().startsWith(file + ": "), e.getMessage());
                assertFalse(e.reason().matches("(?s).*(Exception|java\\.|null).*"), e.getMessage());
            }
        }
        assertTrue(refusals >= 20, refusals + " refusals");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "scaled.tif",
                "elevation/dted.dt0",
                "elevation/usgs.dem",
                "elevation/points.xyz",
                "elevation/esri-bil.bil",
                "elevation/N46E008.hgt.gz",
                "half-piz.exr",
                "made.png",
                "made.asc",
                "made.r16",
                "made.FrameOfReferenceMap"
            })
    void readingCanBeCancelled(String name) throws IOException {
        Path file = sample(name);
        assertThrows(
                CancellationException.class, () -> TerrainImport.read(file, ReadOptions.DEFAULT, Fixtures.CANCELLED));
    }

    @Test
    void namesMissingEmptyAndForeignFiles() throws IOException {
        Fixtures.assertRefused(folder.resolve("absent.hgt"), "does not exist");
        Fixtures.assertRefused(Files.createDirectory(folder.resolve("folder.tif")), "it is a folder");
        Fixtures.assertRefused(Files.createFile(folder.resolve("empty.png")), "is empty");
        Map.of(
                        "png",
                        "not a PNG",
                        "tif",
                        "not a TIFF",
                        "exr",
                        "not an OpenEXR",
                        "zip",
                        "not a ZIP",
                        "hgt",
                        "no square",
                        "doc",
                        "no terrain format")
                .forEach((extension, cause) -> Fixtures.assertRefused(page(extension), cause));
    }

    private Path page(String extension) {
        try {
            return Files.writeString(folder.resolve("page." + extension), "<html>Not found</html>");
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }

    private static float[] samples(Path file) throws InputException {
        HeightField heights = Fixtures.heights(file);
        return heights.read(heights.tiling().all());
    }

    private Path sample(String name) throws IOException {
        Path file = folder.resolve(name);
        if (!name.startsWith("made")) {
            return Fixtures.file(name);
        } else if (name.endsWith("zip")) {
            byte[] heights = new byte[2 * 20 * 20];
            Arrays.fill(heights, 100, 500, (byte) 3);
            return SampleMap.zip(file, Map.of("N10E010.hgt", heights));
        } else if (name.endsWith("Map")) {
            return SampleMap.write(folder, SampleMap.entries());
        }
        Fixtures.export(Fixtures.terrain(24, 24, Fixtures::height), file).write(Progress.NONE);
        return file;
    }
}
