package org.diorama.graph;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.diorama.assets.MeshAsset;
import org.diorama.base.Bounds;
import org.diorama.runtime.motion.Transforms;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A rectangle in a picture of the given size, and so all the space behind it. Places count from the top left. */
public record ViewBox(Viewpoint view, int width, int height, double left, double top, double right, double bottom) {
    public boolean contains(Vector3dc point) {
        Vector3d at = view.project(point, width, height);
        return at.z > 0 && at.x >= left && at.x <= right && at.y >= top && at.y <= bottom;
    }

    /** Returns the ids of the objects that lie wholly inside, hidden behind others or not. Not for the UI thread. */
    public List<String> enclosed(SceneGraph scene, double time) {
        return scene.at(time).objects().stream()
                .filter(object -> contains(object, time))
                .map(SceneObject::id)
                .toList();
    }

    private boolean contains(SceneObject object, double time) {
        return object.accept(new SceneObject.Visitor<Boolean, RuntimeException>() {
            @Override
            public Boolean mesh(MeshObject still) {
                return contains(still.mesh(), still.transform());
            }

            @Override
            public Boolean instances(AnimatedObject moving) {
                Transforms pose = new Transforms(moving.motion().count());
                moving.pose(time, pose);
                Matrix4d matrix = new Matrix4d();
                List<MeshAsset> meshes = moving.meshes();
                return pose.count() > 0
                        && IntStream.range(0, pose.count())
                                .allMatch(i -> contains(
                                        meshes.get(moving.assortment().meshOf(i)),
                                        moving.transform().mul(pose.matrix(i, matrix), matrix)));
            }

            @Override
            public Boolean terrain(TerrainObject terrain) {
                return contains(terrain.bounds());
            }
        });
    }

    private boolean contains(MeshAsset asset, Matrix4dc transform) {
        Vector3d corner = new Vector3d();
        return contains(asset.bounds().transformed(transform))
                || asset.parts().stream()
                        .map(MeshAsset.Part::mesh)
                        .allMatch(mesh -> Arrays.stream(mesh.indices())
                                .allMatch(
                                        index -> contains(transform.transformPosition(mesh.position(index, corner)))));
    }

    private boolean contains(Bounds box) {
        return IntStream.range(0, 8)
                .allMatch(i -> contains(new Vector3d(
                        i % 2 == 0 ? box.minX() : box.maxX(),
                        i / 2 % 2 == 0 ? box.minY() : box.maxY(),
                        i / 4 == 0 ? box.minZ() : box.maxZ())));
    }
}
