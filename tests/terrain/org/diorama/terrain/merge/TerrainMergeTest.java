package org.diorama.terrain.merge;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.base.Progress;
import org.diorama.base.merge.Change;
import org.diorama.base.merge.Marks;
import org.diorama.base.spline.SplinePoint;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Template;
import org.diorama.runtime.terrain.TextureMap;
import org.diorama.runtime.terrain.Water;
import org.diorama.terrain.Layers;
import org.diorama.terrain.layer.LayerKinds;
import org.diorama.terrain.source.Layer;
import org.diorama.terrain.source.Painting;
import org.diorama.terrain.source.StoredMap;
import org.diorama.terrain.source.TerrainSource;
import org.junit.jupiter.api.Test;

/** Merges of terrains, held against making all the edits in one. */
class TerrainMergeTest {
    private static final int SIDE = 200;
    private static final StoredMap HEIGHTS = new StoredMap("sculpt", Channel.HEIGHTS);
    private static final StoredMap PAINT = new StoredMap("paint", Channel.TEXTURES);
    private static final TerrainSource BASE = Layers.over(
                    HeightField.ofRows(SIDE, SIDE, GridScale.UNIT, (z, row) -> Arrays.fill(row, z / 10f)),
                    Layers.of(LayerKinds.ROAD, 5, 10, 150, 90, 160, 180, 150))
            .source();

    private static final List<UnaryOperator<TerrainSource>> EDITS = List.of(
            source -> hill(source, 30, 30, 8),
            source -> hill(source, 70, 40, -3),
            source -> hill(source, 126, 126, 5),
            source -> painted(source, 20, 2),
            source -> painted(source, 60, 3),
            source -> movePoint(source, 0, 140),
            source -> movePoint(source, 2, 170),
            source -> source.withLayer("road", road -> road.named("Lane")),
            source -> source.withLayer("road", road -> road.with(Layer.OPACITY, 0.5)),
            source -> source.withLayers(
                    Stream.concat(source.layers().stream(), Stream.of(Layers.of(LayerKinds.LINE, 0, 5, 5, 50, 90)))
                            .toList()),
            source -> source.withWaters(List.of(new Water(3, 0, 0, 50, 50, Water.DEFAULT_COLOUR, 4))),
            source -> source.withSettings(source.settings().withInclination(45)));

    @Test
    void editsToDifferentThingsGiveWhatMakingThemAllGivesInEitherOrder() {
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed);
            TerrainSource[] sides = {BASE, BASE, BASE};
            TerrainSource all = BASE;
            for (UnaryOperator<TerrainSource> edit : EDITS) {
                // A fifth of the seeds leave one side unchanged.
                int side = seed % 5 == 0 ? 2 * random.nextInt(2) : random.nextInt(3);
                sides[side] = edit.apply(sides[side]);
                all = side < 2 ? edit.apply(all) : all;
            }
            assertAlike(all, TerrainMerge.of(BASE, sides[0], sides[1]));
            assertAlike(all, TerrainMerge.of(BASE, sides[1], sides[0]));
        }
    }

    @Test
    void hillsInOnePlaceConflictThereAndNowhereElse() {
        TerrainSource ours = hill(hill(BASE, 30, 30, 8), 90, 30, 2);
        TerrainSource theirs = hill(hill(BASE, 30, 30, -4), 60, 30, 6);
        TerrainSource forUs = TerrainMerge.of(BASE, ours, theirs);
        TerrainSource forThem = TerrainMerge.of(BASE, theirs, ours);
        assertAlike(hill(ours, 60, 30, 6), forUs);
        assertAlike(hill(theirs, 90, 30, 2), forThem);
        assertEquals(
                List.of("Sculpted heights: lowered by up to 12 m around x 32, z 32"),
                TerrainMerge.changes(forUs, forThem).stream().map(Change::text).toList());
    }

    @Test
    void ofTwoHillsThatOverlapNoHalfIsLeftStanding() {
        TerrainSource ours = hill(BASE, 122, 30, 8);
        TerrainSource theirs = hill(BASE, 134, 30, 6);
        assertAlike(ours, TerrainMerge.of(BASE, ours, theirs));
        assertAlike(theirs, TerrainMerge.of(BASE, theirs, ours));
    }

    @Test
    void twoHillsThatMeetWithTheirFeetBothStand() {
        TerrainSource ours = hill(BASE, 118, 30, 8);
        TerrainSource theirs = hill(BASE, 138, 30, 6);
        HeightField both = (HeightField) hill(ours, 138, 30, 6).map(HEIGHTS);
        HeightField merged = (HeightField) TerrainMerge.of(BASE, ours, theirs).map(HEIGHTS);
        IntStream.range(100, 155).forEach(x -> assertEquals(both.get(x, 30), merged.get(x, 30), 1e-5));
        assertEquals(
                List.of(),
                TerrainMerge.changes(TerrainMerge.of(BASE, ours, theirs), TerrainMerge.of(BASE, theirs, ours)));
    }

    @Test
    void aChangeToTheWholeGroundConflictsWithAHillOnlyUnderThat() {
        TerrainSource lifted = BASE.withMap(
                HEIGHTS, HeightField.ofRows(SIDE, SIDE, GridScale.UNIT, (z, row) -> Arrays.fill(row, z / 10f + 1)));
        HeightField merged = (HeightField)
                TerrainMerge.of(BASE, hill(BASE, 30, 30, 8), lifted).map(HEIGHTS);
        assertEquals(List.of(3f + 8, 3f + 1), List.of(merged.get(30, 30), merged.get(90, 30)));
    }

    @Test
    void twoNewTemplatesEachKeepTheirPaint() {
        TerrainSource ours = painted(adding(BASE, Template.ROAD.named("Ash")), 20, 5);
        TerrainSource theirs = painted(adding(BASE, Template.ROAD.named("Moss")), 60, 5);
        for (TerrainSource merged : List.of(TerrainMerge.of(BASE, ours, theirs), TerrainMerge.of(BASE, theirs, ours))) {
            assertEquals(List.of("Ash", "Moss"), List.of(templateAt(merged, 25), templateAt(merged, 65)));
        }
    }

    @Test
    void aTemplateThatOneSideRemovedAndTheOtherPaintedWithIsAConflict() {
        TerrainSource ours = Painting.withoutTemplate(BASE, 2);
        TerrainSource theirs = painted(painted(BASE, 20, 2), 60, 4);
        TerrainSource forUs = TerrainMerge.of(BASE, ours, theirs);
        TerrainSource forThem = TerrainMerge.of(BASE, theirs, ours);
        assertEquals(List.of("Grass", "Snow"), List.of(templateAt(forUs, 25), templateAt(forUs, 65)));
        assertEquals(List.of("Sand", "Snow"), List.of(templateAt(forThem, 25), templateAt(forThem, 65)));
    }

    @Test
    void templatesThatTogetherAreTooManyLeaveAChoiceOfWholeSides() {
        TerrainSource ours = BASE;
        TerrainSource theirs = BASE;
        for (int i = 0; i < 20; i++) {
            ours = adding(ours, Template.ROAD.named("Ash " + i));
            theirs = adding(theirs, Template.ROAD.named("Moss " + i));
        }
        theirs = painted(theirs, 20, 24);
        assertAlike(ours, TerrainMerge.of(BASE, ours, theirs));
        assertAlike(theirs, TerrainMerge.taking(ours, theirs, Marks.of(TerrainMerge.changes(ours, theirs))));
    }

    @Test
    void onePatchIsTakenWithoutTheOthers() {
        TerrainSource later = painted(hill(hill(BASE, 32, 32, 8), 96, 32, -2), 60, 4);
        List<Change> changes = TerrainMerge.changes(BASE, later);
        assertEquals(
                List.of(
                        "Sculpted heights: raised by up to 8 m around x 32, z 32",
                        "Sculpted heights: lowered by up to 2 m around x 96, z 32",
                        "Painted textures: paint around x 64, z 100 changed from Grass to Snow"),
                changes.stream().map(Change::text).toList());
        assertAlike(hill(BASE, 96, 32, -2), TerrainMerge.taking(BASE, later, Marks.of(changes.subList(1, 2))));
        assertAlike(later, TerrainMerge.taking(BASE, later, Marks.of(changes)));
    }

    @Test
    void takingATemplateOrItsPaintKeepsAllOtherPaintAsItWas() {
        TerrainSource snowy = painted(BASE, 60, 4);
        TerrainSource own = Painting.withoutTemplate(snowy, 2);
        TerrainSource other = painted(snowy, 20, 2);
        List<Change> changes = TerrainMerge.changes(own, other);
        assertEquals(2, changes.size());
        TerrainSource withTemplate = TerrainMerge.taking(own, other, Marks.of(changes.subList(0, 1)));
        assertAlike(snowy, withTemplate);
        assertAlike(other, TerrainMerge.taking(own, other, Marks.of(changes.subList(1, 2))));
        assertAlike(own, TerrainMerge.taking(other, own, Marks.of(TerrainMerge.changes(other, own))));
    }

    @Test
    void aPointIsFoundAgainAfterItMovedAndGotANeighbour() {
        UnaryOperator<TerrainSource> widen = source -> source.withLayer(
                "road",
                road -> road.withPoints(road.points().stream()
                        .map(at -> at.x() == 90 ? new SplinePoint(at.x(), 0, at.z(), 9, 0, false) : at)
                        .toList()));
        TerrainSource ours = withRoad(10, 150, 50, 120, 90, 165, 180, 150);
        assertAlike(widen.apply(ours), TerrainMerge.of(BASE, ours, widen.apply(BASE)));
        assertAlike(widen.apply(ours), TerrainMerge.of(BASE, widen.apply(BASE), ours));
    }

    @Test
    void aPointThatIsTakenFromOneEndIsNotTheOneAddedAtTheOther() {
        TerrainSource ours = withRoad(90, 160, 180, 150, 190, 100);
        TerrainSource theirs = withRoad(10, 150, 40, 140, 90, 160, 180, 150);
        assertAlike(withRoad(40, 140, 90, 160, 180, 150, 190, 100), TerrainMerge.of(BASE, ours, theirs));
    }

    @Test
    void twoWaysOnFromTheEndOfARoadAreAConflict() {
        TerrainSource ours = withRoad(10, 150, 90, 160, 180, 150, 190, 100);
        TerrainSource theirs = withRoad(10, 150, 90, 160, 180, 150, 190, 190);
        assertAlike(ours, TerrainMerge.of(BASE, ours, theirs));
        assertAlike(theirs, TerrainMerge.of(BASE, theirs, ours));
    }

    @Test
    void layersThatBothSidesAddLieAsIfOneHadAddedBoth() {
        Layer line = Layers.of(LayerKinds.LINE, 0, 5, 5, 50, 90).withId("a");
        Layer noise = Layers.of(LayerKinds.NOISE, 0).withId("b");
        TerrainSource base = BASE.without(BASE.layer("road").orElseThrow());
        assertAlike(base.adding(line).adding(noise), TerrainMerge.of(base, base.adding(line), base.adding(noise)));
    }

    private static TerrainSource withRoad(double... places) {
        return BASE.withLayer("road", road -> Layers.of(LayerKinds.ROAD, 5, places));
    }

    private static String templateAt(TerrainSource source, int x) {
        return source.settings()
                .templates()
                .get(((TextureMap) source.map(PAINT)).strongestAt(x, 9, 32))
                .name();
    }

    private static TerrainSource adding(TerrainSource source, Template template) {
        return source.withTemplates(Stream.concat(source.settings().templates().stream(), Stream.of(template))
                .toList());
    }

    private static TerrainSource hill(TerrainSource source, int x, int z, float height) {
        HeightField old = (HeightField) source.map(HEIGHTS);
        return source.withMap(
                HEIGHTS,
                HeightField.ofRows(
                        SIDE,
                        SIDE,
                        GridScale.UNIT,
                        (row, heights) -> IntStream.range(0, SIDE)
                                .forEach(i -> heights[i] = old.get(i, row)
                                        + height * (float) Math.max(0, 1 - Math.hypot(i - x, row - z) / 12))));
    }

    /** Paints a band ten samples wide. */
    private static TerrainSource painted(TerrainSource source, int left, int template) {
        TextureMap old = (TextureMap) source.map(PAINT);
        return source.withMap(
                PAINT,
                Painting.edit(
                        old,
                        Progress.NONE,
                        (x, y, texel) -> x * old.block() >= left && x * old.block() < left + 10 ? template : texel));
    }

    private static TerrainSource movePoint(TerrainSource source, int index, double z) {
        return source.withLayer("road", road -> {
            List<SplinePoint> points = new ArrayList<>(road.points());
            points.set(index, points.get(index).at(points.get(index).x(), z));
            return road.withPoints(points);
        });
    }

    private static void assertAlike(TerrainSource expected, TerrainSource actual) {
        assertEquals(expected.settings(), actual.settings());
        assertEquals(expected.layers(), actual.layers());
        for (StoredMap key : expected.storedMaps()) {
            for (int tile : expected.map(key).tiling().indices()) {
                assertArrayEquals(
                        expected.map(key).tile(tile).bits(),
                        actual.map(key).tile(tile).bits());
            }
        }
    }
}
