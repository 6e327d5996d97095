package org.diorama.render;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.diorama.assets.Assortment;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Shape;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.Liveliness;
import org.diorama.graph.MeshObject;
import org.diorama.graph.SceneObject;
import org.diorama.graph.Sunlight;
import org.diorama.graph.Viewpoint;
import org.diorama.runtime.motion.Anchors;
import org.diorama.runtime.motion.Motion;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PiecesRenderingTest {
    private static final Viewpoint VIEW = Scenes.looking(0, 0, 18, 0, 0, 0);

    private static Transforms row(int count) {
        Transforms places = new Transforms(count);
        for (int i = 0; i < count; i++) {
            places.set(
                    i,
                    new Vector3d(1.5 * (i % 6) - 3.75, 1.5 * (i / 6) - 3, 0),
                    new Quaterniond().rotateXYZ(i, 2 * i, 0),
                    new Vector3d(1));
        }
        return places;
    }

    private static int largestDifference(SceneObject instances, List<MeshObject> nodes) throws GraphicsException {
        Sunlight sun = new Sunlight(10, 40, Rgb.WHITE, 1, 1);
        byte[] one = Scenes.render(Scenes.scene(sun, instances), VIEW).rgba();
        byte[] other = Scenes.render(Scenes.scene(sun, nodes.toArray(SceneObject[]::new)), VIEW)
                .rgba();
        int[] differences = IntStream.range(0, one.length)
                .map(i -> Math.abs((one[i] & 255) - (other[i] & 255)))
                .sorted()
                .toArray();
        // A few samples on edges fall the other way.
        return differences[differences.length * 995 / 1000];
    }

    /** Three meshes are drawn apart, and twelve that take turns together. */
    @ParameterizedTest
    @ValueSource(ints = {3, 12})
    void mixedInstancesLookLikeNodesOfTheirMeshes(int kinds) throws GraphicsException {
        List<Material> materials =
                List.of(Material.plain(Rgb.of(0xe04020), 0.7), Material.plain(Rgb.of(0x20a0e0), 0.7));
        List<MeshAsset> meshes = IntStream.range(0, kinds)
                .mapToObj(i -> MeshAsset.of(
                        (i % 3 == 0 ? Shape.BOX : Shape.CYLINDER).mesh(new Vec3(1, 0.3 + 0.05 * i, 0.6)),
                        materials.get(i % 2)))
                .toList();
        Assortment assortment = Assortment.of(Collections.nCopies(kinds, 1), List.of(), 0);
        Transforms places = row(29);
        MeshAsset all = Assortment.joined(meshes);
        AnimatedObject mixed = new AnimatedObject(
                "mix",
                "",
                new Matrix4d(),
                all,
                Motion.still(places),
                0,
                places.bounds(all.bounds()),
                true,
                Liveliness.NONE,
                assortment);
        List<MeshObject> nodes = IntStream.range(0, 29)
                .mapToObj(i -> new MeshObject("node " + i, places.matrix(i, new Matrix4d()), meshes.get(i % kinds)))
                .toList();
        assertEquals(0, largestDifference(mixed, nodes), 4);
    }

    @Test
    void paintedInstancesLookLikeNodesInMaterialsOfThoseColours() throws GraphicsException {
        Transforms places = row(30);
        Material grey = Material.plain(Rgb.of(0x808080), 0.7);
        IntFunction<float[]> paint =
                i -> new float[] {i % 3 * 0.2f, i % 5 * 0.1f, 0.05f, 0.5f + i % 2 * 0.5f, i % 4 == 0 ? 1.5f : 0};
        Motion painted = new Motion() {
            @Override
            public int count() {
                return 30;
            }

            @Override
            public double duration() {
                return 1;
            }

            @Override
            public boolean isPainted() {
                return true;
            }

            @Override
            public Anchors anchors() {
                return Motion.still(places).anchors();
            }

            @Override
            public void pose(double time, Transforms result) {
                result.copyRange(places, 0, 30);
                for (int i = 0; i < 30 * result.paint().length; i++) {
                    result.paint()[i / 30][i % 30] = paint.apply(i % 30)[i / 30];
                }
            }
        };
        MeshAsset cube = MeshAsset.of(Shape.BOX.mesh(new Vec3(0.8, 0.8, 0.8)), grey);
        List<MeshObject> nodes = new ArrayList<>();
        for (int i = 0; i < 30; i++) {
            float[] own = paint.apply(i);
            double kept = (1 - own[3]) * grey.baseColour().x();
            Vec3 colour = new Vec3(kept + own[0], kept + own[1], kept + own[2]);
            Material material = grey.toBuilder()
                    .baseColour(colour)
                    .emissive(colour)
                    .set(MaterialFactor.EMISSIVE_STRENGTH, own[4])
                    .build();
            nodes.add(new MeshObject("node " + i, places.matrix(i, new Matrix4d()), cube.withMaterial(material)));
        }
        assertEquals(
                0,
                largestDifference(
                        new AnimatedObject(
                                "painted", "", new Matrix4d(), cube, painted, 0, places.bounds(cube.bounds())),
                        nodes),
                4);
    }
}
