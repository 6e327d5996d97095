package org.diorama.navigation;

import static org.diorama.navigation.TestSite.at;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.diorama.base.Numbers;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.base.spline.Course;
import org.diorama.base.spline.SplinePoint;
import org.diorama.runtime.collision.Collider;
import org.diorama.runtime.collision.PlacedShape;
import org.diorama.runtime.navigation.Agent;
import org.diorama.runtime.navigation.LinkedMesh;
import org.diorama.runtime.terrain.Channel;
import org.diorama.runtime.terrain.HoleMap;
import org.diorama.runtime.terrain.Landmarks;
import org.diorama.runtime.terrain.Water;
import org.diorama.runtime.terrain.WaterSheet;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where the mesh lets an agent go, in places whose answers can be worked out by hand. */
class MeshTest {
    @Test
    void openGroundIsCrossedInAStraightLineOnItsSurface() {
        TestSite site = new TestSite((x, z) -> 2 * Math.sin(x / 6) * Math.cos(z / 8));
        LinkedMesh mesh = site.mesh();
        Random random = new Random(1);
        for (int i = 0; i < 200; i++) {
            Vector3d from = at(1 + 58 * random.nextDouble(), 1 + 58 * random.nextDouble());
            Vector3d to = at(1 + 58 * random.nextDouble(), 1 + 58 * random.nextDouble());
            double straight = from.distance(to);
            List.of(from, to).forEach(end -> end.y = site.terrain.heights().heightAt(end.x, end.z));
            LinkedMesh.Way way = mesh.way(from, to);
            assertTrue(way.isComplete());
            assertEquals(straight, way.cost(), 0.05);
            for (SplinePoint point : way.course().stations()) {
                assertEquals(site.terrain.heights().heightAt(point.x(), point.z()), point.y(), 0.25);
            }
        }
    }

    @Test
    void aPathGoesRoundAWallAndKeepsItsRadiusFromIt() {
        LinkedMesh.Way way = TestSite.flat().box(29, 0, 10, 31, 3, 50).mesh().way(at(20, 25), at(40, 25));
        assertTrue(way.isComplete());
        assertEquals(2 * Math.hypot(8.7, 15.3) + 2.6, way.cost(), 0.5);
        for (double along = 0; along < way.course().length(); along += 0.05) {
            SplinePoint point = way.course().at(along);
            assertTrue(point.levelDistance(Numbers.clamp(point.x(), 29, 31), Numbers.clamp(point.z(), 10, 50)) > 0.2);
        }
    }

    @Test
    void noPathComesWithinItsRadiusOfATrunk() {
        TestSite site = TestSite.flat();
        Random random = new Random(2);
        List<Vector3d> trunks = Stream.generate(() -> at(60 * random.nextDouble(), 60 * random.nextDouble()))
                .limit(200)
                .toList();
        trunks.forEach(trunk -> site.trunk(trunk.x, trunk.z));
        LinkedMesh mesh = site.mesh();
        for (int z = 2; z < 60; z += 2) {
            Course course = mesh.way(at(1, z), at(59, 60 - z)).course();
            assertTrue(course.length() > 50);
            for (double along = 0; along < course.length(); along += 0.1) {
                Vector3d here = course.at(along).position();
                assertTrue(trunks.stream().allMatch(trunk -> trunk.distance(here) > 0.25 + 0.29), here::toString);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"0.9, 2, true", "0.55, 2, false", "0.9, 1.7, false"})
    void aHouseIsEnteredByADoorThatIsWideAndHighEnough(double width, double height, boolean enters) {
        for (double door = 24; door < 24.1; door += 0.033) {
            TestSite house = TestSite.flat()
                    .box(20, 0, 20, door, 3, 20.2)
                    .box(door + width, 0, 20, 30, 3, 20.2)
                    .box(door, height, 20, door + width, 3, 20.2)
                    .box(20, 0, 20, 20.2, 3, 28)
                    .box(29.8, 0, 20, 30, 3, 28)
                    .box(20, 0, 27.8, 30, 3, 28)
                    .box(20, 3, 20, 30, 3.2, 28);
            LinkedMesh.Way way = house.mesh().way(at(25, 40), new Vector3d(25, 2, 25));
            assertEquals(enters, way.isComplete());
            assertEquals(enters ? 25 : 28.35, end(way).z, 0.11);
            assertEquals(0, end(way).y, 0.03);
        }
    }

    @ParameterizedTest
    @CsvSource({"false, 0.9", "true, 2.4"})
    void aGapOfTheStatedWidthIsFoundAtAnyAngle(boolean isOfPlants, double width) {
        Random random = new Random(3);
        for (int i = 0; i < 20; i++) {
            TestSite site = TestSite.flat();
            Matrix4d place = new Matrix4d()
                    .translation(28 + random.nextDouble(), 0, 28 + random.nextDouble())
                    .rotateY(Math.PI * random.nextDouble());
            site.limit = Optional.of(new Matrix4d(place).scale(10));
            for (int side = -1; side <= 1; side += 2) {
                Matrix4d wall = new Matrix4d(place).translate(side * (3 + width / 2), 0, 0);
                site.fixtures.add(
                        new Fixture(new PlacedShape(new Collider.Box(new Vec3(3, 3, 0.15)), wall), isOfPlants));
            }
            LinkedMesh.Way way = site.mesh().way(place.transformPosition(at(0, -3)), place.transformPosition(at(0, 3)));
            assertTrue(way.isComplete(), place::toString);
        }
    }

    @ParameterizedTest
    @CsvSource({"0.18, true", "0.4, true", "0.5, false"})
    void stairsLeadToAFloorAboveTheGroundIfTheirStepsAreLowEnough(double step, boolean climbs) {
        TestSite site = TestSite.flat();
        int steps = (int) Math.ceil(3 / step);
        for (int i = 1; i <= steps; i++) {
            site.box(30 - 0.3 * (steps - i + 1), 0, 18, 30, i * step, 21);
        }
        double top = steps * step;
        LinkedMesh mesh = site.box(30, top - 0.2, 10, 45, top, 30).mesh();
        LinkedMesh.Way way = mesh.way(at(40, 20), new Vector3d(40, top, 20));
        assertEquals(climbs, way.isComplete());
        assertEquals(climbs ? top : 0, end(way).y, 0.05);
        assertEquals(climbs, way.cost() > 20);
    }

    @ParameterizedTest
    @CsvSource({"43, 45, true", "47, 45, false", "28, 30, true", "32, 30, false", "63, 65, true"})
    void aSlopeIsClimbedUpToTheAgentsLimit(double degrees, double limit, boolean climbs) {
        double rise = Math.tan(Math.toRadians(degrees));
        TestSite site = new TestSite((x, z) -> rise * Numbers.clamp(x - 15, 0, 30));
        site.agent = new Agent(0.3, 1.8, 0.4, limit, 0.4);
        assertEquals(
                climbs,
                site.mesh().way(at(5, 30), new Vector3d(55, 30 * rise, 30)).isComplete());
    }

    @Test
    void deepWaterIsCrossedOnlyByABridgeWhichCountsAsRoad() {
        TestSite site = new TestSite((x, z) -> -0.2 * Math.max(0, 10 - Math.abs(x - 30)));
        site.terrain = site.terrain.withWaters(List.of(Water.covering(site.terrain.heights(), -0.2)));
        LinkedMesh.Way stopped = site.mesh().way(at(5, 10), at(55, 10));
        assertFalse(stopped.isComplete());
        // The water is 0.4 m deep at x = 23.
        assertEquals(23 - 0.6, end(stopped).x, 0.35);
        LinkedMesh mesh = site.box(19, -0.2, 38, 41, 0.1, 42)
                .road(4, at(0, 40), at(60, 40))
                .mesh();
        LinkedMesh.Way way = mesh.way(at(5, 40), at(55, 40));
        assertTrue(way.isComplete());
        assertEquals(25, way.cost(), 0.05);
        assertEquals(0.1, way.course().at(25).y(), 0.06);
    }

    @Test
    void aLakeIsWalkedRound() {
        TestSite site = new TestSite((x, z) -> -Numbers.clamp((12 - Math.hypot(x - 30, z - 30)) / 2, 0, 3));
        float[] corners = new float[3 * WaterSheet.STRIDE];
        corners[2] = 10;
        corners[WaterSheet.STRIDE] = 30;
        corners[WaterSheet.STRIDE + 2] = 70;
        corners[2 * WaterSheet.STRIDE] = 60;
        corners[2 * WaterSheet.STRIDE + 2] = 10;
        assertEquals(50, site.mesh().way(at(5, 30), at(55, 30)).cost(), 0.01);
        WaterSheet lake = new WaterSheet(new WaterSheet.Look("lake", "Lake", Rgb.WHITE, 1, false), corners);
        LinkedMesh.Way way =
                site.with(new Landmarks(List.of(), List.of(lake))).mesh().way(at(5, 30), at(55, 30));
        double radius = 11.2 + 0.6;
        assertEquals(2 * (Math.sqrt(625 - radius * radius) + radius * Math.asin(radius / 25)), way.cost(), 0.4);
    }

    @Test
    void aHoleIsWalkedRoundUnlessSomethingCoversIt() {
        TestSite site = TestSite.flat();
        site.terrain = site.terrain.with(
                Channel.HOLES,
                HoleMap.of(site.terrain.heights().tiling(), (x, z) -> x >= 28 && x < 32 && z < 50 ? 1 : 0));
        assertEquals(
                2 * Math.hypot(7.7, 30.3) + 4.6,
                site.mesh().way(at(20, 20), at(40, 20)).cost(),
                0.5);
        assertEquals(
                20,
                site.box(28, -1, 18, 32, 0, 22)
                        .mesh()
                        .way(at(20, 20), at(40, 20))
                        .cost(),
                0.01);
    }

    @Test
    void nobodyStandsInsideASolid() {
        Vector3d nearest = TestSite.flat()
                .box(20, -1, 20, 30, 20, 30)
                .mesh()
                .nearest(at(22, 25))
                .orElseThrow();
        assertEquals(19.65, nearest.x, 0.11);
    }

    @Test
    void aTurnedBoxLimitsTheMesh() {
        TestSite site = TestSite.flat();
        site.limit = Optional.of(
                new Matrix4d().translation(30, 0, 30).rotateY(Math.PI / 4).scale(20));
        LinkedMesh mesh = site.mesh();
        assertEquals(30 + 10 * Math.sqrt(2), mesh.nearest(at(60, 30)).orElseThrow().x, 0.5);
        assertEquals(10, mesh.nearest(at(0, 0)).orElseThrow().distance(at(30, 30)), 0.4);
        site.limit = Optional.of(new Matrix4d().translation(30, 50, 30).scale(20));
        assertEquals(Optional.empty(), site.mesh().nearest(at(30, 30)));
        assertFalse(site.mesh().way(at(30, 30), at(31, 30)).isComplete());
    }

    @ParameterizedTest
    @CsvSource({"0", "0.3"})
    void aTerrainCountsWhereItsTransformPutsIt(double tilt) {
        TestSite site = new TestSite((x, z) -> Math.sin(x / 9));
        site.place = new Matrix4d()
                .translation(-90_000, 2500, 70_000)
                .rotateY(1)
                .rotateX(tilt)
                .scale(1.5);
        Vector3d from = site.place.transformPosition(new Vector3d(5, Math.sin(5 / 9.0), 5));
        Vector3d to = site.place.transformPosition(new Vector3d(50, Math.sin(50 / 9.0), 55));
        LinkedMesh.Way way = site.mesh().way(from, to);
        assertEquals(Math.hypot(from.x - to.x, from.z - to.z), way.cost(), 0.02);
        assertEquals(0, end(way).distance(to), 0.2);
    }

    static Vector3d end(LinkedMesh.Way way) {
        return way.course().at(way.course().length()).position();
    }
}
