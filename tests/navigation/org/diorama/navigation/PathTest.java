package org.diorama.navigation;

import static org.diorama.navigation.TestSite.at;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.geom.Path2D;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.diorama.base.spline.Course;
import org.diorama.base.spline.SplinePoint;
import org.diorama.runtime.navigation.LinkedMesh;
import org.diorama.runtime.navigation.NavigationFile;
import org.diorama.runtime.navigation.StoredTile;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The library's search beside a formula, brute force and Detour. */
class PathTest {
    @ParameterizedTest
    @CsvSource({"0.2", "0.5", "0.7"})
    void aRoadIsJoinedAndLeftAtTheAngleOfRefraction(double roadCost) {
        LinkedMesh mesh =
                TestSite.flat().road(4.8, at(0, 30), at(60, 30)).bake().link(roadCost);
        // The agent keeps 0.6 m inside the edge, so the road starts at z = 28.2.
        for (double aside = 0.5; aside < 9; aside++) {
            double expected = 52 * roadCost + 2 * aside * Math.sqrt(1 - roadCost * roadCost);
            assertEquals(
                    expected,
                    mesh.way(at(4, 28.2 - aside), at(56, 28.2 - aside)).cost(),
                    0.1);
        }
        assertEquals(3, mesh.way(at(20, 20), at(23, 20)).cost(), 1e-6);
    }

    @Test
    void aBentRoadIsFollowedOnlyWhileThatIsCheaper() {
        NavigationFile file =
                TestSite.flat().road(4, at(5, 5), at(55, 5), at(55, 55)).bake();
        Course followed = file.link(0.5).way(at(5, 5), at(55, 55)).course();
        for (SplinePoint point : followed.stations()) {
            assertTrue(point.z() < 7 || point.x() > 53, point::toString);
        }
        assertEquals(
                50 * Math.sqrt(2),
                file.link(1).way(at(5, 5), at(55, 55)).course().length(),
                0.01);
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "2, 0.5", "3, 0.2"})
    void pathsCostWhatBruteForceFinds(long seed, double roadCost) {
        NavigationFile file = TestSite.cluttered(seed).bake();
        LinkedMesh mesh = file.link(roadCost);
        GridWalk grid = new GridWalk(file, roadCost);
        Random random = new Random(seed);
        int start = grid.anyOpenCell(random);
        double[] costs = grid.costsFrom(start);
        List<Path2D> outlines = file.tiles().stream()
                .map(StoredTile::unpack)
                .flatMap(tile -> tile.polygons().stream().map(polygon -> GridWalk.outline(tile, polygon, file.agent())))
                .toList();
        DoubleSummaryStatistics ratios = new DoubleSummaryStatistics();
        for (int i = 0; i < 300; i++) {
            int goal = grid.anyOpenCell(random);
            LinkedMesh.Way way = mesh.way(
                    GridWalk.middleOf(start).add(0, 1.5, 0),
                    GridWalk.middleOf(goal).add(0, 1.5, 0));
            assertEquals(Double.isFinite(costs[goal]), way.isComplete());
            if (way.isComplete()) {
                assertEquals(costs[goal], way.cost(), 0.6 + 0.015 * costs[goal]);
                ratios.accept(way.cost() / costs[goal]);
            }
            for (double along = 0; i < 20 && along < way.course().length(); along += 0.1) {
                SplinePoint point = way.course().at(along);
                assertTrue(outlines.stream()
                        .anyMatch(each -> each.intersects(point.x() - 1e-4, point.z() - 1e-4, 2e-4, 2e-4)));
            }
        }
        assertTrue(ratios.getCount() > 250);
        assertEquals(1, ratios.getAverage(), 0.01);
    }

    @Test
    void detourReachesTheSamePlacesByWaysThatAreLongerOnAverage() {
        TestSite site = TestSite.cluttered(4).box(44, -5, 0, 45, 9, 16).box(44, -5, 15, 60, 9, 16);
        NavigationFile file = site.bake();
        LinkedMesh mesh = file.link(1);
        DetourPaths detour = new DetourPaths(file);
        GridWalk grid = new GridWalk(file, 1);
        Random random = new Random(4);
        DoubleSummaryStatistics ratios = new DoubleSummaryStatistics();
        for (int i = 0; i < 1000; i++) {
            Vector3d from =
                    mesh.nearest(GridWalk.middleOf(grid.anyOpenCell(random))).orElseThrow();
            Vector3d to =
                    mesh.nearest(GridWalk.middleOf(grid.anyOpenCell(random))).orElseThrow();
            LinkedMesh.Way way = mesh.way(from, to);
            OptionalDouble theirs = detour.length(from, to);
            assertEquals(theirs.isPresent(), way.isComplete(), from + " to " + to);
            assertTrue(way.cost() < theirs.orElse(1e9) + 0.6, from + " to " + to);
            theirs.ifPresent(length -> ratios.accept(way.cost() / length));
        }
        assertTrue(ratios.getCount() > 700 && ratios.getCount() < 950, ratios::toString);
        assertTrue(ratios.getAverage() < 1 && ratios.getAverage() > 0.9, ratios::toString);
    }

    @Test
    void theNearestPointIsThatOfTheNearestPolygon() {
        TestSite site = TestSite.flat().box(10, -1, 10, 30, 500, 25).trunk(40, 40);
        NavigationFile file = site.bake();
        GridWalk grid = new GridWalk(file, 1);
        double[] costs = grid.costsFrom(grid.anyOpenCell(new Random(5)));
        List<Vector3d> open = IntStream.range(0, costs.length)
                .filter(cell -> Double.isFinite(costs[cell]))
                .mapToObj(GridWalk::middleOf)
                .toList();
        LinkedMesh mesh = file.link(1);
        Random random = new Random(5);
        for (int i = 0; i < 100; i++) {
            Vector3d point = at(100 * random.nextDouble() - 20, 100 * random.nextDouble() - 20);
            assertEquals(
                    open.stream().mapToDouble(point::distance).min().orElseThrow(),
                    mesh.nearest(point).orElseThrow().distance(point),
                    0.1);
        }
        assertThrows(IllegalArgumentException.class, () -> mesh.nearest(at(Double.NaN, 0)));
    }

    @Test
    void manyThreadsFindWhatOneDoes() {
        LinkedMesh mesh = TestSite.cluttered(6).mesh();
        IntFunction<LinkedMesh.Way> way = i -> mesh.way(at(i % 60, 2), at(i * 7 % 60, 58));
        assertEquals(
                IntStream.range(0, 500).mapToObj(way).toList(),
                IntStream.range(0, 500).parallel().mapToObj(way).toList());
    }
}
