package org.diorama.scene.mesh;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.diorama.assets.Attribute;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Shape;
import org.diorama.assets.TriangleMesh;
import org.diorama.assets.solid.Fragment;
import org.diorama.assets.solid.Shards;
import org.diorama.base.Vec3;
import org.diorama.gltf.MeshFiles;
import org.diorama.testing.TestData;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class ShardsTest {
    private static final TriangleMesh CUBE = Solids.box(0, 0, 0, 2, 2, 2);

    private static List<Fragment> shards(int cells, TriangleMesh... meshes) {
        return shards(List.of(meshes), cells, 1);
    }

    static List<Fragment> shards(List<TriangleMesh> meshes, int cells, int seed) {
        return Shards.of(meshes, Collections.nCopies(meshes.size(), Shards.Skin.ONE_SIDED), cells, seed);
    }

    private static List<TriangleMesh> meshesOf(List<Fragment> shards, int index) {
        return shards.stream()
                .map(shard -> shard.meshes().get(index))
                .filter(Objects::nonNull)
                .toList();
    }

    static void assertClosedAndAddingUp(double volume, List<Fragment> shards) {
        double sum = 0;
        for (Fragment shard : shards) {
            assertEquals(0, Solids.openEdges(shard.meshes().values()));
            assertTrue(Solids.volume(shard.meshes().values()) > -1e-7 * volume);
            sum += Solids.volume(shard.meshes().values());
        }
        assertEquals(volume, sum, 1e-5 * volume);
    }

    /** Returns the triangles of a mesh whose normals pass a test. */
    private static TriangleMesh only(TriangleMesh mesh, Predicate<Vector3d> facing) {
        return new TriangleMesh(
                mesh.attributes(),
                IntStream.range(0, mesh.indices().length)
                        .filter(i -> facing.test(mesh.normal(mesh.indices()[i], new Vector3d())))
                        .map(i -> mesh.indices()[i])
                        .toArray());
    }

    private static TriangleMesh insideOut(TriangleMesh mesh) {
        int[] indices = mesh.indices();
        return new TriangleMesh(
                mesh.attributes(),
                IntStream.range(0, indices.length)
                        .map(i -> indices[indices.length - 1 - i])
                        .toArray());
    }

    @Test
    void everyBuiltInSolidBreaksIntoClosedShardsThatAddUp() {
        for (Shape shape : Shape.values()) {
            TriangleMesh mesh = shape.mesh(new Vec3(3, 1, 2));
            for (int cells : shape == Shape.PLANE ? new int[0] : new int[] {2, 7, 150}) {
                List<Fragment> shards = shards(cells, mesh);
                assertTrue(shards.size() >= cells, shape + " has " + shards.size());
                assertClosedAndAddingUp(Solids.volume(List.of(mesh)), shards);
                assertEquals(
                        mesh.area(),
                        meshesOf(shards, 0).stream()
                                .mapToDouble(TriangleMesh::area)
                                .sum(),
                        1e-4);
                assertEquals(0, Solids.foldedArea(meshesOf(shards, 1)), 1e-6, shape.toString());
            }
        }
    }

    @Test
    void eachPointOfAHollowBoxLiesInOneShardAndNoneInTheHollow() {
        List<Fragment> shards = shards(6, CUBE, insideOut(Solids.box(0, 0, 0, 1, 1, 1)));
        assertClosedAndAddingUp(7, shards);
        assertEquals(0, Solids.foldedArea(meshesOf(shards, 2)), 1e-6);
        Random random = new Random(1);
        for (int i = 0; i < 300; i++) {
            Vector3d point = new Vector3d(random.nextDouble(-1, 1), random.nextDouble(-1, 1), random.nextDouble(-1, 1));
            boolean isHollow = Math.abs(point.get(point.maxComponent())) < 0.5;
            assertEquals(
                    isHollow ? 0 : 1,
                    shards.stream()
                            .filter(shard -> Solids.winding(shard.meshes().values(), point) != 0)
                            .count());
        }
    }

    @Test
    void shellsThatOverlapOrShareAFaceAreEachClosed() {
        assertClosedAndAddingUp(8 + 3, shards(30, CUBE, Solids.box(0.7, 1, 0, 1, 3, 1)));
        assertClosedAndAddingUp(16, shards(30, CUBE, Solids.box(2, 0, 0, 2, 2, 2)));
    }

    @Test
    void aMissingUndersideIsClosed() {
        assertClosedAndAddingUp(8, shards(20, only(CUBE, normal -> normal.y > -0.5)));
    }

    @Test
    void anOpeningWithSomethingToSeeBehindItStaysUncovered() {
        TriangleMesh pane = only(Solids.box(0, 0, 0, 2, 2, 1.8), normal -> normal.z > 0.5);
        List<TriangleMesh> cuts = meshesOf(shards(5, only(CUBE, normal -> normal.z < 0.5), pane), 2);
        assertFalse(cuts.isEmpty());
        assertTrue(Solids.triangles(cuts).stream().noneMatch(t -> t[0].z == 1 && t[1].z == 1 && t[2].z == 1));
    }

    @Test
    void aSheetGetsABackUnlessItIsSeenFromBothSides() {
        TriangleMesh sheet = Shape.PLANE.mesh(new Vec3(4, 1, 4));
        assertEquals(List.of(), meshesOf(Shards.of(List.of(sheet), List.of(Shards.Skin.TWO_SIDED), 25, 1), 1));
        List<Fragment> shards = shards(25, sheet);
        assertEquals(25, shards.size());
        shards.forEach(shard -> assertEquals(0, Solids.openEdges(shard.meshes().values())));
        assertEquals(
                16, meshesOf(shards, 0).stream().mapToDouble(TriangleMesh::area).sum(), 1e-4);
    }

    @Test
    void bitsOfACellThatLieApartAreSeparateShards() {
        TriangleMesh[] posts = IntStream.range(0, 5)
                .mapToObj(i -> Solids.box(3 * i, 0, 0, 1, 1, 1))
                .toArray(TriangleMesh[]::new);
        shards(2, posts).forEach(shard -> assertTrue(shard.bounds().size().x <= 1));
    }

    @Test
    void coloursFollowTheSurfaceAndCutFacesHaveOneRepeatAMetre() {
        float[] colours = new float[4 * CUBE.vertices()];
        IntStream.range(0, colours.length)
                .forEach(i -> colours[i] = i % 4 == 3 ? 1 : CUBE.positions()[i / 4 * 3 + i % 4]);
        List<Fragment> shards = shards(40, CUBE.with(Attribute.COLOUR, colours));
        for (TriangleMesh skin : meshesOf(shards, 0)) {
            for (int i = 0; i < skin.positions().length; i++) {
                assertEquals(skin.positions()[i], skin.values(Attribute.COLOUR)[i / 3 * 4 + i % 3], 1e-5);
            }
        }
        for (TriangleMesh cut : meshesOf(shards, 1)) {
            int a = cut.indices()[0];
            int b = cut.indices()[1];
            assertEquals(
                    cut.position(a, new Vector3d()).distance(cut.position(b, new Vector3d())),
                    Math.hypot(cut.uvs()[2 * a] - cut.uvs()[2 * b], cut.uvs()[2 * a + 1] - cut.uvs()[2 * b + 1]),
                    1e-5);
        }
    }

    @Test
    void aSeedFixesTheShards() {
        IntFunction<String> hash = seed -> TriangleMesh.hash(new byte[0], meshesOf(shards(List.of(CUBE), 90, seed), 1));
        assertEquals(hash.apply(1), hash.apply(1));
        assertNotEquals(hash.apply(1), hash.apply(2));
    }

    @Test
    void theVillageKeepsItsSurfaceAndItsVolumeHoweverItIsBroken() throws IOException {
        for (String name : List.of(
                "building_home_A_red",
                "building_church_red",
                "building_windmill_red",
                "fence_wood_straight",
                "rock_single_C")) {
            MeshAsset model = MeshFiles.read(TestData.file("village/" + name + ".gltf"));
            List<TriangleMesh> meshes = Solids.meshes(model);
            ToDoubleFunction<List<Fragment>> volume = all -> all.stream()
                    .mapToDouble(each -> Solids.volume(each.meshes().values()))
                    .sum();
            List<Fragment> shards = shards(meshes, 200, 1);
            double whole = volume.applyAsDouble(shards(meshes, 1, 1));
            assertEquals(whole, volume.applyAsDouble(shards), 1e-5 * whole, name);
            if (Solids.openEdges(meshes) == 0) {
                assertEquals(Solids.volume(meshes), whole, 1e-5 * whole, name);
            }
            // The frame of the windmill's door has an opening that must stay uncovered.
            if (!name.contains("windmill")) {
                assertClosedAndAddingUp(whole, shards);
            }
            assertEquals(
                    model.area(),
                    meshesOf(shards, 0).stream().mapToDouble(TriangleMesh::area).sum(),
                    1e-4,
                    name);
        }
    }
}
