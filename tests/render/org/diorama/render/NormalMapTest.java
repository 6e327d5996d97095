package org.diorama.render;

import static org.diorama.render.Scenes.GREY;
import static org.diorama.render.Scenes.SIZE;
import static org.diorama.render.Scenes.above;
import static org.diorama.render.Scenes.instances;
import static org.diorama.render.Scenes.light;
import static org.diorama.render.Scenes.render;
import static org.diorama.render.Scenes.scene;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import org.diorama.assets.Attribute;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MaterialMap;
import org.diorama.assets.MaterialMap.Slot;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Pixels;
import org.diorama.assets.Sampling;
import org.diorama.assets.Shape;
import org.diorama.assets.TriangleMesh;
import org.diorama.assets.image.HeightImage;
import org.diorama.assets.image.NormalMaps;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.gltf.MeshFiles;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.MeshObject;
import org.diorama.graph.Sunlight;
import org.diorama.graph.Viewpoint;
import org.diorama.runtime.motion.Transforms;
import org.diorama.testing.TestData;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds normal-mapped shading against geometry that has the same shape. */
class NormalMapTest {
    private static final int SIDE = 128;
    private static final double RISE = 0.02;

    /** From the south-east, under a black sky, so that the maps' red and green both count. */
    private static final Sunlight SUN = new Sunlight(10, 55, Rgb.WHITE, 1, 0);

    private static final Viewpoint VIEW = above(0, 1.3, 0);
    private static final TriangleMesh FLAT = Shape.PLANE.mesh(Vec3.ONE);
    private static final Pixels WAVES = waves();

    @ParameterizedTest
    @ValueSource(doubles = {0, 1, 2})
    void aMapFromHeightsShadesLikeThoseHeightsTimesTheScale(double scale) throws GraphicsException {
        Pixels real = picture(hills(scale), GREY, new Matrix4d());
        Material mapped = withNormals(GREY, WAVES).toBuilder()
                .set(MaterialFactor.NORMAL_SCALE, scale)
                .build();
        assertEquals(0, difference(real, picture(FLAT, mapped, new Matrix4d())), 0.015);
        assertEquals(scale > 0, difference(real, picture(FLAT, GREY, new Matrix4d())) > 0.1, "unlike a flat plane");
    }

    @Test
    void theDirectXSwitchMakesAMapWithGreenDownMatch() throws GraphicsException {
        Pixels real = picture(hills(1), GREY, new Matrix4d());
        Material wrong = withNormals(GREY, NormalMaps.withGreenFlipped(WAVES));
        assertTrue(difference(real, picture(FLAT, wrong, new Matrix4d())) > 0.1);
        assertEquals(
                0,
                difference(real, picture(FLAT, wrong.toBuilder().greenDown(true).build(), new Matrix4d())),
                0.015);
    }

    @Test
    void mirroredTurnedAndBackFacesShadeLikeTheirGeometry() throws GraphicsException {
        Material both = GREY.toBuilder().doubleSided(true).build();
        for (Matrix4d transform : List.of(
                new Matrix4d().scaling(-1, 1, 1),
                new Matrix4d().rotationY(Math.PI / 2),
                new Matrix4d().rotationX(Math.PI))) {
            Pixels real = picture(hills(1), both, transform);
            assertEquals(
                    0,
                    difference(real, picture(FLAT, withNormals(both, WAVES), transform)),
                    0.015,
                    transform.toString());
        }
        AnimatedObject mirrored = instances(
                Shape.PLANE, withNormals(GREY, WAVES), 1, (time, pose) -> pose.plane(Transforms.SCALE + 2)[0] = -1);
        assertEquals(
                0,
                difference(
                        picture(hills(1), GREY, new Matrix4d().scaling(1, 1, -1)), render(scene(SUN, mirrored), VIEW)),
                0.015);
    }

    @Test
    void aMapThatIsTurnedOnTheMeshTurnsItsBumps() throws GraphicsException {
        var quarter = new MaterialMap.Placement(0, 0, Math.PI / 2, 1, 1);
        Material turned = GREY.toBuilder()
                .map(Slot.NORMAL, new MaterialMap(WAVES, Sampling.BEST, Attribute.UV, quarter))
                .build();
        Pixels real = picture(hills(1), GREY, new Matrix4d().rotationY(-Math.PI / 2));
        assertEquals(0, difference(real, picture(FLAT, turned, new Matrix4d())), 0.015);
    }

    @Test
    void distantBumpsFadeOnlyWithAMipChain() throws GraphicsException {
        Material far = withNormals(GREY, WAVES).toBuilder()
                .set(MaterialFactor.TEXTURE_SCALE, 97.3)
                .build();
        Sampling bilinear = new Sampling(true, false, false, Sampling.Wrap.REPEAT, Sampling.Wrap.REPEAT);
        Material raw = far.toBuilder()
                .map(Slot.NORMAL, new MaterialMap(WAVES, bilinear, Attribute.UV, MaterialMap.Placement.NONE))
                .build();
        Matrix4d nudged = new Matrix4d().translation(0.002, 0, 0.001);
        assertEquals(0, difference(picture(FLAT, far, new Matrix4d()), picture(FLAT, far, nudged)), 0.005);
        assertEquals(0, difference(picture(FLAT, GREY, new Matrix4d()), picture(FLAT, far, nudged)), 0.015);
        assertTrue(difference(picture(FLAT, raw, new Matrix4d()), picture(FLAT, raw, nudged)) > 0.1);
    }

    /** Each row of the file has a real dome, and then three flat tiles: plain, and mirrored in V and in U. */
    @Test
    void mirroredColumnsAreLitLikeTheRealGeometryBesideThem() throws Exception {
        MeshAsset tiles = MeshFiles.read(TestData.file("meshes/NormalTangentMirrorTest.glb"));
        TriangleMesh stored = tiles.parts().get(0).mesh();
        TriangleMesh withoutTangents =
                new TriangleMesh(stored.positions(), stored.normals(), stored.uvs(), stored.indices());
        Material matt = withNormals(
                GREY, tiles.parts().get(0).material().maps().get(Slot.NORMAL).pixels());
        Viewpoint front = Viewpoint.lookingAt(new Vector3d(-0.78, 0, 30), new Vector3d(-0.78, 0, 0), 4);
        for (TriangleMesh mesh : List.of(stored, withoutTangents)) {
            MeshObject object = new MeshObject("tiles", new Matrix4d(), MeshAsset.of(mesh, matt));
            Pixels picture = Snapshots.render(scene(new Sunlight(9, 40, Rgb.WHITE, 1, 0), object), front, 0, 340, 540);
            double flat = Scenes.lightAt(picture, front, -1.4, 0, 0).y();
            for (int spot = 0; spot < 5 * 4; spot++) {
                double x = 0.06 * Math.cos(spot % 4 * Math.PI / 2);
                double y = 0.06 * Math.sin(spot % 4 * Math.PI / 2) + 0.4 * (spot / 4 - 2);
                double real = Scenes.lightAt(picture, front, x - 1.275, y, 0).y();
                assertTrue(Math.abs(real / flat - 1) > 0.1, "the dome leans here");
                for (double column : new double[] {-0.955, -0.629, -0.291}) {
                    assertEquals(
                            real,
                            Scenes.lightAt(picture, front, x + column, y, 0).y(),
                            0.08 * flat,
                            column + " " + spot);
                }
            }
        }
    }

    /** The waves are smooth enough to be lit all over, and hold no symmetry that would hide a wrong sign. */
    private static double height(double u, double v) {
        return RISE * (Math.sin(2 * Math.PI * (2 * u + v) + 0.7) + 0.5 * Math.sin(2 * Math.PI * (u - 3 * v) + 2)) / 1.5;
    }

    private static Pixels waves() {
        float[] levels = new float[SIDE * SIDE];
        for (int i = 0; i < levels.length; i++) {
            levels[i] = (float) height((i % SIDE + 0.5) / SIDE, (i / SIDE + 0.5) / SIDE);
        }
        return NormalMaps.of(new HeightImage(SIDE, SIDE, levels), 1, true);
    }

    /** The heights as triangles, with the normals that their neighbours give them. */
    private static TriangleMesh hills(double scale) {
        FloatBuffer positions = FloatBuffer.allocate(3 * SIDE * SIDE);
        FloatBuffer normals = FloatBuffer.allocate(3 * SIDE * SIDE);
        IntBuffer indices = IntBuffer.allocate(6 * (SIDE - 1) * (SIDE - 1));
        double step = 1.0 / (SIDE - 1);
        for (int i = 0; i < SIDE * SIDE; i++) {
            double u = i % SIDE * step;
            double v = i / SIDE * step;
            positions.put((float) (u - 0.5)).put((float) (scale * height(u, v))).put((float) (v - 0.5));
            Vector3d across = new Vector3d(2 * step, scale * (height(u + step, v) - height(u - step, v)), 0);
            Vector3d normal = new Vector3d(0, scale * (height(u, v + step) - height(u, v - step)), 2 * step)
                    .cross(across)
                    .normalize();
            normals.put((float) normal.x).put((float) normal.y).put((float) normal.z);
            if (i % SIDE > 0 && i >= SIDE) {
                indices.put(new int[] {i, i - SIDE, i - SIDE - 1, i, i - SIDE - 1, i - 1});
            }
        }
        return new TriangleMesh(positions.array(), normals.array(), new float[2 * SIDE * SIDE], indices.array());
    }

    private static Pixels picture(TriangleMesh mesh, Material material, Matrix4d transform) throws GraphicsException {
        return render(scene(SUN, new MeshObject("ground", transform, MeshAsset.of(mesh, material))), VIEW);
    }

    /** The mean difference in the middle of two pictures, as a share of the first's mean light. */
    private static double difference(Pixels first, Pixels second) {
        double apart = 0;
        double sum = 0;
        for (int y = SIZE / 4; y < 3 * SIZE / 4; y++) {
            for (int x = SIZE / 4; x < 3 * SIZE / 4; x++) {
                apart += Math.abs(light(first, x, y).y() - light(second, x, y).y());
                sum += light(first, x, y).y();
            }
        }
        assertTrue(sum > 100, "it is lit");
        return apart / sum;
    }

    static Material withNormals(Material material, Pixels normals) {
        return material.toBuilder()
                .map(MaterialMap.Slot.NORMAL, MaterialMap.of(normals))
                .build();
    }
}
