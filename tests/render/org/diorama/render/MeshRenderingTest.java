package org.diorama.render;

import static org.diorama.render.Scenes.DARK;
import static org.diorama.render.Scenes.GREY;
import static org.diorama.render.Scenes.SIZE;
import static org.diorama.render.Scenes.above;
import static org.diorama.render.Scenes.glowing;
import static org.diorama.render.Scenes.instances;
import static org.diorama.render.Scenes.light;
import static org.diorama.render.Scenes.lightAt;
import static org.diorama.render.Scenes.looking;
import static org.diorama.render.Scenes.render;
import static org.diorama.render.Scenes.scene;
import static org.diorama.render.Scenes.shape;
import static org.diorama.render.Scenes.sunAt;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MaterialMap;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Pixels;
import org.diorama.assets.Shape;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.MeshObject;
import org.diorama.graph.Picker;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.Sunlight;
import org.diorama.graph.Viewpoint;
import org.diorama.render.frame.View;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class MeshRenderingTest {
    @Test
    void lightBelowTheKneeReachesTheScreenAsSrgb() throws GraphicsException {
        Pixels pixels = render(scene(DARK, shape(Shape.PLANE, 9, glowing(0.5, 0.2, 0.02), 0, 0, 0)), above(0, 2, 0));
        Vec3 seen = light(pixels, 64, 64);
        assertEquals(0, Vector3d.distance(seen.x(), seen.y(), seen.z(), 0.5, 0.2, 0.02), 0.008);
    }

    @Test
    void sunlightFollowsLambertsCosine() throws GraphicsException {
        MeshObject floor = shape(Shape.PLANE, 9, GREY, 0, 0, 0);
        double noon =
                light(render(scene(sunAt(12), floor), above(0, 2, 0)), 64, 64).y();
        double nine =
                light(render(scene(sunAt(9), floor), above(0, 2, 0)), 64, 64).y();
        assertEquals(Math.cos(Math.PI / 4), nine / noon, 0.02);
    }

    @Test
    void aSmallSquareFarFromTheOriginCoversItsAreaWithSoftEdges() throws GraphicsException {
        double far = 1e6;
        MeshObject square = new MeshObject(
                "square",
                new Matrix4d().translation(far, 0, far).rotateY(0.3),
                MeshAsset.of(Shape.PLANE.mesh(new Vec3(0.1, 0, 0.1)), glowing(0.5, 0.5, 0.5)));
        Pixels pixels = render(scene(DARK, square), above(far + 0.011, 0.3, far));
        double area = 0;
        double moment = 0;
        int partial = 0;
        for (int i = 0; i < SIZE * SIZE; i++) {
            double cover = light(pixels, i % SIZE, i / SIZE).y() / 0.5;
            area += cover;
            moment += cover * (i % SIZE + 0.5);
            partial += cover > 0.1 && cover < 0.9 ? 1 : 0;
        }
        double perMetre = SIZE / (2 * 0.3 * Math.tan(Math.PI / 8));
        assertEquals(0.1 * perMetre, Math.sqrt(area), 0.2);
        assertEquals(SIZE / 2.0 - 0.011 * perMetre, moment / area, 0.1);
        assertTrue(partial > 100, partial + " pixels on the edge");
    }

    @Test
    void mirroredInstancesAndNodesFaceOutward() throws GraphicsException {
        AnimatedObject pair = instances(Shape.BOX, GREY, 2, (time, pose) -> {
            pose.plane(Transforms.POSITION)[0] = -1;
            pose.plane(Transforms.POSITION)[1] = 1;
            pose.plane(Transforms.SCALE)[1] = -1;
        });
        AnimatedObject mirrored = new AnimatedObject(
                "m", "", new Matrix4d().scaling(1, -1, 1), pair.mesh(), pair.motion(), 0, pair.localBounds());
        Viewpoint view = above(0, 6, 0);
        double top = light(render(scene(sunAt(12), shape(Shape.BOX, 1, GREY, 0, 0, 0)), view), 64, 64)
                .y();
        for (AnimatedObject object : List.of(pair, mirrored)) {
            Pixels pixels = render(scene(sunAt(12), object), view);
            assertEquals(top, lightAt(pixels, view, -1, 0.5, 0).y(), 0.01);
            assertEquals(top, lightAt(pixels, view, 1, 0.5, 0).y(), 0.01);
        }
    }

    @Test
    void anInstancesShadowIsSharpAndInPlaceInAWideScene() throws GraphicsException {
        AnimatedObject ball = instances(Shape.SPHERE, GREY, 1, (time, pose) -> pose.plane(1)[0] = (float) (1 + time));
        MeshObject distant = shape(Shape.BOX, 1, GREY, 0, 1, 3000);
        SceneGraph scene = scene(sunAt(9), ball, distant, shape(Shape.PLANE, 500, GREY, 0, 0, 0));
        Viewpoint view = above(-2, 5, 0);
        Pixels pixels = Snapshots.render(scene, view, 1, SIZE, SIZE);
        double lit = lightAt(pixels, view, -2, 0, 1.5).y();
        // At 45 degrees, a ball 2 m up casts an ellipse around x = -2 with half axes of 0.71 and 0.5.
        for (int step = 0; step < 8; step++) {
            double x = Math.sqrt(0.5) * Math.cos(step * Math.PI / 4);
            double z = 0.5 * Math.sin(step * Math.PI / 4);
            assertEquals(0, lightAt(pixels, view, -2 + 0.8 * x, 0, 0.8 * z).y(), 0.1 * lit);
            assertEquals(lit, lightAt(pixels, view, -2 + 1.2 * x, 0, 1.2 * z).y(), 0.1 * lit);
        }
    }

    @Test
    void aNormalMapLightsLikeRealNormalsEvenWithMirroredCoordinates() throws GraphicsException {
        TriangleMesh flat = Shape.PLANE.mesh(new Vec3(9, 0, 9));
        float[] leaning = {0.6f, 0.8f, 0, 0.6f, 0.8f, 0, 0.6f, 0.8f, 0, 0.6f, 0.8f, 0};
        double real = litAtNine(new TriangleMesh(flat.positions(), leaning, flat.uvs(), flat.indices()), GREY, 0);
        assertTrue(real > 1.2 * litAtNine(flat, GREY, 0));
        assertEquals(real, litAtNine(flat, bumped(204, 128), 0), 0.01);
        assertEquals(real, litAtNine(flat, bumped(128, 204), -Math.PI / 2), 0.01, "green points up the image");
        float[] mirrored = flat.uvs().clone();
        for (int u = 0; u < mirrored.length; u += 2) {
            mirrored[u] *= -1;
        }
        TriangleMesh turned = new TriangleMesh(flat.positions(), flat.normals(), mirrored, flat.indices());
        assertEquals(real, litAtNine(turned, bumped(51, 128), 0), 0.01);
    }

    @Test
    void pickingHitsWhatIsDrawnHolesIncluded() throws GraphicsException {
        byte[] rgba = new byte[4 * 64];
        Arrays.fill(rgba, 0, 4 * 32, (byte) -1);
        Pixels stripes = new Pixels(64, 1, rgba);
        Material holed = glowing(0.5, 0.5, 0.5).toBuilder()
                .map(MaterialMap.Slot.BASE, MaterialMap.of(stripes))
                .set(MaterialFactor.ALPHA_CUTOFF, 0.5)
                .build();
        SceneGraph scene = scene(DARK, instances(Shape.ARCH, holed, 9, (time, pose) -> {
            for (int i = 0; i < 9; i++) {
                pose.plane(0)[i] = (float) (time * 3 * (i % 3 - 1));
                pose.plane(1)[i] = 1.5f * (i / 3 - 1);
                pose.plane(Transforms.ROTATION + 1)[i] = (float) Math.sin(0.2 * i);
                pose.plane(Transforms.ROTATION + 3)[i] = (float) Math.cos(0.2 * i);
                pose.plane(Transforms.SCALE)[i] = (i - 4) * 0.3f;
            }
        }));
        Viewpoint view = looking(1, 1, 6, 0, 0, 0);
        Pixels pixels;
        try (ViewRenderer renderer = new ViewRenderer()) {
            pixels = renderer.render(View.of(scene, view, 0.5, SIZE, SIZE).asDraft(1))
                    .pixels();
        }
        int hits = 0;
        int wrong = 0;
        for (int i = 0; i < SIZE * SIZE; i++) {
            boolean hit = Picker.pick(scene, 0.5, view.ray(i % SIZE + 0.5, i / SIZE + 0.5, SIZE, SIZE))
                    .isPresent();
            hits += hit ? 1 : 0;
            wrong += hit == light(pixels, i % SIZE, i / SIZE).y() > 0.25 ? 0 : 1;
        }
        assertTrue(hits > 1000 && wrong < hits / 25, wrong + " of " + hits);
    }

    @Test
    void theFootOfAWallSeesLessSkyButOpenFloorSeesAll() throws GraphicsException {
        Sunlight overcast = new Sunlight(12, 90, Rgb.WHITE, 0, 2);
        MeshObject floor = shape(Shape.PLANE, 40, GREY, 0, 0, 0);
        Viewpoint view = looking(0, 4, 6, 0, 0, 1);
        Pixels open = render(scene(overcast, floor), view);
        Pixels walled = render(scene(overcast, floor, shape(Shape.BOX, 8, GREY, 0, 4, -4)), view);
        // Right at an endless wall, half of the sky is hidden.
        assertEquals(
                0.5,
                lightAt(walled, view, 0, 0, 0.08).y()
                        / lightAt(open, view, 0, 0, 0.08).y(),
                0.2);
        assertEquals(
                1,
                lightAt(walled, view, 0, 0, 3).y()
                        / lightAt(open, view, 0, 0, 3).y(),
                0.02);
    }

    private static Material bumped(int red, int green) {
        return NormalMapTest.withNormals(GREY, new Pixels(1, 1, new byte[] {(byte) red, (byte) green, (byte) 230, -1}));
    }

    private static double litAtNine(TriangleMesh mesh, Material material, double turn) throws GraphicsException {
        MeshObject object = new MeshObject("floor", new Matrix4d().rotationY(turn), MeshAsset.of(mesh, material));
        return light(render(scene(sunAt(9), object), above(0, 2, 0)), 64, 64).y();
    }
}
