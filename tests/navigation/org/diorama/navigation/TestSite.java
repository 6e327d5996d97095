package org.diorama.navigation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.base.Bounds;
import org.diorama.base.Progress;
import org.diorama.base.Vec3;
import org.diorama.base.spline.Course;
import org.diorama.base.spline.SplinePoint;
import org.diorama.base.tick.EditorTicker;
import org.diorama.runtime.collision.Collider;
import org.diorama.runtime.collision.PlacedShape;
import org.diorama.runtime.navigation.Agent;
import org.diorama.runtime.navigation.LinkedMesh;
import org.diorama.runtime.navigation.NavigationFile;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Landmarks;
import org.diorama.runtime.terrain.Route;
import org.diorama.runtime.terrain.Terrain;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** A made-up place to walk: a terrain of 60 by 60 m, with what a test puts on it. */
final class TestSite {
    static final Agent PERSON = new Agent(0.3, 1.8, 0.4, 45, 0.4);
    static final int SIDE = 60;

    final List<Fixture> fixtures = new ArrayList<>();
    Terrain terrain;
    Matrix4dc place = new Matrix4d();
    Optional<Matrix4dc> limit = Optional.empty();
    Agent agent = PERSON;

    TestSite(DoubleBinaryOperator heightAt) {
        float[] heights = new float[(SIDE + 1) * (SIDE + 1)];
        for (int i = 0; i < heights.length; i++) {
            heights[i] = (float) heightAt.applyAsDouble(i % (SIDE + 1), i / (SIDE + 1));
        }
        terrain = Terrain.of(HeightField.of(SIDE + 1, SIDE + 1, GridScale.UNIT, heights));
    }

    static TestSite flat() {
        return new TestSite((x, z) -> 0);
    }

    /** Rolling ground with trunks, turned walls and a bent road. */
    static TestSite cluttered(long seed) {
        TestSite site = new TestSite((x, z) -> 1.5 * Math.sin(x / 7) * Math.cos(z / 9));
        Random random = new Random(seed);
        for (int i = 0; i < 50; i++) {
            site.trunk(1 + 58 * random.nextDouble(), 1 + 58 * random.nextDouble());
        }
        for (int i = 0; i < 8; i++) {
            Matrix4d wall = new Matrix4d()
                    .translation(7 + 46 * random.nextDouble(), 0, 7 + 28 * random.nextDouble())
                    .rotateY(3 * random.nextDouble());
            site.fixtures.add(new Fixture(new PlacedShape(new Collider.Box(new Vec3(6, 6, 0.3)), wall), false));
        }
        return site.road(
                4,
                IntStream.rangeClosed(0, 30)
                        .mapToObj(i -> new Vector3d(2 * i, 0, 35 + 15 * Math.sin(i / 5.0)))
                        .map(at -> at.setComponent(1, site.terrain.heights().heightAt(at.x, at.z)))
                        .toArray(Vector3d[]::new));
    }

    static Vector3d at(double x, double z) {
        return new Vector3d(x, 0, z);
    }

    TestSite box(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
        Bounds box = new Bounds(minX, minY, minZ, maxX, maxY, maxZ);
        Vector3d half = box.size().mul(0.5);
        Collider shape = new Collider.Box(new Vec3(half.x, half.y, half.z));
        fixtures.add(new Fixture(new PlacedShape(shape, new Matrix4d().translation(box.centre())), false));
        return this;
    }

    TestSite trunk(double x, double z) {
        fixtures.add(new Fixture(
                new PlacedShape(new Collider.Capsule(0.25, 10), new Matrix4d().translation(x, 2, z)), true));
        return this;
    }

    TestSite road(double width, Vector3d... points) {
        Course course = new Course(Stream.of(points)
                .map(at -> new SplinePoint(at.x, at.y, at.z, width, 0, false))
                .toList());
        return with(
                new Landmarks(List.of(new Route("road", "Road", course, Route.Use.ROAD, Route.NO_STRIP)), List.of()));
    }

    TestSite with(Landmarks more) {
        terrain = terrain.withSettings(
                terrain.settings().withLandmarks(terrain.landmarks().and(more)));
        return this;
    }

    MeshPlan plan() {
        return MeshPlan.of(agent, limit, List.of(new PlacedTerrain(terrain, place)), fixtures);
    }

    NavigationFile bake() {
        return EditorTicker.await(ticker -> new BuiltTiles().start(plan(), ticker, Progress.NONE), Progress.NONE);
    }

    LinkedMesh mesh() {
        return bake().link(0.5);
    }
}
