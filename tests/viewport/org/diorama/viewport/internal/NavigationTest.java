package org.diorama.viewport.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;
import org.diorama.base.Bounds;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.TerrainObject;
import org.diorama.graph.Viewpoint;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.terrain.Layers;
import org.diorama.viewport.input.Side;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;

class NavigationTest {
    private static final int WIDTH = 800;
    private static final int HEIGHT = 500;

    private final Navigation navigation = new Navigation();

    @Test
    void anOrthographicViewFramesZoomsAndPansAlikeAtEveryDepth() {
        Navigation top = new Navigation();
        top.resize(400, 200);
        top.lookAlongAxis(Side.TOP.orientation());
        top.frame(new Bounds(0, 0, 0, 100, 40, 100));
        assertEquals(100 / 0.88, top.viewpoint().heightAt(1), 0.5);

        Vector3d point = new Vector3d(80, 5, 30);
        Vector3d before = top.viewpoint().project(point, 400, 200);
        double height = top.viewpoint().heightAt(1);
        top.zoom(before.x, before.y, before.z, 3);
        assertEquals(height * Math.pow(0.82, 3), top.viewpoint().heightAt(1), 1e-9);
        top.pan(10, -20, 77);
        for (double y : new double[] {5, 900, -4000}) {
            Vector3d after = top.viewpoint().project(new Vector3d(80, y, 30), 400, 200);
            assertEquals(0, Math.hypot(after.x - before.x - 10, after.y - before.y + 20), 1e-6);
        }
    }

    @Test
    void zoomingAtEmptyGroundClosesInOnTheGridAndStaysAboveIt() {
        navigation.resize(WIDTH, HEIGHT);
        navigation.setViewpoint(Viewpoint.lookingAt(new Vector3d(0, 2, 20), new Vector3d(), 45));
        for (int step = 0; step < 12; step++) {
            navigation.zoom(400, 480, Double.POSITIVE_INFINITY, 1);
        }
        assertEquals(2 * Math.pow(0.82, 12), navigation.viewpoint().position().y(), 1e-6);
    }

    @Test
    void anOrbitAndAPanGoOverAHillThatAFlightEnters() {
        HeightField slope = HeightField.ofRows(
                101, 101, GridScale.UNIT, (z, row) -> IntStream.range(0, 101).forEach(x -> row[x] = x / 2f));
        navigation.setScene(SceneGraph.of(
                new TerrainObject("hill", new Matrix4d(), Layers.over(slope).terrain())));
        Vector3d target = new Vector3d(50, 25, 50);
        navigation.resize(WIDTH, HEIGHT);
        navigation.setViewpoint(Viewpoint.lookingAt(new Vector3d(20, 25, 50), target, 45));
        navigation.beginOrbit(30);
        for (int step = 0; step < 60; step++) {
            navigation.orbit(10, 0);
            Vector3dc eye = navigation.viewpoint().position();
            assertEquals(30, eye.distance(target), 1e-6);
            assertTrue(eye.y() > eye.x() / 2, eye.toString());
        }
        assertEquals(
                50 + 30 * Math.cos(Math.atan(0.5)),
                navigation.viewpoint().position().x(),
                0.3);

        navigation.pan(0, -200, 30);
        assertEquals(
                navigation.viewpoint().position().x() / 2 + 0.3,
                navigation.viewpoint().position().y(),
                1e-3);
        navigation.fly(new Vector3d(0, -0.1, 0));
        assertEquals(
                navigation.viewpoint().position().x() / 2 - 2.7,
                navigation.viewpoint().position().y(),
                1e-3);
    }

    @Test
    void aPropAndACountryMoveAlikeOnTheScreen() {
        Vector3d[] seen = new Vector3d[2];
        double[] sizes = {0.1, 100_000};
        for (int i = 0; i < 2; i++) {
            Navigation fresh = new Navigation();
            fresh.frame(new Bounds(0, 0, 0, sizes[i], sizes[i], sizes[i]));
            fresh.resize(WIDTH, HEIGHT);
            fresh.orbit(120, -40);
            fresh.zoom(100, 100, Double.POSITIVE_INFINITY, 3);
            fresh.pan(30, 20, Double.POSITIVE_INFINITY);
            seen[i] = fresh.viewpoint().project(new Vector3d(sizes[i], 0, 0), WIDTH, HEIGHT);
        }
        assertEquals(seen[0].x, seen[1].x, 1e-6);
        assertEquals(seen[0].y, seen[1].y, 1e-6);
    }

    @Test
    void anOrbitTurnsAboutTheSurfaceInTheMiddleAndStopsAtThePole() {
        Vector3d target = new Vector3d(5000, 800, 7000);
        Vector3d eye = new Vector3d(5300, 1200, 7000);
        navigation.resize(WIDTH, HEIGHT);
        navigation.setViewpoint(Viewpoint.lookingAt(eye, target, 45));
        navigation.beginOrbit(500);
        navigation.orbit(200, 5000);
        assertEquals(0, navigation.viewpoint().position().distance(5000, 1300, 7000), 1e-6);
        navigation.orbit(0, -300);
        Vector3d pixel = navigation.viewpoint().project(target, WIDTH, HEIGHT);
        assertEquals(0, pixel.distance(WIDTH / 2.0, HEIGHT / 2.0, 500), 1e-6);
        assertEquals(800, navigation.viewpoint().position().y(), 1e-6);
    }

    @Test
    void aFramedBoxFillsTheViewFromEdgeToEdge() {
        navigation.resize(2 * WIDTH, HEIGHT);
        navigation.frame(new Bounds(0, 0, 0, 900, 100, 700));
        DoubleSummaryStatistics rows = IntStream.range(0, 8)
                .mapToObj(i -> new Vector3d(i % 2 * 900, i / 2 % 2 * 100, i / 4 * 700))
                .mapToDouble(corner -> navigation.viewpoint().project(corner, 2 * WIDTH, HEIGHT).y)
                .summaryStatistics();
        assertEquals(0.06 * HEIGHT, rows.getMin(), 1e-6);
        assertEquals(0.94 * HEIGHT, rows.getMax(), 1e-6);
    }

    @Test
    void framingSurvivesLayoutButYieldsToTheUser() {
        navigation.frame(new Bounds(-50, 0, -1, 50, 1, 1));
        navigation.resize(200, HEIGHT);
        double x = navigation.viewpoint().project(new Vector3d(50, 0, 0), 200, HEIGHT).x;
        assertTrue(x > 150 && x < 200, "at " + x);
        navigation.orbit(1, 1);
        Viewpoint moved = navigation.viewpoint();
        navigation.resize(WIDTH, HEIGHT);
        assertEquals(moved, navigation.viewpoint());
    }
}
