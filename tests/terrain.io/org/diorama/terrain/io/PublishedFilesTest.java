package org.diorama.terrain.io;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.terrain.io.grid.ImportedTerrain;
import org.diorama.testing.TestData;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected values were read with GDAL 3.6, OpenImageIO 2.4 and NumPy. */
class PublishedFilesTest {
    @ParameterizedTest
    @CsvSource({
        "N44W072.hgt, 1201, 1201, 115, 1908, 0, 66.3, 92.6",
        "N43E007.hgt.zip, 1201, 1201, -11, 2064, 1595, 67.4, 92.6",
        "dem_squared.tif, 129, 129, 65.3583, 318.4411, 0, 24.4, 30.8",
        "dem_unfinished.tif, 33, 33, -10, 1909, 282, 2681.8, 3366.0",
        "grayscale_16bit.png, 4, 4, 24779, 55521, 0, 1, 1",
        "test_proj_windowed_int.tif, 1100, 1100, 826, 3374, 0, 30, 30",
        "hugo_site.asc, 76, 55, 1660, 1711, 2028, 10, 10",
        "heightmap.r16, 256, 256, 4500, 48308, 0, 1, 1",
        "bevy_height.png, 1024, 1024, 0, 65535, 0, 1, 1",
        "terrain1.exr, 512, 512, 0, 1, 0, 1, 1"
    })
    void readsElevationFiles(String name, int width, int depth, double min, double max, int voids, double x, double z)
            throws IOException {
        ImportedTerrain read = Fixtures.read(TestData.file("heights/" + name));
        HeightField heights = read.terrain().heights();
        assertEquals(width + "x" + depth, heights.width() + "x" + heights.depth());
        assertEquals(min, read.min(), 1e-4);
        assertEquals(max, read.max(), 1e-4);
        assertEquals(voids, read.voids());
        assertEquals(x, heights.scale().spacingX(), 0.05);
        assertEquals(z, heights.scale().spacingZ(), 0.05);
        assertEquals(read.min(), heights.min(), "a filled void is no pit");
        assertEquals(read.max(), heights.max(), "a filled void is no peak");
    }

    /**
     * The sum weighs each sample by its place, counted from 1. GDAL 3.6 misreads the interlaced 16-bit images, so
     * theirs are the sums of their plain twins.
     */
    @ParameterizedTest
    @CsvSource({
        "pngsuite/basi0g01.png, 191719",
        "pngsuite/basi0g02.png, 787200",
        "pngsuite/basi0g04.png, 4383232",
        "pngsuite/basi0g08.png, 66461690",
        "pngsuite/basi0g16.png, 19779228910",
        "pngsuite/basi4a08.png, 43694096",
        "pngsuite/basi4a16.png, 17037000600",
        "pngsuite/basn0g01.png, 191719",
        "pngsuite/basn0g02.png, 787200",
        "pngsuite/basn0g04.png, 4383232",
        "pngsuite/basn0g08.png, 66461690",
        "pngsuite/basn0g16.png, 19779228910",
        "pngsuite/basn4a08.png, 43694096",
        "pngsuite/basn4a16.png, 17037000600",
        "pngsuite/g10n0g16.png, 16308522759",
        "pngsuite/g25n0g16.png, 10293936339",
        "pngsuite/oi9n0g16.png, 19779228910",
        "heights/N44W072.hgt, 558626103990899",
        "heights/dem_squared.tif, 23140513811.39045",
        "heights/test_proj_windowed_int.tif, 1439396331077126",
        "heights/bevy_height.png, 9490149655085792",
        "heights/terrain1.exr, 17535807130.190437"
    })
    void readsEverySample(String name, double weightedSum) throws IOException {
        HeightField heights = Fixtures.heights(TestData.file(name));
        float[] samples = heights.read(heights.tiling().all());
        double sum = 0;
        for (int i = 0; i < samples.length; i++) {
            sum += (i + 1.0) * samples[i];
        }
        assertEquals(weightedSum, sum, weightedSum * 1e-12);
    }
}
