package org.diorama.terrain.brush;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.Stream;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.Texel;
import org.diorama.terrain.Fields;
import org.diorama.terrain.source.Composition;
import org.diorama.terrain.source.TerrainSource;
import org.diorama.terrain.source.Worksite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SculptingTest {
    private static final Values SOFT = Values.DEFAULTS.with(Brush.SIZE, 40.0);
    private static final Values HARD = SOFT.with(Brush.FALLOFF, 0.0).with(Brush.STRENGTH, 1.0);
    private static final HeightField LEVEL = HeightField.flat(300, 300, GridScale.UNIT, 0);
    private static final HeightField HILLS = Fields.hills(200, 200, GridScale.UNIT);

    static List<Tool> all() {
        return Tools.ALL;
    }

    static List<Tool> thoseThatMarkGrass() {
        return Tools.ALL.stream()
                .filter(tool -> tool != Tools.PICK && tool != Tools.ERASE)
                .toList();
    }

    private static Composition on(HeightField field) {
        return Composition.flattened(Terrain.of(field));
    }

    private static HeightField hold(Tool tool, Values values, HeightField field, double x, double z, double seconds) {
        return Fields.sculpted(
                new Brush(tool, values, 0).start(Worksite.of(on(field)), x, z).moveTo(x, z, seconds));
    }

    /** Rests, moves for half a second and rests again. */
    private static TerrainSource drag(Tool tool, int framesPerSecond) {
        Stroke stroke = new Brush(tool, SOFT, 2).start(Worksite.of(on(HILLS)), 100, 120);
        for (int frame = 0; frame < 1.5 * framesPerSecond; frame++) {
            double seconds = (double) frame / framesPerSecond;
            double moved = Math.max(0, Math.min(0.5, seconds - 0.5));
            stroke.moveTo(100 + 90 * moved, 120 + 30 * moved, seconds + (moved == 0 ? -0.01 : 0));
        }
        return stroke.moveTo(145, 135, 1.52);
    }

    @ParameterizedTest
    @MethodSource("thoseThatMarkGrass")
    void aStrokeIsTheSameAtAnyFrameRate(Tool tool) {
        TerrainSource slow = drag(tool, 100);
        TerrainSource fast = drag(tool, 400);
        Terrain marked = Composition.of(slow).terrain();
        assertTrue(marked.heights() != HILLS
                || Stream.of(Channel.TEXTURES, Channel.TINTS, Channel.HOLES)
                        .anyMatch(channel -> !channel.isBlank(marked.map(channel)))
                || slow.maps().keySet().stream()
                        .anyMatch(key ->
                                key.channel() == Channel.MASK && !key.channel().isBlank(slow.map(key))));
        assertArrayEquals(
                Fields.all(marked.holes()),
                Fields.all(Composition.of(fast).terrain().holes()));
        assertArrayEquals(Fields.all(Fields.sculpted(slow)), Fields.all(Fields.sculpted(fast)), 1e-4f);
        for (int x = 80; x < 170; x++) {
            assertEquals(
                    Texel.share(Fields.painted(slow).get(x, 130), 2),
                    Texel.share(Fields.painted(fast).get(x, 130), 2),
                    1.1 / 255);
        }
    }

    @Test
    void aDabOnATileCornerFollowsItsFormulaAndLeavesOtherTilesAlone() {
        HeightField raised = hold(Tools.RAISE, SOFT.with(Brush.FALLOFF, 1.0), LEVEL, 127.5, 127.5, 0);
        for (int y = 100; y < 156; y++) {
            for (int x = 100; x < 156; x++) {
                double t = Math.max(0, 1 - Math.hypot(x - 127.5, y - 127.5) / 20);
                assertEquals(0.8 * t * t * (3 - 2 * t), raised.get(x, y), 1e-6);
            }
        }
        assertArrayEquals(new int[] {0, 1, 3, 4}, raised.changedSince(LEVEL));
        assertEquals(
                -raised.max(),
                hold(Tools.LOWER, SOFT.with(Brush.FALLOFF, 1.0), LEVEL, 127.5, 127.5, 0)
                        .min());
    }

    @Test
    void shapesAreMeasuredInMetres() {
        HeightField field = LEVEL.withScale(new GridScale(1, 2, 1));
        HeightField round = hold(Tools.RAISE, HARD, field, 100, 100, 0);
        assertTrue(round.get(119, 50) > 0 && round.get(100, 59) > 0);
        assertEquals(0, round.get(100, 61) + round.get(119, 59));
        assertTrue(hold(Tools.RAISE, HARD.with(Brush.SHAPE, Brush.Shape.SQUARE), field, 100, 100, 0)
                        .get(119, 59)
                > 0);
    }

    @Test
    void smoothingTheCornerOfAConstantFieldChangesNothing() {
        HeightField constant = HeightField.flat(50, 50, GridScale.UNIT, 123.456f);
        assertSame(constant, hold(Tools.SMOOTH, SOFT, constant, 0, 0, 1));
    }

    @Test
    void smoothingAcrossATileCornerGivesTheMeanOfTheNeighbours() {
        HeightField smooth = hold(Tools.SMOOTH, HARD, HILLS, 128, 128, 0);
        for (int at = 126; at < 130; at++) {
            double sum = 0;
            for (int i = 0; i < 25; i++) {
                sum += HILLS.get(at - 2 + i % 5, at - 2 + i / 5);
            }
            assertEquals(sum / 25, smooth.get(at, at), 1e-4);
        }
    }

    @Test
    void levellingEndsAtTheHeightInMetresFromAboveAndBelow() {
        HeightField slope = Fields.of(60, 60, new GridScale(1, 1, 3), (x, y) -> (100 + 5 * (x - 30)) / 3);
        for (Tool tool : new Tool[] {Tools.FLATTEN, Tools.SET_HEIGHT}) {
            HeightField level = hold(tool, SOFT.with(Brush.LEVEL, 100.0), slope, 30, 30, 8);
            for (int x = 22; x <= 38; x++) {
                assertEquals(100f / 3, level.get(x, 30));
            }
        }
    }

    @Test
    void aRampIsStraightBetweenItsEnds() {
        Stroke stroke = new Brush(Tools.RAMP, HARD, 0).start(Worksite.of(on(HILLS)), 20, 50);
        stroke.moveTo(30, 180, 0.1);
        HeightField ramp = Fields.sculpted(stroke.moveTo(180, 50, 0.2));
        assertEquals(0.75 * HILLS.get(20, 50) + 0.25 * HILLS.get(180, 50), ramp.get(60, 60), 1e-4);
        assertEquals(HILLS.get(30, 170), ramp.get(30, 170));
    }

    @Test
    void terracesLieAtWholeSteps() {
        HeightField slope = Fields.of(60, 60, GridScale.UNIT, (x, y) -> x + 0.5);
        HeightField steps = hold(Tools.TERRACE, HARD.with(Brush.SHARPNESS, 1.0), slope, 30, 30, 0);
        for (int x = 15; x < 45; x++) {
            assertEquals(8 * Math.round((x + 0.5) / 8), steps.get(x, 30));
        }
    }

    @Test
    void aStampKeepsItsImageUprightAndTurnsClockwise() {
        HeightField brightNorth = HeightField.of(2, 2, GridScale.UNIT, new float[] {900, 900, 100, 100});
        HeightField upright = stamp(brightNorth, 0);
        assertEquals(30, upright.get(100, 90), 1e-4);
        assertEquals(10, upright.get(100, 110), 1e-4);
        assertEquals(30, stamp(brightNorth, 90).get(110, 100), 1e-4);
    }

    @Test
    void anImageShapeWeighsADabAndLeavesAStampAsItIs() {
        HeightField brightNorth = HeightField.of(2, 2, GridScale.UNIT, new float[] {900, 900, 100, 100});
        Values shaped = HARD.with(Brush.SHAPE, Brush.Shape.IMAGE).with(Brush.TURN, 90.0);
        float full = hold(Tools.RAISE, HARD, LEVEL, 100, 100, 0).get(100, 100);
        HeightField raised = print(new Brush(Tools.RAISE, shaped, 0, brightNorth, false));
        assertEquals(0.75 * full, raised.get(110, 100), 1e-4);
        assertEquals(0.25 * full, raised.get(90, 105), 1e-4);
        assertEquals(0, raised.get(121, 100));
        assertEquals(
                30, print(new Brush(Tools.STAMP, shaped, 0, brightNorth, false)).get(110, 100), 1e-4);
    }

    private static HeightField stamp(HeightField image, double turn) {
        return print(new Brush(Tools.STAMP, HARD.with(Brush.TURN, turn), 0, image, false));
    }

    private static HeightField print(Brush brush) {
        return Fields.sculpted(brush.start(Worksite.of(on(LEVEL)), 100, 100).moveTo(100, 100, 0));
    }

    @ParameterizedTest
    @MethodSource("all")
    void everyToolWorksOnAndBeyondTheSmallestTerrain(Tool tool) {
        Composition tiny = on(HeightField.of(2, 2, GridScale.UNIT, new float[] {0, 1, 2, 3}));
        Stroke stroke = new Brush(tool, SOFT, 1).start(Worksite.of(tiny), 1, 1);
        stroke.moveTo(1, 1, 0);
        TerrainSource after = stroke.moveTo(-200, 50, 1);
        assertSame(tiny.source().settings(), after.settings());
        if (tool == Tools.RAISE) {
            assertNotSame(Fields.sculpted(tiny.source()), Fields.sculpted(after));
        }
    }
}
