package org.diorama.terrain.ui.page;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import org.diorama.base.Rgb;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.OcclusionMap;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.TextureMap;
import org.eclipse.swt.graphics.ImageData;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class MapPictureTest {
    private static final int AROUND = 0x123456;

    /** Ten pixels a metre, with the terrain's corner at pixel (10, 10). */
    private static final MapWindow WINDOW = new MapWindow(2.5, 4, 0.1, 70, 100);

    /** 6 by 9 samples whose quarters are numbered 0 to 3 in reading order. */
    private static Terrain quarters() {
        HeightField heights = HeightField.ofRows(6, 9, GridScale.UNIT, (y, row) -> {
            for (int x = 0; x < row.length; x++) {
                row[x] = quarter(x, y);
            }
        });
        return Terrain.of(heights)
                .withTextures(TextureMap.of(heights.tiling(), 1, MapPictureTest::quarter))
                .withOcclusion(
                        OcclusionMap.of(heights.tiling(), 60, (x, y) -> OcclusionMap.ALWAYS_LIT | 85 * quarter(x, y)));
    }

    private static int quarter(int x, int y) {
        return x / 3 + y / 5 * 2;
    }

    private static List<Integer> corners(MapStyle style) {
        ImageData image = new MapPicture(quarters(), WINDOW, style, AROUND).draw();
        assertEquals(AROUND, image.getPixel(9, 50));
        assertEquals(AROUND, image.getPixel(30, 90));
        return List.of(image.getPixel(10, 10), image.getPixel(59, 10), image.getPixel(10, 89), image.getPixel(59, 89));
    }

    @Test
    void everyMapShowsTheCornersAsTheImageHasThem() {
        assertEquals(List.of(0, 0x555555, 0xaaaaaa, 0xffffff), corners(new MapStyle.Heights(false, 0)));
        List<Integer> colours = List.of(0xff0000, 0x00ff00, 0x0000ff, 0x808080);
        assertEquals(
                colours,
                corners(new MapStyle.Textures(colours.stream().map(Rgb::of).toList(), false)));
        for (int lit = 1; lit <= 3; lit++) {
            List<Integer> shown = corners(new MapStyle.Sunshine(4 + 4 * lit, false));
            assertEquals(
                    IntStream.range(0, lit).boxed().toList(),
                    IntStream.range(0, 4)
                            .filter(i -> Rgb.of(shown.get(i)).red() > 128)
                            .boxed()
                            .toList());
        }
    }

    @Test
    void contoursLieAtWholeIntervals() {
        Terrain ramp = Terrain.of(HeightField.of(2, 2, new GridScale(5, 8, 1), new float[] {0, 5, 0, 5}));
        ImageData plain = new MapPicture(ramp, WINDOW, new MapStyle.Heights(false, 0), AROUND).draw();
        ImageData lined = new MapPicture(ramp, WINDOW, new MapStyle.Heights(false, 2), AROUND).draw();
        assertNotEquals(plain.getPixel(30, 50), lined.getPixel(30, 50));
        assertEquals(plain.getPixel(40, 50), lined.getPixel(40, 50));
    }

    @Test
    void zoomingKeepsTheGroundUnderTheCursor() {
        MapWindow closer = WINDOW.zoomed(12, 80, 4, 0.001, 1);
        assertEquals(0.025, closer.scale(), 1e-12);
        assertEquals(0.2, closer.groundX(12), 1e-12);
        assertEquals(7, closer.groundZ(80), 1e-12);
    }

    @Test
    void tilesOnTheScreenAreBakedBeforeNearerOnesOffIt() {
        HeightField field = HeightField.flat(1024, 128, GridScale.UNIT, 0);
        TilePriority urgency = new TilePriority(
                field, point -> new Vector3d(point.x - 700, point.z, 1), 300, 100, new BrushInput.GroundPoint(0, 0));
        assertTrue(urgency.applyAsDouble(5) < urgency.applyAsDouble(7));
        assertTrue(urgency.applyAsDouble(7) < urgency.applyAsDouble(0));
    }
}
