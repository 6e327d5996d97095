package org.diorama.terrain.brush;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.function.IntBinaryOperator;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.Texel;
import org.diorama.runtime.terrain.TextureMap;
import org.diorama.terrain.Fields;
import org.diorama.terrain.operation.Rule;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.Worksite;
import org.junit.jupiter.api.Test;

class PaintingTest {
    private static final HeightField SLOPE = Fields.of(150, 150, GridScale.UNIT, (x, y) -> x);
    private static final Values HARD =
            Values.DEFAULTS.with(Brush.SIZE, 40.0).with(Brush.FALLOFF, 0.0).with(Brush.STRENGTH, 1.0);

    private static TextureMap hold(
            Tool tool, Values values, int template, int block, IntBinaryOperator before, double seconds) {
        Terrain terrain = Terrain.of(SLOPE).withTextures(TextureMap.of(SLOPE.tiling(), block, before));
        return Fields.painted(new Brush(tool, values, template)
                .start(Worksite.of(Composition.flattened(terrain)), 70, 70)
                .moveTo(70, 70, seconds));
    }

    @Test
    void paintCoversByItsStrengthAndEraseUncoversWhatLayBelow() {
        TextureMap half = hold(Tools.PAINT, HARD.with(Brush.STRENGTH, 0.4), 3, 1, (x, y) -> 2, 0);
        assertEquals(0.4, Texel.share(half.get(70, 80), 3), 0.005);
        assertEquals(2, half.get(70, 91));
        assertEquals(2, hold(Tools.ERASE, HARD, 3, 1, half::get, 0).get(70, 80));
        assertEquals(0, hold(Tools.ERASE, HARD, 2, 1, (x, y) -> 2, 0).get(70, 80));
    }

    @Test
    void faintDabsAddUpOverThreeOtherTemplates() {
        int full = Texel.of(new float[] {1, 1, 1});
        TextureMap map = hold(Tools.PAINT, HARD.with(Brush.STRENGTH, 0.01), 4, 1, (x, y) -> full, 25);
        assertTrue(Texel.share(map.get(70, 70), 4) > 0.9);
    }

    @Test
    void coarseTexelsArePaintedByTheirMiddleSample() {
        TextureMap map = hold(Tools.PAINT, HARD, 1, 3, (x, y) -> 0, 0);
        for (int x = 0; x < 50; x++) {
            assertEquals(Math.abs(3 * x + 1 - 70) < 20 ? 1 : 0, map.get(x, 23));
        }
    }

    @Test
    void replaceSparesOtherTemplates() {
        TextureMap map = hold(Tools.REPLACE, HARD, 4, 1, (x, y) -> x < 75 ? 1 : 2, 0);
        assertEquals(4, map.get(74, 70));
        assertEquals(2, map.get(75, 70));
    }

    @Test
    void fillTakesASoftBorderButStopsAtAWall() {
        int border = Texel.of(new float[] {0.3f, 0.7f});
        TextureMap map = hold(Tools.FILL, HARD, 4, 1, (x, y) -> x == 100 ? border : 0, 0);
        assertEquals(4, map.get(0, 149));
        assertEquals(0.3, Texel.share(map.get(100, 5), 4), 0.005);
        assertEquals(0, map.get(101, 70));
    }

    @Test
    void aRuleLimitsPaintByHeightAndSlope() {
        Values band = HARD.with(Rule.LOWEST, 65.0).with(Rule.HIGHEST, 72.0).with(Rule.HEIGHT_BLEND, 0.0);
        TextureMap map = hold(Tools.RULE, band.with(Rule.SLOPE_BLEND, 0.0), 1, 1, (x, y) -> 0, 0);
        for (int x = 55; x < 85; x++) {
            assertEquals(x >= 65 && x <= 72 ? 1 : 0, map.get(x, 70));
        }
        Values steeper = band.with(Rule.SLOPE_BLEND, 0.0).with(Rule.FLATTEST, 46.0);
        assertEquals(0, hold(Tools.RULE, steeper, 1, 1, (x, y) -> 0, 0).get(70, 70));
    }
}
