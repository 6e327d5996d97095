package org.diorama.animation;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import org.diorama.animation.flight.FlightPlan;
import org.diorama.animation.formation.Formation;
import org.diorama.animation.formation.FormationInputs;
import org.diorama.animation.formation.FormationPart;
import org.diorama.animation.formation.GridGenerator;
import org.diorama.animation.formation.Jitter;
import org.diorama.animation.formation.Omissions;
import org.diorama.animation.formation.Places;
import org.diorama.assets.Pixels;
import org.diorama.base.Bounds;
import org.diorama.base.Vec3;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class FormationTest {
    private static final Values TWO_BY_TWO =
            Values.DEFAULTS.with(GridGenerator.COLUMNS, 2).with(GridGenerator.ROWS, 2);

    @Test
    void cellsTakeTheMeshSizeAndPadding() {
        Values values = TWO_BY_TWO.with(GridGenerator.LAYERS, 2).with(GridGenerator.PADDING, new Vec3(1, 0.5, 0));
        Transforms grid = new GridGenerator().generate(values, Flights.context(new Bounds(0, 1, 0, 2, 2, 4)));
        assertArrayEquals(new float[] {-2.5f, 0.5f, -2.5f, 0.5f, -2.5f, 0.5f, -2.5f, 0.5f}, grid.plane(0));
        assertArrayEquals(new float[] {-1, -1, -1, -1, 0.5f, 0.5f, 0.5f, 0.5f}, grid.plane(1));
        assertArrayEquals(new float[] {-4, -4, 0, 0, -4, -4, 0, 0}, grid.plane(2));
    }

    @Test
    void turnedPlanksLieInOffsetRows() {
        Values values = TWO_BY_TWO.with(GridGenerator.TURN, new Vec3(0, 90, 0)).with(GridGenerator.ODD_ROW_OFFSET, 0.5);
        Transforms grid = new GridGenerator().generate(values, Flights.context(new Bounds(-0.5, 0, -2, 0.5, 1, 2)));
        assertArrayEquals(new float[] {-2, 2, 0, 4}, grid.plane(0), 1e-6f);
        assertArrayEquals(new float[] {-0.5f, -0.5f, 0.5f, 0.5f}, grid.plane(2), 1e-6f);
        assertArrayEquals(
                new float[] {0.25f, 0.5f, 0.25f, 0.75f, 0.5f, 0.25f, 0.5f, 0.5f, 0.75f, 1, 0.5f, 0.75f},
                new GridGenerator()
                        .places(values, Flights.context(Flights.CUBE))
                        .cells());
    }

    @Test
    void squareEndsMakeShiftedRowsAsLongAsTheOthers() {
        Bounds brick = new Bounds(0, 0, 0, 2, 1, 1);
        Values values = TWO_BY_TWO.with(GridGenerator.ODD_ROW_OFFSET, 0.25).with(GridGenerator.SQUARE_ENDS, true);
        Transforms grid = new GridGenerator().generate(values, Flights.context(brick));
        assertEquals(new Bounds(-2, 0, 0, 0.5, 1, 1), brick.transformed(grid.matrix(2, new Matrix4d())));
        assertEquals(new Bounds(0.5, 0, 0, 2, 1, 1), brick.transformed(grid.matrix(3, new Matrix4d())));
    }

    @Test
    void joinedGeneratorsFollowEachOtherAndTheSurplusWraps() {
        var formation = new Formation(
                List.of(Flights.part(2, new Matrix4d()), Flights.part(1, new Matrix4d().translation(9, 0, 0))));
        assertArrayEquals(
                new float[] {-0.5f, 0.5f, 9, -0.5f, 0.5f, 9, -0.5f},
                new FlightPlan(7, formation, List.of())
                        .build(Flights.INPUTS)
                        .start()
                        .plane(0));
    }

    @Test
    void aMirroredAndStretchedGeneratorGivesTheProductOfTheMatrices() {
        Matrix4d transform = new Matrix4d().translation(1, 2, 3).rotateY(0.7).scale(2, -3, 4);
        Matrix4d placed =
                Flights.row(1, transform).places(Flights.INPUTS).transforms().matrix(0, new Matrix4d());
        assertTrue(placed.equals(transform.translate(0, 0.5, 0), 1e-5), placed.toString());
    }

    @Test
    void jitterIsFixedByItsSeed() {
        var part = new FormationPart(
                "",
                new GridGenerator(),
                TWO_BY_TWO,
                new Matrix4d(),
                new Jitter(new Vec3(0, 2, 0), Vec3.ZERO, 0, 7),
                Omissions.NONE,
                FormationPart.Guides.NONE);
        long second = new SplittableRandom(7).longs(2).toArray()[1];
        double expected = 0.5 + 2 * (2 * (second >>> 40) / (double) (1 << 24) - 1);
        assertEquals(
                expected,
                new Formation(List.of(part)).places(Flights.INPUTS).transforms().plane(1)[0],
                1e-6);
    }

    @Test
    void aBoxAMaskAndANameEachLeavePlacesOut() {
        var omissions = new Omissions(
                List.of(new Matrix4d().translation(1, 0.5, 0).scale(2).invertAffine()),
                "mask",
                Set.of("7,0,0", "99,0,0"));
        Values row = Values.DEFAULTS.with(GridGenerator.COLUMNS, 8).with(GridGenerator.ROWS, 1);
        var part = new FormationPart(
                "", new GridGenerator(), row, new Matrix4d(), Jitter.NONE, omissions, FormationPart.Guides.NONE);
        FormationInputs inputs =
                new FormationInputs(Flights.CUBE, Map.of("mask", Flights.greys(20, 200, 255, 255)), Map.of());
        assertArrayEquals(
                new float[] {-1.5f, -0.5f, 2.5f},
                new Formation(List.of(part)).places(inputs).transforms().plane(0));
    }

    @Test
    void aMaskStandsUprightOnAWall() {
        Values wall = TWO_BY_TWO.with(GridGenerator.ROWS, 1).with(GridGenerator.LAYERS, 2);
        var part = new FormationPart(
                "",
                new GridGenerator(),
                wall,
                new Matrix4d(),
                Jitter.NONE,
                new Omissions(List.of(), "mask", Set.of()),
                FormationPart.Guides.NONE);
        Pixels onlyTopRight = new Pixels(2, 2, Flights.greys(0, 255, 0, 0).rgba());
        Places places = new Formation(List.of(part))
                .places(new FormationInputs(Flights.CUBE, Map.of("mask", onlyTopRight), Map.of()));
        assertEquals(1, places.count());
        assertEquals(new Vector3d(0.5, 1.5, 0), Flights.position(places.transforms(), 0));
    }
}
