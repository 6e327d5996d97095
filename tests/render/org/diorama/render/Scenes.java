package org.diorama.render;

import java.util.List;
import java.util.function.BiConsumer;
import org.diorama.assets.Material;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.Pixels;
import org.diorama.assets.Shape;
import org.diorama.base.Bounds;
import org.diorama.base.Rgb;
import org.diorama.base.Vec3;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.MeshObject;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneObject;
import org.diorama.graph.Sunlight;
import org.diorama.graph.Viewpoint;
import org.diorama.runtime.motion.Anchors;
import org.diorama.runtime.motion.Motion;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** Small scenes, and ways to measure their pictures. */
final class Scenes {
    static final int SIZE = 128;
    static final Sunlight DARK = new Sunlight(12, 90, Rgb.WHITE, 0, 0);
    static final Material GREY = Material.plain(Rgb.of(0x909090), 1);

    private Scenes() {}

    /** The sun on a path through the zenith, under a black sky. */
    static Sunlight sunAt(double hour) {
        return new Sunlight(hour, 90, Rgb.WHITE, 1, 0);
    }

    static SceneGraph scene(Sunlight sun, SceneObject... objects) {
        return SceneGraph.of(objects).with(List.of(sun));
    }

    static Material glowing(double red, double green, double blue) {
        return Material.BLANK.toBuilder()
                .baseColour(Vec3.ZERO)
                .emissive(new Vec3(red, green, blue))
                .build();
    }

    static MeshObject shape(Shape shape, double size, Material material, double x, double y, double z) {
        MeshAsset mesh = MeshAsset.of(shape.mesh(new Vec3(size, size, size)), material);
        return new MeshObject(shape + " " + x, new Matrix4d().translation(x, y, z), mesh);
    }

    /** Unit shapes that move for one second. */
    static AnimatedObject instances(Shape shape, Material material, int count, BiConsumer<Double, Transforms> pose) {
        Motion motion = new Motion() {
            @Override
            public Anchors anchors() {
                return Motion.still(new Transforms(count())).anchors();
            }

            @Override
            public int count() {
                return count;
            }

            @Override
            public double duration() {
                return 1;
            }

            @Override
            public void pose(double time, Transforms result) {
                pose.accept(time, result);
            }
        };
        MeshAsset mesh = MeshAsset.of(shape.mesh(Vec3.ONE), material);
        return new AnimatedObject("moving", "", new Matrix4d(), mesh, motion, 0, new Bounds(-9, -9, -9, 9, 9, 9));
    }

    /** Straight down, with +X to the right and +Z towards the bottom. */
    static Viewpoint above(double x, double y, double z) {
        return Viewpoint.lookingAt(new Vector3d(x, y, z), new Vector3d(x, y - 1, z), 45);
    }

    static Viewpoint looking(double x, double y, double z, double atX, double atY, double atZ) {
        return Viewpoint.lookingAt(new Vector3d(x, y, z), new Vector3d(atX, atY, atZ), 45);
    }

    static Pixels render(SceneGraph scene, Viewpoint viewpoint) throws GraphicsException {
        return Snapshots.render(scene, viewpoint, 0, SIZE, SIZE);
    }

    /** A pixel in linear light. */
    static Vec3 light(Pixels pixels, int x, int y) {
        return Rgb.of(pixels.argb(x, y)).linear();
    }

    /** The linear light where a point of the world shows. */
    static Vec3 lightAt(Pixels pixels, Viewpoint viewpoint, double x, double y, double z) {
        Vector3d at = viewpoint.project(new Vector3d(x, y, z), pixels.width(), pixels.height());
        return light(pixels, (int) at.x, (int) at.y);
    }
}
