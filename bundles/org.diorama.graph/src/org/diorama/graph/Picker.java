package org.diorama.graph;

import java.util.Optional;
import java.util.Set;
import org.diorama.assets.MeshAsset;
import org.diorama.assets.TriangleMesh;
import org.diorama.base.Bounds;
import org.diorama.graph.keys.SceneKeys;
import org.diorama.runtime.motion.Transforms;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** Finds what is drawn along a ray. Like the eye, it passes through back faces and holes. Not for the UI thread. */
public final class Picker {
    private final Ray ray;
    private double nearest = Double.POSITIVE_INFINITY;
    private @Nullable Hit hit;

    private Picker(Ray ray) {
        this.ray = ray;
    }

    /** @param time in seconds, at which the scene's keys and animators are taken */
    public static Optional<Hit> pick(RuntimeScene scene, double time, Ray ray) {
        Picker picker = new Picker(ray);
        for (SceneObject object : scene.at(time).objects()) {
            if (picker.mayReach(object.bounds())) {
                picker.test(object, time);
            }
        }
        return Optional.ofNullable(picker.hit);
    }

    /** The scene as its keys have it at a time, with no keys left and without some objects. */
    public static RuntimeScene without(Set<String> objectIds, RuntimeScene scene, double time) {
        RuntimeScene keyed = scene.at(time).withKeys(SceneKeys.NONE);
        return keyed.withObjects(keyed.objects().stream()
                .filter(object -> !objectIds.contains(object.id()))
                .toList());
    }

    private void test(SceneObject object, double time) {
        if (object instanceof TerrainObject terrain && object.transform().determinant3x3() != 0) {
            Ray local = ray.into(object.transform());
            note(object, 0, terrain.terrain().heights().intersect(local.origin(), local.direction()));
        } else if (object instanceof MeshObject still) {
            note(object, 0, distance(still.mesh(), still.transform()));
        } else if (object instanceof AnimatedObject moving) {
            Transforms pose = new Transforms(moving.motion().count());
            moving.pose(time, pose);
            Bounds mesh = moving.mesh().bounds();
            Matrix4d matrix = new Matrix4d();
            for (int i = 0; i < pose.count(); i++) {
                moving.transform().mul(pose.matrix(i, matrix), matrix);
                if (mayReach(mesh.transformed(matrix))) {
                    note(object, i, distance(moving.mesh(), matrix));
                }
            }
        }
    }

    private void note(SceneObject object, int instance, double distance) {
        if (distance < nearest) {
            nearest = distance;
            hit = new Hit(object.id(), instance, distance, ray.at(distance));
        }
    }

    /** Whether the ray enters the box before the nearest hit so far. */
    private boolean mayReach(Bounds box) {
        Bounds loose = box.grown(1e-6 * box.reach());
        double[] low = {loose.minX(), loose.minY(), loose.minZ()};
        double[] high = {loose.maxX(), loose.maxY(), loose.maxZ()};
        double enter = 0;
        double leave = nearest;
        for (int axis = 0; axis < 3; axis++) {
            double a = (low[axis] - ray.origin().get(axis)) / ray.direction().get(axis);
            double b = (high[axis] - ray.origin().get(axis)) / ray.direction().get(axis);
            enter = Math.max(enter, Math.min(a, b));
            leave = Math.min(leave, Math.max(a, b));
        }
        return !(enter > leave);
    }

    /** After Moeller and Trumbore, 1997. It works along the world's axes, since a flattened mesh has no inverse. */
    private double distance(MeshAsset asset, Matrix4dc toWorld) {
        // From the ray's origin, so that edges stay tight however far that is from the world's.
        Matrix4d transform =
                new Matrix4d().translation(ray.origin().negate(new Vector3d())).mul(toWorld);
        double outward = transform.determinant3x3() < 0 ? -1 : 1;
        double least = Double.POSITIVE_INFINITY;
        Vector3d origin = new Vector3d();
        Vector3d second = new Vector3d();
        Vector3d third = new Vector3d();
        Vector3d across = new Vector3d();
        for (MeshAsset.Part part : asset.parts()) {
            TriangleMesh mesh = part.mesh();
            int[] corners = mesh.indices();
            for (int i = 0; i < corners.length; i += 3) {
                transform.transformPosition(mesh.position(corners[i], origin));
                transform
                        .transformPosition(mesh.position(corners[i + 1], second))
                        .sub(origin);
                transform
                        .transformPosition(mesh.position(corners[i + 2], third))
                        .sub(origin);
                double facing = second.dot(ray.direction().cross(third, across));
                double u = origin.negate().dot(across) / facing;
                double v = ray.direction().dot(origin.cross(second, across)) / facing;
                double distance = third.dot(across) / facing;
                boolean seen = facing * outward > 0 || part.material().doubleSided();
                boolean inside = u >= -1e-9 && v >= -1e-9 && u + v <= 1 + 1e-9;
                if (seen && inside && distance > 0 && distance < least && part.isSolid(i, u, v)) {
                    least = distance;
                }
            }
        }
        return least;
    }
}
