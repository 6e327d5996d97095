package org.diorama.physics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.diorama.scene.CompiledScene;
import org.diorama.scene.compile.Problem;
import org.joml.Matrix4d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Many pieces, and values that an engine does not like. */
class HeapsTest {
    private Drop drop;

    @BeforeEach
    void prepare(@TempDir Path folder) {
        drop = new Drop(folder);
    }

    @ParameterizedTest
    @CsvSource({"box, 1, 14", "box, 0.1, 5", "cylinder, 0.1, 8", "sphere, 0.1, 9", "box, 0.01, 3"})
    void aHeapComesToRestOnTheFloorAndThenCostsNothing(String shape, double size, int seconds) throws IOException {
        drop.shape("shape='%s' size='%2$s %2$s %2$s'".formatted(shape, size))
                .grid(
                        5,
                        5,
                        6,
                        0.8 * size,
                        "position='0 " + size + " 0' jitter='" + size / 3 + " 0 0' turnJitter='90 90 90'");
        Drop.Fallen fallen = drop.fall("duration='" + seconds + "'").simulate();
        assertEquals(0, fallen.travel(seconds - 0.5, seconds), 0.0005);
        assertEquals(0, fallen.heights(seconds).getMin(), 0.04 * size);
        assertTrue(fallen.heights(seconds).getMax() < 7 * size);
        long bytes = drop.fall().bytes();
        drop.fall("duration='" + (seconds + 10) + "'").simulate();
        assertTrue(drop.fall().bytes() - bytes < 10 * 500, "only the times and the headers are added");
    }

    @ParameterizedTest
    @CsvSource({"box, 1", "box, 0.1", "cylinder, 0.1"})
    void aStackWithoutGapsStands(String shape, double size) throws IOException {
        Drop.Fallen fallen = drop.shape("shape='%s' size='%2$s %2$s %2$s'".formatted(shape, size))
                .grid(5, 2, 6, 0, "")
                .simulate();
        for (double time = 0; time <= 4; time += 0.1) {
            assertEquals(0, fallen.travel(0, time), 0.06 * size, "at " + time);
        }
        assertEquals(0, fallen.travel(3, 4));
    }

    @Test
    void shardsFallAsOneAndGainNoHeight() throws IOException {
        Drop.Fallen fallen = drop.shape("shape='sphere' size='2 2 2'")
                .animator("pieces='shards' shards='60'")
                .grid(1, 1, 1, 0, "kind='whole' position='0 4 0'")
                .fall("duration='7'")
                .simulate();
        assertEquals(
                fallen.heights(0).getAverage() - Drop.G / 8, fallen.heights(0.5).getAverage(), 0.01);
        assertEquals(Drop.G / 8, fallen.travel(0, 0.5), 0.1);
        assertTrue(fallen.heights(7).getMax() < 1.5, "it has broken");
        assertEquals(0, fallen.heights(7).getMin(), 0.02);
        assertEquals(0, fallen.travel(6.5, 7));
    }

    @ParameterizedTest
    @ValueSource(doubles = {-0.01, -0.3, -0.9})
    void piecesThatStartInsideEachOtherNeitherExplodeNorJitter(double padding) throws IOException {
        Drop.Fallen fallen = drop.grid(4, 4, 4, padding, "").simulate();
        for (double time = 0; time <= 4; time += 0.1) {
            assertTrue(fallen.heights(time).getMax() < fallen.heights(0).getMax() + 0.1, "at " + time);
            assertTrue(fallen.at(time).stream().allMatch(place -> Math.hypot(place.m30(), place.m32()) < 3));
        }
        assertEquals(0, fallen.travel(3.5, 4));
    }

    @Test
    void theFloorLiesUnderPiecesThatReachBelowTheAnimator() throws IOException {
        assertEquals(0, drop.grid(2, 2, 1, 1, "position='0 -5 0'").simulate().travel(0, 4), 0.01);
    }

    @Test
    void stackedPiecesTakeNoPart() throws IOException {
        Drop.Fallen fallen = drop.animator("count='3000'")
                .grid(1, 1, 1, 0, "position='0 1 0'")
                .simulate();
        assertEquals(0.5, fallen.first(4).y, 0.01);
        assertEquals(
                1,
                fallen.at(4).stream()
                        .filter(place -> place.determinant3x3() != 0)
                        .count());
    }

    @ParameterizedTest
    @CsvSource({
        "20, 20, 10, -0.9999, 4, start inside each other",
        "100, 100, 6, 0, 4, 'the limit is 50,000'",
        "1, 1, 1, 0, 601, limit of 600 s"
    })
    void whatIsPastALimitIsRefused(int columns, int rows, int layers, double padding, int seconds, String reason)
            throws IOException {
        CompiledScene scene = drop.grid(columns, rows, layers, padding, "")
                .fall("duration='" + seconds + "'")
                .attempt();
        Problem problem = scene.problems().get(0);
        assertTrue(problem.isError() && problem.message().contains(reason), problem.message());
        assertEquals(List.of(), scene.bakes());
    }

    @ParameterizedTest
    @ValueSource(strings = {"1e-6 1e-6 1e-6", "1e6 1e6 1e6", "0 0 0", "1 0 1", "1e-6 1e6 1", "-1 2 3"})
    void anyScaleIsContained(String scale) throws IOException {
        String scaled = "scale='" + scale + "' rotation='10 20 30'";
        drop.fall("duration='1.2' blast='200' gravity='100' " + "bounce='1' friction='2' wind='100 100 100'")
                .terrain(ObstaclesTest.flat());
        for (String shape : List.of("box", "sphere", "cylinder")) {
            drop.shape("shape='" + shape + "'").beside("");
            assertContained(drop.animator(scaled).grid(2, 2, 2, 0, ""));
            assertContained(drop.animator("").grid(2, 2, 2, 0, scaled));
            drop.grid(2, 2, 2, 0, "");
            assertContained(drop.beside(ObstaclesTest.prop("shape='" + shape + "'", scaled)));
        }
        assertContained(drop.beside(ObstaclesTest.GROUND.replace("position='-32 -3 -32'", scaled)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0 0 0,1 0 0,0 0 1",
                "0 0 0,1 1 1,2 2 2",
                "1 1 1,1 1 1,1 1 1",
                "0 0 0,1 0 0,2 1e-9 0",
                "0 0 0,1e20 0 0,0 1e20 1"
            })
    void aMeshWithoutVolumeIsContained(String corners) throws IOException {
        drop.model("v " + corners.replace(",", "\nv ") + "\nf 1 2 3\n")
                .grid(2, 2, 3, 0.5, "position='0 1 0'")
                .fall("duration='2'");
        assertContained(drop);
        assertTrue(corners.contains("1e20")
                || new Drop.Fallen(drop.attempt()).heights(2).getMin() > -0.05);
    }

    private static void assertContained(Drop drop) throws IOException {
        CompiledScene scene = drop.attempt();
        assertEquals(List.of(), scene.bakes());
        if (scene.problems().stream().noneMatch(Problem::isError)) {
            assertTrue(new Drop.Fallen(scene).at(1.2).stream().allMatch(Matrix4d::isFinite));
        }
    }
}
