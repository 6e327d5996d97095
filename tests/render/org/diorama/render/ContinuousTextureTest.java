package org.diorama.render;

import static org.diorama.render.Scenes.DARK;
import static org.diorama.render.Scenes.SIZE;
import static org.diorama.render.Scenes.above;
import static org.diorama.render.Scenes.light;
import static org.diorama.render.Scenes.render;
import static org.diorama.render.Scenes.scene;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.diorama.assets.Material;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MaterialMap;
import org.diorama.assets.MaterialMap.Slot;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Pixels;
import org.diorama.assets.Projection;
import org.diorama.assets.Shape;
import org.diorama.assets.texture.GeneratedTexture;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.MeshObject;
import org.diorama.graph.Sunlight;
import org.diorama.graph.Viewpoint;
import org.diorama.render.frame.ViewMode;
import org.diorama.runtime.motion.Anchors;
import org.diorama.runtime.motion.Motion;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** A floor of 3 by 8 planks, with every other row shifted by half of one, against one slab with plain coordinates. */
class ContinuousTextureTest {
    private static final int PLANKS = 24;
    private static final Sunlight SUN = new Sunlight(10, 55, Rgb.WHITE, 1, 0);
    private static final Viewpoint VIEW = above(0, 2.2, 0);
    private static final Material STONE = Material.BLANK.toBuilder()
            .map(Slot.BASE, MaterialMap.of(GeneratedTexture.COBBLES.colour()))
            .map(Slot.NORMAL, MaterialMap.of(GeneratedTexture.COBBLES.normals()))
            .set(MaterialFactor.TEXTURE_SCALE, 0.5)
            .build();

    /** Where the slab's coordinates start. */
    private static final Projection FROM_CORNER = new Projection(new Vec3(-1.5, 0, 1.5), Vec3.ONE);

    @Test
    void piecesAtRestLookLikeOneSlab() throws GraphicsException {
        Pixels slab = render(scene(SUN, slab(STONE, new Matrix4d())), VIEW);
        assertEquals(0, difference(slab, render(scene(SUN, floor(FROM_CORNER, new Matrix4d())), VIEW)), 0.01);
        assertTrue(
                difference(slab, render(scene(SUN, floor(null, new Matrix4d())), VIEW)) > 0.2, "each plank on its own");
    }

    @Test
    void offsetAndScaleMoveAndStretchTheTexture() throws GraphicsException {
        Projection stretched = new Projection(new Vec3(-1.2, 0, 1.4), new Vec3(2, 1, 2));
        MeshObject slab = slab(
                STONE.toBuilder().set(MaterialFactor.TEXTURE_SCALE, 0.25).build(),
                new Matrix4d().translation(0.3, 0, -0.1));
        assertEquals(
                0,
                difference(render(scene(SUN, slab), VIEW), render(scene(SUN, floor(stretched, new Matrix4d())), VIEW)),
                0.01);
    }

    @Test
    void eachPieceKeepsItsPartInFlight() throws GraphicsException {
        Matrix4d flown = new Matrix4d()
                .translation(0.05, -0.1, 0)
                .rotateY(Math.PI / 2)
                .rotateX(0.2)
                .scale(1.2);
        assertEquals(
                0,
                difference(
                        render(scene(SUN, slab(STONE, flown)), VIEW),
                        render(scene(SUN, floor(FROM_CORNER, flown)), VIEW)),
                0.01);
    }

    @Test
    void theGridViewColoursEachPieceByItsCell() throws GraphicsException {
        Viewpoint view = above(0, 5, 0);
        Pixels picture = MaterialRenderingTest.frame(
                        scene(DARK, floor(null, new Matrix4d())), view, ViewMode.GRID_COORDINATES)
                .pixels();
        for (int i = 0; i < PLANKS; i++) {
            Vector3d at = view.project(place(i), SIZE, SIZE);
            MaterialRenderingTest.assertColour(cell(i), MaterialRenderingTest.stored(picture, (int) at.x, (int) at.y));
        }
    }

    private static MeshObject slab(Material material, Matrix4d transform) {
        return new MeshObject("slab", transform, MeshAsset.of(Shape.BOX.mesh(new Vec3(3, 0.1, 3)), material));
    }

    private static Vector3d place(int plank) {
        return new Vector3d(plank % 3 - 1.25 + plank / 3 % 2 * 0.5, 0, 0.3 * (plank / 3 - 3.5));
    }

    private static Vec3 cell(int plank) {
        return new Vec3((plank % 3 + plank / 3 % 2 * 0.5) / 2.5, 0, plank / 3 / 7.0);
    }

    /** The planks are unit cubes, scaled, and some of them turned over or mirrored. */
    private static AnimatedObject floor(Projection projection, Matrix4d flight) {
        Transforms rest = new Transforms(PLANKS);
        Transforms now = new Transforms(PLANKS);
        float[] cells = new float[3 * PLANKS];
        for (int i = 0; i < PLANKS; i++) {
            Quaterniond turn = new Quaterniond().rotationY(Math.PI / 2).rotateX(i % 2 * Math.PI);
            Vector3d size = new Vector3d(i % 5 == 0 ? -0.3 : 0.3, 0.1, 1);
            rest.set(i, place(i), turn, size);
            now.set(
                    i,
                    flight.transformPosition(place(i)),
                    turn.premul(flight.getUnnormalizedRotation(new Quaterniond())),
                    size.mul(flight.getScale(new Vector3d()).x));
            cells[3 * i] = (float) cell(i).x();
            cells[3 * i + 2] = (float) cell(i).z();
        }
        Anchors anchors = new Anchors(rest, cells);
        Motion still = Motion.still(now);
        Motion motion = new Motion() {
            @Override
            public int count() {
                return PLANKS;
            }

            @Override
            public double duration() {
                return 0;
            }

            @Override
            public void pose(double time, Transforms result) {
                still.pose(time, result);
            }

            @Override
            public Anchors anchors() {
                return anchors;
            }
        };
        MeshAsset cube = MeshAsset.of(
                Shape.BOX.mesh(Vec3.ONE),
                STONE.toBuilder().projection(projection).build());
        return new AnimatedObject("floor", "", new Matrix4d(), cube, motion, 0, now.bounds(cube.bounds()));
    }

    /** The mean difference of two pictures, as a share of the first's mean light. */
    private static double difference(Pixels first, Pixels second) {
        double apart = 0;
        double sum = 0;
        for (int i = 0; i < SIZE * SIZE; i++) {
            apart += Math.abs(light(first, i % SIZE, i / SIZE).y()
                    - light(second, i % SIZE, i / SIZE).y());
            sum += light(first, i % SIZE, i / SIZE).y();
        }
        assertTrue(sum > 500, "it is lit");
        return apart / sum;
    }
}
