package org.diorama.terrain.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.terrain.io.grid.ImportedTerrain;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TiffAndExrTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "int16-packbits.tif",
                "int16-lzw-strips.tif",
                "uint16-predictor-big-endian.tif",
                "int32-bigtiff-tiles.tif",
                "float16.tif",
                "float32-predictor-tiles.tif",
                "float64-two-bands.tif",
                "scaled.tif",
                "zstd.tif",
                "lerc-tiles.tif",
                "half-none.exr",
                "half-rle.exr",
                "half-zips.exr",
                "half-piz.exr",
                "float-pxr24.exr",
                "float-zip-tiles.exr",
                "float-piz-rgb.exr"
            })
    void readsEachLayoutAndCompression(String name) throws IOException {
        HeightField heights = Fixtures.heights(Fixtures.file(name));
        assertEquals(Fixtures.WIDTH, heights.width());
        assertEquals(Fixtures.DEPTH, heights.depth());
        Fixtures.assertMetres(Fixtures::height, heights, 0);
        assertEquals(name.endsWith("tif") ? 30 : 1, heights.scale().spacingZ());
    }

    @Test
    void convertsFeet() throws IOException {
        double foot = 1200.0 / 3937;
        ImportedTerrain read = Fixtures.read(Fixtures.file("feet.tif"));
        Fixtures.assertMetres(
                (x, y) -> Fixtures.height(x, y) * foot, read.terrain().heights(), 1e-4);
        assertEquals(30 * foot, read.terrain().heights().scale().spacingX(), 1e-9);
        assertFalse(read.source().unitless());
    }

    @Test
    void putsNorthAtTheTop() throws IOException {
        HeightField heights = Fixtures.heights(Fixtures.file("south-first.tif"));
        Fixtures.assertMetres((x, y) -> Fixtures.height(x, Fixtures.DEPTH - 1 - y), heights, 0);
    }

    @Test
    void halvesWebMercatorCellsAtSixtyDegrees() throws IOException {
        assertEquals(15, Fixtures.heights(Fixtures.file("mercator.tif")).scale().spacingX(), 0.05);
    }

    @Test
    void namesACompressionThatItLacks() {
        Fixtures.assertRefused(Fixtures.file("lzma.tif"), "compressed with LZMA. Convert it with: gdal_translate");
        Fixtures.assertRefused(Fixtures.file("half-b44.exr"), "compressed with B44");
    }
}
