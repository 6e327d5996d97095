package org.diorama.render.internal.terrain;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.ByteBuffer;
import java.util.Random;
import org.diorama.base.Numbers;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.OcclusionMap;
import org.diorama.runtime.terrain.Region;
import org.diorama.runtime.terrain.Terrain;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PageMapTest {
    private static final int WIDTH = 300;
    private static final int DEPTH = 261;

    private final float[] heights = new float[WIDTH * DEPTH];

    @ParameterizedTest
    @CsvSource({"0, 0, 0", "128, 128, 0", "256, 256, 0", "0, 0, 1", "256, 0, 1", "0, 0, 2"})
    void aPageHoldsItsSamplesAndTheirSlopes(int left, int top, int level) {
        Random random = new Random(1);
        for (int i = 0; i < heights.length; i++) {
            heights[i] = random.nextFloat();
        }
        HeightField field = HeightField.of(WIDTH, DEPTH, new GridScale(2, 5, 3), heights);
        Terrain terrain =
                Terrain.of(field).withOcclusion(OcclusionMap.of(field.tiling(), 60, (x, y) -> x < 128 ? 7 : x * y));
        Page page = new Page(left, top, level);
        int step = 1 << level;
        for (Region texels : new Region[] {Page.ALL, new Region(3, 2, 50, 9)}) {
            ByteBuffer levels = packed(PageMap.of(Channel.HEIGHTS), terrain, page, texels);
            ByteBuffer slopes = packed(PageMap.SLOPES, terrain, page, texels);
            ByteBuffer shadows = packed(PageMap.of(Channel.SHADOWS), terrain, page, texels);
            for (int i = 0; i < texels.area(); i++) {
                int x = left + (texels.x0() + i % texels.width() - 1) * step;
                int y = top + (texels.y0() + i / texels.width() - 1) * step;
                int west = Numbers.clamp(x - step, 0, WIDTH - 2);
                int east = Numbers.clamp(x + step, 1, WIDTH - 1);
                int north = Numbers.clamp(y - step, 0, DEPTH - 2);
                int south = Numbers.clamp(y + step, 1, DEPTH - 1);
                assertEquals(at(x, y), levels.getFloat());
                assertEquals(3 * (at(east, y) - at(west, y)) / (2 * (east - west)), slopes.getFloat(), 1e-5);
                assertEquals(3 * (at(x, south) - at(x, north)) / (5 * (south - north)), slopes.getFloat(), 1e-5);
                assertEquals(terrain.occlusion().get(x, y), shadows.getInt());
            }
        }
    }

    private float at(int x, int y) {
        return heights[Numbers.clamp(y, 0, DEPTH - 1) * WIDTH + Numbers.clamp(x, 0, WIDTH - 1)];
    }

    private static ByteBuffer packed(PageMap map, Terrain terrain, Page page, Region texels) {
        ByteBuffer out = ByteBuffer.allocate(2 * Float.BYTES * texels.area());
        map.write(terrain, page, texels, out);
        return out.flip();
    }
}
