package org.diorama.animation.formation;

import static org.diorama.animation.Flights.position;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.diorama.animation.Flights;
import org.diorama.assets.Shape;
import org.diorama.base.Vec3;
import org.diorama.base.parameter.Values;
import org.diorama.runtime.motion.Transforms;
import org.diorama.runtime.terrain.GridScale;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.runtime.terrain.Texel;
import org.diorama.runtime.terrain.TextureMap;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class GeneratorsTest {
    private static final GeneratorContext NOTHING = Flights.context(Flights.CUBE);

    @Test
    void aRingIsEvenAndFacesOutwards() {
        Transforms ring = new RingGenerator().generate(count(12), NOTHING);
        for (int i = 0; i < 12; i++) {
            Vector3d outwards = new Vector3d(Math.sin(i * Math.PI / 6), 0, Math.cos(i * Math.PI / 6));
            assertEquals(0, outwards.distance(axis(ring, i, 2)), 1e-6);
            assertEquals(0, outwards.mul(3).distance(position(ring, i)), 1e-6);
        }
    }

    @Test
    void anArcFillsItsSweepWithEqualParts() {
        Transforms arc = new ArcGenerator().generate(count(3), NOTHING);
        assertArrayEquals(new float[] {-2.598076f, 0, 2.598076f}, arc.plane(0), 1e-5f);
        assertArrayEquals(new float[] {1.5f, 3, 1.5f}, arc.plane(1), 1e-5f);
        assertEquals(0, axis(arc, 0, 1).mul(3).distance(position(arc, 0)), 1e-5);
    }

    @Test
    void aHelixRisesAndTapers() {
        Transforms helix = new HelixGenerator()
                .generate(count(3).with(HelixGenerator.TURNS, 0.5).with(HelixGenerator.TAPER, 2.0), NOTHING);
        assertEquals(0, position(helix, 1).distance(4.5, 2.5, 0), 1e-5);
        assertEquals(0, position(helix, 2).distance(0, 5, -6), 1e-5);
    }

    @Test
    void aSplineIsEvenlySpacedHoweverItsPointsAre() {
        Transforms line = new SplineGenerator()
                .generate(count(11), along(List.of(Vec3.ZERO, new Vec3(0, 0, 1), new Vec3(0, 0, 10))));
        for (int i = 0; i <= 10; i++) {
            assertEquals(0, position(line, i).distance(0, 0, i), 1e-4);
            assertEquals(1, axis(line, i, 0).z, 1e-6);
        }
    }

    @Test
    void aClosedSplineThroughPointsOfACircleIsThatCircle() {
        var points = IntStream.range(0, 16)
                .mapToObj(i -> new Vec3(Math.cos(i * Math.PI / 8), Math.sin(i * Math.PI / 8), 0))
                .toList();
        Transforms loop = new SplineGenerator().generate(count(50).with(SplineGenerator.CLOSED, true), along(points));
        IntStream.range(0, 50)
                .forEach(i -> assertEquals(
                        0,
                        position(loop, i).distance(Math.cos(i * Math.PI / 25), Math.sin(i * Math.PI / 25), 0),
                        2e-3));
    }

    @Test
    void anEighthOfABallLiesWithinHalfItsRadius() {
        Transforms ball = new VolumeGenerator().generate(count(8000).with(VolumeGenerator.ROUND, true), NOTHING);
        assertEquals(8000, share(ball, point -> point.length() <= 3.0001));
        assertEquals(1000, share(ball, point -> point.length() < 1.5), 90);
    }

    @Test
    void theFacesOfABoxGetPlacesByTheirArea() {
        var box = new Surface.Triangles(List.of(Shape.BOX.mesh(Vec3.ONE)));
        Transforms places = new SurfaceGenerator().generate(count(7000), on(box, new Matrix4d().scaling(3, 1, 1)));
        assertEquals(500, share(places, point -> Math.abs(point.x - 2) < 1e-5), 70);
        assertEquals(1500, share(places, point -> Math.abs(point.y + 1) < 1e-5), 100);
        assertEquals(750, share(places, point -> Math.abs(point.y - 1) < 1e-5 && point.x > 0), 80);
    }

    /** The ground is level up to x = 32, and then rises at 45 degrees. Sand covers z from 32 on. */
    @Test
    void placesOnATerrainKeepToSlopeHeightAndTexture() {
        float[] samples = new float[65 * 65];
        IntStream.range(0, samples.length).forEach(i -> samples[i] = Math.max(0, i % 65 - 32));
        Terrain terrain = Terrain.of(HeightField.of(65, 65, new GridScale(1, 1, 1), samples));
        terrain = terrain.withTextures(TextureMap.of(
                terrain.heights().tiling(), 1, (x, y) -> Texel.of(y >= 32 ? new float[] {0, 0, 1} : new float[] {1})));
        Values values = count(500)
                .with(TerrainGenerator.FLATTEST, 44.0)
                .with(TerrainGenerator.STEEPEST, 50.0)
                .with(TerrainGenerator.HIGHEST, 10.0)
                .with(TerrainGenerator.TEXTURE, "sand");
        GeneratorContext ground = on(Surface.Ground.of(terrain), new Matrix4d());
        Transforms places = new TerrainGenerator().generate(values, ground);
        assertEquals(
                500,
                share(
                        places,
                        at -> at.x > 32.5 && at.x <= 42 && at.z >= 31.5 && Math.abs(at.y - 0.5 - (at.x - 32)) < 1e-4));
        var refusal = assertThrows(
                FormationException.class,
                () -> new TerrainGenerator().generate(values.with(TerrainGenerator.TEXTURE, "Lava"), ground));
        assertTrue(refusal.getMessage().contains("Grass, Rock"));
    }

    private static Values count(int count) {
        return new Values(Map.of("count", Integer.toString(count)));
    }

    private static GeneratorContext along(List<Vec3> points) {
        return new GeneratorContext(
                Flights.CUBE, 1, points, Optional.empty(), new Matrix4d(), FormationInputs.UNBROKEN);
    }

    private static GeneratorContext on(Surface surface, Matrix4d transform) {
        return new GeneratorContext(
                Flights.CUBE, 1, List.of(), Optional.of(surface), transform, FormationInputs.UNBROKEN);
    }

    private static Vector3d axis(Transforms places, int index, int axis) {
        return places.matrix(index, new Matrix4d()).getColumn(axis, new Vector3d());
    }

    private static long share(Transforms places, Predicate<Vector3d> test) {
        return IntStream.range(0, places.count())
                .mapToObj(i -> position(places, i))
                .filter(test)
                .count();
    }
}
