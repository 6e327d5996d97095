package org.diorama.render.internal.mesh;

import java.util.Collections;
import java.util.Comparator;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import org.diorama.assets.Material;
import org.diorama.assets.MaterialFactor;
import org.diorama.assets.MaterialMap;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.TriangleMesh;
import org.diorama.assets.detail.LevelShape;
import org.diorama.base.Vec3;
import org.diorama.render.internal.gl.CompoundResource;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.gl.Program;
import org.diorama.render.internal.gl.Target;
import org.diorama.render.internal.gl.Texture;
import org.diorama.render.internal.pass.PassCamera;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.lwjgl.opengl.GL41C;

/**
 * Pictures of a mesh from all sides, which stand in for its distant instances on one card each. They hold colours,
 * normals and depths and no light, so the cards take the scene's. The sides lie on an octahedron, as in Brucks,
 * "Octahedral Impostors", 2018.
 */
final class Impostor extends CompoundResource {
    /** The pictures along a side of the atlas, and the pixels along a side of each, as in impostor.glsl. */
    private static final int FRAMES = 9;

    private static final int FRAME_SIDE = 128;

    /**
     * A solid mesh shows that its card is flat sooner than leaves do, and simplifies better, so it waits for this size.
     */
    private static final int SOLID_PIXELS = 24;

    private static final int FEWEST_INSTANCES = 64;

    private static final TriangleMesh CARD = new TriangleMesh(
            new float[] {-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0}, new float[12], new float[8], new int[] {
                0, 1, 2, 0, 2, 3
            });

    private final Vector3d middle;

    /** The radius and half the height of the upright cylinder that holds the mesh. */
    private final Vector2d extent;

    private final Target colours = own(atlas(Texture.Format.COLOUR));
    private final Target normals = own(atlas(Texture.Format.LIGHT));
    private boolean isPainted;

    Impostor(MeshAsset asset) {
        middle = asset.bounds().centre();
        double radius = 0;
        for (MeshAsset.Part part : asset.parts()) {
            float[] positions = part.mesh().positions();
            for (int at = 0; at < positions.length; at += 3) {
                radius = Math.max(
                        radius, Vector2d.lengthSquared(positions[at] - middle.x, positions[at + 2] - middle.z));
            }
        }
        // The margin keeps a picture from bleeding into its neighbours.
        extent = new Vector2d(Math.sqrt(radius), asset.bounds().size().y / 2)
                .mul(1.03)
                .add(1e-6, 1e-6);
    }

    /**
     * Returns the size of a pixel, in the mesh's own units, from which a batch's instances are cards, if they can be.
     */
    static OptionalDouble threshold(Batch batch) {
        InstancePose pose = batch.pose();
        MeshAsset asset = batch.asset();

        if (pose == null
                || !pose.isStill()
                || batch.isPainted()
                || batch.assortment().isMixed()
                || batch.count() < FEWEST_INSTANCES
                || batch.reach() > 0
                || asset.rig() != null
                || asset.triangles() < LevelShape.FEWEST_TRIANGLES
                || !asset.parts().stream().allMatch(part -> canShow(part.material()))) {
            return OptionalDouble.empty();
        }
        Vector3d size = asset.bounds().size();
        return OptionalDouble.of(size.get(size.maxComponent()) / (asset.hasFoliage() ? FRAME_SIDE : SOLID_PIXELS));
    }

    private static boolean canShow(Material material) {
        return material.technique() == null
                && material.projection() == null
                && !material.isSeeThrough()
                && material.emission().equals(Vec3.ZERO)
                && (material.get(MaterialFactor.METALLIC) == 0
                        || material.maps().containsKey(MaterialMap.Slot.METALLIC_ROUGHNESS));
    }

    /**
     * Returns the card, with the roughness and translucency of the leaves, or else of the part that has the most
     * triangles.
     */
    static MeshAsset.Part card(MeshAsset asset) {
        Material main = Collections.max(
                        asset.parts(),
                        Comparator.comparing(
                                        (MeshAsset.Part part) -> part.material().isFoliage())
                                .thenComparing(part -> part.mesh().triangles()))
                .material();
        return new MeshAsset.Part(
                CARD,
                Material.BLANK.toBuilder()
                        .doubleSided(true)
                        .set(MaterialFactor.ROUGHNESS, Math.max(0.5, main.get(MaterialFactor.ROUGHNESS)))
                        .set(MaterialFactor.TRANSLUCENCY, main.get(MaterialFactor.TRANSLUCENCY))
                        .build());
    }

    /** Lets a painter draw the mesh for each picture, unless that is done. It leaves another target bound. */
    void paint(Device device, Consumer<PassCamera> painter) {
        if (isPainted) {
            return;
        }
        Target samples = new Target(
                colours.width(),
                colours.height(),
                4,
                Texture.Format.COLOUR,
                Texture.Format.LIGHT,
                Texture.Format.DEPTH);
        try {
            device.reverseDepth(false);
            GL41C.glEnable(GL41C.GL_DEPTH_TEST);
            GL41C.glClearColor(0, 0, 0, 0);
            GL41C.glClear(GL41C.GL_COLOR_BUFFER_BIT | GL41C.GL_DEPTH_BUFFER_BIT);
            for (int frame = 0; frame < FRAMES * FRAMES; frame++) {
                GL41C.glViewport(frame % FRAMES * FRAME_SIDE, frame / FRAMES * FRAME_SIDE, FRAME_SIDE, FRAME_SIDE);
                painter.accept(camera(frame % FRAMES, frame / FRAMES));
            }
            samples.copyTo(colours, Texture.Format.COLOUR);
            samples.copyTo(normals, Texture.Format.LIGHT);
            colours.texture(Texture.Format.COLOUR).mipmapped();
            normals.texture(Texture.Format.LIGHT).mipmapped();
            isPainted = true;
        } finally {
            GL41C.glDisable(GL41C.GL_DEPTH_TEST);
            samples.free();
        }
    }

    /** Sets the uniforms of impostor.glsl. */
    void apply(Program program, Batch batch, PassCamera camera) {
        Matrix4d fromCamera = camera.relative(batch.transform()).invertAffine();
        Vector4d viewer = fromCamera.transform(
                camera.commonWayToViewer().map(way -> new Vector4d(way, 0)).orElse(new Vector4d(0, 0, 0, 1)));
        program.set("colourAtlas", colours.texture(Texture.Format.COLOUR))
                .set("normalAtlas", normals.texture(Texture.Format.LIGHT))
                .set("middle", middle)
                .set("extent", extent.x, extent.y)
                .set("viewer", viewer.x, viewer.y, viewer.z, viewer.w);
    }

    /** Returns the view of one picture, as frameAxes in impostor.glsl has it. */
    private PassCamera camera(int column, int row) {
        double x = 2.0 * column / (FRAMES - 1) - 1;
        double z = 2.0 * row / (FRAMES - 1) - 1;
        double y = 1 - Math.abs(x) - Math.abs(z);
        Vector3d way =
                new Vector3d(x + Math.min(0, y) * Math.signum(x), y, z + Math.min(0, y) * Math.signum(z)).normalize();
        double level = Vector2d.length(way.x, way.z);
        Vector3d right = level < 1e-4 ? new Vector3d(1, 0, 0) : new Vector3d(way.z, 0, -way.x).div(level);
        Vector3d up = way.cross(right, new Vector3d()).div(extent.y * level + extent.x * Math.abs(way.y));
        Matrix3d axes = new Matrix3d(right.div(extent.x), up, way.div(-extent.length()));
        return PassCamera.parallel(middle, new Matrix4d(axes.transpose())).seeing(5 * FRAME_SIDE, Double.NaN);
    }

    private static Target atlas(Texture.Format format) {
        return new Target(FRAMES * FRAME_SIDE, FRAMES * FRAME_SIDE, 1, format);
    }
}
